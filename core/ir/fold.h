/* Local simplification: constant folding, identities, and what stamps and the oracle decide. */
#ifndef AOTC_IR_FOLD_H
#define AOTC_IR_FOLD_H

#include "ir/graph.h"

/* Returns what can replace the node, or else the node itself, perhaps rewritten in place or with a
 * sharper stamp. A check that cannot fail gives the void constant. A dispatch with one target
 * becomes a call. Not for phis and terminators. */
IrNode *ir_fold(IrGraph *graph, IrNode *node);

/* Folds every node of a clean graph, branches and phis too, until nothing changes, and leaves it
 * clean. The oracle is asked nothing about code that the folds before it have shown to be dead. */
void ir_simplify(IrGraph *graph);

/* What holds for a value that is either of two; and for one of which both hold. */
IrStamp ir_stamp_union(const IrOracle *oracle, IrStamp first, IrStamp second);
IrStamp ir_stamp_intersection(const IrOracle *oracle, IrStamp first, IrStamp second);

#endif
