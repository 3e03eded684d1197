/* An arena, and diagnostics that a test can read back. */
#ifndef AOTC_TEST_RECORDER_H
#define AOTC_TEST_RECORDER_H

#include "support/arena.h"
#include "support/diagnostics.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    int error_count;
    const char *last_error; /* "" until there is one */
    const char *directory;  /* empty at first, and removed at the end */
} Recorder;

Recorder *recorder_new(void);
void recorder_free(Recorder *recorder);
/* A path in the directory, whose parents then exist. */
const char *recorder_path(Recorder *recorder, const char *name);
/* The same, for a file that is given the text. */
const char *recorder_write(Recorder *recorder, const char *name, const char *text);
/* Whether the text is there, and matches the glob. Prints it if not. */
bool recorder_matches(const char *text, const char *glob);

#define ASSERT_MATCHES(text, glob) CU_ASSERT(recorder_matches(text, glob))

#endif
