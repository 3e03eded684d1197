/* Forks the janitor, which reads a pipe until no writer is left. */
#include "support/janitor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

bool janitor_start(Janitor *janitor, void (*chore)(const void *context), const void *context,
                   bool awaits_children) {
    int ends[2];
    if (pipe2(ends, awaits_children ? 0 : O_CLOEXEC) != 0) return false;
    pid_t process = fork();
    if (process == 0) {
        setsid(); /* out of reach of what is sent to the build's process group */
        close(ends[1]);
        while (read(ends[0], &(char){0}, 1) > 0) {
        }
        chore(context);
        _exit(0);
    }
    close(ends[0]);
    if (process < 0) close(ends[1]);
    if (process > 0) *janitor = (Janitor){process, ends[1]};
    return process > 0;
}

/* A plugin may have left a child that holds the lifeline, so this does not wait for the pipe. */
void janitor_dismiss(Janitor *janitor) {
    if (!janitor->process) return;
    kill(janitor->process, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(janitor->process, NULL, 0));
    close(janitor->lifeline);
    janitor->process = 0;
}
