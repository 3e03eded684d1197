/* Arithmetic, exactly as Java has it. No instruction gets a fast-math flag, so LLVM neither
 * contracts nor reassociates floating point. */
#include "llvm/lower.h"

typedef struct {
    LLVMOpcode integer, floating;
} Opcodes;

static const Opcodes opcodes[IR_OP_COUNT] = {
    [IR_ADD] = {LLVMAdd, LLVMFAdd},
    [IR_SUBTRACT] = {LLVMSub, LLVMFSub},
    [IR_MULTIPLY] = {LLVMMul, LLVMFMul},
    [IR_DIVIDE] = {LLVMSDiv, LLVMFDiv},
    [IR_REMAINDER] = {.integer = LLVMSRem},
    [IR_AND] = {.integer = LLVMAnd},
    [IR_OR] = {.integer = LLVMOr},
    [IR_XOR] = {.integer = LLVMXor},
    [IR_SHIFT_LEFT] = {.integer = LLVMShl},
    [IR_SHIFT_RIGHT] = {.integer = LLVMAShr},
    [IR_SHIFT_UNSIGNED] = {.integer = LLVMLShr},
};

static const char *const intrinsics[IR_OP_COUNT] = {
    [IR_SQRT] = "llvm.sqrt",           [IR_ABS] = "llvm.fabs",
    [IR_FLOOR] = "llvm.floor",         [IR_CEIL] = "llvm.ceil",
    [IR_RINT] = "llvm.rint",           [IR_FMA] = "llvm.fma",
    [IR_REVERSE_BYTES] = "llvm.bswap", [IR_COUNT_ONES] = "llvm.ctpop",
    [IR_LEADING_ZEROS] = "llvm.ctlz",  [IR_TRAILING_ZEROS] = "llvm.cttz",
};

static LLVMTypeRef result_type(const Lowering *code) {
    return unit_type(code->unit, code->node->kind);
}

static Kind input_kind(const Lowering *code) {
    return code->node->inputs.items[0]->kind;
}

static LLVMValueRef apply(const Lowering *code, LLVMValueRef left, LLVMValueRef right) {
    Opcodes choice = opcodes[code->node->op];
    LLVMOpcode opcode = kind_is_floating(code->node->kind) ? choice.floating : choice.integer;
    return LLVMBuildBinOp(code->builder, opcode, left, right, "");
}

LLVMValueRef lower_binary(Lowering *code) {
    LLVMValueRef left = code_input(code, 0);
    return apply(code, left, code_input(code, 1));
}

/* A remainder is exact, so that of two floats is the same as doubles. */
static LLVMValueRef lower_floating_remainder(Lowering *code) {
    LLVMTypeRef wide = unit_type(code->unit, KIND_DOUBLE);
    LLVMValueRef inputs[2];
    for (uint32_t index = 0; index < COUNT_OF(inputs); index++)
        inputs[index] = LLVMBuildFPCast(code->builder, code_input(code, index), wide, "");
    LLVMValueRef result = code_call_leaf(code, RUNTIME_REMAINDER, inputs, COUNT_OF(inputs));
    return LLVMBuildFPCast(code->builder, result, result_type(code), "");
}

/* MIN / -1 is undefined in LLVM, so a divisor of -1 is turned into 1. */
LLVMValueRef lower_division(Lowering *code) {
    int64_t bits;
    if (code->node->op == IR_REMAINDER && kind_is_floating(code->node->kind))
        return lower_floating_remainder(code);
    if (kind_is_floating(code->node->kind) ||
        (ir_is_constant(code->node->inputs.items[1], &bits) && bits != -1))
        return lower_binary(code);
    LLVMValueRef dividend = code_input(code, 0), divisor = code_input(code, 1);
    LLVMTypeRef type = result_type(code);
    LLVMValueRef is_minus_one = code_compare(code, LLVMIntEQ, divisor, LLVMConstAllOnes(type));
    divisor =
        LLVMBuildSelect(code->builder, is_minus_one, LLVMConstInt(type, 1, false), divisor, "");
    if (code->node->op == IR_DIVIDE)
        dividend = LLVMBuildSelect(code->builder, is_minus_one,
                                   LLVMBuildNeg(code->builder, dividend, ""), dividend, "");
    return apply(code, dividend, divisor);
}

LLVMValueRef lower_negate(Lowering *code) {
    LLVMValueRef value = code_input(code, 0);
    return kind_is_floating(code->node->kind) ? LLVMBuildFNeg(code->builder, value, "")
                                              : LLVMBuildNeg(code->builder, value, "");
}

LLVMValueRef lower_shift(Lowering *code) {
    LLVMValueRef value = code_input(code, 0);
    LLVMValueRef mask = code_int(code, (int32_t)kind_size(code->node->kind) * 8 - 1);
    LLVMValueRef count = LLVMBuildAnd(code->builder, code_input(code, 1), mask, "");
    return apply(code, value, LLVMBuildZExtOrBitCast(code->builder, count, result_type(code), ""));
}

LLVMValueRef lower_convert(Lowering *code) {
    LLVMValueRef value = code_input(code, 0);
    LLVMTypeRef type = result_type(code);
    bool to_floating = kind_is_floating(code->node->kind);
    if (!kind_is_floating(input_kind(code)))
        return to_floating ? LLVMBuildSIToFP(code->builder, value, type, "")
                           : LLVMBuildIntCast2(code->builder, value, type, true, "");
    if (to_floating) return LLVMBuildFPCast(code->builder, value, type, "");
    return code_overloaded_intrinsic(code, "llvm.fptosi.sat",
                                     (LLVMTypeRef[]){type, LLVMTypeOf(value)}, 2, &value, 1);
}

