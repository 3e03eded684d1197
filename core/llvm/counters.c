/* The probes of an instrumented image. Threads that race may lose counts, which a profile can
 * bear better than the cost of atomic updates. */
#include "heat/probes.h"
#include "llvm/lower.h"

static LLVMValueRef counter_address(const Lowering *code) {
    Unit *unit = code->unit;
    const HostedMethod *method = code->universe->methods.items[code->node->element];
    LLVMValueRef counters = unit_global(unit, probes_counters_symbol(code->graph->arena, method),
                                        LLVMArrayType2(unit->i64, 0));
    return code_index(code, unit->i64, counters, code_long(code, code->node->bits));
}

LLVMValueRef lower_probe(Lowering *code) {
    LLVMValueRef address = counter_address(code);
    Tag alias_class = unit_alias_class(code->unit, "counter");
    LLVMValueRef count =
        code_tagged(LLVMBuildLoad2(code->builder, code->unit->i64, address, ""), alias_class);
    count = LLVMBuildAdd(code->builder, count, code_long(code, 1), "");
    return code_tagged(LLVMBuildStore(code->builder, count, address), alias_class);
}

LLVMValueRef lower_type_probe(Lowering *code) {
    Unit *unit = code->unit;
    LLVMValueRef first = unit_global(unit, "aotc_profile_counters", LLVMArrayType2(unit->i64, 0));
    LLVMValueRef index =
        LLVMBuildPtrDiff2(code->builder, unit->i64, counter_address(code), first, "");
    return code_call_leaf(code, RUNTIME_COUNT_TYPE,
                          ARGUMENTS(LLVMBuildTrunc(code->builder, index, unit->i32, ""),
                                    code_type_of(code, code_input(code, 0))));
}
