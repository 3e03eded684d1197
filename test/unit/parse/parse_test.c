/* Hand-assembled methods, parsed and then run by the evaluator. */
#include "test/unit/ir/dice.h"
#include "test/unit/parse/sample.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

static Outcome run(Bytes code, int32_t argument) {
    return sample_run((Sample){code, .argument = argument});
}

static bool gives(Bytes code, int32_t argument, int64_t expected) {
    Outcome outcome = run(code, argument);
    return recorder_matches(outcome.message, "") && outcome.is_evaluated &&
           outcome.result == expected;
}

UNIT_TEST(a_loop_sums_its_counter) {
    Bytes code = CODE(op_iconst_0, op_istore_1,                        /* 0 */
                      op_iload_1, op_iload_0, op_iadd, op_istore_1,    /* 2 */
                      op_iinc, 0, 0xff, op_iload_0, WITH(op_ifgt, -8), /* 6 */
                      op_iload_1, op_ireturn);
    CU_ASSERT(gives(code, 100, 5050));
}

/* Blocks at 10 and 13 form a loop that can be entered at either. */
#define TWO_ENTRY_LOOP(test)                                                                       \
    CODE(op_bipush, 3, op_istore_1, test, WITH(op_ifeq, 9), WITH(op_goto, 3), /* 0 */              \
         op_iinc, 0, 10,                                                      /* 10 */             \
         op_iinc, 0, 1, op_iinc, 1, 0xff, op_iload_1, WITH(op_ifne, -10),     /* 13 */             \
         op_iload_0, op_ireturn)

UNIT_TEST(an_irreducible_loop_is_entered_at_either_block) {
    CU_ASSERT(gives(TWO_ENTRY_LOOP(op_iload_0), 0, 23));
    CU_ASSERT(gives(TWO_ENTRY_LOOP(op_iload_0), 100, 133));
}

UNIT_TEST(folding_may_close_either_entry_of_an_irreducible_loop) {
    CU_ASSERT(gives(TWO_ENTRY_LOOP(op_iconst_0), 100, 123));
    CU_ASSERT(gives(TWO_ENTRY_LOOP(op_iconst_1), 100, 133));
}

UNIT_TEST(a_subroutine_keeps_the_kinds_of_locals_that_it_leaves_alone) {
    Bytes code = CODE(op_fconst_1, op_fstore_1, WITH(op_jsr, 13),  /* 0 */
                      op_bipush, 7, op_istore_1, WITH(op_jsr, 7),  /* 5 */
                      op_iload_0, op_iload_1, op_iadd, op_ireturn, /* 11 */
                      op_astore_2, op_iinc, 0, 10, op_ret, 2);     /* 15 */
    CU_ASSERT(gives(code, 1, 28));
}

UNIT_TEST(a_ret_may_leave_two_subroutines) {
    Bytes code = CODE(WITH(op_jsr, 5), op_iload_0, op_ireturn,               /* 0 */
                      op_astore_2, WITH(op_jsr, 5), op_iconst_0, op_ireturn, /* 5 */
                      op_astore_3, op_wide, op_iinc, 0, 0, 1, 0, op_ret, 2); /* 11 */
    CU_ASSERT(gives(code, 1, 257));
}

UNIT_TEST(what_throws_or_never_ends_is_left_for_run_time) {
    CU_ASSERT(gives(CODE(op_bipush, 12, op_iload_0, op_idiv, op_ireturn), 4, 3));
    CU_ASSERT_FALSE(run(CODE(op_bipush, 12, op_iload_0, op_idiv, op_ireturn), 0).is_evaluated);
    CU_ASSERT_FALSE(run(CODE(WITH(op_goto, 0)), 0).is_evaluated);
}

/* ---- Random control flow ---- */

/* Adds to one of locals 1 to 3. Then, unless the fuel in local 0 has run out, it jumps if another
 * of them is odd. One that never changes is a constant, so folding closes some paths. */
typedef struct {
    uint8_t changed, amount, tested, target;
} Step;

enum { STEP_COUNT = 7, STEP_SIZE = 17, FUEL = 40 };

static int32_t interpret(const Step *steps) {
    int32_t locals[] = {FUEL, 1, 0, 1};
    for (uint32_t next = 0; next < STEP_COUNT;) {
        Step step = steps[next];
        locals[step.changed] += step.amount;
        if (--locals[0] <= 0) break;
        next = locals[step.tested] & 1 ? step.target : next + 1;
    }
    return locals[1] + (locals[2] << 8) + (locals[3] << 16);
}

static Bytes assemble(Arena *arena, const Step *steps) {
    Buffer code = {.arena = arena};
    APPEND(code, op_iconst_1, op_istore_1, op_iconst_0, op_istore_2, op_iconst_1, op_istore_3);
    for (int i = 0; i < STEP_COUNT; i++) {
        Step step = steps[i];
        if (step.amount)
            APPEND(code, op_iinc, step.changed, step.amount);
        else
            APPEND(code, op_nop, op_nop, op_nop);
        APPEND(code, op_iinc, 0, 0xff, op_iload_0, WITH(op_ifle, (STEP_COUNT - i) * STEP_SIZE - 7),
               op_iload, step.tested, op_iconst_1, op_iand,
               WITH(op_ifne, (step.target - i) * STEP_SIZE - 14));
    }
    APPEND(code, op_iload_3, op_bipush, 8, op_ishl, op_iload_2, op_iadd, op_bipush, 8, op_ishl,
           op_iload_1, op_iadd, op_ireturn);
    return (Bytes){code.data, code.size};
}

UNIT_TEST(any_web_of_jumps_keeps_its_meaning) {
    Arena *arena = arena_new();
    Dice dice = {1};
    for (int round = 0; round < 600; round++) {
        Step steps[STEP_COUNT];
        for (int i = 0; i < STEP_COUNT; i++) {
            steps[i].changed = (uint8_t)(1 + dice_below(&dice, 3));
            steps[i].amount = (uint8_t)dice_below(&dice, 3);
            steps[i].tested = (uint8_t)(1 + dice_below(&dice, 3));
            steps[i].target = (uint8_t)dice_below(&dice, STEP_COUNT);
        }
        CU_ASSERT(gives(assemble(arena, steps), FUEL, interpret(steps)));
    }
    arena_free(arena);
}
