/* Finds the methods of the application that run once, or once for each task. Their local variables
 * keep objects alive as in the JVM's interpreter, which never gets to compile such a method.
 *
 * It is a guess, which decides only how soon the collector may free what no code will use. */
#ifndef AOTC_HEAT_RUNS_ONCE_H
#define AOTC_HEAT_RUNS_ONCE_H

#include "hosted/program.h"

/* Sets `runs_once` in the parsed tasks. */
void runs_once_judge(Program *program);

#endif
