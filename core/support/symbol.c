/* Symbol tables, by open addressing with linear probing. */
#include "support/symbol.h"

#include "support/bytes.h"

#include <string.h>

typedef struct {
    Symbol text; /* NULL in a free slot */
    uint32_t length, hash;
} Slot;

struct SymbolTable {
    Arena *arena;
    Slot *slots;
    uint32_t count, capacity;
};

/* The slot with the same text, or the free one where it belongs. */
static Slot *find_slot(const SymbolTable *table, Slot wanted) {
    for (uint32_t index = wanted.hash;; index++) {
        Slot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->text) return slot;
        if (slot->hash == wanted.hash && slot->length == wanted.length &&
            memcmp(slot->text, wanted.text, wanted.length) == 0)
            return slot;
    }
}

static void resize(SymbolTable *table, uint32_t capacity) {
    SymbolTable old = *table;
    table->capacity = capacity;
    table->slots = ARENA_ARRAY(table->arena, Slot, capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].text) *find_slot(table, old.slots[i]) = old.slots[i];
    arena_release(table->arena, old.slots, old.capacity * sizeof(Slot));
}

SymbolTable *symbol_table_new(Arena *arena) {
    SymbolTable *table = ARENA_NEW(arena, SymbolTable);
    table->arena = arena;
    resize(table, 256);
    return table;
}

Symbol symbol_intern(SymbolTable *table, const char *text) {
    return symbol_intern_bytes(table, text, strlen(text));
}

Symbol symbol_intern_bytes(SymbolTable *table, const char *bytes, size_t length) {
    if (table->count >= table->capacity / 4 * 3) resize(table, table->capacity * 2);
    Slot wanted = {length > 0 ? bytes : "", (uint32_t)length, (uint32_t)bytes_hash(bytes, length)};
    Slot *slot = find_slot(table, wanted);
    if (!slot->text) {
        *slot = wanted;
        slot->text = arena_substring(table->arena, bytes, length);
        table->count++;
    }
    return slot->text;
}
