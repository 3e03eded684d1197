/* Runs other programs. */
#ifndef AOTC_SUPPORT_PROCESS_H
#define AOTC_SUPPORT_PROCESS_H

#include <stdbool.h>

enum { PROCESS_STATUS_AFTER_SIGNAL = 128 };

typedef struct {
    const char *const *command; /* a path and its arguments, ended by NULL */
    const char *log;            /* a file for both of its outputs, or NULL for our own */
    bool takes_interrupt;       /* Ctrl-C ends it, and not this process */
} Process;

/* Runs it to its end, with no signal blocked. Returns its status as a shell would, or -1 with the
 * cause in errno. */
int process_run(Process process);

#endif
