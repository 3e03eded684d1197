/* Lets every method of the application run once, and adds up how often each method is then called.
 *
 *     void load() { for (...) parse(); }         load runs 1 time
 *     void save() { if (...) parse(); }          save runs 1 time
 *     void parse() { next(); next(); }           parse runs 1 + 8 + 1/2 times, and next 1 + 19
 *
 * Which parts of a library a program uses cannot be told, but what many of them lead to is hot
 * whichever they are. Inlining gains for each run and costs for each node, so their ratio ranks.
 *
 * The constants were chosen against profiles of 17 programs. On the four that run longest, the
 * first 60,000 nodes take about two thirds of the time. A regression on forty features did no
 * better. */
#include "heat/call_flow.h"

#include <math.h>

#define RUNS_OF_MAIN 64.0F
#define MOST_REPEATS 8.0F         /* that a nest of loops counts for */
#define KEPT_IN_APPLICATION 0.85F /* of the runs, at each call */
#define KEPT_IN_LIBRARY 0.35F     /* whose hot code its own profile tells */
#define KEPT_WHERE_SELDOM (1.0F / 16)

enum {
    DEEPEST_CALL = 8, /* recursions would take over any deeper */
    NODES_OF_FRAME = 10,
    /* Ranks are coarse, so that few edits change one. */
    RANKS_PER_DOUBLING = 2,
    RANK_COUNT = 128,
    RANK_OF_ONE = 32,
};

typedef struct {
    const Program *program;
    ReceiverWeight *weight_of;
    float *runs, *calls, *dispatches; /* by method id */
} Flow;

static float own_runs(const CompileTask *task) {
    const HostedMethod *method = task->method;
    if (!method->owner->is_application) return 0;
    if (method->flags & (AOTC_METHOD_COLD | AOTC_METHOD_UNLIKELY)) return KEPT_WHERE_SELDOM;
    return method->flags & AOTC_METHOD_RUNS_ONCE && method_is_static(method->source) ? RUNS_OF_MAIN
                                                                                     : 1;
}

static float kept_part(const HostedMethod *method) {
    enum { SELDOM = AOTC_METHOD_COLD | AOTC_METHOD_RARE | AOTC_METHOD_UNLIKELY };
    return (method->owner->is_application ? KEPT_IN_APPLICATION : KEPT_IN_LIBRARY) *
           (method->flags & SELDOM ? KEPT_WHERE_SELDOM : 1);
}

static void share_among_targets(const Flow *flow, const HostedMethod *method) {
    const HostedType **types = method->owner->instantiated_subtypes.items;
    float total = 0, calls = flow->dispatches[method->id];
    if (calls == 0) return;
    flow->dispatches[method->id] = 0;
    VECTOR_EACH(target, method->targets)
        if (target) total += flow->weight_of(flow->program, types[target_index], target);
    VECTOR_EACH(target, method->targets)
        if (target)
            flow->calls[target->id] +=
                calls * flow->weight_of(flow->program, types[target_index], target) / total;
}

/* Follows the calls one level further. */
static void sweep(const Flow *flow) {
    const CompileRun *run = &flow->program->parsed;
    VECTOR_EACH(task, run->tasks)
        VECTOR_EACH(site, task->calls)
            (site.is_dispatch ? flow->dispatches : flow->calls)[site.callee->id] +=
                flow->runs[task->method->id] * fminf(site.repeats, MOST_REPEATS);
    VECTOR_EACH(method, run->dispatched)
        share_among_targets(flow, method);
    VECTOR_EACH(task, run->tasks) {
        IrId id = task->method->id;
        flow->runs[id] = own_runs(task) + flow->calls[id] * kept_part(task->method);
        flow->calls[id] = 0;
    }
}

/* 0 for a method that has nothing to gain. */
static uint32_t rank_of(const Flow *flow, const CompileTask *task) {
    float gain = flow->runs[task->method->id] / (float)(task->node_count + NODES_OF_FRAME);
    if (gain == 0 || !program_task_makes_calls(task)) return 0;
    return (uint32_t)fminf(fmaxf(RANK_OF_ONE + RANKS_PER_DOUBLING * log2f(gain), 0),
                           RANK_COUNT - 1);
}

uint64_t *call_flow_rank(const Program *program, ReceiverWeight *weight_of, Arena *arena) {
    uint32_t count = program->universe->methods.count;
    Flow flow = {program, weight_of, ARENA_ARRAY(arena, float, count),
                 ARENA_ARRAY(arena, float, count), ARENA_ARRAY(arena, float, count)};
    for (uint32_t depth = 0; depth <= DEEPEST_CALL; depth++)
        sweep(&flow);

    uint64_t nodes[RANK_COUNT] = {0}, *places = ARENA_ARRAY(arena, uint64_t, count);
    VECTOR_EACH(task, program->parsed.tasks)
        nodes[rank_of(&flow, task)] += task->node_count;
    for (uint32_t rank = RANK_COUNT - 1; rank > 1; rank--)
        nodes[rank - 1] += nodes[rank];
    nodes[0] = UINT64_MAX;
    VECTOR_EACH(task, program->parsed.tasks)
        places[task->method->id] = nodes[rank_of(&flow, task)];
    return places;
}
