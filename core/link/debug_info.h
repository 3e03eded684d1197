/* Reads DWARF 4 through libdwarf, with one way to fail: a call that goes wrong finds nothing, and
 * leaves its cause in `failure`. */
#ifndef AOTC_LINK_DEBUG_INFO_H
#define AOTC_LINK_DEBUG_INFO_H

#include "support/vector.h"

#include <dwarf.h>
#include <libdwarf.h>
#include <stdbool.h>

typedef struct {
    Arena *arena;
    int descriptor;
    Dwarf_Debug dwarf;
    Dwarf_Error error;
    const char *failure; /* the first one, or NULL */
    uint64_t unit_base;  /* what the present unit's address ranges count from */
    unsigned unit_version;
} DebugInfo;

/* The addresses from `start` up to `end`, and in a line table their place in the source. */
typedef struct {
    uint64_t start, end;
    uint32_t line, column;
} CodeRange;

typedef VECTOR(CodeRange) CodeRanges;

typedef struct {
    CodeRanges rows;
    VECTOR(const char *) files; /* by DW_AT_decl_file - 1 */
} LineTable;

void debug_info_open(DebugInfo *info, Arena *arena, const char *path);
void debug_info_close(DebugInfo *info);

/* These return NULL when there is none. The caller frees the entry with dwarf_dealloc_die. */
Dwarf_Die debug_info_next_unit(DebugInfo *info);
Dwarf_Die debug_info_first_child(DebugInfo *info, Dwarf_Die entry);
Dwarf_Die debug_info_next_sibling(DebugInfo *info, Dwarf_Die entry); /* frees `entry` */
Dwarf_Die debug_info_entry_at(DebugInfo *info, uint64_t offset);

unsigned debug_info_tag(DebugInfo *info, Dwarf_Die entry);
uint64_t debug_info_offset(DebugInfo *info, Dwarf_Die entry);
/* An absent attribute is 0 or NULL. A flag is a number, and so is a reference: an offset. */
uint64_t debug_info_number(DebugInfo *info, Dwarf_Die entry, Dwarf_Half attribute);
const char *debug_info_string(DebugInfo *info, Dwarf_Die entry, Dwarf_Half attribute);

/* Replaces `ranges` with those of an entry's code. */
void debug_info_ranges(DebugInfo *info, Dwarf_Die entry, Arena *arena, CodeRanges *ranges);
/* Leaves out the code that the linker discarded. */
LineTable debug_info_lines(DebugInfo *info, Dwarf_Die unit, Arena *arena);

#endif
