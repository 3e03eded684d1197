/* Finds the application's methods that run once.
 *
 * Class initialisers run once, and so do the methods that a plugin has flagged. So does a method
 * whose every call is made outside a loop by one that runs once. */
#include "heat/runs_once.h"

#include "heat/call_walk.h"

#include <string.h>

static bool is_application(const HostedMethod *method) {
    return method->owner->is_application;
}

static bool is_root(const HostedMethod *method) {
    return method->owner->is_application && ((method->flags & AOTC_METHOD_RUNS_ONCE) ||
                                             strcmp(method->source->name, "<clinit>") == 0);
}

void runs_once_judge(Program *program) {
    CallWalk walk = call_walk_start(program, &program->parsed, arena_new(), is_application);
    VECTOR_EACH(task, program->parsed.tasks) {
        call_walk_reach(&walk, task);
        if (is_root(task->method)) call_walk_take(&walk, task);
    }
    call_walk_spread(&walk, ALL_CALLS);
    call_walk_peel(&walk, CALLS_ONCE | CALLS_ON_FAILURE);
    VECTOR_EACH(task, walk.peeled)
        task->runs_once = true;
    arena_free(walk.arena);
}
