/* Guesses what a profile would tell: how hot each method is, and which classes receive calls. */
#ifndef AOTC_HEAT_ESTIMATES_H
#define AOTC_HEAT_ESTIMATES_H

#include "hosted/program.h"
#include "ir/heat.h"

/* Between stages 4 and 5. It fills in its tasks' guesses, and lets the oracle guess receivers.
 * Where a profile has shown what is hot, it makes no guess that is merely the best of many. */
void estimates_make(Program *program, bool has_profile);

/* Whether a profile saw the method run, or it is guessed to be hot. Few of a large program are. */
static inline bool estimates_favour(const CompileTask *task) {
    return task->heat > 0 || task->guessed_heat > IR_ORDINARY_HEAT;
}

#endif
