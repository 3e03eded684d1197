/* Verifies a method's bytecode by inferring the type of every slot (JVMS 4.10.2), so that the
 * parser need check nothing. Stack maps are not read. */
#ifndef AOTC_PARSE_VERIFIER_H
#define AOTC_PARSE_VERIFIER_H

#include "parse/control_flow.h"
#include "parse/slot_types.h"

/* Sets the flow's `max_depth` and `doubts_interfaces`, or its `fault`. */
void verify_code(Arena *arena, const ClassHierarchy *classes, const Code *code, ControlFlow *flow);

#endif
