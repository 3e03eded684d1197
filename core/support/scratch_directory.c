/* A temporary directory, with a janitor that removes it. */
#include "support/scratch_directory.h"

#include "support/file.h"

#include <signal.h>
#include <unistd.h>

static void remove_tree(const void *path) {
    file_remove_tree(path);
}

bool scratch_directory_make(Arena *arena, ScratchDirectory *directory) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &previous);
    directory->path = file_make_temporary_directory(arena);
    if (directory->path &&
        !janitor_start(&directory->janitor, remove_tree, directory->path, true)) {
        rmdir(directory->path);
        directory->path = NULL;
    }
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    return directory->path != NULL;
}

void scratch_directory_remove(ScratchDirectory *directory) {
    if (!directory->path) return;
    file_remove_tree(directory->path);
    janitor_dismiss(&directory->janitor);
    directory->path = NULL;
}
