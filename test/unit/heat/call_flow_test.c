/* The order in which the flow of calls ranks methods. The last method is the only leaf. */
#include "heat/call_flow.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

enum { LEAF = METHOD_LIMIT - 1, NODES = 10 };

static float weight_by_id(const Program *program, const HostedType *type,
                          const HostedMethod *target) {
    (void)program, (void)type;
    return target->id == 3 ? 100 : 1;
}

static const uint64_t *rank(CallGraph *graph) {
    for (uint32_t id = 1; id < LEAF; id++) {
        graph->tasks[id].node_count += NODES;
        call(graph, id, LEAF, CALLED_ONCE);
    }
    graph->program.parsed = graph->program.optimized;
    return call_flow_rank(&graph->program, weight_by_id, graph->program.arena);
}

UNIT_TEST(loops_and_many_callers_come_first_and_a_leaf_has_no_rank) {
    CallGraph *graph = new_call_graph();
    call(graph, 1, 2, CALLED_IN_LOOP);
    call(graph, 1, 3, CALLED_ONCE);
    call(graph, 5, 3, CALLED_ONCE);
    call(graph, 1, 4, CALLED_ON_FAILURE);
    const uint64_t *places = rank(graph);
    CU_ASSERT_EQUAL(places[2], NODES);
    CU_ASSERT_EQUAL(places[3], 2ULL * NODES);
    CU_ASSERT_EQUAL(places[4], 6ULL * NODES);
    CU_ASSERT_EQUAL(places[LEAF], UINT64_MAX);
    arena_free(graph->program.arena);
}

UNIT_TEST(a_large_method_and_the_library_come_later) {
    CallGraph *graph = new_call_graph();
    for (uint32_t id = 2; id <= 4; id++)
        call(graph, 1, id, CALLED_IN_LOOP);
    graph->tasks[3].node_count = 4 * NODES;
    graph->owners[4].is_application = graph->owners[5].is_application = false;
    const uint64_t *places = rank(graph);
    CU_ASSERT(places[2] < places[3] && places[2] < places[4]);
    CU_ASSERT_EQUAL(places[5], UINT64_MAX);
    arena_free(graph->program.arena);
}

UNIT_TEST(a_dispatch_goes_mostly_to_its_likely_target) {
    CallGraph *graph = new_call_graph();
    Arena *arena = graph->program.arena;
    for (uint32_t id = 2; id <= 3; id++) {
        VECTOR_PUSH(arena, graph->methods[6].targets, &graph->methods[id]);
        VECTOR_PUSH(arena, graph->owners[6].instantiated_subtypes, &graph->owners[id]);
    }
    VECTOR_PUSH(arena, graph->program.optimized.dispatched, &graph->methods[6]);
    call(graph, 1, 6, CALLED_IN_LOOP);
    const uint64_t *places = rank(graph);
    CU_ASSERT(places[3] == NODES && places[2] == places[6]);
    arena_free(arena);
}
