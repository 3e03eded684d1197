/* Prints Java stacks without running Java code: for SIGQUIT, and for a crash. */
#ifndef AOTC_RUNTIME_UNWIND_DUMP_H
#define AOTC_RUNTIME_UNWIND_DUMP_H

#include <stdbool.h>
#include <ucontext.h>

/* From a signal handler: has every thread's stack printed on standard output, soon. */
void dump_request(void);
/* Comes before the process gets a second thread. False when it cannot have one. */
bool dump_prepare_for_threads(void);

/* For foreign code: prints its thread's Java stack on standard error. */
void dump_own_stack(void);
/* From a signal handler: prints the calling thread's stack on standard error. */
void dump_crash(int signal, const mcontext_t *state);

#endif
