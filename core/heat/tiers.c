/* Judges from the call graph alone, in two steps.
 *
 * A method is *aside* when it is the library's, and only failures and the library's initialisers
 * lead to it. Of the rest, a method runs *seldom* when each call of it is made on failure, or once
 * by a method that runs seldom. Such methods are peeled off the call graph from its roots, as in a
 * topological sort, which leaves all that a loop or a cycle of calls leads to. */
#include "heat/tiers.h"

#include "heat/estimates.h"

enum {
    /* In a larger method, LLVM's loop passes take far longer than they are worth. */
    KERNEL_NODE_LIMIT = 10000,
    /* Beyond these, LLVM's analyses take more than linear time. */
    ORDINARY_NODE_LIMIT = 20000,
    ORDINARY_LOOP_LIMIT = 200,
    /* Those passes make a whole method four times as dear, so its kernels must be a fair part. */
    NODES_PER_LIBRARY_KERNEL_NODE = 6,
    NODES_PER_APPLICATION_KERNEL_NODE = 24,
    /* Of a whole program. While there are more, that part must be twice as large. */
    NODES_IN_KERNELS_LIMIT = 60000,
    STRICTEST_KERNEL_TEST = 16,
};

typedef VECTOR(const CompileTask *) Tasks;

typedef struct {
    const CompileRun *run;
    Arena *arena;
    Tasks usual, seldom; /* the first are those that are not aside */
    /* By method id: the calls, and the dispatches, that may yet be frequent. While a method has
     * such dispatches, they count as one call of each of its targets. */
    int32_t *calls, *dispatches;
    bool *is_usual;
} Peeling;

static void note_usual(Peeling *peeling, const CompileTask *task) {
    if (peeling->is_usual[task->method->id]) return;
    peeling->is_usual[task->method->id] = true;
    VECTOR_PUSH(peeling->arena, peeling->usual, task);
}

static void count_call(Peeling *peeling, const HostedMethod *callee, int32_t change) {
    const CompileTask *task = callee ? peeling->run->by_method[callee->id] : NULL;
    if (!task || (callee->flags & AOTC_METHOD_COLD)) return;
    note_usual(peeling, task);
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

/* An application may do its real work in an initialiser, in a handler, or on its way to a throw. */
static void count_usual_calls(Peeling *peeling) {
    VECTOR_EACH(task, peeling->run->tasks)
        if (task->method->is_entry_point || task->method->owner->is_application)
            note_usual(peeling, task);
    VECTOR_EACH(task, peeling->usual)
        VECTOR_EACH(site, task->calls)
            if (site.frequency != CALLED_ON_FAILURE) count_site(peeling, site, 1);
}

static void peel(Peeling *peeling) {
    VECTOR_EACH(task, peeling->usual)
        if (peeling->calls[task->method->id] == 0)
            VECTOR_PUSH(peeling->arena, peeling->seldom, task);
    VECTOR_EACH(task, peeling->seldom)
        VECTOR_EACH(site, task->calls)
            if (site.frequency == CALLED_ONCE) count_site(peeling, site, -1);
}

bool tiers_is_huge(const CompileTask *task) {
    return task->node_count > ORDINARY_NODE_LIMIT || task->loop_count > ORDINARY_LOOP_LIMIT;
}

static bool is_cold(const Peeling *peeling, const CompileTask *task) {
    if (tiers_is_huge(task)) return true;
    if (task->is_hot) return false;
    IrId id = task->method->id;
    return !peeling->is_usual[id] || (peeling->calls[id] == 0 && task->loop_count == 0);
}

static bool is_kernel(const CompileTask *task, uint32_t strictness) {
    if (task->node_count > KERNEL_NODE_LIMIT || (task->method->flags & AOTC_METHOD_COLD))
        return false;
    uint32_t share = task->method->owner->is_application ? NODES_PER_APPLICATION_KERNEL_NODE
                                                         : NODES_PER_LIBRARY_KERNEL_NODE;
    uint32_t nodes = estimates_favour(task) ? task->node_count : task->node_count * strictness;
    return task->kernel_weight && task->kernel_weight * share >= nodes;
}

static CodeTier tier_of(const Peeling *peeling, const CompileTask *task, uint32_t strictness) {
    bool is_slight = is_cold(peeling, task);
    /* Should remote code run after all, its time goes where a loop is most of a method. */
    if (task->is_remote)
        return !is_slight && task->kernel_weight > task->node_count / 2 ? TIER_ORDINARY
                                                                        : TIER_REMOTE;
    if (is_slight) return TIER_COLD;
    if (task->is_hot && task->node_count <= KERNEL_NODE_LIMIT) return TIER_HOT;
    return is_kernel(task, strictness) ? TIER_KERNELS : TIER_ORDINARY;
}

/* Returns how many nodes the kernels have. */
static uint64_t assign_tiers(const Peeling *peeling, uint32_t strictness, CodeTier *tiers) {
    uint64_t nodes = 0;
    VECTOR_EACH(task, peeling->run->tasks) {
        tiers[task->method->id] = tier_of(peeling, task, strictness);
        if (tiers[task->method->id] == TIER_KERNELS) nodes += task->node_count;
    }
    return nodes;
}

CodeTier *tiers_choose(const Program *program) {
    uint32_t count = program->universe->methods.count;
    Peeling peeling = {
        .run = &program->optimized,
        .arena = program->arena,
        .calls = ARENA_ARRAY(program->arena, int32_t, count),
        .dispatches = ARENA_ARRAY(program->arena, int32_t, count),
        .is_usual = ARENA_ARRAY(program->arena, bool, count),
    };
    count_usual_calls(&peeling);
    peel(&peeling);
    CodeTier *tiers = ARENA_ARRAY(program->arena, CodeTier, count);
    uint32_t strictness = 1;
    while (assign_tiers(&peeling, strictness, tiers) > NODES_IN_KERNELS_LIMIT &&
           strictness < STRICTEST_KERNEL_TEST)
        strictness *= 2;
    return tiers;
}
