/* Maps, by open addressing with linear probing. */
#include "support/map.h"

#include <assert.h>

typedef struct MapSlot {
    MapKey key;
    void *value; /* NULL in a free slot */
} MapSlot;

static uint32_t hash_key(MapKey key) {
    uint64_t hash = key.first * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ (hash >> 32)) + key.second;
    hash = (hash ^ (hash >> 29)) * UINT64_C(0xbf58476d1ce4e5b9);
    return (uint32_t)(hash >> 32);
}

/* The key's slot, or the free one where it belongs. */
static MapSlot *find_slot(const Map *map, MapKey key) {
    for (uint32_t index = hash_key(key);; index++) {
        MapSlot *slot = &map->slots[index & (map->capacity - 1)];
        if (!slot->value) return slot;
        if (slot->key.first == key.first && slot->key.second == key.second) return slot;
    }
}

static void grow(Arena *arena, Map *map) {
    Map old = *map;
    map->capacity = old.capacity == 0 ? 16 : old.capacity * 2;
    map->slots = ARENA_ARRAY(arena, MapSlot, map->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value) *find_slot(map, old.slots[i].key) = old.slots[i];
    arena_release(arena, old.slots, old.capacity * sizeof(MapSlot));
}

void *map_get(const Map *map, MapKey key) {
    return map->count == 0 ? NULL : find_slot(map, key)->value;
}

void map_put(Arena *arena, Map *map, MapKey key, void *value) {
    assert(value);
    if (map->count >= map->capacity / 8 * 5) grow(arena, map);
    MapSlot *slot = find_slot(map, key);
    if (!slot->value) map->count++;
    *slot = (MapSlot){key, value};
}

void map_clear(Arena *arena, Map *map) {
    arena_release(arena, map->slots, map->capacity * sizeof(MapSlot));
    *map = (Map){0};
}
