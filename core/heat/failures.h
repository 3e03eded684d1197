/* Finds the methods that do nothing but report a failure. */
#ifndef AOTC_HEAT_FAILURES_H
#define AOTC_HEAT_FAILURES_H

#include "hosted/program.h"

/* After stage 4. It fills in the program's `failures`. */
void failures_judge(Program *program);

#endif
