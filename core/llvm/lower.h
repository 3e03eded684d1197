/* Lowers graphs to LLVM IR. */
#ifndef AOTC_LLVM_LOWER_H
#define AOTC_LLVM_LOWER_H

#include "llvm/code.h"

/* Defines the task's method in the unit, from its decoded graph. */
void lower_graph(Unit *unit, const Program *program, const CompileTask *task, const IrGraph *graph);

/* Each lowers the current node, and returns its value, or NULL when it has none. */
typedef LLVMValueRef LowerNode(Lowering *code);

/* arithmetic.c */
LowerNode lower_binary, lower_division, lower_negate, lower_shift, lower_convert, lower_narrow,
    lower_reinterpret, lower_compare, lower_order, lower_select, lower_math, lower_abs,
    lower_multiply_high, lower_count;

/* memory.c */
LowerNode lower_load, lower_store, lower_update, lower_compare_exchange, lower_fence,
    lower_static_address, lower_length, lower_copy_elements;

/* objects.c */
LowerNode lower_new, lower_new_array, lower_new_array_of, lower_clone, lower_class_of,
    lower_is_late, lower_instance_of, lower_is_subtype;

/* checks.c */
LowerNode lower_check_nonzero, lower_check_bounds, lower_check_size, lower_check_cast,
    lower_check_store, lower_check_stack, lower_poll, lower_initialize, lower_is_initialized;

/* calls.c */
LowerNode lower_call, lower_dispatch, lower_interpret, lower_monitor_enter, lower_monitor_exit,
    lower_keep_alive, lower_current_thread, lower_catch, lower_throw;

/* counters.c */
LowerNode lower_probe, lower_type_probe;

/* extended.c: whether the method gets a second copy, for the target's extended CPU. */
bool extended_is_worthwhile(const Unit *unit, const CompileTask *task, const IrGraph *graph);
/* Declares that copy. */
LLVMValueRef extended_declare(Unit *unit, const HostedMethod *method);
/* Starts the first copy with a jump to the second, for the CPUs that can run it. */
void extended_divert(Lowering *code, LLVMValueRef extended);

/* locals.c */
LowerNode lower_statement, lower_set_local;
/* Starts the entry block with the debugger's variables, and gives each position its scope. */
void lower_locals(Lowering *code);

LLVMValueRef lower_late_test(Lowering *code, LLVMValueRef id);
/* Whether the type with this id is a subtype of the other. That of null is not. */
LLVMValueRef lower_type_test(Lowering *code, LLVMValueRef id, const HostedType *type);
/* Its two halves. The first may be given a late type if those can be deferred, and then fails. */
LLVMValueRef lower_compiled_type_test(Lowering *code, LLVMValueRef id, const HostedType *type);
LLVMValueRef lower_runtime_type_test(Lowering *code, LLVMValueRef id, const HostedType *type);
bool lower_can_defer_late_types(const Lowering *code, const HostedType *type);
/* Calls a test of the node's input against its type. */
LLVMValueRef lower_ask_runtime(Lowering *code, RuntimeFunction test);
/* The same for two type ids that are known only at run time. */
LLVMValueRef lower_subtype_test(Lowering *code, LLVMValueRef type, LLVMValueRef supertype);

/* listings.c: takes the caller's listing, and hands one to the callee that is about to be called.
 */
LLVMValueRef lower_hold_local(Lowering *code);
void lower_listing_entry(Lowering *code);
void lower_listing(Lowering *code, const HostedMethod *callee);

/* Fetches the node's first input for writing. If another processor has locked it last, to read it
 * first would take two exchanges with that one. */
void lower_fetch_for_lock(Lowering *code);

#endif
