/* Judges from the call graph alone, in two steps.
 *
 * A method is *aside* when it is the library's, and only failures and the library's initialisers
 * lead to it. Of the rest, a method runs *seldom* when each call of it is made on failure, or once
 * by a method that runs seldom. A CallWalk reaches all but the first, and peels the second. */
#include "heat/tiers.h"

#include "heat/call_walk.h"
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
    NODES_IN_KERNELS_LIMIT = 30000,
    /* And for a tepid method, so many times as large again. */
    TEPID_KERNEL_STRICTNESS = 4,
    STRICTEST_KERNEL_TEST = 16,
    STUB_NODE_LIMIT = 12,
};

static bool may_be_warm(const HostedMethod *method) {
    return !(method->flags & AOTC_METHOD_COLD);
}

/* An application may do its real work in an initialiser, in a handler, or on its way to a throw. */
static CallWalk walk_calls(const Program *program) {
    CallWalk walk = call_walk_start(program, &program->optimized, program->arena, may_be_warm);
    VECTOR_EACH(task, walk.run->tasks)
        if (task->method->is_entry_point || task->method->owner->is_application)
            call_walk_reach(&walk, task);
    call_walk_spread(&walk, CALLS_ONCE | CALLS_IN_LOOPS);
    VECTOR_EACH(task, walk.reached)
        if (call_walk_of(&walk, task)->calls == 0) call_walk_take(&walk, task);
    call_walk_peel(&walk, CALLS_ONCE);
    return walk;
}

bool tiers_is_huge(const CompileTask *task) {
    return task->node_count > ORDINARY_NODE_LIMIT || task->loop_count > ORDINARY_LOOP_LIMIT;
}

static bool is_cold(const CallWalk *walk, const CompileTask *task) {
    if (tiers_is_huge(task)) return true;
    if (task->is_hot) return false;
    const WalkedMethod *walked = call_walk_of(walk, task);
    return !walked->is_reached || (walked->is_peeled && task->loop_count == 0);
}

static bool is_kernel(const CompileTask *task, uint32_t strictness) {
    if (task->node_count > KERNEL_NODE_LIMIT || (task->method->flags & AOTC_METHOD_COLD))
        return false;
    uint32_t share = task->method->owner->is_application ? NODES_PER_APPLICATION_KERNEL_NODE
                                                         : NODES_PER_LIBRARY_KERNEL_NODE;
    if (task->is_tepid) strictness *= TEPID_KERNEL_STRICTNESS;
    /* Warm code keeps its own loops. Those that it inlines from the library are mostly short. */
    uint32_t kept = estimates_favour(task) ? task->kernel_weight - task->borrowed_weight : 0;
    uint32_t weight = kept * strictness + (task->kernel_weight - kept);
    return weight && weight * share >= task->node_count * strictness;
}

static CodeTier tier_of(const Program *program, const CallWalk *walk, const CompileTask *task,
                        uint32_t strictness) {
    if (task->stays_bytecode ||
        (task->is_remote && task->node_count <= STUB_NODE_LIMIT && !task->loop_count))
        return TIER_STUBS;
    bool is_slight = is_cold(walk, task);
    /* Should remote code run after all, its time goes where a loop is most of a method. */
    if (task->is_remote)
        return !is_slight && task->kernel_weight > task->node_count / 2 ? TIER_ORDINARY
                                                                        : TIER_REMOTE;
    if (is_slight || (task->is_tepid && task->kernel_weight == 0)) return TIER_COLD;
    if (task->is_hot && task->node_count <= KERNEL_NODE_LIMIT) return TIER_HOT;
    return !program->oracle.favours_size && is_kernel(task, strictness) ? TIER_KERNELS
                                                                        : TIER_ORDINARY;
}

/* Returns how many nodes the kernels have. */
static uint64_t assign_tiers(const Program *program, const CallWalk *walk, uint32_t strictness,
                             CodeTier *tiers) {
    uint64_t nodes = 0;
    VECTOR_EACH(task, walk->run->tasks) {
        tiers[task->method->id] = tier_of(program, walk, task, strictness);
        if (tiers[task->method->id] == TIER_KERNELS) nodes += task->node_count;
    }
    return nodes;
}

CodeTier *tiers_choose(const Program *program) {
    uint32_t count = program->universe->methods.count;
    CallWalk walk = walk_calls(program);
    CodeTier *tiers = ARENA_ARRAY(program->arena, CodeTier, count);
    uint32_t strictness = 1;
    while (assign_tiers(program, &walk, strictness, tiers) > NODES_IN_KERNELS_LIMIT &&
           strictness < STRICTEST_KERNEL_TEST)
        strictness *= 2;
    return tiers;
}
