/* The order of the passes. */
#include "opt/opt.h"

#include "ir/heat.h"
#include "opt/passes.h"

#include <string.h>

typedef struct {
    const char *name;
    OptPass *run;
} NamedPass;

typedef struct {
    const NamedPass *passes;
    size_t count;
} Stage;

static bool note_rare_paths(Optimizer *optimizer) {
    return ir_note_rare_paths(optimizer->graph);
}

// clang-format off
static const NamedPass opening[] = {
    {"frequent_holds", opt_drop_frequent_holds},
    {"booleans",       opt_recover_booleans},
    {"rare_paths",     note_rare_paths},
};

static const NamedPass quick[] = {
    {"inline_trivial", opt_inline_trivial},
};

static const NamedPass frugal[] = {
    {"inline_trivial", opt_inline_trivial},
    {"loads",          opt_forward_loads},
    {"redundancy",     opt_remove_redundancy},
};

/* Each uncovers work for the others: a captured lambda that is forwarded to its load has an exact
 * type, so its dispatch becomes a call, and once that is inlined the lambda no longer escapes. */
static const NamedPass tuning[] = {
    {"inline",         opt_inline},
    {"branches",       opt_thread_branches},
    {"loads",          opt_forward_loads},
    {"redundancy",     opt_remove_redundancy},
    {"idle_holds",     opt_drop_idle_holds},
    {"escape",         opt_remove_allocations},
};

static const NamedPass finishing[] = {
    {"locks",          opt_remove_locking},
    {"boxes",          opt_inline_boxes},
};

static const NamedPass copying[] = {
    {"unroll",         opt_unroll_loops},
    {"predicate",      opt_predicate_loops},
    {"strips",         opt_strip_mine},
};

static const NamedPass closing[] = {
    {"stack_check",    opt_place_stack_check},
    {"polls",          opt_place_polls},
};
// clang-format on

#define STAGE(passes) ((Stage){passes, COUNT_OF(passes)})

enum { TUNING_ROUNDS = 6 };

static bool run_pass(Optimizer *optimizer, const NamedPass *pass, const IrInspection *inspection) {
    bool changed = pass->run(optimizer);
    if (changed && inspection) ir_inspect(inspection, optimizer->graph, pass->name);
    return changed;
}

static bool run_stage(Optimizer *optimizer, Stage stage, const IrInspection *inspection) {
    bool changed = false;
    for (size_t index = 0; index < stage.count; index++)
        changed |= run_pass(optimizer, &stage.passes[index], inspection);
    return changed;
}

bool opt_prepare(Optimizer *optimizer) {
    return run_stage(optimizer, STAGE(opening), NULL);
}

/* Goes round until each other pass has seen the last change. The last round does not inline. */
static void tune(Optimizer *optimizer, const IrInspection *inspection) {
    size_t count = COUNT_OF(tuning), end = count, last_round = (TUNING_ROUNDS - 1) * count;
    for (size_t step = 0; step < end && step < last_round + count; step++)
        if (step != last_round && run_pass(optimizer, &tuning[step % count], inspection))
            end = step + count;
}

void opt_optimize(IrGraph *graph, OptLevel level, OptExtension extension,
                  const IrInspection *inspection) {
    Optimizer optimizer = {.graph = graph};
    if (level != OPT_NONE) run_stage(&optimizer, STAGE(opening), inspection);
    if (level == OPT_QUICK) run_stage(&optimizer, STAGE(quick), inspection);
    if (level == OPT_FRUGAL) run_stage(&optimizer, STAGE(frugal), inspection);
    if (level >= OPT_COMPACT) tune(&optimizer, inspection);
    if (extension.run) extension.run(extension.context, graph, inspection);
    if (level >= OPT_COMPACT) run_stage(&optimizer, STAGE(finishing), inspection);
    if (level == OPT_TUNED) run_stage(&optimizer, STAGE(copying), inspection);
    run_stage(&optimizer, STAGE(closing), inspection);
}

OptPass *opt_pass_named(const char *name) {
    Stage stages[] = {STAGE(opening),   STAGE(quick),   STAGE(tuning),
                      STAGE(finishing), STAGE(copying), STAGE(closing)};
    for (size_t stage = 0; stage < COUNT_OF(stages); stage++)
        for (size_t index = 0; index < stages[stage].count; index++)
            if (strcmp(stages[stage].passes[index].name, name) == 0)
                return stages[stage].passes[index].run;
    return NULL;
}
