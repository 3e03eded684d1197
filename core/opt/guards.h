/* Guarded devirtualisation: a dispatch with few targets, as type tests and direct calls. */
#ifndef AOTC_OPT_GUARDS_H
#define AOTC_OPT_GUARDS_H

#include "ir/graph.h"

/* A graph that does what the dispatch does, to be spliced without a frame of its own. NULL when
 * there are too many targets, or none has at most `small` nodes. */
IrGraph *opt_guard_dispatch(const IrGraph *graph, const IrNode *dispatch, uint32_t small);

#endif
