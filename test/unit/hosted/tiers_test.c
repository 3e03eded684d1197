/* Which methods count as cold, on small call graphs. */
#include "hosted/tiers.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

/* `expected` has a letter for each method: kernels, ordinary or cold. */
static void expect_tiers(CallGraph *graph, const char *expected) {
    const CodeTier *tiers = tiers_choose(&graph->program);
    char actual[METHOD_LIMIT] = {0};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        actual[id - 1] = "koc"[tiers[id]];
    CU_ASSERT_STRING_EQUAL(actual, expected);
    arena_free(graph->program.arena);
}

UNIT_TEST(what_a_loop_leads_to_is_warm_except_on_failure) {
    CallGraph *graph = new_call_graph();
    call(graph, 1, 2, CALLED_ONCE);
    call(graph, 2, 3, CALLED_ONCE);
    call(graph, 2, 4, CALLED_IN_LOOP);
    call(graph, 4, 5, CALLED_ONCE);
    call(graph, 4, 6, CALLED_ON_FAILURE);
    graph->tasks[7].has_loops = graph->tasks[7].has_kernel = true;
    expect_tiers(graph, "cocoock");
}

UNIT_TEST(recursion_through_a_dispatch_is_warm_even_on_the_way_to_an_exit) {
    CallGraph *graph = new_call_graph();
    VECTOR_PUSH(graph->program.arena, graph->methods[7].targets, &graph->methods[2]);
    VECTOR_PUSH(graph->program.arena, graph->methods[7].targets, &graph->methods[3]);
    VECTOR_PUSH(graph->program.arena, graph->methods[6].targets, &graph->methods[4]);
    call(graph, 1, 7, CALLED_ON_FAILURE);
    call(graph, 2, 7, CALLED_ONCE);
    call(graph, 1, 6, CALLED_ONCE);
    call(graph, 1, 6, CALLED_ONCE);
    expect_tiers(graph, "coocccc");
}
