/* Rewrites an op once the linker has said what its instruction names. */
#ifndef AOTC_RUNTIME_INTERPRETER_LINKS_H
#define AOTC_RUNTIME_INTERPRETER_LINKS_H

#include "runtime/interpreter/ops.h"

/* Links the activation's op, which was `code`, and returns the op to run next. */
Op *links_resolve(Activation *activation, OpCode code);

#endif
