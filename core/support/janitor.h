/* A second process that does a chore when this one ends, by a crash or SIGKILL too. It waits at a
 * pipe, which takes no signal handler, and no care from the code that runs meanwhile. */
#ifndef AOTC_SUPPORT_JANITOR_H
#define AOTC_SUPPORT_JANITOR_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t process; /* 0 when there is none */
    int lifeline;
} Janitor;

/* The chore runs in a copy of the process as it is now. With `awaits_children`, it also waits for
 * the programs that are started later. False leaves the cause in errno. */
bool janitor_start(Janitor *janitor, void (*chore)(const void *context), const void *context,
                   bool awaits_children);
/* The chore will not be done. Does nothing when there is no janitor. */
void janitor_dismiss(Janitor *janitor);

#endif
