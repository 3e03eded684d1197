/* 64-bit RISC-V: RV64GC, under the LP64D ABI. */
#include "targets/target.h"

#include <elf.h>
#include <llvm-c/Target.h>
#include <string.h>

static void initialize_llvm(void) {
    LLVMInitializeRISCVTargetInfo();
    LLVMInitializeRISCVTarget();
    LLVMInitializeRISCVTargetMC();
    LLVMInitializeRISCVAsmPrinter();
    LLVMInitializeRISCVAsmParser();
}

/* A call is a jump that links in ra, and its first two bytes tell. */
static size_t call_size(const uint8_t *code, size_t size, size_t offset) {
    enum { JAL_RA = 0x0ef, JALR_RA = 0x00e7, COMPRESSED_JALR = 0x9002 };
    uint16_t half;
    if (offset % sizeof half != 0 || size - offset < sizeof half) return 0;
    memcpy(&half, code + offset, sizeof half);
    if ((half & 0x0fff) == JAL_RA || (half & 0x7fff) == JALR_RA) return 4;
    /* Through register zero, it would be c.ebreak. */
    return (half & 0xf07f) == COMPRESSED_JALR && half != COMPRESSED_JALR ? 2 : 0;
}

const Target target_riscv64 = {
    .name = "riscv64",
    .os_arch = "riscv64",
    .debian_name = "riscv64",
    .triple = "riscv64-unknown-linux-gnu",
    .baseline_cpu = "generic-rv64",
    .features = "+m,+a,+f,+d,+c",
    .abi = "lp64d",
    .initialize_llvm = initialize_llvm,
    .elf = {EM_RISCV, EF_RISCV_RVC | EF_RISCV_FLOAT_ABI_DOUBLE, R_RISCV_32_PCREL},
    .largest_page = 4 << 10,
    .weakly_ordered = true,
    .extends_int_arguments = true,
    .thread_register_constraint = "={x4}",
    .call_size = call_size,
};
