/* Guarded devirtualisation: a dispatch as type tests and direct calls. */
#ifndef AOTC_OPT_INLINE_DEVIRTUALIZATION_H
#define AOTC_OPT_INLINE_DEVIRTUALIZATION_H

#include "ir/graph.h"

enum { OPT_MOST_GUARDS = 3 };

typedef struct {
    IrStamp receiver; /* what is tested for */
    IrId target;
    float share; /* of the dispatch's calls */
} OptGuard;

typedef struct {
    OptGuard items[OPT_MOST_GUARDS];
    uint32_t count;
    bool is_complete;   /* there are no other targets, so the last needs no test */
    bool excludes_late; /* a receiver of a late type goes to the dispatch, before any of them */
} OptGuards;

/* All the targets, if they are few. Or else those that have at most `small` nodes and are likely
 * for at least `least_share` of the calls. There may be none. */
OptGuards opt_choose_guards(const IrGraph *graph, const IrNode *dispatch, uint32_t small,
                            float least_share);
/* A graph that does what the dispatch does, to be spliced without a frame of its own. */
IrGraph *opt_build_guards(const IrGraph *graph, const IrNode *dispatch, const OptGuards *guards);

#endif
