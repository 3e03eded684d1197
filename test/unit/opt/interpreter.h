/* Runs the graphs that random_program.h makes, optimised or not. */
#ifndef AOTC_TEST_UNIT_OPT_INTERPRETER_H
#define AOTC_TEST_UNIT_OPT_INTERPRETER_H

#include "test/ir/world.h"

typedef struct {
    /* A hash of all that can be observed: stores to statics, the stack trace of each failed check,
     * and the result or the exception. */
    uint64_t trace;
    bool ran_too_long;
    /* It used null as an object, belied a stamp, reached `unreachable`, or kept a lock. */
    bool broke_a_promise;
    uint32_t allocations;
} Behaviour;

typedef struct {
    IrId entry; /* it takes an object and two ints */
    int32_t first, second;
    uint32_t most_steps;
    uint32_t failing_allocation; /* counted from 1; or 0 */
} Trial;

/* `methods` has the graphs by method id. */
Behaviour interpret(World *world, IrGraph *const *methods, Trial trial);

#endif
