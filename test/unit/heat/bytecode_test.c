/* Which methods of an open image stay bytecode, and which the interpreter must find compiled. */
#include "heat/bytecode.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

/* All but the first method are far, and could be interpreted. */
static CallGraph *new_far_library(void) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 2; id < METHOD_LIMIT; id++)
        graph->tasks[id].is_far = graph->methods[id].can_stay_bytecode = true;
    return graph;
}

/* `expected` has a letter for each method: bytecode, called by bytecode, or neither. */
static void expect_choice(CallGraph *graph, const char *expected) {
    graph->program.parsed = graph->program.optimized;
    bytecode_choose(&graph->program);
    char actual[METHOD_LIMIT] = {0};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        actual[id - 1] =
            "-bc"[graph->tasks[id].stays_bytecode + 2 * graph->tasks[id].is_called_by_bytecode];
    CU_ASSERT_STRING_EQUAL(actual, expected);
    arena_free(graph->program.arena);
}

UNIT_TEST(far_code_stays_bytecode_but_not_its_arithmetic) {
    CallGraph *graph = new_far_library();
    for (uint32_t id = 3; id <= 6; id++)
        call(graph, 2, id, CALLED_ONCE);
    graph->tasks[3].kernel_weight = 1;
    graph->tasks[4].node_count = 500;
    graph->tasks[5].may_be_hot = true;
    graph->methods[7].can_stay_bytecode = false;
    expect_choice(graph, "-bcccb-");
}

UNIT_TEST(a_dormant_method_stays_bytecode_however_near_and_its_targets_are_compiled) {
    CallGraph *graph = new_far_library();
    graph->tasks[2].is_far = graph->tasks[3].is_far = false;
    graph->methods[2].flags = AOTC_METHOD_UNLIKELY;
    VECTOR_PUSH(graph->program.arena, graph->methods[7].targets, &graph->methods[3]);
    VECTOR_PUSH(graph->program.arena, graph->methods[7].targets, &graph->methods[4]);
    call(graph, 2, 7, CALLED_ONCE);
    expect_choice(graph, "-bcbbbb");
}
