/* Small programs of which only the calls are known. */
#ifndef AOTC_TEST_HOSTED_CALL_GRAPH_H
#define AOTC_TEST_HOSTED_CALL_GRAPH_H

#include "hosted/program.h"

enum { METHOD_LIMIT = 8 };

typedef struct {
    Program program;
    HostedUniverse universe;
    HostedType owners[METHOD_LIMIT];
    HostedMethod methods[METHOD_LIMIT];
    CompileTask tasks[METHOD_LIMIT];
    CompileTask *by_method[METHOD_LIMIT];
} CallGraph;

static inline CallGraph *new_call_graph(void) {
    Arena *arena = arena_new();
    CallGraph *graph = ARENA_NEW(arena, CallGraph);
    graph->universe.methods.count = METHOD_LIMIT;
    graph->program = (Program){
        .universe = &graph->universe, .arena = arena, .optimized.by_method = graph->by_method};
    for (uint32_t id = 1; id < METHOD_LIMIT; id++) {
        graph->owners[id].is_application = true;
        graph->methods[id] = (HostedMethod){.id = id, .owner = &graph->owners[id]};
        graph->tasks[id].method = &graph->methods[id];
        graph->by_method[id] = &graph->tasks[id];
        VECTOR_PUSH(arena, graph->program.optimized.tasks, &graph->tasks[id]);
    }
    return graph;
}

static inline void call(CallGraph *graph, uint32_t caller, uint32_t callee,
                        CallFrequency frequency) {
    const HostedMethod *method = &graph->methods[callee];
    graph->tasks[caller].loop_count += frequency == CALLED_IN_LOOP;
    VECTOR_PUSH(graph->program.arena, graph->tasks[caller].calls,
                (CallSite){method, method->targets.count > 0, frequency,
                           frequency == CALLED_IN_LOOP ? 8.0F : frequency == CALLED_ONCE, false});
}

#endif
