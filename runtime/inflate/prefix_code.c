/* Makes a code's table. Words come lowest bit first, so they index it reversed. */
#include "runtime/inflate/prefix_code.h"

#include <string.h>

static PrefixShape shape_of(const PrefixCode *code, uint32_t used) {
    int32_t unused = 1;
    for (uint32_t length = 1; length <= PREFIX_LONGEST && unused >= 0; length++)
        unused = 2 * unused - code->counts[length];
    if (unused == 0) return PREFIX_COMPLETE;
    if (used == 0) return PREFIX_EMPTY;
    return used == 1 && code->counts[1] == 1 ? PREFIX_SINGLE : PREFIX_FAULTY;
}

static void sort_symbols(PrefixCode *code, const uint8_t *lengths, uint32_t count) {
    uint16_t places[PREFIX_LONGEST + 1] = {0};
    for (uint32_t length = 1; length < PREFIX_LONGEST; length++)
        places[length + 1] = places[length] + code->counts[length];
    for (uint32_t symbol = 0; symbol < count; symbol++)
        if (lengths[symbol]) code->symbols[places[lengths[symbol]]++] = (uint16_t)symbol;
}

static PrefixEntry entry_at(const PrefixCode *code, uint32_t place, uint32_t length) {
    PrefixEntry entry = code->meaning(code->symbols[place]);
    entry.length = (uint8_t)length;
    return entry;
}

/* Adds one, with the carry going downwards. */
static uint32_t next_word(uint32_t reversed, uint32_t length) {
    uint32_t bit = 1U << (length - 1);
    for (; reversed & bit; bit >>= 1)
        reversed ^= bit;
    return reversed | bit;
}

/* The table doubles for each length, which repeats the shorter words for each bit after them. */
static void fill_table(PrefixCode *code, uint32_t used) {
    uint32_t size = 1, place = 0, reversed = 0;
    code->table[0] = (PrefixEntry){0};
    for (uint32_t length = 1; length <= PREFIX_TABLE_BITS && place < used; length++, size *= 2) {
        memcpy(code->table + size, code->table, size * sizeof code->table[0]);
        for (uint32_t end = place + code->counts[length]; place < end; place++) {
            code->table[reversed] = entry_at(code, place, length);
            reversed = next_word(reversed, length);
        }
    }
    code->mask = size - 1;
}

PrefixShape prefix_code_make(PrefixCode *code, const uint8_t *lengths, uint32_t count,
                             PrefixMeaning *meaning) {
    code->meaning = meaning;
    memset(code->counts, 0, sizeof code->counts);
    for (uint32_t symbol = 0; symbol < count; symbol++)
        code->counts[lengths[symbol]]++;
    uint32_t used = count - code->counts[0];
    PrefixShape shape = shape_of(code, used);
    if (shape == PREFIX_FAULTY) return shape;
    sort_symbols(code, lengths, count);
    fill_table(code, used);
    return shape;
}

/* Each bit goes down a level of the tree, where the leaves lie to the left of the other nodes. */
PrefixEntry prefix_code_search(const PrefixCode *code, uint64_t bits) {
    uint32_t first_leaf = 0, node = 0;
    for (uint32_t length = 1; length <= PREFIX_LONGEST; length++, bits >>= 1) {
        node = 2 * node + (bits & 1);
        if (node < code->counts[length]) return entry_at(code, first_leaf + node, length);
        node -= code->counts[length];
        first_leaf += code->counts[length];
    }
    return (PrefixEntry){.length = 1, .role = ROLE_INVALID};
}
