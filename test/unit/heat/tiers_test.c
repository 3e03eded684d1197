/* Which methods count as cold, on small call graphs. */
#include "heat/tiers.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

/* `expected` has a letter for each method: kernels, ordinary, cold, remote or stubs. */
static void expect_tiers(CallGraph *graph, const char *expected) {
    const CodeTier *tiers = tiers_choose(&graph->program);
    char actual[METHOD_LIMIT] = {0};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        actual[id - 1] = "hkocrs"[tiers[id]];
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
    graph->tasks[7].loop_count = 1;
    graph->tasks[7].kernel_weight = 1;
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

UNIT_TEST(the_librarys_loops_are_cold_where_only_a_failure_leads) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 2; id < METHOD_LIMIT; id++)
        graph->owners[id].is_application = false;
    call(graph, 1, 2, CALLED_ON_FAILURE);
    call(graph, 2, 3, CALLED_IN_LOOP);
    call(graph, 2, 4, CALLED_IN_LOOP);
    call(graph, 1, 4, CALLED_ONCE);
    call(graph, 1, 5, CALLED_ONCE);
    call(graph, 5, 6, CALLED_IN_LOOP);
    expect_tiers(graph, "ccccooc");
}

UNIT_TEST(a_small_loop_does_not_make_a_large_method_a_kernel) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 1; id <= 2; id++) {
        graph->tasks[id].loop_count = 1;
        graph->tasks[id].kernel_weight = 10;
    }
    graph->tasks[1].node_count = 100;
    graph->tasks[2].node_count = 1000;
    expect_tiers(graph, "koccccc");
}

UNIT_TEST(huge_methods_are_cold_and_a_profile_outweighs_a_guess) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 2; id <= 5; id++)
        call(graph, 1, id, CALLED_IN_LOOP);
    graph->tasks[2].is_remote = graph->tasks[5].is_remote = true;
    graph->tasks[2].node_count = graph->tasks[5].node_count = 20;
    graph->tasks[5].kernel_weight = 11;
    graph->tasks[7].is_remote = true;
    graph->tasks[3].node_count = 100000;
    graph->tasks[4].loop_count = 1000;
    graph->tasks[6].is_hot = true;
    expect_tiers(graph, "orccohs");
}

UNIT_TEST(when_kernels_are_many_only_the_densest_stay) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 1; id < METHOD_LIMIT; id++) {
        graph->tasks[id].loop_count = 1;
        graph->tasks[id].node_count = 4800;
        graph->tasks[id].kernel_weight = id % 2 ? 200 : 400;
    }
    graph->tasks[5].guessed_heat = graph->tasks[7].guessed_heat = 1;
    graph->tasks[5].borrowed_weight = 100;
    expect_tiers(graph, "okokokk");
}
