/* Runs clang and lld. */
#ifndef AOTC_LINK_LINKER_H
#define AOTC_LINK_LINKER_H

#include "link/executable.h"
#include "link/link.h"

typedef struct {
    const LinkRequest *request;
    Arena *arena;
    const char *directory; /* temporary: it takes the linker's inputs and its output */
} Linker;

/* These return false after an error. The first writes the files that every link reads. */
bool linker_prepare(const Linker *linker);
bool linker_run(const Linker *linker, Bytes frame_table, bool strip, Executable *executable);

#endif
