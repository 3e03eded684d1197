/* Loop peeling and tail duplication, so that partial evaluation keeps an object where paths meet.
 *
 * A loop whose first test is known has its first trip peeled. And the code that uses a phi is
 * copied for an edge that brings a local object, such as the iterator of a likely kind of list. */
#ifndef AOTC_OPT_INLINE_DUPLICATION_H
#define AOTC_OPT_INLINE_DUPLICATION_H

#include "opt/inline/partial_evaluator.h"

typedef struct {
    const IrBlock *header; /* of the loop; or else NULL */
    IrNode *phi, *input;
} Duplication;

/* For a block that the evaluator has just entered: false when there is nothing to gain. */
bool duplication_find(PartialEvaluator *evaluator, const IrBlock *block, Duplication *found);
/* Takes the graph once it is clean again, which may have done away with the place, and leaves it
 * clean. Returns the weight that it has added. */
int32_t duplication_apply(IrGraph *graph, Duplication duplication);

#endif
