/* The kinds that each operation takes and gives. */
#ifndef AOTC_IR_SIGNATURES_H
#define AOTC_IR_SIGNATURES_H

#include "ir/graph.h"

/* What is wrong with the kinds of a node and its inputs, or NULL. Their number must be right. */
const char *ir_kind_fault(const IrGraph *graph, const IrNode *node);

#endif
