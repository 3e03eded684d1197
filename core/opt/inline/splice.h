/* The surgery of inlining: a callee's graph takes the place of a call. */
#ifndef AOTC_OPT_INLINE_SPLICE_H
#define AOTC_OPT_INLINE_SPLICE_H

#include "ir/graph.h"

/* Uses up `callee`, which is clean and in the same arena, and leaves `graph` to be cleaned. Without
 * `adds_frame`, the callee's own positions become the call's.
 *
 * It takes time for the nodes after the call, so splice a block's calls from last to first. */
void opt_splice(IrGraph *graph, IrNode *call, IrGraph *callee, bool adds_frame);

#endif
