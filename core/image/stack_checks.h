/* Drops the stack checks that the whole call graph shows to be needless. */
#ifndef AOTC_IMAGE_STACK_CHECKS_H
#define AOTC_IMAGE_STACK_CHECKS_H

#include "hosted/program.h"

/* Sets `omits_stack_check` in the tasks of an optimised program. */
void stack_checks_prune(Program *program);

#endif
