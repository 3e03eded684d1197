/* Which references a clean graph will still use, at each of its nodes. */
#ifndef AOTC_IR_LIVENESS_H
#define AOTC_IR_LIVENESS_H

#include "ir/graph.h"

typedef struct IrLiveness IrLiveness;

const IrLiveness *ir_liveness(const IrGraph *graph);
/* On any path from the node, its handler's too. Constants and its own result are left out. */
IrNodes ir_references_live_after(const IrLiveness *liveness, const IrNode *node);

#endif
