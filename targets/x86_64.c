/* x86_64, under the System V ABI. */
#include "targets/target.h"

#include <elf.h>
#include <llvm-c/Support.h>
#include <llvm-c/Target.h>
#include <string.h>

static void initialize_llvm(void) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser();
    /* It would turn the minima and maxima in loops into branches, which data do not predict. */
    const char *const options[] = {"aotc", "-x86-cmov-converter=false"};
    LLVMParseCommandLineOptions(sizeof options / sizeof options[0], options, NULL);
}

/* The size of a ModR/M byte with the SIB byte and displacement that it calls for. */
static size_t operand_size(uint8_t modrm, uint8_t sib) {
    unsigned mode = modrm >> 6, base = modrm & 7;
    if (mode == 3) return 1;
    size_t size = 1;
    if (base == 4) {
        size++;
        base = sib & 7;
    }
    if (mode == 1) return size + 1;
    return mode == 2 || base == 5 ? size + 4 : size;
}

/* A call is E8 with a 32-bit distance, or FF /2. Prefixes do not change where it ends. */
static size_t call_size(const uint8_t *code, size_t size, size_t offset) {
    const uint8_t *bytes = code + offset;
    size_t left = size - offset;
    if (bytes[0] == 0xe8 && left >= 5) {
        int32_t distance;
        memcpy(&distance, bytes + 1, sizeof distance);
        return offset + 5 + (size_t)distance < size ? 5 : 0;
    }
    if (bytes[0] == 0xff && left >= 2 && (bytes[1] >> 3 & 7) == 2) {
        return 1 + operand_size(bytes[1], left > 2 ? bytes[2] : 0);
    }
    return 0;
}

const Target target_x86_64 = {
    .name = "x86_64",
    .os_arch = "amd64",
    .debian_name = "amd64",
    .triple = "x86_64-unknown-linux-gnu",
    /* The level that has popcnt, and the rounding instructions of SSE4.1. */
    .baseline_cpu = "x86-64-v2",
    /* Or it would split the commonest address, the heap's base plus a scaled reference, in two. */
    .features = "-slow-3ops-lea,+prfchw",
    .extended_cpu = "x86-64-v3", /* AVX2, BMI and FMA */
    .initialize_llvm = initialize_llvm,
    .elf = {EM_X86_64, 0, R_X86_64_PC32},
    .largest_page = 4 << 10,
    .has_static_pie = true,
    .has_preserve_none = true,
    .thread_address_space = 257, /* the segment fs */
    .call_size = call_size,
};
