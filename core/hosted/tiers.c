/* A method runs seldom when each call of it is made on failure, or once by a method that runs
 * seldom. Such methods are peeled off the call graph from its roots, as in a topological sort,
 * which leaves all that a loop or a cycle of calls leads to. */
#include "hosted/tiers.h"

/* In a larger method, LLVM's loop passes take far longer than they are worth. */
enum { KERNEL_NODE_LIMIT = 10000 };

typedef struct {
    const CompileRun *run;
    Arena *arena;
    /* By method id: the calls, and the dispatches, that may yet be frequent. While a method has
     * such dispatches, they count as one call of each of its targets. */
    int32_t *calls, *dispatches;
    VECTOR(const CompileTask *) seldom;
} Peeling;

static void count_call(Peeling *peeling, const HostedMethod *callee, int32_t change) {
    const CompileTask *task = callee ? peeling->run->by_method[callee->id] : NULL;
    if (!task || (callee->flags & AOTC_METHOD_COLD)) return;
    peeling->calls[callee->id] += change;
    if (peeling->calls[callee->id] == 0) VECTOR_PUSH(peeling->arena, peeling->seldom, task);
}

static void count_site(Peeling *peeling, CallSite site, int32_t change) {
    if (!site.is_dispatch) {
        count_call(peeling, site.callee, change);
        return;
    }
    int32_t before = peeling->dispatches[site.callee->id];
    peeling->dispatches[site.callee->id] += change;
    if (before > 0 && before + change > 0) return;
    VECTOR_EACH(target, site.callee->targets)
        count_call(peeling, target, change);
}

static void peel(Peeling *peeling) {
    VECTOR_EACH(task, peeling->run->tasks)
        VECTOR_EACH(site, task->calls)
            if (site.frequency != CALLED_ON_FAILURE) count_site(peeling, site, 1);
    VECTOR_EACH(task, peeling->run->tasks)
        if (peeling->calls[task->method->id] == 0)
            VECTOR_PUSH(peeling->arena, peeling->seldom, task);
    VECTOR_EACH(task, peeling->seldom)
        VECTOR_EACH(site, task->calls)
            if (site.frequency == CALLED_ONCE) count_site(peeling, site, -1);
}

static CodeTier tier_of(const CompileTask *task, bool is_seldom) {
    if (is_seldom && !task->has_loops) return TIER_COLD;
    bool is_worth_it =
        task->node_count <= KERNEL_NODE_LIMIT && !(task->method->flags & AOTC_METHOD_COLD);
    return task->has_kernel && is_worth_it ? TIER_KERNELS : TIER_ORDINARY;
}

CodeTier *tiers_choose(const Program *program) {
    uint32_t count = program->universe->methods.count;
    Peeling peeling = {
        .run = &program->optimized,
        .arena = program->arena,
        .calls = ARENA_ARRAY(program->arena, int32_t, count),
        .dispatches = ARENA_ARRAY(program->arena, int32_t, count),
    };
    peel(&peeling);
    CodeTier *tiers = ARENA_ARRAY(program->arena, CodeTier, count);
    VECTOR_EACH(task, program->optimized.tasks)
        tiers[task->method->id] = tier_of(task, peeling.calls[task->method->id] == 0);
    return tiers;
}
