/* Blocks are as hot as their branches and loops make them. */
#include "ir/heat.h"
#include "test/ir/reader.h"
#include "test/unit/unit.h"

static const float *heats_of(Arena *arena, const char *text, float entry_heat) {
    return ir_heats(reader_graph_of(arena, text), entry_heat).of_block;
}

static const char *nest(Arena *arena, const char *stays, const char *leaves) {
    return arena_format(arena,
                        "graph @nest(test: int): void\n"
                        "b0:\n goto -> b1\n"
                        "b1:\n if test -> b2, b5\n"
                        "b2:\n if test -> b3 %s, b4 %s\n"
                        "b3:\n goto -> b2\n"
                        "b4:\n goto -> b1\n"
                        "b5:\n return\n",
                        stays, leaves);
}

UNIT_TEST(what_enters_a_loop_leaves_it) {
    Arena *arena = arena_new();
    const float *heats = heats_of(arena, nest(arena, "", ""), 0.125F);
    static const float expected[] = {0.125F, 1, 7, 6.125F, 0.875F, 0.125F};
    for (size_t number = 0; number < COUNT_OF(expected); number++)
        CU_ASSERT_DOUBLE_EQUAL(heats[number], expected[number], 1e-4);
    arena_free(arena);
}

UNIT_TEST(only_guesses_have_a_ceiling) {
    Arena *arena = arena_new();
    const float *guessed = heats_of(arena, nest(arena, "", ""), 1);
    CU_ASSERT_DOUBLE_EQUAL(guessed[2], IR_HIGHEST_GUESSED_HEAT, 1e-4);
    CU_ASSERT_DOUBLE_EQUAL(guessed[4], 7, 1e-4);
    const float *measured = heats_of(arena, nest(arena, "chance 0.999", "chance 0.001"), 1);
    CU_ASSERT_DOUBLE_EQUAL(measured[2], 7000, 1);
    arena_free(arena);
}

UNIT_TEST(the_way_to_a_throw_is_cold) {
    Arena *arena = arena_new();
    const float *heats = heats_of(arena,
                                  "graph @check(test: int, error: ref): void\n"
                                  "b0:\n if test -> b1, b2\n"
                                  "b1:\n throw error\n"
                                  "b2:\n return\n",
                                  1);
    CU_ASSERT(heats[1] == 0 && heats[2] == 1);
    arena_free(arena);
}
