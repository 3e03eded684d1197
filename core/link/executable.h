/* Finds the code and the frame table in a file that the linker wrote. */
#ifndef AOTC_LINK_EXECUTABLE_H
#define AOTC_LINK_EXECUTABLE_H

#include "support/bytes.h"

#include <stdbool.h>

typedef struct {
    const char *path;
    Bytes file;
    Bytes code; /* the executable segment */
    uint64_t code_address;
    uint64_t table_address; /* of the last segment, which holds the frame table alone */
} Executable;

/* False leaves the cause in errno. */
bool executable_read(Arena *arena, const char *path, Executable *executable);
/* Whether a frame table that was made for one is right for the other. */
bool executable_has_same_layout(const Executable *first, const Executable *second);

#endif
