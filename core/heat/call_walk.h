/* The one way to follow the call graph: which methods do some roots lead to, and which of those
 * run at most once for each run of a root?
 *
 *     main() { setUp(); for (...) step(); }      spreading from main reaches setUp, step and log
 *     setUp() { log(); }                         peeling from main takes setUp
 *     step() { log(); }                          log stays, as one call of it is left
 *
 * *Spreading* counts the calls of each method that it reaches. *Peeling* takes those counts back,
 * as a topological sort does, and takes a method when none is left. That leaves all that a loop or
 * a cycle of calls leads to. Both are linear, however many targets a dispatch has. */
#ifndef AOTC_HEAT_CALL_WALK_H
#define AOTC_HEAT_CALL_WALK_H

#include "hosted/program.h"

/* A set of CallFrequency. */
typedef enum {
    CALLS_ON_FAILURE = 1 << CALLED_ON_FAILURE,
    CALLS_ONCE = 1 << CALLED_ONCE,
    CALLS_IN_LOOPS = 1 << CALLED_IN_LOOP,
    ALL_CALLS = CALLS_ON_FAILURE | CALLS_ONCE | CALLS_IN_LOOPS,
} CallKinds;

typedef struct {
    /* Those that are counted and not yet taken back. While a method has dispatches, they count as
     * one call of each of its targets. */
    int32_t calls, dispatches;
    bool is_reached, is_peeled;
} WalkedMethod;

typedef struct {
    const CompileRun *run;
    Arena *arena;
    bool (*follows)(const HostedMethod *callee);
    WalkedMethod *methods; /* by id */
    VECTOR(CompileTask *) reached, peeled;
} CallWalk;

/* It passes over the calls of any method for which `follows` is false. */
CallWalk call_walk_start(const Program *program, const CompileRun *run, Arena *arena,
                         bool (*follows)(const HostedMethod *callee));

/* Give it its roots, and then spread once. */
void call_walk_reach(CallWalk *walk, CompileTask *task);
void call_walk_spread(CallWalk *walk, CallKinds counted);

/* Likewise. Only calls of a kind that was counted can be taken back. */
void call_walk_take(CallWalk *walk, CompileTask *task);
void call_walk_peel(CallWalk *walk, CallKinds taken_back);

static inline const WalkedMethod *call_walk_of(const CallWalk *walk, const CompileTask *task) {
    return &walk->methods[task->method->id];
}

#endif
