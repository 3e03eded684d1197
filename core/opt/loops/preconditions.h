/* Builds a chain of tests, with the values that they need, that all fail to one block. */
#ifndef AOTC_OPT_LOOPS_PRECONDITIONS_H
#define AOTC_OPT_LOOPS_PRECONDITIONS_H

#include "ir/graph.h"

/* Starts as {graph, block, failure}, with both blocks open. */
typedef struct {
    IrGraph *graph;
    IrBlock *block; /* where all the tests so far hold */
    IrBlock *failure;
    IrNodes values, tests;
    bool cannot_hold;
} OptPreconditions;

/* A node like `shape`, or what it folds to, or an earlier one that is the same. */
IrNode *opt_precompute(OptPreconditions *chain, const IrNode *shape, IrNode *const *inputs);
/* The same for arithmetic in the kind of `left`, a comparison, and an int made a long. */
IrNode *opt_precompute_binary(OptPreconditions *chain, IrOp op, IrNode *left, IrNode *right);
IrNode *opt_precompute_test(OptPreconditions *chain, IrCondition holds, IrNode *left,
                            IrNode *right);
IrNode *opt_precompute_long(OptPreconditions *chain, IrNode *value);

void opt_require(OptPreconditions *chain, IrNode *test);
/* Requires that the value compares so with a constant, or with null. */
void opt_require_of(OptPreconditions *chain, IrNode *value, IrCondition holds, int64_t constant);

#endif
