/* Folds random constants, and compares with C's arithmetic where that is defined as Java's is. */
#include "ir/fold.h"
#include "test/ir/world.h"
#include "test/unit/ir/dice.h"
#include "test/unit/unit.h"

#include <math.h>

enum { TRIALS = 20000 };

typedef union {
    float single;
    uint32_t single_bits;
    double real;
    int64_t real_bits;
} Pun;

static IrGraph *new_graph(void) {
    World *world = world_new(arena_new());
    return ir_graph_new(world->arena, &world->oracle, world_id(world, "test"), KIND_VOID);
}

static IrNode *fold(IrGraph *graph, IrNode shape, IrNode *left, IrNode *right) {
    return ir_fold(graph, ir_node_new(graph, &shape, (IrNode *[]){left, right}, right ? 2 : 1));
}

static IrNode *of_int(IrGraph *graph, int32_t value) {
    return ir_constant(graph, KIND_INT, value);
}

static IrNode *of_long(IrGraph *graph, int64_t value) {
    return ir_constant(graph, KIND_LONG, value);
}

static IrNode *of_float(IrGraph *graph, float value) {
    return ir_constant(graph, KIND_FLOAT, (Pun){.single = value}.single_bits);
}

static IrNode *of_double(IrGraph *graph, double value) {
    return ir_constant(graph, KIND_DOUBLE, (Pun){.real = value}.real_bits);
}

static bool is_nan(const IrNode *node) {
    if (node->kind == KIND_FLOAT) return isnan((Pun){.single_bits = (uint32_t)node->bits}.single);
    return node->kind == KIND_DOUBLE && isnan((Pun){.real_bits = node->bits}.real);
}

static void check(IrGraph *graph, IrOp op, IrNode *left, IrNode *right, const IrNode *expected) {
    const IrNode *folded = fold(graph, (IrNode){.op = op, .kind = expected->kind}, left, right);
    CU_ASSERT(folded == expected || (is_nan(folded) && is_nan(expected)));
}

static double roll_real(Dice *dice) {
    static const double special[] = {0.0, -0.0, INFINITY, -INFINITY, NAN, 0x1p31, 0x1p63, 0x1p-140};
    if (dice_below(dice, 4) == 0) return special[dice_below(dice, COUNT_OF(special))];
    return (double)dice_long(dice) / (1 + dice_below(dice, 1000));
}

UNIT_TEST(ints_wrap_and_mask_their_shifts) {
    IrGraph *graph = new_graph();
    Dice dice = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        int64_t x = dice_int(&dice), y = dice_int(&dice);
        IrNode *left = of_int(graph, (int32_t)x), *right = of_int(graph, (int32_t)y);
        check(graph, IR_ADD, left, right, of_int(graph, (int32_t)(x + y)));
        check(graph, IR_SUBTRACT, left, right, of_int(graph, (int32_t)(x - y)));
        check(graph, IR_MULTIPLY, left, right, of_int(graph, (int32_t)(x * y)));
        check(graph, IR_XOR, left, right, of_int(graph, (int32_t)(x ^ y)));
        check(graph, IR_ABS, left, NULL, of_int(graph, (int32_t)(x < 0 ? -x : x)));
        check(graph, IR_SHIFT_LEFT, left, right, of_int(graph, (int32_t)((uint32_t)x << (y & 31))));
        check(graph, IR_SHIFT_RIGHT, left, right, of_int(graph, (int32_t)x >> (y & 31)));
        check(graph, IR_SHIFT_UNSIGNED, left, right,
              of_int(graph, (int32_t)((uint32_t)x >> (y & 31))));
        check(graph, IR_REVERSE_BYTES, left, NULL,
              of_int(graph, (int32_t)__builtin_bswap32((uint32_t)x)));
        check(graph, IR_COUNT_ONES, left, NULL, of_int(graph, __builtin_popcount((uint32_t)x)));
        check(graph, IR_LEADING_ZEROS, left, NULL,
              of_int(graph, x ? __builtin_clz((uint32_t)x) : 32));
        if (y == 0) continue;
        check(graph, IR_DIVIDE, left, right, of_int(graph, (int32_t)(x / y)));
        check(graph, IR_REMAINDER, left, right, of_int(graph, (int32_t)(x % y)));
    }
    arena_free(graph->arena);
}

