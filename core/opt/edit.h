/* Small edits and questions that several passes share. */
#ifndef AOTC_OPT_EDIT_H
#define AOTC_OPT_EDIT_H

#include "ir/graph.h"

static inline IrNode *opt_input(const IrNode *node, uint32_t index) {
    return ir_current(node->inputs.items[index]);
}

static inline uint32_t opt_method_flags(const IrGraph *graph, IrId method) {
    return IR_ASK(graph->oracle, method, method).flags;
}

static inline bool opt_is_leaf(const IrGraph *graph, IrId method) {
    return (opt_method_flags(graph, method) & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE)) != 0;
}

/* Whether the node only looks at its objects, or locks them, and so lets none of them out. */
bool opt_only_inspects(const IrNode *node);

/* Folds any node but a phi. True when that has replaced it. */
bool opt_fold(IrGraph *graph, IrNode *node);
/* Cleans and simplifies a graph that has been edited. */
void opt_settle(IrGraph *graph);

/* `value` if its stamp says as much as `stamp`, or else a refine of it at the end of `block`. */
IrNode *opt_refine(IrGraph *graph, IrBlock *block, IrNode *value, IrStamp stamp);
/* Makes the node give `value`, without losing its stamp. */
void opt_forward(IrGraph *graph, IrNode *node, IrNode *value);
/* The same for a load, from the value that a store was given. */
void opt_forward_stored(IrGraph *graph, IrNode *load, IrNode *value);

/* Adds a node without inputs or result before the block's node `index`. */
void opt_insert(IrGraph *graph, IrBlock *block, uint32_t index, IrOp op, uint32_t position);
/* Ends the block after its node `index` with a try, which fails like that predecessor's. */
void opt_cover(IrGraph *graph, IrBlock *block, uint32_t index, IrBlock *handler, uint32_t model);

/* Whether `value` is `base` plus an int constant, which may be 0. */
bool opt_is_offset(IrNode *value, const IrNode *base, int64_t *offset);

#endif
