/* Packs sparse rows into the dispatch table and the table of interface tests.
 *
 * Both packings are first fit, with the fullest rows first. */
#include "hosted/packing.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static int compare_fullness(const void *first, const void *second) {
    const SparseRow *left = *(SparseRow *const *)first, *right = *(SparseRow *const *)second;
    if (left->columns.count != right->columns.count)
        return left->columns.count > right->columns.count ? -1 : 1;
    return (left > right) - (left < right);
}

static SparseRow **fullest_first(Arena *arena, SparseRow *rows, uint32_t count) {
    SparseRow **sorted = ARENA_ARRAY(arena, SparseRow *, count);
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = &rows[i];
    qsort((void *)sorted, count, sizeof(SparseRow *), compare_fullness);
    return sorted;
}

/* Whether the row's slots are all zero. The table counts as zero past its end. */
static bool fits(const Buffer *table, const SparseRow *row, uint32_t offset) {
    VECTOR_EACH(column, row->columns) {
        if (offset + column >= table->size) return true;
        if (table->data[offset + column]) return false;
    }
    return true;
}

static void place(Buffer *table, SparseRow *row, uint32_t offset, uint8_t value) {
    row->offset = offset;
    VECTOR_EACH(column, row->columns) {
        if (offset + column >= table->size) buffer_extend(table, offset + column + 1 - table->size);
        assert(!table->data[offset + column]);
        table->data[offset + column] = value;
    }
}

/* Rows without a column in common share a band of `width` bytes, each under its own mark. */
Bytes pack_marks(Arena *arena, SparseRow *rows, uint32_t count, uint32_t width) {
    SparseRow **sorted = fullest_first(arena, rows, count);
    uint8_t *last_marks = ARENA_ARRAY(arena, uint8_t, count);
    Buffer table = {.arena = arena};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t band = 0;
        while (last_marks[band] == UINT8_MAX || !fits(&table, sorted[i], band * width))
            band++;
        if (last_marks[band] == 0) buffer_extend(&table, width);
        sorted[i]->mark = ++last_marks[band];
        place(&table, sorted[i], band * width, sorted[i]->mark);
    }
    return (Bytes){table.data, table.size};
}

static bool same_columns(const SparseRow *first, const SparseRow *second) {
    if (first->columns.count != second->columns.count) return false;
    VECTOR_EACH(column, first->columns)
        if (column != second->columns.items[column_index]) return false;
    return true;
}

/* The first offset from `offset` on that leaves the row's first column a free slot. */
static uint32_t next_candidate(const Buffer *taken, const SparseRow *row, uint32_t offset) {
    uint32_t first = row->columns.count ? row->columns.items[0] : 0;
    if (!row->columns.count || offset + first >= taken->size) return offset;
    const char *slots = (const char *)taken->data + offset + first;
    return offset + (uint32_t)strlen(slots);
}

uint32_t pack_displaced(SparseRow *rows, uint32_t count) {
    Arena *arena = arena_new();
    SparseRow **sorted = fullest_first(arena, rows, count);
    Buffer taken = {.arena = arena};
    uint32_t offset = 0;
    for (uint32_t i = 0; i < count; i++) {
        /* The methods of one class have the same columns, so what one has ruled out stays so. */
        if (i > 0 && !same_columns(sorted[i - 1], sorted[i])) offset = 0;
        while (!fits(&taken, sorted[i], offset))
            offset = next_candidate(&taken, sorted[i], offset + 1);
        place(&taken, sorted[i], offset, true);
    }
    uint32_t size = (uint32_t)taken.size;
    arena_free(arena);
    return size;
}
