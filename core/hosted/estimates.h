/* Guesses what a profile would tell: how hot each method is, and which classes receive calls. */
#ifndef AOTC_HOSTED_ESTIMATES_H
#define AOTC_HOSTED_ESTIMATES_H

#include "hosted/program.h"
#include "ir/heat.h"

/* Between stages 4 and 5. It fills in the program's `estimates`, and its tasks' guesses. */
void estimates_make(Program *program);

/* As the oracle's guess_receivers. */
uint32_t estimates_receivers(const Program *program, const HostedMethod *method,
                             const HostedType *bound, IrReceiver *found, uint32_t capacity);

/* Whether a profile saw the method run, or it is guessed to be hot. Few of a large program are. */
static inline bool estimates_favour(const CompileTask *task) {
    return task->heat > 0 || task->guessed_heat > IR_ORDINARY_HEAT;
}

#endif
