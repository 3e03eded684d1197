/* Instruments a program, so that its image writes a profile. */
#ifndef AOTC_HEAT_PROBES_H
#define AOTC_HEAT_PROBES_H

#include "hosted/program.h"

/* Between stages 4 and 5, so that each inlined copy of a method shares its counters. It fills in
 * the program's `probes`. */
void probes_insert(Program *program);

/* The symbol of a method's first counter. */
const char *probes_counters_symbol(Arena *arena, const HostedMethod *method);

#endif
