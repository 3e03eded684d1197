/* Checks: a quick test, and a rare path that calls a service or the runtime. */
#include "llvm/lower.h"

#include "hosted/uses.h"
#include "llvm/null_failures.h"

#include <llvm-c/DebugInfo.h>

/* Ends the current block with a call of the check's service, which throws. */
static void fail(Lowering *code, LLVMValueRef *arguments, unsigned count) {
    code_call_method(code, uses_failure_service(code->universe, code->node->op), arguments, count);
    LLVMBuildUnreachable(code->builder);
}

/* Goes to `failure` unless `holds`, and returns where the code that passes goes on. */
static LLVMBasicBlockRef branch_unless(const Lowering *code, LLVMValueRef holds,
                                       LLVMBasicBlockRef failure) {
    LLVMBasicBlockRef next = code_next_block(code);
    LLVMBuildCondBr(code->builder, holds, next, failure);
    return next;
}

static LLVMBasicBlockRef start_failure(const Lowering *code, LLVMValueRef holds) {
    LLVMBasicBlockRef failure = code_rare_block(code);
    LLVMBasicBlockRef next = branch_unless(code, holds, failure);
    code_continue_in(code, failure);
    return next;
}

static LLVMValueRef require(Lowering *code, LLVMValueRef holds, LLVMValueRef *arguments,
                            unsigned count) {
    LLVMBasicBlockRef next = start_failure(code, holds);
    fail(code, arguments, count);
    code_continue_in(code, next);
    return NULL;
}

static void fail_null_check(Lowering *code, uint32_t column) {
    LLVMMetadataRef place = code->locations[code->node->position];
    LLVMSetCurrentDebugLocation2(
        code->builder, LLVMDIBuilderCreateDebugLocation(
                           code->unit->context, LLVMDILocationGetLine(place), column,
                           LLVMDILocationGetScope(place), LLVMDILocationGetInlinedAt(place)));
    LLVMValueRef function = null_failure_function(code);
    code_call(code, LLVMGlobalGetValueType(function), function, NO_ARGUMENTS);
    LLVMBuildUnreachable(code->builder);
}

/* Checks of one line that have the same message, or none, can share a call. */
LLVMValueRef lower_check_nonzero(Lowering *code) {
    const IrNode *node = code->node;
    uint32_t column = node->op == IR_CHECK_NULL ? null_failure_column(code) : 0;
    LLVMValueRef holds = code_test(code, node->inputs.items[0]);
    MapKey key = MAP_KEY((uint64_t)column << 32 | node->op, code->locations[node->position]);
    LLVMBasicBlockRef failure = node->covered ? NULL : map_get(&code->shared_failures, key);
    if (failure) {
        code_continue_in(code, branch_unless(code, holds, failure));
        return NULL;
    }
    LLVMBasicBlockRef next = start_failure(code, holds);
    if (!node->covered)
        map_put(code->graph->arena, &code->shared_failures, key, LLVMGetInsertBlock(code->builder));
    if (node->op == IR_CHECK_NULL)
        fail_null_check(code, column);
    else
        fail(code, NO_ARGUMENTS);
    code_continue_in(code, next);
    return NULL;
}

LLVMValueRef lower_check_bounds(Lowering *code) {
    LLVMValueRef index = code_input(code, 0), length = code_input(code, 1);
    return require(code, code_compare(code, LLVMIntULT, index, length), ARGUMENTS(index, length));
}

LLVMValueRef lower_check_size(Lowering *code) {
    LLVMValueRef size = code_input(code, 0);
    return require(code, code_compare(code, LLVMIntSGE, size, code_int(code, 0)), &size, 1);
}

static LLVMValueRef fail_cast(Lowering *code, LLVMValueRef object, LLVMBasicBlockRef next) {
    IrId class_object = code_named_type(code)->class_object->id;
    fail(code, ARGUMENTS(object, code_number(code, NUMBER_OBJECT, class_object)));
    code_continue_in(code, next);
    return NULL;
}

/* Null fails the type test, and is let through on the rare path. So may a late type. */
LLVMValueRef lower_check_cast(Lowering *code) {
    const HostedType *type = code_named_type(code);
    LLVMValueRef object = code_input(code, 0);
    if (code->is_terse) {
        LLVMBasicBlockRef next = start_failure(code, lower_ask_runtime(code, RUNTIME_CAN_CAST));
        return fail_cast(code, object, next);
    }
    bool defers_late = lower_can_defer_late_types(code, type);
    bool may_be_null = !code->node->inputs.items[0]->stamp.non_null;
    LLVMValueRef holds = (defers_late ? lower_compiled_type_test
                                      : lower_type_test)(code, code_type_of(code, object), type);
    LLVMBasicBlockRef next = code_next_block(code), failure = code_rare_block(code);
    if (may_be_null || defers_late) {
        LLVMBasicBlockRef mismatch = code_rare_block(code);
        code_tagged(
            LLVMBuildCondBr(code->builder, LLVMBuildNot(code->builder, holds, ""), mismatch, next),
            code->unit->unlikely);
        code_continue_in(code, mismatch);
        holds = LLVMBuildIsNull(code->builder, object, "");
    }
    if (defers_late) {
        LLVMBasicBlockRef other = code_rare_block(code);
        LLVMBuildCondBr(code->builder, holds, next, other);
        code_continue_in(code, other);
        holds = lower_runtime_type_test(code, code_type_of(code, object), type);
    }
    LLVMBuildCondBr(code->builder, holds, next, failure);
    code_continue_in(code, failure);
    return fail_cast(code, object, next);
}

