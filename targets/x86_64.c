/* x86_64, under the System V ABI. */
#include "targets/target.h"

#include <elf.h>
#include <llvm-c/Target.h>

static void initialize_llvm(void) {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    LLVMInitializeX86AsmPrinter();
    LLVMInitializeX86AsmParser();
}

const Target target_x86_64 = {
    .name = "x86_64",
    .os_arch = "amd64",
    .triple = "x86_64-unknown-linux-gnu",
    /* The level that has popcnt, and the rounding instructions of SSE4.1. */
    .baseline_cpu = "x86-64-v2",
    .features = "",
    .initialize_llvm = initialize_llvm,
    .has_static_pie = true,
    .elf_machine = EM_X86_64,
};
