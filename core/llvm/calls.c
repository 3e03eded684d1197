/* Calls, exceptions, and what code asks of its thread. */
#include "support/text.h"
#include "llvm/lower.h"

static const HostedMethod *named_method(const Lowering *code) {
    return code->universe->methods.items[code->node->element];
}

static LLVMValueRef *all_inputs(Lowering *code) {
    uint32_t count = code->node->inputs.count;
    LLVMValueRef *values = ARENA_ARRAY(code->graph->arena, LLVMValueRef, count);
    for (uint32_t i = 0; i < count; i++)
        values[i] = code_input(code, i);
    return values;
}

/* Whether it is C that may call Java back, and does not know that threads can change under it. */
static bool is_foreign(const Lowering *code, const HostedMethod *method) {
    return code->universe->switches_stacks && method->source->body.kind == BODY_C_FUNCTION &&
           ir_traits(code->graph, code->node) & IR_SAFEPOINT &&
           !text_starts_with(method->symbol, "aotc_");
}

/* Keeps ThreadContext.foreign_call. If the call throws, aotc_throw puts that back. */
static LLVMValueRef call_foreign(Lowering *code, const HostedMethod *method,
                                 LLVMValueRef *arguments) {
    Unit *unit = code->unit;
    LLVMValueRef stack =
        code_overloaded_intrinsic(code, "llvm.stacksave", &unit->pointer, 1, NULL, 0);
    LLVMValueRef here = LLVMBuildPtrToInt(code->builder, stack, unit->i64, "");
    size_t field = offsetof(ThreadContext, foreign_call);
    LLVMValueRef outer = code_load_thread(code, unit->i64, field);
    code_store_thread(code, field, code_intrinsic(code, "llvm.umax", ARGUMENTS(outer, here)));
    LLVMValueRef result = code_call_method(code, method, arguments, code->node->inputs.count);
    code_store_thread(code, field, outer);
    return result;
}

LLVMValueRef lower_call(Lowering *code) {
    const IrNode *node = code->node;
    const HostedMethod *method = named_method(code);
    LLVMValueRef *arguments = all_inputs(code);
    lower_listing(code, method);
    LLVMValueRef result = is_foreign(code, method)
                              ? call_foreign(code, method, arguments)
                              : code_call_method(code, method, arguments, node->inputs.count);
    if (method->source->body.kind != BODY_C_FUNCTION) return result;
    /* C is promised that its objects do not move, whatever it does with the references. */
    int64_t bits;
    if (ir_traits(code->graph, node) & IR_SAFEPOINT) {
        VECTOR_EACH(input, node->inputs)
            if (input->kind == KIND_REFERENCE && !ir_is_constant(input, &bits))
                code_keep_alive(code, arguments[input_index]);
    }
    return result;
}

static LLVMValueRef call_address(Lowering *code, LLVMValueRef target, LLVMValueRef *arguments) {
    LLVMTypeRef type = unit_method_type(code->unit, named_method(code));
    LLVMValueRef call = code_call(code, type, target, arguments, code->node->inputs.count);
    unit_add_attribute(code->unit, call, "nomerge", 0);
    unit_extend_ints(code->unit, call, type);
    return call;
}

/* Tells the late entry what is called, and gives its address. */
static LLVMValueRef prepare_late_call(Lowering *code, uint32_t flags) {
    LLVMValueRef member = code_number(code, NUMBER_MEMBER, code->node->element);
    code_store_thread(code, offsetof(ThreadContext, late_callee),
                      LLVMBuildOr(code->builder, member, code_int(code, (int32_t)flags), ""));
    return unit_runtime_function(code->unit, RUNTIME_LATE_ENTRY);
}

static LLVMValueRef row_of_dispatch(const Lowering *code) {
    return unit_global(code->unit, named_method(code)->row_symbol,
                       LLVMArrayType2(code->unit->i32, 0));
}

/* The target is at row + row[type id]. */
static LLVMValueRef look_up_target(Lowering *code, LLVMValueRef id) {
    Unit *unit = code->unit;
    LLVMValueRef row = row_of_dispatch(code);
    LLVMValueRef distance = code_load_invariant(
        code, unit->i32, code_index(code, unit->i32, row, code_widen(code, id)));
    distance = LLVMBuildSExt(code->builder, distance, unit->i64, "");
    return LLVMBuildGEP2(code->builder, unit->i8, row, &distance, 1, "");
}

