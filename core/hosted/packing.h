/* Packs sparse rows, whose columns are type ids, into small tables that keep one-step lookup. */
#ifndef AOTC_HOSTED_PACKING_H
#define AOTC_HOSTED_PACKING_H

#include "support/bytes.h"
#include "support/vector.h"

typedef struct {
    VECTOR(uint32_t) columns; /* ascending */
    uint32_t offset;          /* the result: where the row starts in the table */
    uint8_t mark;             /* the result of pack_marks */
} SparseRow;

/* Makes a table in which a row has a column exactly when table[offset + column] == mark, for every
 * column below `width`. */
Bytes pack_marks(Arena *arena, SparseRow *rows, uint32_t count, uint32_t width);

/* Row displacement: gives each column of each row a slot of its own, at offset + column. Returns
 * the number of slots in the table. */
uint32_t pack_displaced(SparseRow *rows, uint32_t count);

#endif
