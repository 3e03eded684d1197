/* Clears memory, and gives it back to the system. */
#ifndef AOTC_RUNTIME_HEAP_MEMORY_H
#define AOTC_RUNTIME_HEAP_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A multiple of every target's page size. */
enum { MEMORY_PAGE_SIZE = 64 << 10 };

/* Bytes of the heap, as offsets from its base. */
typedef struct {
    size_t begin, end;
} Range;

#define RANGE_OF_ALL ((Range){0, SIZE_MAX})

static inline size_t range_size(Range range) {
    return range.end - range.begin;
}

static inline bool range_holds(Range range, size_t offset) {
    return offset - range.begin < range_size(range);
}

/* For qsort, by where they begin. */
int range_compare(const void *first, const void *second);

/* Gives back the whole pages within the range, which then read as zero. */
void memory_release(Range range);
/* Zeroes part of a side table, by giving its pages back if they are many. */
void memory_clear_table(void *table, size_t size);
/* Fills the range with bytes that make neither a type nor a usable Ref. */
void memory_poison(Range range);

#endif
