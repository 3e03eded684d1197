/* Which references a clean graph will still use, at each of its nodes. */
#ifndef AOTC_IR_LIVENESS_H
#define AOTC_IR_LIVENESS_H

#include "ir/graph.h"

typedef struct IrLiveness IrLiveness;

/* Of the references that are `wanted`, by node number; or of all, when that is NULL. */
const IrLiveness *ir_liveness(const IrGraph *graph, const bool *wanted);
/* To be an input of the block's phis is not enough. */
bool ir_is_live_into(const IrLiveness *liveness, const IrNode *value, const IrBlock *block);
/* On any path from the node, its handler's too. Constants and its own result are left out. */
IrNodes ir_references_live_after(const IrLiveness *liveness, const IrNode *node);

#endif
