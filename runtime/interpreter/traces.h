/* Shows interpreted methods in stack traces. */
#ifndef AOTC_RUNTIME_INTERPRETER_TRACES_H
#define AOTC_RUNTIME_INTERPRETER_TRACES_H

#include <stddef.h>

/* The section that holds the interpreter's loop, and nothing else. */
#define TRACES_SECTION "aotc_interpreter"

/* From that function's frame pointer to a pointer to its Activation. It sets this itself. */
extern ptrdiff_t traces_activation_offset;

void traces_start(void);

#endif
