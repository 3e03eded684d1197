/* Runs the compiler's verifier, with the linker to answer its questions about classes. */
#ifndef AOTC_RUNTIME_INTERPRETER_VERIFICATION_H
#define AOTC_RUNTIME_INTERPRETER_VERIFICATION_H

#include "parse/control_flow.h"
#include "runtime/interpreter/classes.h"

/* If the code is not valid, it frees the arena and throws. It may load classes. */
ControlFlow verification_run(Arena *arena, const LateMethod *method);

#endif
