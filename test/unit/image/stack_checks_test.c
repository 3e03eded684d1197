/* Which methods keep their stack checks, on small call graphs. */
#include "image/stack_checks.h"

#include "test/unit/hosted/call_graph.h"
#include "test/unit/unit.h"

#include <stdlib.h>

/* Method 1 is the entry point. */
static void prune(CallGraph *graph) {
    for (uint32_t id = 2; id < METHOD_LIMIT; id++)
        graph->tasks[id].reason.caller = &graph->methods[1];
    stack_checks_prune(&graph->program);
}

UNIT_TEST(entry_points_dispatches_and_deep_chains_keep_theirs) {
    CallGraph *graph = new_call_graph();
    VECTOR_PUSH(graph->program.arena, graph->methods[7].targets, &graph->methods[7]);
    call(graph, 2, 7, CALLED_ONCE);
    for (uint32_t id = 3; id <= 6; id++) {
        call(graph, id, id == 6 ? 2 : id + 1, CALLED_ONCE);
        graph->tasks[id].node_count = 400;
    }
    prune(graph);
    for (uint32_t id = 1; id < METHOD_LIMIT; id++)
        CU_ASSERT_EQUAL(graph->tasks[id].omits_stack_check, id != 1 && id != 2 && id != 4);
    arena_free(graph->program.arena);
}

/* A chain of calls that is longer than there are methods has gone round a cycle. */
static bool has_unchecked_chain(const CallGraph *graph, uint32_t id, uint32_t length) {
    if (!graph->tasks[id].omits_stack_check) return false;
    if (length == 0) return true;
    VECTOR_EACH(site, graph->tasks[id].calls)
        if (has_unchecked_chain(graph, site.callee->id, length - 1)) return true;
    return false;
}

UNIT_TEST(no_cycle_is_left_unchecked) {
    unsigned seed = 1;
    for (uint32_t round = 0; round < 500; round++) {
        CallGraph *graph = new_call_graph();
        for (uint32_t edge = 0; edge < 3 + round % 10; edge++) {
            uint32_t caller = 1 + (uint32_t)rand_r(&seed) % (METHOD_LIMIT - 1);
            call(graph, caller, 1 + (uint32_t)rand_r(&seed) % (METHOD_LIMIT - 1), CALLED_ONCE);
        }
        prune(graph);
        for (uint32_t id = 1; id < METHOD_LIMIT; id++)
            CU_ASSERT_FALSE(has_unchecked_chain(graph, id, METHOD_LIMIT));
        arena_free(graph->program.arena);
    }
}
