/* Keeps each old file under a second name, until the build has ended. */
#include "driver/rollback.h"

#include "support/file.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static void roll_back(const void *context) {
    const Rollback *rollback = context;
    VECTOR_EACH(file, rollback->files) {
        if (file.backup) rename(file.backup, file.path);
        /* Renaming does nothing while both names are of one file. */
        unlink(file.backup ? file.backup : file.path);
    }
}

/* Some file systems have no hard links. */
static bool keep(const char *path, const char *backup) {
    return link(path, backup) == 0 || (errno != ENOENT && rename(path, backup) == 0);
}

void rollback_prepare(Rollback *rollback, Arena *arena, Words paths) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &previous);
    VECTOR_EACH(path, paths) {
        const char *backup = arena_format(arena, "%s/.aotc-old-%d-%u",
                                          file_directory_name(arena, path), getpid(), path_index);
        VECTOR_PUSH(arena, rollback->files, {path, keep(path, backup) ? backup : NULL});
    }
    janitor_start(&rollback->janitor, roll_back, rollback, false);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

void rollback_end(Rollback *rollback, bool has_failed) {
    janitor_dismiss(&rollback->janitor);
    if (has_failed) roll_back(rollback);
    VECTOR_EACH(file, rollback->files)
        if (!has_failed && file.backup) unlink(file.backup);
    rollback->files.count = 0;
}
