/* Java's arithmetic on constants (JVMS 2.8 and 6.5). */
#include "ir/arithmetic.h"

#include <math.h>

typedef union {
    float single;
    double real;
    uint32_t single_bits;
    int64_t real_bits;
} Pun;

static double real_of(Kind kind, int64_t bits) {
    if (kind == KIND_FLOAT) return (Pun){.single_bits = (uint32_t)bits}.single;
    return (Pun){.real_bits = bits}.real;
}

/* A double has over twice a float's digits, so rounding a float's sum, product, quotient or root
 * first to double does no harm. */
static int64_t bits_of(Kind kind, double real) {
    if (kind == KIND_FLOAT) return (Pun){.single = (float)real}.single_bits;
    return (Pun){.real = real}.real_bits;
}

static int64_t wrap(Kind kind, uint64_t value) {
    return kind == KIND_INT ? (int32_t)value : (int64_t)value;
}

static int64_t saturate(Kind kind, double real) {
    int64_t greatest = kind == KIND_INT ? INT32_MAX : INT64_MAX;
    if (isnan(real)) return 0;
    if (real >= (double)greatest) return greatest;
    return real <= (double)(-greatest - 1) ? -greatest - 1 : (int64_t)real;
}

static int64_t convert(Kind from, Kind to, int64_t bits) {
    if (kind_is_floating(from)) {
        double real = real_of(from, bits);
        return kind_is_floating(to) ? bits_of(to, real) : saturate(to, real);
    }
    if (to == KIND_FLOAT) return bits_of(to, (float)bits);
    return to == KIND_DOUBLE ? bits_of(to, (double)bits) : wrap(to, (uint64_t)bits);
}

int64_t ir_narrow(Kind kind, int64_t bits) {
    switch (kind) {
    case KIND_BOOLEAN: return bits & 1;
    case KIND_BYTE: return ((bits & 0xff) ^ 0x80) - 0x80;
    case KIND_CHAR: return (uint16_t)bits;
    case KIND_SHORT: return (int16_t)bits;
    default: return bits;
    }
}

static IrCondition outcome(Kind kind, bool is_unsigned, int64_t left, int64_t right) {
    if (kind_is_floating(kind)) {
        double x = real_of(kind, left), y = real_of(kind, right);
        if (isunordered(x, y)) return IR_UNORDERED;
        return x == y ? IR_EQUAL : x < y ? IR_LESS : IR_GREATER;
    }
    if (left == right) return IR_EQUAL;
    bool is_less = is_unsigned ? (uint64_t)left < (uint64_t)right : left < right;
    return is_less ? IR_LESS : IR_GREATER;
}

static int64_t order(IrCondition condition, int64_t when_unordered) {
    if (condition == IR_UNORDERED) return when_unordered;
    return (condition == IR_GREATER) - (condition == IR_LESS);
}

static int64_t compute_real(IrOp op, Kind kind, const int64_t *inputs) {
    int64_t sign = kind == KIND_FLOAT ? INT64_C(1) << 31 : INT64_MIN;
    double x = real_of(kind, inputs[0]);
    double y = ir_ops[op].input_count > 1 ? real_of(kind, inputs[1]) : 0;
    switch (op) {
    case IR_ADD: return bits_of(kind, x + y);
    case IR_SUBTRACT: return bits_of(kind, x - y);
    case IR_MULTIPLY: return bits_of(kind, x * y);
    case IR_DIVIDE: return bits_of(kind, x / y);
    case IR_REMAINDER: return bits_of(kind, fmod(x, y));
    case IR_NEGATE: return inputs[0] ^ sign;
    case IR_ABS: return inputs[0] & ~sign;
    case IR_SQRT: return bits_of(kind, sqrt(x));
    case IR_FLOOR: return bits_of(kind, floor(x));
    case IR_CEIL: return bits_of(kind, ceil(x));
    case IR_RINT: return bits_of(kind, rint(x));
    default: {
        double z = real_of(kind, inputs[2]);
        return bits_of(kind,
                       kind == KIND_FLOAT ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z));
    }
    }
}

static uint64_t compute_integer(IrOp op, Kind kind, const int64_t *inputs) {
    int width = kind == KIND_INT ? 32 : 64;
    int64_t x = inputs[0], y = ir_ops[op].input_count > 1 ? inputs[1] : 0;
    uint64_t left = kind == KIND_INT ? (uint32_t)x : (uint64_t)x, right = (uint64_t)y;
    int distance = (int)(y & (width - 1));
    switch (op) {
    case IR_ADD: return left + right;
    case IR_SUBTRACT: return left - right;
    case IR_MULTIPLY: return left * right;
    case IR_DIVIDE: return y == -1 ? -left : (uint64_t)(x / y); // NOLINT(*DivideZero): checked
    case IR_REMAINDER: return y == -1 ? 0 : (uint64_t)(x % y);  // NOLINT(*DivideZero): checked
    case IR_NEGATE: return -left;
    case IR_ABS: return x < 0 ? -left : left;
    case IR_AND: return left & right;
    case IR_OR: return left | right;
    case IR_XOR: return left ^ right;
    case IR_SHIFT_LEFT: return left << distance;
    case IR_SHIFT_RIGHT: return (uint64_t)(x >> distance);
    case IR_SHIFT_UNSIGNED: return left >> distance;
    case IR_MULTIPLY_HIGH: return (uint64_t)((__int128)x * y >> width);
    case IR_REVERSE_BYTES: return __builtin_bswap64(left) >> (64 - width);
    case IR_COUNT_ONES: return (uint64_t)__builtin_popcountll(left);
    case IR_LEADING_ZEROS: return (uint64_t)(left ? __builtin_clzll(left) - (64 - width) : width);
    default: return (uint64_t)(left ? __builtin_ctzll(left) : width);
    }
}

static int64_t compute(const IrNode *node, Kind from, const int64_t *inputs) {
    switch (node->op) {
    case IR_CONVERT: return convert(from, node->kind, inputs[0]);
    case IR_NARROW: return ir_narrow(node->access, inputs[0]);
    case IR_REINTERPRET:
        return node->kind == KIND_FLOAT ? (uint32_t)inputs[0]
                                        : wrap(node->kind, (uint64_t)inputs[0]);
    case IR_COMPARE:
        return (outcome(from, node->bits & IR_UNSIGNED, inputs[0], inputs[1]) & node->bits) != 0;
    case IR_ORDER: return order(outcome(from, false, inputs[0], inputs[1]), node->bits);
    case IR_SELECT: return inputs[0] ? inputs[1] : inputs[2];
    default:
        if (kind_is_floating(from)) return compute_real(node->op, from, inputs);
        return wrap(node->kind, compute_integer(node->op, from, inputs));
    }
}

bool ir_compute(const IrNode *node, const int64_t *inputs, int64_t *result) {
    if (!ir_is_arithmetic(node->op)) return false;
    Kind from = node->inputs.items[0]->kind;
    bool divides = node->op == IR_DIVIDE || node->op == IR_REMAINDER;
    if (divides && !kind_is_floating(from) && inputs[1] == 0) return false;
    *result = compute(node, from, inputs);
    return true;
}
