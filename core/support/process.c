/* A child starts with the signals that it would have had from the shell. */
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns an errno. */
static int start(Process process, const sigset_t *restored, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (process.log) {
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, process.log,
                                         O_WRONLY | O_CREAT | O_TRUNC, 0600);
        posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    }
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    int error = posix_spawn(child, process.command[0], &files, &attributes,
                            (char *const *)process.command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

int process_run(Process process) {
    sigset_t restored;
    sigemptyset(&restored);
    sighandler_t usual = process.takes_interrupt ? signal(SIGINT, SIG_IGN) : SIG_IGN;
    if (usual != SIG_IGN) sigaddset(&restored, SIGINT);
    if (process.takes_interrupt) sigaddset(&restored, SIGXFSZ);

    pid_t child;
    int status = 0, error = start(process, &restored, &child);
    if (!error && TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) error = errno;
    if (process.takes_interrupt) signal(SIGINT, usual);
    errno = error;
    if (error) return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : PROCESS_STATUS_AFTER_SIGNAL + WTERMSIG(status);
}
