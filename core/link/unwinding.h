/* Moves what .eh_frame says of Java's functions into the frame table, where it takes an eighth of
 * the room. */
#ifndef AOTC_LINK_UNWINDING_H
#define AOTC_LINK_UNWINDING_H

#include "link/executable.h"
#include "link/frame_table.h"

/* Without its dot, the linker takes the section for plain data. */
#define UNWINDING_SECTION "eh_frame"

/* An object of aotc's with its .eh_frame named UNWINDING_SECTION. Any copy is in `arena`. */
Bytes unwinding_divert(Arena *arena, Bytes object);
/* Adds the functions of those sections, which the linker has put where the frame table will be. */
void unwinding_collect(const Executable *draft, FrameTableWriter *table);

#endif
