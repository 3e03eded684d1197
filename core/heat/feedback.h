/* Hands what a profile measured to the optimiser. */
#ifndef AOTC_HEAT_FEEDBACK_H
#define AOTC_HEAT_FEEDBACK_H

#include "heat/profile.h"
#include "hosted/program.h"

/* Between stages 4 and 5. Methods get their heat, branches their chances, and dispatches their
 * receivers. These are only ever hints, so whatever does not fit the program is passed over.
 * Returns how many of the profile's methods the program has. */
uint32_t feedback_apply(Program *program, Profile *profile);
/* For the library's methods that no profile of this program has seen. Each count of entries says in
 * how many programs the method was busy. */
void feedback_apply_library(Program *program, Profile *profile);

#endif
