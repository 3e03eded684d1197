/* Copies code so that a walk need not lose sight of an object where paths meet.
 *
 * A loop whose first trip is foreseen gives that trip up. And the code that uses a phi is copied
 * for an edge that brings a local object, such as the iterator of a likely kind of list. */
#ifndef AOTC_OPT_UNFOLD_H
#define AOTC_OPT_UNFOLD_H

#include "opt/walk.h"

typedef struct {
    const IrBlock *header; /* of the loop; or else NULL */
    IrNode *phi, *input;
} OptUnfolding;

/* For a block that the walk has just entered: false when there is nothing to gain. */
bool opt_find_unfolding(OptWalk *walk, const IrBlock *block, OptUnfolding *found);
/* Takes the graph once it is clean again, which may have done away with the place, and leaves it
 * clean. Returns the weight that it has added. */
int32_t opt_unfold(IrGraph *graph, OptUnfolding unfolding);

#endif
