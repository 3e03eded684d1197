/* Finds the code in a file that the linker wrote, and puts the frame table into it. */
#ifndef AOTC_LINK_EXECUTABLE_H
#define AOTC_LINK_EXECUTABLE_H

#include "support/bytes.h"

#include <stdbool.h>

typedef struct {
    const char *path;
    Bytes file;
    Bytes code; /* the executable segment */
    uint64_t code_address;
    Bytes table; /* the last segment, which holds the frame table's section alone */
    uint64_t table_address;
} Executable;

/* Maps the file, as most of a draft is DWARF that is not copied. The caller unmaps `file`, even
 * after a failure, which leaves the cause in errno. */
bool executable_read(const char *path, Executable *executable);
/* The file with this frame table in place of its own, and perhaps without symbols and DWARF. */
Bytes executable_finish(Arena *arena, const Executable *draft, Bytes table, bool strip);

/* Of a finished file: the bytes of the sections for unwinding, and of those for debuggers. */
size_t executable_unwind_size(Bytes file);
size_t executable_debug_size(Bytes file);

#endif
