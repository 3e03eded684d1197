/* Chooses the methods that list their frames: see FrameListing in runtime/layout.h. */
#ifndef AOTC_HOSTED_LISTINGS_H
#define AOTC_HOSTED_LISTINGS_H

#include "hosted/program.h"

/* Sets `lists_frame` in the tasks of an optimised program. */
void listings_choose(Program *program);
/* Whether a direct call of the method is handed a listing. */
bool listings_are_taken_by(const Program *program, const HostedMethod *method);

#endif
