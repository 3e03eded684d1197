/* Follows a graph's code in order, folding it by what is known of its arguments and of the objects
 * made so far, and cutting off the branches that are not taken. The inliner steers it, and sends a
 * new walk into each callee. The graph is left to be cleaned. */
#ifndef AOTC_OPT_WALK_H
#define AOTC_OPT_WALK_H

#include "ir/heat.h"
#include "opt/tracking.h"

/* What a call leaves behind. */
typedef struct {
    bool returns;
    OptKnown result;
    OptMemory memory;
    bool has_likely_object; /* some likely return gives a local object, though others may not */
} OptOutcome;

typedef struct {
    IrGraph *graph;
    uint32_t depth;   /* of calls */
    OptMemory memory; /* here */
    float heat;       /* here */
    IrHeats heats;    /* as they were before anything was folded */
    OptOutcome outcome;

    /* Private. */
    Map links; /* from an unrefined node, to an OptKnown with its object and origin */
    struct OptWalkBlock *blocks;
    bool *leaks;
    bool is_irreducible;
} OptWalk;

/* Replaces the parameters whose arguments are constants, and sharpens the stamps of the others.
 * True when that tells more of a reference than its declaration. */
bool opt_specialize(IrGraph *graph, const OptKnown *arguments);
/* `arguments` is NULL at depth 0. The graph is clean, apart from being specialised. */
OptWalk opt_walk_start(IrGraph *graph, uint32_t depth, float heat, const OptMemory *memory,
                       const OptKnown *arguments);

/* For each block in order. False for one that turns out to be dead. */
bool opt_walk_enter(OptWalk *walk, IrBlock *block);
/* Then, for one of its phis: the likeliest input that is a local object, or NULL. */
IrNode *opt_walk_lost_object(const OptWalk *walk, const IrNode *phi);
/* Or, for a loop's header: whether what is known of an object decides its first test. */
bool opt_walk_foresees_trip(OptWalk *walk, const IrLoop *loop);
void opt_walk_enter_loop(OptWalk *walk, const IrLoop *loop);
/* For each node but the terminator: true when it has been replaced. */
bool opt_walk_fold(OptWalk *walk, IrNode *node);
/* Then, for the block's node that has not been: takes in what it does. */
void opt_walk_pass(OptWalk *walk, IrBlock *block, uint32_t index);
/* Or for a call that will be inlined: takes in what its callee does. Returns the call to splice,
 * which is another node if the result is a constant. */
IrNode *opt_walk_pass_callee(OptWalk *walk, IrBlock *block, uint32_t index, OptOutcome outcome);
void opt_walk_leave(OptWalk *walk, IrBlock *block);

OptKnown opt_walk_known(const OptWalk *walk, IrNode *value);
/* Whether the graph plainly stores the node's value, or throws it. */
bool opt_walk_lets_out(OptWalk *walk, const IrNode *node);

#endif
