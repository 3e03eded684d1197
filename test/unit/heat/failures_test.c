/* Which methods are taken to do nothing but fail. The last one throws. */
#include "heat/failures.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

enum { THROWER = METHOD_LIMIT - 1 };

/* `expected` has a letter for each method: it fails, or it returns. */
static void expect_failures(CallGraph *graph, const char *expected) {
    for (uint32_t id = 1; id < THROWER; id++)
        graph->tasks[id].returns = true;
    graph->program.parsed = graph->program.optimized;
    failures_judge(&graph->program);
    char actual[METHOD_LIMIT] = {0};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        actual[id - 1] = "rf"[graph->program.failures[id].of_call];
    CU_ASSERT_STRING_EQUAL(actual, expected);
    arena_free(graph->program.arena);
}

UNIT_TEST(a_helper_fails_unless_it_seldom_throws_or_has_a_loop) {
    CallGraph *graph = new_call_graph();
    call(graph, 1, 2, CALLED_ONCE);
    call(graph, 2, THROWER, CALLED_ONCE);
    call(graph, 3, THROWER, CALLED_ON_FAILURE);
    call(graph, 4, 5, CALLED_IN_LOOP);
    call(graph, 4, THROWER, CALLED_ONCE);
    expect_failures(graph, "ffrrrrf");
}

UNIT_TEST(a_dispatch_fails_only_if_all_its_targets_do) {
    CallGraph *graph = new_call_graph();
    Arena *arena = graph->program.arena;
    for (uint32_t id = 5; id <= 6; id++) {
        VECTOR_PUSH(arena, graph->methods[id].targets, &graph->methods[THROWER]);
        VECTOR_PUSH(arena, graph->program.optimized.dispatched, &graph->methods[id]);
        call(graph, id - 4, id, CALLED_ONCE);
    }
    VECTOR_PUSH(arena, graph->methods[6].targets, &graph->methods[3]);
    expect_failures(graph, "frrrrrf");
}
