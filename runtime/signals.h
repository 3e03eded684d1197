/* What the process does about signals. */
#ifndef AOTC_RUNTIME_SIGNALS_H
#define AOTC_RUNTIME_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* Ends the system call in which a thread is blocked on a channel that is being closed. */
#define SIGNAL_INTERRUPTING_CALLS (SIGRTMAX - 2)

/* Until this, as in a shared library, the signals are the host's: no other call here sets one. */
void signals_start(void);
bool signals_are_ours(void);
/* From now on, SIGBUS is no crash when `excuse` returns true, and the access is tried again. */
void signals_watch_bus_errors(bool (*excuse)(const siginfo_t *fault));

#endif
