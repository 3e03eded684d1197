/* Random programs do the same before and after optimising, stack traces included. They allocate
 * no more, and release their locks wherever memory runs out. $PROGRAMS asks for a longer run. */
#include "ir/encoding.h"
#include "opt/opt.h"
#include "test/unit/opt/interpreter.h"
#include "test/unit/opt/random_program.h"
#include "test/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>

enum { PROGRAMS = 1500, METHODS = 4, RUNS = 8, MOST_STEPS = 300 };

static const IrInspection verifying = {.verify = true};

static IrGraph *graph_of(World *world, IrId method) {
    return ir_decode(world_element(world, method)->facts.graph, world->arena, &world->oracle);
}

/* Methods get the ids from 1 on. */
static World *random_program(Arena *arena, Dice *dice) {
    World *world = random_world(arena, METHODS);
    for (IrId method = 1; method <= METHODS; method++) {
        IrMethodFacts *facts = &world_element(world, method)->facts;
        if (dice_below(dice, 3) == 0) facts->flags = AOTC_METHOD_ALWAYS_INLINE;
        if (dice_below(dice, 4)) facts->heat = 16;
        random_method(world, dice, 1, method, 2 * method);
    }
    return world;
}

/* Returns how many runs ended in time to be compared. */
static uint32_t compare_runs(Arena *arena, uint64_t seed, OptLevel level) {
    Dice dice = {seed};
    World *world = random_program(arena, &dice);
    IrGraph *plain[METHODS + 1], *optimized[METHODS + 1];
    for (IrId method = 1; method <= METHODS; method++) {
        plain[method] = graph_of(world, method);
        optimized[method] = graph_of(world, method);
        opt_optimize(optimized[method], level, (OptExtension){0}, &verifying);
    }
    uint32_t compared = 0;
    for (uint32_t run = 0; run < RUNS; run++) {
        IrId entry = METHODS - run % 2;
        int32_t first = dice_int(&dice), second = dice_int(&dice);
        Behaviour before = interpret(world, plain, (Trial){entry, first, second, MOST_STEPS, 0});
        if (before.ran_too_long) continue;
        Trial trial = {entry, first, second, 100 * MOST_STEPS, 0};
        Behaviour after = interpret(world, optimized, trial);
        bool agree = after.trace == before.trace && !after.broke_a_promise && !after.ran_too_long &&
                     after.allocations <= before.allocations;
        trial.failing_allocation = 1 + dice_below(&dice, after.allocations + 1);
        trial.most_steps = MOST_STEPS;
        agree &= !interpret(world, optimized, trial).broke_a_promise;
        if (!agree) printf("seed %lu: method%u(%d, %d) differs\n", seed, entry, first, second);
        CU_ASSERT(agree);
        compared++;
    }
    return compared;
}

static void compare_programs(OptLevel level, uint32_t count) {
    Arena *arena = arena_new();
    uint32_t compared = 0;
    for (uint64_t seed = 0; seed < count; seed++, arena_reset(arena))
        compared += compare_runs(arena, seed, level);
    CU_ASSERT(compared > count * RUNS / 2);
    arena_free(arena);
}

UNIT_TEST(quick_builds_keep_behaviour) {
    compare_programs(OPT_QUICK, PROGRAMS / 4);
}

UNIT_TEST(tuned_builds_keep_behaviour) {
    const char *count = getenv("PROGRAMS");
    compare_programs(OPT_TUNED, count ? (uint32_t)strtoul(count, NULL, 10) : PROGRAMS);
}
