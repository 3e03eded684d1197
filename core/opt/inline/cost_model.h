/* The inliner's cost model: how much a callee grows the code, and what inlining it saves.
 * inliner.c says how it is used. Sizes are weights, as in weight.h. */
#ifndef AOTC_OPT_INLINE_COST_MODEL_H
#define AOTC_OPT_INLINE_COST_MODEL_H

#include "opt/inline/duplication.h"
#include "opt/passes.h"

enum { DEEPEST_NESTING = 32 };

/* Instructions saved each time that the code runs, which opt_tradeoff turns into weight. They are
 * rough counts of x86-64 instructions, not measurements. */
enum {
    SAVED_BY_CALL = 8,              /* the arguments' moves, the frame, the call and the return */
    SAVED_BY_DIRECT_CALL = 14,      /* the table's loads, and a share of a mispredicted jump */
    SAVED_BY_LOCAL_OBJECT = 14,     /* the bump of the pointer, the header, a few stores */
    SAVED_BY_CONSTANT_DIVISOR = 10, /* a division's latency over a multiplication's */
    EXPECTED_FROM_ARGUMENTS = 40,   /* three of those: advanced to a trial that is not over */
};

/* One run of the inliner over one method. */
typedef struct {
    Optimizer *optimizer;
    bool takes_boxes;      /* it inlines calls that box, and nothing else */
    int64_t fuel;          /* how many more nodes may be decoded, which bounds compile time */
    int64_t reserved_fuel; /* of that, for the method's later calls */
    float best_tradeoff;   /* that of the method's hottest block */
    int32_t reserve;       /* the growth that only such blocks may use */
} Inliner;

typedef struct {
    IrNode *call;
    IrGraph *callee;
} AcceptedCall;

/* Of a graph, with the callees that it has accepted. */
typedef struct {
    int32_t weight;
    int32_t discount; /* the part that is seldom run, or that escape analysis will remove */
    int32_t throwing_nodes, calls;
    bool has_loop;
    bool has_kernel; /* a loop over an array */
} SizeEstimate;

/* A node of the inlining tree: the method's own graph, or a callee's on trial. */
typedef struct InlineScope InlineScope;
struct InlineScope {
    Inliner *inliner;
    const InlineScope *outer;
    IrNode *call; /* in the outer graph */
    IrGraph *graph;
    uint32_t depth;
    float heat;
    const AbstractValue *arguments;
    bool is_forced;
    bool is_only_copy;       /* of its code in the image, so that inlining only moves that */
    int32_t growth_limit;    /* whatever the benefit */
    float trial_budget;      /* how far cost may exceed benefit before the trial is abandoned */
    bool budget_was_clamped; /* to what its caller had left, so that a refusal is not final */

    PartialEvaluator evaluator;
    SizeEstimate size;
    int32_t growth;
    float benefit[DEEPEST_NESTING]; /* by the depth of the caller whose knowledge gave it */
    VECTOR(AcceptedCall) accepted;
    uint32_t evaluations;
    bool must_restart;
    Duplication duplication; /* to be made before that */
};

/* opt_tradeoff where the evaluator is, and at a trial's call. Both are 0 when nothing may grow. */
float cost_tradeoff_here(const InlineScope *scope);
float cost_tradeoff_at_call(const InlineScope *trial);

/* For each node that stays, and each callee that is accepted. */
void cost_count_node(InlineScope *scope, const IrNode *node);
void cost_add_callee(InlineScope *scope, const InlineScope *trial);
/* Credits a saving to the scopes that must be inlined for this input of the node to be known. */
void cost_credit_input(InlineScope *scope, const IrNode *node, uint32_t index, float saved);

/* A trial that has context knows more of its arguments than the callee does by itself. */
void cost_set_budget(InlineScope *trial, bool has_context);
/* How much more the cost may rise before the trial is abandoned. A callee's budget is at most what
 * its caller has left, or the search would go deep for nothing. */
float cost_remaining_budget(const InlineScope *scope);
bool cost_exceeds_budget(const InlineScope *scope);
/* The verdict on a finished trial. It may credit the scope for an object that does not escape. */
bool cost_is_justified(InlineScope *scope, const InlineScope *trial);

#endif
