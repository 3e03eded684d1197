/* Local simplification: constant folding, identities, and what stamps and the oracle decide. */
#ifndef AOTC_IR_FOLD_H
#define AOTC_IR_FOLD_H

#include "ir/graph.h"

/* Returns what can replace the node, or else the node itself, perhaps rewritten in place or with a
 * sharper stamp. A check that cannot fail gives the void constant. A dispatch with one target
 * becomes a call. Not for phis and terminators. */
IrNode *ir_fold(IrGraph *graph, IrNode *node);

/* True for a check that cannot pass, and for a call that cannot return. */
bool ir_never_continues(const IrGraph *graph, const IrNode *node);
/* The index of the successor that an if or a switch takes for this value. */
uint32_t ir_successor_for(const IrBlock *block, int64_t value);

/* Folds every node of a clean graph, branches and phis too, until nothing changes, and leaves it
 * clean. The oracle is asked nothing about code that the folds before it have shown to be dead. */
void ir_simplify(IrGraph *graph);
/* Its steps, which leave the graph to be cleaned. Each is true when it has changed something. */
bool ir_simplify_phi(const IrOracle *oracle, IrNode *phi);
bool ir_simplify_terminator(IrBlock *block);
bool ir_cut_after(IrGraph *graph, IrBlock *block, uint32_t index); /* a node that never continues */

/* What holds for a value that is either of two; and for one of which both hold. */
IrStamp ir_stamp_union(const IrOracle *oracle, IrStamp first, IrStamp second);
IrStamp ir_stamp_intersection(const IrOracle *oracle, IrStamp first, IrStamp second);
/* What holds for all the inputs of a phi. */
IrStamp ir_stamp_of_phi(const IrOracle *oracle, const IrNode *phi);
/* The same stamp, made exact if its type has only one kind of instance. */
IrStamp ir_stamp_sharpened(const IrOracle *oracle, IrStamp stamp);

static inline bool ir_stamp_equals(IrStamp first, IrStamp second) {
    return first.type == second.type && first.exact == second.exact &&
           first.non_null == second.non_null;
}

#endif
