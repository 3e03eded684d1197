/* A graph whose calls the inliner is deciding, with its accounts. inline.c says how they are used.
 */
#ifndef AOTC_OPT_SCOPE_H
#define AOTC_OPT_SCOPE_H

#include "opt/passes.h"
#include "opt/unfold.h"

enum { DEEPEST_NESTING = 32 };

/* Instructions saved, which opt_worth turns into weight. */
enum {
    SAVED_BY_CALL = 8,
    SAVED_BY_DIRECT_CALL = 14,
    SAVED_BY_LOCAL_OBJECT = 14,
    SAVED_BY_CONSTANT_DIVISOR = 10,
    HOPED_FROM_ARGUMENTS = 40, /* by a trial that is not over */
};

typedef struct {
    Optimizer *optimizer;
    bool takes_boxes;    /* and nothing else */
    int64_t fuel;        /* how many more nodes may be decoded */
    int64_t spared_fuel; /* of that, for the later calls of the method itself */
    float best_worth;    /* in the method */
    int32_t reserve;     /* the room that is kept for the places that have it */
} Inliner;

typedef struct {
    IrNode *call;
    IrGraph *callee;
} Plan;

/* What a graph comes to, with the callees that it takes. */
typedef struct {
    int32_t weight;
    int32_t discount; /* the part that is seldom run, or that local objects will shed */
    int32_t throwing_nodes, calls;
    bool has_loop;
    bool has_kernel; /* a loop over an array */
} Tally;

/* The method's own graph, or a callee's on trial. */
typedef struct Scope Scope;
struct Scope {
    Inliner *inliner;
    const Scope *outer;
    IrNode *call; /* in the outer graph */
    IrGraph *graph;
    uint32_t depth;
    float heat;
    const OptKnown *arguments;
    bool is_forced;
    bool is_only_copy; /* of its own code in the image */
    int32_t room;      /* how much it may grow in any case */
    float hope;        /* how much beyond its earnings, before the trial is given up */
    bool is_cramped;   /* its hope was cut down to its caller's */

    OptWalk walk;
    Tally tally;
    int32_t growth;
    float earned[DEEPEST_NESTING]; /* by the origin of what it took to know */
    VECTOR(Plan) plans;
    uint32_t walks;
    bool must_restart;
    OptUnfolding unfolding; /* to be made before that */
};

/* Where the walk is; and at the call that a trial is for. Both are 0 when there is no room. */
float scope_worth_here(const Scope *scope);
float scope_worth_of_site(const Scope *trial);

/* For each node that stays, and each callee that is taken. */
void scope_count_node(Scope *scope, const IrNode *node);
void scope_take_callee(Scope *scope, const Scope *trial);
/* Credits a saving to the callers that it takes to know this input of the node. */
void scope_earn_by_input(Scope *scope, const IrNode *node, uint32_t index, float saved);

/* A trial that has context knows more of its arguments than the callee does by itself. */
void scope_set_hope(Scope *trial, bool has_context);
/* How much more its price may rise before a trial is given up. A callee may hope for no more than
 * its caller can bear, or the search would go deep for nothing. */
float scope_slack(const Scope *scope);
bool scope_is_hopeless(const Scope *scope);
/* For a trial that is over. It may credit the scope for an object that stays local. */
bool scope_pays_its_way(Scope *scope, const Scope *trial);

#endif
