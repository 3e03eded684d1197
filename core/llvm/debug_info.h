/* DWARF for one module. Methods and lines are always described, since stack traces are made from
 * them. Types and variables are there only under -g. */
#ifndef AOTC_LLVM_DEBUG_INFO_H
#define AOTC_LLVM_DEBUG_INFO_H

#include "llvm/compile.h"

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

typedef struct {
    const LlvmOptions *options;
    Arena *arena;
    LLVMContextRef context;
    LLVMDIBuilderRef builder;
    LLVMMetadataRef compile_unit;
    SymbolTable *names;
    Map subprograms, files, types;
} DebugUnit;

#define WITH_LENGTH(text) text, strlen(text)

DebugUnit debug_unit_start(const LlvmOptions *options, LLVMModuleRef module, const char *name,
                           Arena *arena);
void debug_unit_finish(const DebugUnit *debug);

LLVMMetadataRef debug_subprogram(DebugUnit *debug, const HostedMethod *method);
/* Another, for a second function of the same method. */
LLVMMetadataRef debug_new_subprogram(DebugUnit *debug, const HostedMethod *method, bool is_stub);

/* The type of a field, an element or a result, by the descriptor that starts the text. A reference
 * is a struct ref<T> that holds the bits of a Ref. NULL for void. */
LLVMMetadataRef debug_stored_type(DebugUnit *debug, const char *descriptor);
/* The same for a variable, in which a reference is a pointer. What it points to is only declared:
 * see debug_types.h. */
LLVMMetadataRef debug_variable_type(DebugUnit *debug, const char *descriptor);

#endif
