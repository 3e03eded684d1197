/* The growth of vectors. */
#include "support/vector.h"

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, uint32_t needed,
                  size_t item_size) {
    size_t size = *capacity * item_size;
    *capacity = needed > *capacity * 2 ? needed : *capacity * 2;
    return arena_grow(arena, items, size, *capacity * item_size);
}
