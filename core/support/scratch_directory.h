/* A temporary directory that goes away however the process ends, by a crash or SIGKILL too. */
#ifndef AOTC_SUPPORT_SCRATCH_DIRECTORY_H
#define AOTC_SUPPORT_SCRATCH_DIRECTORY_H

#include "support/arena.h"
#include "support/janitor.h"

typedef struct {
    const char *path; /* NULL when there is none */
    Janitor janitor;  /* waits for children, so the directory lasts while they may write there */
} ScratchDirectory;

/* The process must have one thread. False leaves the cause in errno. */
bool scratch_directory_make(Arena *arena, ScratchDirectory *directory);
/* Does nothing when there is none. */
void scratch_directory_remove(ScratchDirectory *directory);

#endif
