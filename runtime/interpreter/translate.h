/* Turns bytecode into the interpreter's ops. */
#ifndef AOTC_RUNTIME_INTERPRETER_TRANSLATE_H
#define AOTC_RUNTIME_INTERPRETER_TRANSLATE_H

#include "runtime/interpreter/ops.h"

/* Verifies the method first, and may throw. Threads may do this at once, and all get one result. */
const Translation *translate_method(LateMethod *method);

#endif
