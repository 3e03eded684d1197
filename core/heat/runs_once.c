/* Class initialisers run once, and so do the methods that a plugin has flagged. From those the
 * verdict spreads, as in a topological sort, to each method whose every call is made outside a loop
 * by one that runs once. */
#include "heat/runs_once.h"

#include <string.h>

typedef struct {
    const CompileRun *run;
    Arena *arena;
    VECTOR(const CompileTask *) found;
    /* By method id: the calls, and the dispatches, that may yet be made often. While a method has
     * such dispatches, they count as one call of each of its targets. */
    int32_t *calls, *dispatches;
} Search;

static void accept(Search *search, CompileTask *task) {
    if (task->runs_once) return;
    task->runs_once = true;
    VECTOR_PUSH(search->arena, search->found, task);
}

static void count_call(Search *search, const HostedMethod *callee, int32_t change) {
    CompileTask *task = callee ? search->run->by_method[callee->id] : NULL;
    if (!task || !callee->owner->is_application) return;
    search->calls[callee->id] += change;
    if (search->calls[callee->id] == 0) accept(search, task);
}

static void count_site(Search *search, CallSite site, int32_t change) {
    if (!site.is_dispatch) {
        count_call(search, site.callee, change);
        return;
    }
    int32_t before = search->dispatches[site.callee->id];
    search->dispatches[site.callee->id] += change;
    if (before > 0 && before + change > 0) return;
    VECTOR_EACH(target, site.callee->targets)
        count_call(search, target, change);
}

static bool is_root(const HostedMethod *method) {
    return method->owner->is_application && ((method->flags & AOTC_METHOD_RUNS_ONCE) ||
                                             strcmp(method->source->name, "<clinit>") == 0);
}

void runs_once_judge(Program *program) {
    uint32_t count = program->universe->methods.count;
    Search search = {.run = &program->parsed, .arena = arena_new()};
    search.calls = ARENA_ARRAY(search.arena, int32_t, count);
    search.dispatches = ARENA_ARRAY(search.arena, int32_t, count);
    VECTOR_EACH(task, search.run->tasks) {
        if (is_root(task->method)) accept(&search, task);
        VECTOR_EACH(site, task->calls)
            count_site(&search, site, 1);
    }
    VECTOR_EACH(task, search.found)
        VECTOR_EACH(site, task->calls)
            if (site.frequency != CALLED_IN_LOOP) count_site(&search, site, -1);
    arena_free(search.arena);
}
