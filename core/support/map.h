/* A hash map from a pair of words to a pointer. A zeroed map is empty.
 *
 * It cannot be iterated, so the order of addresses never reaches an image. */
#ifndef AOTC_SUPPORT_MAP_H
#define AOTC_SUPPORT_MAP_H

#include "support/arena.h"

#include <stdint.h>

typedef struct {
    uint64_t first, second;
} MapKey;

typedef struct {
    struct MapSlot *slots;
    uint32_t count, capacity;
} Map;

/* A key from two pointers or integers. */
#define MAP_KEY(first, second)                                                                     \
    ((MapKey){(uint64_t)(uintptr_t)(first), (uint64_t)(uintptr_t)(second)})

/* NULL when the key is absent. */
void *map_get(const Map *map, MapKey key);
/* Adds or replaces. The value is not NULL. */
void map_put(Arena *arena, Map *map, MapKey key, void *value);
/* Empties the map, and gives a large one's memory back. */
void map_clear(Arena *arena, Map *map);

#endif