/* A late type has no column in the table. */
LLVMValueRef lower_dispatch(Lowering *code) {
    LLVMValueRef *arguments = all_inputs(code);
    if (ir_is_late_dispatch(code->node))
        return call_address(code, prepare_late_call(code, 0), arguments);
    if (code->universe->is_open && code->is_terse) {
        LLVMValueRef member = code_number(code, NUMBER_MEMBER, code->node->element);
        LLVMValueRef target = code_call_leaf(
            code, RUNTIME_FIND_TARGET, ARGUMENTS(arguments[0], row_of_dispatch(code), member));
        return call_address(code, target, arguments);
    }
    LLVMValueRef id = code_type_of(code, arguments[0]);
    if (!code->universe->is_open) return call_address(code, look_up_target(code, id), arguments);

    LLVMBasicBlockRef compiled = code_next_block(code), late = code_rare_block(code);
    code_tagged(LLVMBuildCondBr(code->builder, lower_late_test(code, id), late, compiled),
                code->unit->unlikely);
    code_continue_in(code, compiled);
    LLVMValueRef target = look_up_target(code, id);
    Detour detour = {.fork = compiled, .join = code_next_block(code)};
    LLVMBuildBr(code->builder, detour.join);
    code_continue_in(code, late);
    return call_address(code, code_rejoin(code, detour, prepare_late_call(code, 0), target),
                        arguments);
}

LLVMValueRef lower_interpret(Lowering *code) {
    LLVMValueRef *arguments = all_inputs(code);
    return call_address(code, prepare_late_call(code, LAYOUT_LATE_EXACT), arguments);
}

void lower_fetch_for_lock(Lowering *code) {
    enum { FOR_WRITING = 1, INTO_EVERY_CACHE = 3, AS_DATA = 1 };
    code_intrinsic(code, "llvm.prefetch",
                   ARGUMENTS(code_address(code, code_input(code, 0), 0),
                             code_int(code, FOR_WRITING), code_int(code, INTO_EVERY_CACHE),
                             code_int(code, AS_DATA)));
}

LLVMValueRef lower_monitor_enter(Lowering *code) {
    return code_call_runtime(code, RUNTIME_MONITOR_ENTER, all_inputs(code), 1);
}

LLVMValueRef lower_monitor_exit(Lowering *code) {
    return code_call_leaf(code, RUNTIME_MONITOR_EXIT, all_inputs(code), 1);
}

LLVMValueRef lower_keep_alive(Lowering *code) {
    /* The accesses before it must not sink below it, either. */
    LLVMBuildFence(code->builder, LLVMAtomicOrderingAcquireRelease, true, "");
    code_keep_alive(code, code_input(code, 0));
    return NULL;
}

LLVMValueRef lower_current_thread(Lowering *code) {
    return code_load_thread(code, code->unit->i32, offsetof(ThreadContext, java_thread));
}

/* The pad takes every exception and never resumes: a handler that does not match throws again. */
LLVMValueRef lower_catch(Lowering *code) {
    Unit *unit = code->unit;
    LLVMTypeRef parts[] = {unit->pointer, unit->i32};
    LLVMTypeRef type = LLVMStructTypeInContext(unit->context, parts, COUNT_OF(parts), false);
    LLVMValueRef personality = unit_runtime_function(unit, RUNTIME_PERSONALITY);
    LLVMSetCleanup(LLVMBuildLandingPad(code->builder, type, personality, 0, ""), true);
    code_keep_bases_alive(code);
    LLVMValueRef exception = code_load_thread(code, unit->i32, offsetof(ThreadContext, exception));
    code_store_thread(code, offsetof(ThreadContext, exception), code_int(code, 0));
    return exception;
}

LLVMValueRef lower_throw(Lowering *code) {
    code_call_runtime(code, RUNTIME_THROW, all_inputs(code), 1);
    return LLVMBuildUnreachable(code->builder);
}
