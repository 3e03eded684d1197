/* Says why something is in the image. */
#ifndef AOTC_DRIVER_WHY_H
#define AOTC_DRIVER_WHY_H

#include "driver/build.h"

/* After stage 2: prints the chains that --why asks for. */
void why_answer(const Build *build);
/* After a failure: adds a note with the chain to each method that an error was about. */
void why_explain_errors(const Build *build);

#endif
