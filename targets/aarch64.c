/* 64-bit Arm, under AAPCS64. */
#include "targets/target.h"

#include <elf.h>
#include <llvm-c/Target.h>
#include <string.h>

static void initialize_llvm(void) {
    LLVMInitializeAArch64TargetInfo();
    LLVMInitializeAArch64Target();
    LLVMInitializeAArch64TargetMC();
    LLVMInitializeAArch64AsmPrinter();
    LLVMInitializeAArch64AsmParser();
}

static size_t call_size(const uint8_t *code, size_t size, size_t offset) {
    uint32_t word;
    if (offset % sizeof word != 0 || size - offset < sizeof word) return 0;
    memcpy(&word, code + offset, sizeof word);
    bool is_bl = (word & 0xfc000000) == 0x94000000, is_blr = (word & 0xfffffc1f) == 0xd63f0000;
    return is_bl || is_blr ? sizeof word : 0;
}

const Target target_aarch64 = {
    .name = "aarch64",
    .os_arch = "aarch64",
    .debian_name = "arm64",
    .triple = "aarch64-unknown-linux-gnu",
    .baseline_cpu = "generic", /* Armv8.0-A */
    .features = "+neon",
    .initialize_llvm = initialize_llvm,
    .elf = {EM_AARCH64, 0, R_AARCH64_PREL32},
    .largest_page = 64 << 10,
    .weakly_ordered = true,
    .fences_volatile_stores = true,
    .has_static_pie = true,
    .has_preserve_none = true,
    .thread_system_register = "tpidr_el0",
    .call_size = call_size,
};
