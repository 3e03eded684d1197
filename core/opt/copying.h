/* Copies blocks for some of the edges into them, and keeps the graph in SSA form. */
#ifndef AOTC_OPT_COPYING_H
#define AOTC_OPT_COPYING_H

#include "ir/graph.h"

/* Starts as {.graph = graph}, for a clean graph. */
typedef struct {
    IrGraph *graph;
    Map latest;     /* from a block or a node, to its latest copy */
    Map regions;    /* from a block that was copied, to the first of its region */
    Map stand_ins;  /* from a node and a block, to the copy or the phi that stands for it there */
    IrNodes merged; /* pairs: a node, and a phi for it that has no inputs yet */
} OptCopier;

/* Turns the edges from `sources` to a copy of a region, and returns its first block. The region is
 * entered only at its first block, which is no handler, and holds the normal successor of each of
 * its tries. The copy's edges to that block lead to the original, so a copy of a loop is its first
 * trip. Regions are the same, or have no block in common. */
IrBlock *opt_copy_region(OptCopier *copier, IrBlocks region, IrBlocks sources);
/* Copies a region as it is, cycles and all, and returns its first block, to which only the copy's
 * own edges lead so far. */
IrBlock *opt_copy_cycle(OptCopier *copier, IrBlocks region);
/* The block or node that stands for this one in the latest copy. */
void *opt_copy_of(const OptCopier *copier, const void *original) __attribute__((returns_nonnull));
/* Gives each later use the value from whichever copy has run. The graph is left to be cleaned. */
void opt_finish_copies(OptCopier *copier);

#endif