LLVMValueRef lower_narrow(Lowering *code) {
    Kind kind = code->node->access;
    LLVMValueRef value = code_input(code, 0);
    if (kind == KIND_BOOLEAN) return LLVMBuildAnd(code->builder, value, code_int(code, 1), "");
    value = LLVMBuildTrunc(code->builder, value, unit_type(code->unit, kind), "");
    return LLVMBuildIntCast2(code->builder, value, code->unit->i32, kind != KIND_CHAR, "");
}

LLVMValueRef lower_reinterpret(Lowering *code) {
    return LLVMBuildBitCast(code->builder, code_input(code, 0), result_type(code), "");
}

/* LLVM's floating-point predicates are sets of outcomes too. */
static LLVMRealPredicate real_predicate(uint32_t condition) {
    return (condition & IR_LESS ? LLVMRealOLT : 0) | (condition & IR_EQUAL ? LLVMRealOEQ : 0) |
           (condition & IR_GREATER ? LLVMRealOGT : 0) |
           (condition & IR_UNORDERED ? LLVMRealUNO : 0);
}

static LLVMValueRef compare(const Lowering *code, uint32_t condition, LLVMValueRef left,
                            LLVMValueRef right) {
    if (kind_is_floating(input_kind(code)))
        return LLVMBuildFCmp(code->builder, real_predicate(condition), left, right, "");
    static const LLVMIntPredicate predicates[][2] = {
        [IR_LESS] = {LLVMIntSLT, LLVMIntULT},
        [IR_LESS | IR_EQUAL] = {LLVMIntSLE, LLVMIntULE},
        [IR_EQUAL] = {LLVMIntEQ, LLVMIntEQ},
        [IR_NOT_EQUAL] = {LLVMIntNE, LLVMIntNE},
        [IR_GREATER | IR_EQUAL] = {LLVMIntSGE, LLVMIntUGE},
        [IR_GREATER] = {LLVMIntSGT, LLVMIntUGT},
    };
    const uint32_t all = IR_LESS | IR_EQUAL | IR_GREATER, outcomes = condition & all;
    if (outcomes == 0 || outcomes == all) return LLVMConstInt(code->unit->i1, outcomes != 0, false);
    return code_compare(code, predicates[outcomes][(condition & IR_UNSIGNED) != 0], left, right);
}

LLVMValueRef lower_compare(Lowering *code) {
    LLVMValueRef left = code_input(code, 0);
    return compare(code, (uint32_t)code->node->bits, left, code_input(code, 1));
}

LLVMValueRef lower_order(Lowering *code) {
    LLVMValueRef left = code_input(code, 0), right = code_input(code, 1);
    int64_t for_nan = code->node->bits;
    LLVMValueRef above = compare(code, IR_GREATER | (for_nan > 0 ? IR_UNORDERED : 0), left, right);
    LLVMValueRef below = compare(code, IR_LESS | (for_nan < 0 ? IR_UNORDERED : 0), left, right);
    return LLVMBuildSelect(code->builder, below, code_int(code, -1),
                           LLVMBuildZExt(code->builder, above, code->unit->i32, ""), "");
}

LLVMValueRef lower_select(Lowering *code) {
    LLVMValueRef test = code_test(code, code->node->inputs.items[0]);
    LLVMValueRef nonzero = code_input(code, 1);
    return LLVMBuildSelect(code->builder, test, nonzero, code_input(code, 2), "");
}

LLVMValueRef lower_math(Lowering *code) {
    LLVMValueRef arguments[3] = {0};
    for (uint32_t i = 0; i < code->node->inputs.count; i++)
        arguments[i] = code_input(code, i);
    return code_intrinsic(code, intrinsics[code->node->op], arguments, code->node->inputs.count);
}

/* These intrinsics take a flag that would make their edge case, MIN or 0, undefined. */
static LLVMValueRef total_intrinsic(Lowering *code, const char *name) {
    LLVMValueRef value = code_input(code, 0);
    return code_intrinsic(code, name, ARGUMENTS(value, LLVMConstNull(code->unit->i1)));
}

LLVMValueRef lower_abs(Lowering *code) {
    return kind_is_floating(code->node->kind) ? lower_math(code)
                                              : total_intrinsic(code, "llvm.abs");
}

LLVMValueRef lower_count(Lowering *code) {
    IrOp op = code->node->op;
    LLVMValueRef count =
        op == IR_COUNT_ONES ? lower_math(code) : total_intrinsic(code, intrinsics[op]);
    return LLVMBuildTruncOrBitCast(code->builder, count, code->unit->i32, "");
}

LLVMValueRef lower_multiply_high(Lowering *code) {
    unsigned width = kind_size(code->node->kind) * 8;
    LLVMTypeRef wide = LLVMIntTypeInContext(code->unit->context, 2 * width);
    LLVMValueRef left = LLVMBuildSExt(code->builder, code_input(code, 0), wide, "");
    LLVMValueRef right = LLVMBuildSExt(code->builder, code_input(code, 1), wide, "");
    LLVMValueRef product = LLVMBuildMul(code->builder, left, right, "");
    LLVMValueRef high = LLVMBuildLShr(code->builder, product, LLVMConstInt(wide, width, false), "");
    return LLVMBuildTrunc(code->builder, high, result_type(code), "");
}
