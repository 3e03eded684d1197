/* The order of the passes. */
#include "opt/opt.h"

#include "opt/passes.h"

#include <string.h>

typedef struct {
    const char *name;
    OptPass *run;
} NamedPass;

// clang-format off
static const NamedPass opening[] = {
    {"booleans",       opt_recover_booleans},
    {"inline_trivial", opt_inline_trivial},
};

/* Each uncovers work for the others: a captured lambda that is forwarded to its load has an exact
 * type, so its dispatch becomes a call, and once that is inlined the lambda no longer escapes. */
static const NamedPass tuning[] = {
    {"branches",       opt_thread_branches},
    {"loads",          opt_forward_loads},
    {"redundancy",     opt_remove_redundancy},
    {"escape",         opt_replace_scalars},
    {"inline",         opt_inline},
};

static const NamedPass finishing[] = {
    {"sink",           opt_sink_allocations},
    {"unroll",         opt_unroll_loops},
    {"predicate",      opt_predicate_loops},
    {"strips",         opt_cut_into_strips},
};

static const NamedPass closing[] = {
    {"stack_check",    opt_place_stack_check},
    {"polls",          opt_place_polls},
};
// clang-format on

enum { TUNING_ROUNDS = 5 };

static bool run_pass(Optimizer *optimizer, const NamedPass *pass, const IrInspection *inspection) {
    bool changed = pass->run(optimizer);
    if (changed) ir_inspect(inspection, optimizer->graph, pass->name);
    return changed;
}

/* Goes round until each other pass has seen the last change. The last round does not inline. */
static void tune(Optimizer *optimizer, const IrInspection *inspection) {
    size_t count = COUNT_OF(tuning), end = count;
    for (size_t step = 0; step < end && step < TUNING_ROUNDS * count - 1; step++)
        if (run_pass(optimizer, &tuning[step % count], inspection)) end = step + count;
    for (size_t index = 0; index < COUNT_OF(finishing); index++)
        run_pass(optimizer, &finishing[index], inspection);
}

void opt_optimize(IrGraph *graph, OptLevel level, const IrInspection *inspection) {
    Optimizer optimizer = {.graph = graph};
    for (size_t index = 0; level != OPT_NONE && index < COUNT_OF(opening); index++)
        run_pass(&optimizer, &opening[index], inspection);
    if (level == OPT_TUNED) tune(&optimizer, inspection);
    for (size_t index = 0; index < COUNT_OF(closing); index++)
        run_pass(&optimizer, &closing[index], inspection);
}

static OptPass *find_pass(const NamedPass *passes, size_t count, const char *name) {
    for (size_t index = 0; index < count; index++)
        if (strcmp(passes[index].name, name) == 0) return passes[index].run;
    return NULL;
}

OptPass *opt_pass_named(const char *name) {
    OptPass *pass = find_pass(opening, COUNT_OF(opening), name);
    if (!pass) pass = find_pass(tuning, COUNT_OF(tuning), name);
    if (!pass) pass = find_pass(finishing, COUNT_OF(finishing), name);
    return pass ? pass : find_pass(closing, COUNT_OF(closing), name);
}