/* An array type that surely takes the value, and that the array is likely to have; or NULL. */
static const HostedType *likely_array_type(const Lowering *code) {
    const HostedUniverse *universe = code->universe;
    const HostedType *array = universe->types.items[code->node->inputs.items[0]->stamp.type];
    const HostedType *value = universe->types.items[code->node->inputs.items[1]->stamp.type];
    if (!array || !array->component || !array->is_instantiated) return NULL;
    bool takes_all = !array->component->source->super;
    return takes_all || (value && hosted_is_subtype(universe, value, array->component)) ? array
                                                                                        : NULL;
}

LLVMValueRef lower_check_store(Lowering *code) {
    LLVMValueRef array_type = code_type_of(code, code_input(code, 0)), value = code_input(code, 1);
    const HostedType *likely = likely_array_type(code);
    LLVMValueRef is_doubtful = LLVMBuildIsNotNull(code->builder, value, "");
    Detour unusual = {0};
    if (likely) {
        LLVMValueRef id = code_number(code, NUMBER_TYPE_ID, likely->id);
        unusual = code_detour(code, code_compare(code, LLVMIntNE, array_type, id), true);
    }
    Detour not_null = code_detour(code, is_doubtful, false);
    LLVMValueRef component = code_type_record(code, array_type, offsetof(TypeRecord, component));
    require(code, lower_subtype_test(code, code_type_of(code, value), component), &value, 1);
    code_rejoin(code, not_null, NULL, NULL);
    if (likely) code_rejoin(code, unusual, NULL, NULL);
    return NULL;
}

/* Another thread may change this member at any time. */
static LLVMValueRef load_afresh(const Lowering *code, LLVMTypeRef type, size_t offset) {
    LLVMValueRef value = code_load_thread(code, type, offset);
    LLVMSetVolatile(value, true);
    return value;
}

static LLVMValueRef call_runtime_if(Lowering *code, LLVMValueRef condition,
                                    RuntimeFunction function) {
    Detour detour = code_detour(code, condition, true);
    LLVMValueRef call = code_call_runtime(code, function, NO_ARGUMENTS);
    /* A loop with a poll gains too little from LLVM's copying it. */
    if (function == RUNTIME_POLL) unit_add_attribute(code->unit, call, "noduplicate", 0);
    return code_rejoin(code, detour, NULL, NULL);
}

LLVMValueRef lower_check_stack(Lowering *code) {
    if (code->is_terse) return code_call_runtime(code, RUNTIME_CHECK_STACK, NO_ARGUMENTS);
    LLVMTypeRef pointer = code->unit->pointer;
    LLVMValueRef top = code_overloaded_intrinsic(code, "llvm.stacksave", &pointer, 1, NO_ARGUMENTS);
    LLVMValueRef limit = load_afresh(code, pointer, offsetof(ThreadContext, stack_limit));
    return call_runtime_if(code, code_compare(code, LLVMIntULT, top, limit),
                           RUNTIME_STACK_CHECK_FAILED);
}

LLVMValueRef lower_poll(Lowering *code) {
    LLVMValueRef request =
        load_afresh(code, code->unit->i32, offsetof(ThreadContext, poll_requested));
    return call_runtime_if(code, LLVMBuildIsNotNull(code->builder, request, ""), RUNTIME_POLL);
}

static LLVMValueRef load_initialized_flag(Lowering *code) {
    Unit *unit = code->unit;
    LLVMValueRef flag =
        unit_global(unit, code_named_type(code)->initialized_flag->symbol, unit->i8);
    LLVMValueRef is_done = LLVMBuildLoad2(code->builder, unit->i8, flag, "");
    if (code->optimize || unit->options->target->weakly_ordered)
        LLVMSetOrdering(is_done, LLVMAtomicOrderingAcquire);
    return is_done;
}

LLVMValueRef lower_is_initialized(Lowering *code) {
    if (code_named_type(code)->is_initialized) return code_int(code, 1);
    return LLVMBuildIsNotNull(code->builder, load_initialized_flag(code), "");
}

LLVMValueRef lower_initialize(Lowering *code) {
    const HostedType *type = code_named_type(code);
    if (type->is_initialized) return NULL;
    LLVMValueRef is_due = LLVMBuildIsNull(code->builder, load_initialized_flag(code), "");
    Detour first_use = code_detour(code, is_due, true);
    code_call_method(code, type->initializer, NO_ARGUMENTS);
    return code_rejoin(code, first_use, NULL, NULL);
}
