/* What is known at a point in a walk down the dominator tree, in preorder.
 *
 * A fact is learnt in the current block, and is forgotten once the walk leaves the blocks that it
 * dominates. References are named by their unrefined nodes. */
#ifndef AOTC_OPT_SCALAR_FACTS_H
#define AOTC_OPT_SCALAR_FACTS_H

#include "ir/dominators.h"

typedef struct {
    int64_t low, high; /* both included */
} OptRange;

/* Starts as {graph, dominators}; the walk sets `block`. */
typedef struct {
    IrGraph *graph;
    IrDominators dominators;
    IrBlock *block;
    Map nodes, aliases, ranges, relations;
} OptFacts;

/* An earlier node that computes or checks the same as this one, or NULL. */
IrNode *opt_facts_twin(OptFacts *facts, const IrNode *node);
void opt_facts_add_node(OptFacts *facts, IrNode *node);

/* The node that says most about a reference here: a refine of it, null, or itself. */
IrNode *opt_facts_alias(OptFacts *facts, IrNode *reference);
void opt_facts_add_alias(OptFacts *facts, IrNode *reference, IrNode *alias);

/* Of an int. */
OptRange opt_facts_range(OptFacts *facts, IrNode *value);
void opt_facts_add_range(OptFacts *facts, IrNode *value, OptRange range);

/* The outcomes that comparing two integers or references can have. `reading` is IR_UNSIGNED or 0.
 */
IrCondition opt_facts_outcomes(OptFacts *facts, IrNode *left, IrNode *right, IrCondition reading);
void opt_facts_add_comparison(OptFacts *facts, IrNode *left, IrNode *right, IrCondition holds);

#endif
