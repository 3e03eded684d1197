/* Edits of a whole loop. They leave the graph to be cleaned. */
#ifndef AOTC_OPT_LOOPS_LOOP_EDIT_H
#define AOTC_OPT_LOOPS_LOOP_EDIT_H

#include "ir/loops.h"

/* An open block with a phi for each of the header's, in the same order, that merges what comes into
 * the loop. Nothing leads to it yet, so it may be abandoned. */
IrBlock *opt_new_preheader(IrGraph *graph, const IrLoop *loop);
/* Turns the edges into the loop to its preheader, and leaves the header only its back edges. */
void opt_divert_entries(const IrLoop *loop, IrBlock *preheader);
/* Ends `from` with a goto, which gives these values to the first phis of `to`. */
void opt_jump_with(IrGraph *graph, IrBlock *from, IrNodes values, IrBlock *to);

/* The blocks of an innermost loop, in reverse postorder. */
IrBlocks opt_loop_body(const IrGraph *graph, const IrLoops *loops, const IrLoop *loop);

bool opt_can_copy_loop(const IrLoops *loops, const IrLoop *loop);
/* Puts a copy of its first trip before it. */
void opt_peel_loop(IrGraph *graph, const IrLoop *loop);

#endif
