/* LLVM's side of making one object file: a context, a module, and a code generator for them. One
 * machine belongs to one thread. */
#ifndef AOTC_LLVM_MACHINE_H
#define AOTC_LLVM_MACHINE_H

#include "llvm/compile.h"

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>

/* How hard LLVM works. */
typedef struct {
    const char *passes; /* NULL for none */
    LLVMCodeGenOptLevel level;
    /* The code generator takes FastISel and the level's register allocator, and skips the rest. */
    bool is_lean;
} Pipeline;

typedef struct {
    const LlvmOptions *options;
    const char *name;
    Pipeline pipeline;
    LLVMContextRef context;
    LLVMModuleRef module; /* starts empty */
    LLVMTargetMachineRef generator;
} Machine;

/* Comes first, on one thread. */
void machine_initialize(const Target *target);
Machine machine_start(const LlvmOptions *options, const char *name, Pipeline pipeline);
void machine_finish(const Machine *machine);

/* An ill-formed module is an internal error. */
void machine_verify(const Machine *machine);
/* A digest of all that the object depends on. */
FileCacheKey machine_cache_key(const Machine *machine, Arena *scratch);
/* Runs the pipeline, and makes the object in `arena`. False after an error. */
bool machine_compile(const Machine *machine, Arena *arena, Bytes *object);

#endif
