/* The growth of vectors. */
#include "support/vector.h"

#include <string.h>

void *vector_grow(Arena *arena, const void *items, uint32_t *capacity, uint32_t needed,
                  size_t item_size) {
    uint32_t grown = *capacity == 0 ? 4 : *capacity * 2;
    if (grown < needed) grown = needed;
    void *copy = arena_allocate(arena, grown * item_size);
    if (*capacity > 0) memcpy(copy, items, *capacity * item_size);
    *capacity = grown;
    return copy;
}
