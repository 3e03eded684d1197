/* Puts the image, the reports and the depfile back as they were, if a build fails after it has
 * begun to replace them. Otherwise make would take a new image for a finished one. */
#ifndef AOTC_DRIVER_ROLLBACK_H
#define AOTC_DRIVER_ROLLBACK_H

#include "driver/arguments.h"
#include "support/janitor.h"

typedef struct {
    const char *path;
    const char *backup; /* NULL if there was no such file */
} KeptFile;

typedef struct {
    VECTOR(KeptFile) files;
    Janitor janitor; /* rolls back after a crash */
} Rollback;

/* The files must then be replaced, as file_replace does, and not written in place. */
void rollback_prepare(Rollback *rollback, Arena *arena, Words paths);
/* Does nothing unless it was prepared. */
void rollback_end(Rollback *rollback, bool has_failed);

#endif
