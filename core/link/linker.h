/* Runs clang and lld. */
#ifndef AOTC_LINK_LINKER_H
#define AOTC_LINK_LINKER_H

#include "link/executable.h"
#include "link/link.h"
#include "support/vector.h"

typedef struct {
    const LinkRequest *request;
    Arena *arena;
    const char *directory; /* temporary: it takes the linker's inputs and its output */
} Linker;

typedef VECTOR(const char *) LinkerWords;

/* These return false after an error. The first links an empty program. */
bool linker_probe(const Linker *linker);
bool linker_run(const Linker *linker, Executable *executable);
/* What the last run read from outside the temporary directory. */
bool linker_files_read(const Linker *linker, LinkerWords *paths);

/* The Debian packages of the target's C library, for messages. */
const char *linker_packages(Arena *arena, const LinkRequest *request);

#endif
