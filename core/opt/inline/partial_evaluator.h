/* Partial evaluation: goes through a graph in order, folding it by what is known of its arguments
 * and of the objects made so far, and cutting off the branches that are not taken. The inliner
 * steers it, and starts another for each callee. The graph is left to be cleaned. */
#ifndef AOTC_OPT_INLINE_PARTIAL_EVALUATOR_H
#define AOTC_OPT_INLINE_PARTIAL_EVALUATOR_H

#include "ir/heat.h"
#include "opt/inline/abstract_heap.h"

/* What a call leaves behind. */
typedef struct {
    bool returns;
    AbstractValue result;
    AbstractHeap memory;
    bool has_likely_object; /* some likely return gives a local object, though others may not */
} CallOutcome;

typedef struct {
    IrGraph *graph;
    uint32_t depth;      /* of calls */
    AbstractHeap memory; /* here */
    float heat;          /* here */
    IrHeats heats;       /* as they were before anything was folded */
    CallOutcome outcome;

    /* Private. */
    Map links; /* from an unrefined node, to an AbstractValue with its object and origin */
    struct EvaluatedBlock *blocks;
    bool *escapes;
    bool is_irreducible;
} PartialEvaluator;

/* Replaces the parameters whose arguments are constants, and sharpens the stamps of the others.
 * True when that tells more of a reference than its declaration. */
bool peval_specialize(IrGraph *graph, const AbstractValue *arguments);
/* `arguments` is NULL at depth 0. The graph is clean, apart from being specialised. */
PartialEvaluator peval_start(IrGraph *graph, uint32_t depth, float heat, const AbstractHeap *memory,
                             const AbstractValue *arguments);

/* For each block in order. False for one that turns out to be dead. */
bool peval_enter(PartialEvaluator *evaluator, IrBlock *block);
/* Then, for one of its phis: the likeliest input that is a local object, or NULL. */
IrNode *peval_lost_object(const PartialEvaluator *evaluator, const IrNode *phi);
/* Or, for a loop's header: whether what is known of an object decides its first test. */
bool peval_decides_first_test(PartialEvaluator *evaluator, const IrLoop *loop);
void peval_enter_loop(PartialEvaluator *evaluator, const IrLoop *loop);
/* For each node but the terminator: true when it has been replaced. */
bool peval_fold(PartialEvaluator *evaluator, IrNode *node);
/* Then, for the block's node that has not been: takes in what it does. */
void peval_pass(PartialEvaluator *evaluator, IrBlock *block, uint32_t index);
/* Or for a call that will be inlined: takes in what its callee does. Returns the call to splice,
 * which is another node if the result is a constant. */
IrNode *peval_pass_callee(PartialEvaluator *evaluator, IrBlock *block, uint32_t index,
                          CallOutcome outcome);
void peval_leave(PartialEvaluator *evaluator, IrBlock *block);

AbstractValue peval_value(const PartialEvaluator *evaluator, IrNode *value);
/* Whether the graph plainly stores the node's value, or throws it. */
bool peval_escapes(PartialEvaluator *evaluator, const IrNode *node);

#endif