UNIT_TEST(longs_wrap_and_convert_with_one_rounding) {
    IrGraph *graph = new_graph();
    Dice dice = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        __int128 x = dice_long(&dice), y = dice_long(&dice);
        IrNode *left = of_long(graph, (int64_t)x), *right = of_long(graph, (int64_t)y);
        check(graph, IR_ADD, left, right, of_long(graph, (int64_t)(x + y)));
        check(graph, IR_MULTIPLY, left, right, of_long(graph, (int64_t)(x * y)));
        check(graph, IR_MULTIPLY_HIGH, left, right, of_long(graph, (int64_t)(x * y >> 64)));
        check(graph, IR_ORDER, left, right, of_int(graph, (x > y) - (x < y)));
        check(graph, IR_SHIFT_UNSIGNED, left, of_int(graph, (int32_t)y),
              of_long(graph, (int64_t)((uint64_t)x >> (y & 63))));
        check(graph, IR_CONVERT, left, NULL, of_int(graph, (int32_t)x));
        check(graph, IR_CONVERT, left, NULL, of_float(graph, (float)(int64_t)x));
        if (y == 0) continue;
        check(graph, IR_DIVIDE, left, right, of_long(graph, (int64_t)(x / y)));
        check(graph, IR_REMAINDER, left, right, of_long(graph, (int64_t)(x % y)));
    }
    arena_free(graph->arena);
}

UNIT_TEST(reals_round_in_their_own_precision_and_saturate) {
    IrGraph *graph = new_graph();
    Dice dice = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        double wide = roll_real(&dice);
        float x = (float)wide, y = (float)roll_real(&dice);
        IrNode *left = of_float(graph, x), *right = of_float(graph, y);
        check(graph, IR_ADD, left, right, of_float(graph, x + y));
        check(graph, IR_MULTIPLY, left, right, of_float(graph, x * y));
        check(graph, IR_DIVIDE, left, right, of_float(graph, x / y));
        check(graph, IR_REMAINDER, left, right, of_float(graph, fmodf(x, y)));
        check(graph, IR_SQRT, left, NULL, of_float(graph, sqrtf(x)));
        check(graph, IR_NEGATE, of_double(graph, wide), NULL, of_double(graph, -wide));
        check(graph, IR_CONVERT, of_double(graph, wide), NULL, left);
        int32_t whole = isnan(wide) ? 0 : (int32_t)fmax(INT32_MIN, fmin(wide, INT32_MAX));
        check(graph, IR_CONVERT, of_double(graph, wide), NULL, of_int(graph, whole));
    }
    arena_free(graph->arena);
}

static bool holds(IrGraph *graph, int condition, IrNode *left, IrNode *right) {
    IrNode shape = {.op = IR_COMPARE, .kind = KIND_INT, .bits = condition};
    return fold(graph, shape, left, right) == of_int(graph, 1);
}

UNIT_TEST(comparisons_read_signs_and_nans) {
    IrGraph *graph = new_graph();
    Dice dice = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        int32_t a = dice_int(&dice), b = dice_int(&dice);
        double x = roll_real(&dice), y = roll_real(&dice);
        IrNode *left = of_double(graph, x), *right = of_double(graph, y);
        CU_ASSERT(holds(graph, IR_LESS | IR_EQUAL, of_int(graph, a), of_int(graph, b)) == (a <= b));
        CU_ASSERT(holds(graph, IR_LESS | IR_UNSIGNED, of_int(graph, a), of_int(graph, b)) ==
                  ((uint32_t)a < (uint32_t)b));
        CU_ASSERT(holds(graph, IR_EQUAL, left, right) == (x == y));
        CU_ASSERT(holds(graph, IR_LESS | IR_UNORDERED, left, right) == !(x >= y));
    }
    arena_free(graph->arena);
}

UNIT_TEST(an_integer_division_by_zero_is_left_alone) {
    IrGraph *graph = new_graph();
    IrNode shape = {.op = IR_REMAINDER, .kind = KIND_INT};
    CU_ASSERT_EQUAL(fold(graph, shape, of_int(graph, 1), of_int(graph, 0))->op, IR_REMAINDER);
    arena_free(graph->arena);
}
