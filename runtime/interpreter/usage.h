/* How often each interpreted method is called, and for how long: for -Xinterpreter:log, and for the
 * profile of an instrumented image. */
#ifndef AOTC_RUNTIME_INTERPRETER_USAGE_H
#define AOTC_RUNTIME_INTERPRETER_USAGE_H

#include "runtime/interpreter/classes.h"
#include "runtime/machine.h"
#include "runtime/profile.h"

/* A new record, which outlives the method; or NULL if nobody would read it. */
InterpretedUsage *usage_new(Arena *scratch, const LateMethod *method);

/* A call's clock runs only while its own bytecode does. */
typedef struct {
    InterpretedUsage *usage;
    uint64_t since;
} UsageClock;

static inline void usage_start(UsageClock *clock, InterpretedUsage *usage) {
    *clock = (UsageClock){usage, machine_nanoseconds()};
}

/* Returns what to start the clock with again, or NULL if it was not running. */
static inline InterpretedUsage *usage_stop(UsageClock *clock) {
    InterpretedUsage *usage = clock->usage;
    if (usage) usage->nanoseconds += machine_nanoseconds() - clock->since;
    clock->usage = NULL;
    return usage;
}

#endif
