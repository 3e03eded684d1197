/* Spreads along the call graph, and peels it. */
#include "heat/call_walk.h"

CallWalk call_walk_start(const Program *program, const CompileRun *run, Arena *arena,
                         bool (*follows)(const HostedMethod *callee)) {
    return (CallWalk){.run = run,
                      .arena = arena,
                      .follows = follows,
                      .methods =
                          ARENA_ARRAY(arena, WalkedMethod, program->universe->methods.count)};
}

void call_walk_reach(CallWalk *walk, CompileTask *task) {
    WalkedMethod *method = &walk->methods[task->method->id];
    if (!method->is_reached) VECTOR_PUSH(walk->arena, walk->reached, task);
    method->is_reached = true;
}

void call_walk_take(CallWalk *walk, CompileTask *task) {
    WalkedMethod *method = &walk->methods[task->method->id];
    assert(method->is_reached);
    if (!method->is_peeled) VECTOR_PUSH(walk->arena, walk->peeled, task);
    method->is_peeled = true;
}

static void count_call(CallWalk *walk, const HostedMethod *callee, int32_t change) {
    CompileTask *task = callee ? walk->run->by_method[callee->id] : NULL;
    if (!task || !walk->follows(callee)) return;
    call_walk_reach(walk, task);
    int32_t left = walk->methods[callee->id].calls += change;
    assert(left >= 0);
    if (left == 0) call_walk_take(walk, task);
}

static void count_site(CallWalk *walk, CallSite site, int32_t change) {
    if (!site.is_dispatch) {
        count_call(walk, site.callee, change);
        return;
    }
    int32_t before = walk->methods[site.callee->id].dispatches;
    walk->methods[site.callee->id].dispatches += change;
    if (before > 0 && before + change > 0) return;
    VECTOR_EACH(target, site.callee->targets)
        count_call(walk, target, change);
}

static void count_sites(CallWalk *walk, const CompileTask *task, CallKinds kinds, int32_t change) {
    VECTOR_EACH(site, task->calls)
        if (kinds & (1U << site.frequency)) count_site(walk, site, change);
}

void call_walk_spread(CallWalk *walk, CallKinds counted) {
    VECTOR_EACH(task, walk->reached)
        count_sites(walk, task, counted, 1);
}

void call_walk_peel(CallWalk *walk, CallKinds taken_back) {
    VECTOR_EACH(task, walk->peeled)
        count_sites(walk, task, taken_back, -1);
}
