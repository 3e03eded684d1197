/* How the values of an innermost loop move from trip to trip, and their values ahead of it. */
#ifndef AOTC_OPT_LOOPS_INDUCTION_H
#define AOTC_OPT_LOOPS_INDUCTION_H

#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/loops/preconditions.h"

typedef enum {
    OPT_STILL,  /* the same on every trip */
    OPT_STEADY, /* an int that gains the same on every trip, and may wrap */
    OPT_ERRATIC,
} OptMotion;

/* A value on the first trip, and what each trip adds. */
typedef struct {
    IrNode *first, *slope;
} OptLine;

/* Starts with all but the maps. The chain starts in the loop's preheader. */
typedef struct {
    const IrLoop *loop;
    IrBlocks body; /* in reverse postorder */
    const IrLoops *loops;
    const IrDominators *dominators;
    const bool *is_cold;
    const IrBlock *preheader;
    OptPreconditions chain;
    Map records, shielded, stored;
} OptMotions;

void opt_motions_find(OptMotions *motions);
OptMotion opt_motion_of(const OptMotions *motions, const IrNode *value);

bool opt_runs_each_trip(const OptMotions *motions, const IrBlock *block);
/* Whether the block is cold, or lies behind a test that may be there to keep its checks from
 * failing. Nothing is taken out of such a block, since the preconditions might never hold. */
bool opt_is_shielded(const OptMotions *motions, const IrBlock *block);

/* Computes a still value in the chain, after whatever tests make that safe. */
IrNode *opt_hoist(OptMotions *motions, IrNode *value);
/* The same for an int that is still or steady. */
OptLine opt_hoist_line(OptMotions *motions, IrNode *value);

#endif
