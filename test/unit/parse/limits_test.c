/* Methods of the largest size run, and those that would blow up are refused. */
#include "test/unit/parse/sample.h"
#include "test/unit/support/recorder.h"
#include "test/unit/unit.h"

typedef struct {
    Buffer code;
    VECTOR(ExceptionRange) ranges;
} Method;

static Method new_method(void) {
    return (Method){.code.arena = arena_new()};
}

/* From `start` to the present end of the code. */
static void cover(Method *method, size_t start, size_t handler, uint16_t type) {
    VECTOR_PUSH(method->code.arena, method->ranges,
                {(uint16_t)start, (uint16_t)method->code.size, (uint16_t)handler, type});
}

static Outcome finish(Method method) {
    CU_ASSERT(method.code.size <= UINT16_MAX);
    Outcome outcome = sample_run((Sample){{method.code.data, method.code.size},
                                          method.ranges.items,
                                          method.ranges.count,
                                          .slot_count = UINT16_MAX,
                                          .argument = 1});
    arena_free(method.code.arena);
    return outcome;
}

static bool gives(Method method, int64_t expected) {
    APPEND(method.code, op_iload_0, op_ireturn);
    Outcome outcome = finish(method);
    return recorder_matches(outcome.message, "") && outcome.is_evaluated &&
           outcome.result == expected;
}

static bool is_past_limit(Method method, const char *glob) {
    Outcome outcome = finish(method);
    return recorder_matches(outcome.message, "Sample.class: Sample.run(int) is past a limit: *") &&
           recorder_matches(outcome.message, glob);
}

UNIT_TEST(a_method_may_be_all_branches) {
    Method method = new_method();
    for (int i = 0; i < 9000; i++)
        APPEND(method.code, op_iload_0, WITH(op_ifle, 6), op_iinc, 0, 1);
    CU_ASSERT(gives(method, 9001));
}

UNIT_TEST(a_method_may_be_all_handlers) {
    Method method = new_method();
    for (int i = 0; i < 5000; i++) {
        size_t start = method.code.size;
        APPEND(method.code, op_iload_0, op_dup, op_idiv, op_pop);
        cover(&method, start, start + 10, 0);
        APPEND(method.code, op_iinc, 0, 1, WITH(op_goto, 4), op_pop);
    }
    CU_ASSERT(gives(method, 5001));
}

UNIT_TEST(a_loop_costs_nothing_for_the_locals_that_it_leaves_alone) {
    Method method = new_method();
    for (int i = 1; i <= 2500; i++)
        APPEND(method.code, op_iload_0, op_wide, WITH(op_istore, i), op_iinc, 0, 1, op_iload_0,
               WITH(op_ifle, -4));
    CU_ASSERT(gives(method, 2501));
}

/* As old compilers wrote `try { try {} finally { n += n / n; } } catch (Throwable t) {}`. */
UNIT_TEST(a_series_of_subroutines_is_not_a_nest) {
    Method method = new_method();
    for (int i = 0; i < 100; i++) {
        size_t start = method.code.size;
        APPEND(method.code, WITH(op_jsr, 6), WITH(op_goto, 13), op_astore_1, op_iload_0, op_dup,
               op_dup, op_idiv, op_iadd, op_istore_0, op_ret, 1);
        cover(&method, start, method.code.size, 0);
        APPEND(method.code, op_pop);
    }
    CU_ASSERT(gives(method, 101));
}

static Method nested_subroutines(int depth, bool calls_twice) {
    Method method = new_method();
    APPEND(method.code, WITH(op_jsr, 5), op_iload_0, op_ireturn);
    for (int i = 1; i <= depth; i++)
        APPEND(method.code, op_astore, i, WITH(op_jsr, 8),
               WITH(calls_twice ? op_jsr : op_goto, calls_twice ? 5 : 3), op_ret, i);
    APPEND(method.code, op_astore, 200, op_iinc, 0, 1, op_ret, 200);
    return method;
}

UNIT_TEST(subroutines_may_not_nest_without_end) {
    CU_ASSERT(gives(nested_subroutines(8, true), 257));
    CU_ASSERT(is_past_limit(nested_subroutines(40, true), "*grows too large when*"));
    CU_ASSERT(is_past_limit(nested_subroutines(100, false), "*nest too deeply*"));
}

UNIT_TEST(neither_ranges_nor_variables_may_multiply_the_blocks) {
    for (int has_ranges = 0; has_ranges < 2; has_ranges++) {
        Method method = new_method();
        APPEND(method.code, op_iload_0, op_wide, WITH(op_istore, has_ranges ? 1 : 60000));
        for (int i = 0; i < 20000; i++)
            APPEND(method.code, WITH(op_goto, 3));
        for (int i = 0; has_ranges && i < 60000; i++)
            cover(&method, 0, method.code.size, 0);
        APPEND(method.code, op_iload_0, op_ireturn);
        CU_ASSERT(is_past_limit(method, has_ranges ? "*overlap too much*" : "*so many variables*"));
    }
}

/* Each pass over the loop takes the string one variable further, through frames that are huge. */
UNIT_TEST(types_may_not_take_for_ever_to_settle) {
    enum { CHAIN = 250 };
    Method method = new_method();
    APPEND(method.code, op_iload_0, op_wide, WITH(op_istore, 60000), op_ldc, POOL_TEXT,
           op_astore_1);
    for (int i = 2; i <= CHAIN; i++)
        APPEND(method.code, op_aconst_null, op_astore, i);
    size_t loop = method.code.size;
    for (int i = CHAIN; i > 1; i--)
        APPEND(method.code, op_aload, i - 1, op_astore, i);
    for (int i = 0; i < 40; i++)
        APPEND(method.code, WITH(op_goto, 3));
    size_t back = loop - (method.code.size + 1);
    APPEND(method.code, op_iload_0, WITH(op_ifle, back), op_iload_0, op_ireturn);
    CU_ASSERT(is_past_limit(method, "*its types take too long to infer; split the method"));
}

/* Every variable needs a phi at each of the places that a branch leads to. */
UNIT_TEST(a_graph_may_not_grow_without_end) {
    enum { COUNT = 1500, BRANCH_SIZE = 4, STORE_SIZE = 5 };
    Method method = new_method();
    for (int i = 1; i <= COUNT; i++)
        APPEND(method.code, op_iconst_0, op_wide, WITH(op_istore, i));
    for (int i = 0; i < COUNT; i++)
        APPEND(method.code, op_iload_0,
               WITH(op_ifle, (COUNT - i) * BRANCH_SIZE - 1 + COUNT * STORE_SIZE + i));
    for (int i = 1; i <= COUNT; i++)
        APPEND(method.code, op_iconst_1, op_wide, WITH(op_istore, i));
    for (int i = 0; i < COUNT; i++)
        APPEND(method.code, op_nop);
    APPEND(method.code, op_iload_0, op_ireturn);
    CU_ASSERT(is_past_limit(method, "*its graph grows too large; split the method"));
}
