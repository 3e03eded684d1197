/* One LLVM module under construction, with all that its functions share. */
#ifndef AOTC_LLVM_UNIT_H
#define AOTC_LLVM_UNIT_H

#include "llvm/debug_info.h"

/* The functions of runtime/layout.h. */
typedef enum {
    RUNTIME_ALLOCATE_INSTANCE,
    RUNTIME_ALLOCATE_ARRAY,
    RUNTIME_CLONE,
    RUNTIME_STACK_CHECK_FAILED,
    RUNTIME_CHECK_STACK,
    RUNTIME_NULL_MESSAGE,
    RUNTIME_THROW,
    RUNTIME_POLL,
    RUNTIME_MONITOR_ENTER,
    RUNTIME_MONITOR_EXIT,
    RUNTIME_COPY_ELEMENTS,
    RUNTIME_CHECK_SUBTYPE,
    RUNTIME_IS_INSTANCE,
    RUNTIME_CAN_CAST,
    RUNTIME_FIND_TARGET,
    RUNTIME_REMAINDER,
    RUNTIME_COUNT_TYPE,
    RUNTIME_LATE_ENTRY,
    RUNTIME_PERSONALITY,
    RUNTIME_FUNCTION_COUNT,
} RuntimeFunction;

/* A kind of metadata, with the node to attach. */
typedef struct {
    unsigned kind;
    LLVMValueRef node;
} Tag;

typedef struct {
    const LlvmOptions *options;
    const HostedUniverse *universe;
    CodeModule *source;
    Arena *arena;   /* as long as the unit */
    Arena *lasting; /* for the module's numbers and messages */

    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    DebugUnit debug;

    LLVMTypeRef void_type, i1, i8, i32, i64, pointer;
    Tag invariant, length_range, unlikely;
    Map functions, alias_classes, number_addresses;
    Map null_messages, null_columns; /* by method, and by method and offset */
    LLVMValueRef null_failure;
} Unit;

/* `module` is empty, and belongs to the caller. */
Unit *unit_start(const LlvmOptions *options, const HostedUniverse *universe, CodeModule *source,
                 LLVMModuleRef module, Arena *arena, Arena *lasting);
void unit_finish(Unit *unit);

/* The type of a kind in memory. A value has that of the widened kind. */
LLVMTypeRef unit_type(const Unit *unit, Kind kind);
LLVMTypeRef unit_method_type(const Unit *unit, const HostedMethod *method);

/* These declare a symbol on its first use. */
LLVMValueRef unit_method(Unit *unit, const HostedMethod *method);
LLVMValueRef unit_runtime_function(Unit *unit, RuntimeFunction function);
LLVMValueRef unit_global(Unit *unit, const char *symbol, LLVMTypeRef type);
LLVMValueRef unit_thread_local(Unit *unit, const char *symbol, LLVMTypeRef type);

/* Where the module's table holds the number. */
LLVMValueRef unit_number_address(Unit *unit, NumberKind kind, IrId element);
/* For a branch with these chances of its successors, in LLVM's order. */
Tag unit_branch_weights(const Unit *unit, const float *chances, uint32_t count);
/* For the back edge of one loop, which LLVM is not to unroll. */
Tag unit_rolled_loop(const Unit *unit);
/* Accesses in different classes never touch the same memory. `name` lasts as long as the unit. */
Tag unit_alias_class(Unit *unit, const char *name);

/* `holder` is a function or a call. */
void unit_add_attribute(const Unit *unit, LLVMValueRef holder, const char *name, uint64_t value);
/* Marks the int parameters and result as the target's C convention has them. */
void unit_extend_ints(const Unit *unit, LLVMValueRef holder, LLVMTypeRef type);
/* Gives a function that is being defined a frame of its own, which can be walked and unwound. */
void unit_keep_frame(const Unit *unit, LLVMValueRef function);

#endif
