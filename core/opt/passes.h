/* The passes, and the table that orders them. Each takes a clean graph and leaves it clean. */
#ifndef AOTC_OPT_PASSES_H
#define AOTC_OPT_PASSES_H

#include "opt/opt.h"

/* What the passes over one graph share. Starts as {.graph = graph}. */
typedef struct {
    IrGraph *graph;
    /* The weight that inlining may add, which is 0 until it has first run; and that it has. */
    int32_t allowed, growth;
    float highest_heat; /* of the method's own blocks */
    Map refused;        /* from a call and its operation: the inliner has weighed it in vain */
    Map short_loops;    /* from a header: the loop soon ends, and needs no poll */
    Map spare_loops;    /* from a header: the loop runs only when its unchecked copy cannot */
} Optimizer;

/* Returns false when it changed nothing. */
typedef bool OptPass(Optimizer *optimizer);

OptPass opt_drop_frequent_holds;
OptPass opt_drop_idle_holds;
OptPass opt_recover_booleans;
OptPass opt_prepare; /* what a callee gets too, before it is inlined */
OptPass opt_inline_trivial;
OptPass opt_inline;
OptPass opt_inline_boxes;
OptPass opt_thread_branches;
OptPass opt_remove_redundancy;
OptPass opt_forward_loads;
OptPass opt_remove_allocations;
OptPass opt_remove_locking;
OptPass opt_unroll_loops;
OptPass opt_predicate_loops;
OptPass opt_strip_mine;
OptPass opt_place_stack_check;
OptPass opt_place_polls;

/* NULL when the table has no such pass. */
OptPass *opt_pass_named(const char *name);

#endif
