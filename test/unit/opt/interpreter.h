/* Runs the graphs that random_program.h makes, optimised or not. */
#ifndef AOTC_TEST_UNIT_OPT_INTERPRETER_H
#define AOTC_TEST_UNIT_OPT_INTERPRETER_H

#include "ir/graph.h"

typedef struct {
    /* A hash of all that can be observed: stores to statics, the stack trace of each failed check,
     * and the result or the exception. */
    uint64_t trace;
    bool ran_too_long;
    bool broke_a_promise; /* it used null as an object, belied a stamp, or reached `unreachable` */
} Behaviour;

/* `methods` has the graphs by method id. The entry takes two ints and an object. */
Behaviour interpret(Arena *arena, IrGraph *const *methods, IrId entry, int32_t first,
                    int32_t second, uint32_t most_steps);

#endif
