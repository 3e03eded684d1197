/* Java's arithmetic on constants, for folding and for initialisers that run at build time. */
#ifndef AOTC_IR_ARITHMETIC_H
#define AOTC_IR_ARITHMETIC_H

#include "ir/graph.h"

/* Applies the node's operation to these values of its inputs, given as bits (see oracle.h). False
 * when the operation is not arithmetic, or divides an integer by zero. */
bool ir_compute(const IrNode *node, const int64_t *inputs, int64_t *result);
/* What memory of this kind keeps of a value. */
int64_t ir_narrow(Kind kind, int64_t bits);

static inline bool ir_is_arithmetic(IrOp op) {
    return op >= IR_ADD && op <= IR_TRAILING_ZEROS;
}

#endif
