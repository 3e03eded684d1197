/* A second process waits at a pipe, and removes the directory once no writer is left. That takes no
 * signal handler, and no care from the code that runs meanwhile. */
#include "support/scratch_directory.h"

#include "support/file.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void keep_watch(const char *path, const int ends[2]) {
    setsid(); /* out of reach of what is sent to the build's process group */
    close(ends[1]);
    while (read(ends[0], &(char){0}, 1) > 0) {
    }
    _exit(!file_remove_tree(path));
}

static bool start_janitor(ScratchDirectory *directory) {
    int ends[2];
    if (pipe(ends) != 0) return false;
    directory->janitor = fork();
    if (directory->janitor == 0) keep_watch(directory->path, ends);
    directory->lifeline = ends[1];
    close(ends[0]);
    if (directory->janitor < 0) close(ends[1]);
    return directory->janitor > 0;
}

bool scratch_directory_make(Arena *arena, ScratchDirectory *directory) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &previous);
    directory->path = file_make_temporary_directory(arena);
    if (directory->path && !start_janitor(directory)) {
        rmdir(directory->path);
        directory->path = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    return directory->path != NULL;
}

/* A plugin may have left a child that holds the lifeline, so this does not wait for the pipe. */
void scratch_directory_remove(ScratchDirectory *directory) {
    if (!directory->path) return;
    file_remove_tree(directory->path);
    kill(directory->janitor, SIGKILL);
    close(directory->lifeline);
    TEMP_FAILURE_RETRY(waitpid(directory->janitor, NULL, 0));
    directory->path = NULL;
}
