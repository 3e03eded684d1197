/* The interpreter's loop. */
#ifndef AOTC_RUNTIME_INTERPRETER_EXECUTE_H
#define AOTC_RUNTIME_INTERPRETER_EXECUTE_H

#include "runtime/interpreter/ops.h"

/* Runs exactly this method, whatever body it has. CALLS_WORD_COUNT slots must be readable. */
Slot execute_call(LateMethod *method, const Slot *arguments);

#endif
