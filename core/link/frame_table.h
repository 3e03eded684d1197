/* Writes the frame table, in the format of runtime/frame_table.h. */
#ifndef AOTC_LINK_FRAME_TABLE_H
#define AOTC_LINK_FRAME_TABLE_H

#include "runtime/frame_table.h"
#include "support/bytes.h"

typedef struct FrameTableWriter FrameTableWriter;

FrameTableWriter *frame_table_new(Arena *arena);
/* These two return what a FrameTableFrame holds, and the same again for the same arguments. The
 * file may be NULL. */
uint32_t frame_table_method(FrameTableWriter *writer, uint32_t type, const char *name,
                            const char *file);
uint32_t frame_table_caller(FrameTableWriter *writer, FrameTableFrame frame);
/* Adds a return address, in any order, but once. The message may be NULL. */
void frame_table_add(FrameTableWriter *writer, uint32_t address, FrameTableFrame innermost,
                     const char *message);
/* The frame of the code from this address to the next that is added. */
void frame_table_add_stretch(FrameTableWriter *writer, uint32_t address, FrameTableFrame innermost);
/* Adds a function to unwind, in any order. The bytes are copied. */
void frame_table_add_function(FrameTableWriter *writer, FrameTableFunction function, Bytes plan,
                              Bytes advances);
/* `address` is where the table will be linked. */
Bytes frame_table_finish(FrameTableWriter *writer, uint32_t address);

#endif
