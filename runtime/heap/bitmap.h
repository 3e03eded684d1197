/* Tables with a bit for each word of the heap. Places are byte offsets. */
#ifndef AOTC_RUNTIME_HEAP_BITMAP_H
#define AOTC_RUNTIME_HEAP_BITMAP_H

#include "runtime/heap/memory.h"
#include "runtime/layout.h"

#include <stdbool.h>

_Static_assert(LAYOUT_CARD_SHIFT - LAYOUT_WORD_SHIFT == 6, "a card's bits must fill a uint64_t");

static inline size_t card_of(size_t offset) {
    return offset >> LAYOUT_CARD_SHIFT;
}

static inline size_t card_begin(size_t card) {
    return card << LAYOUT_CARD_SHIFT;
}

/* The number of cards that hold anything below `end`. */
static inline size_t cards_below(size_t end) {
    return card_of(end + card_begin(1) - 1);
}

static inline uint64_t bitmap_bit(size_t offset) {
    return UINT64_C(1) << (offset >> LAYOUT_WORD_SHIFT) % 64;
}

/* The bits of a card's words before the one at `offset`, and with it. */
static inline uint64_t bitmap_bits_before(size_t offset) {
    return bitmap_bit(offset) - 1;
}

static inline uint64_t bitmap_bits_through(size_t offset) {
    return bitmap_bit(offset) | bitmap_bits_before(offset);
}

/* The places of the first and the last of a card's bits, which are not all zero. */
static inline size_t bitmap_first(size_t card, uint64_t bits) {
    return card_begin(card) + ((size_t)__builtin_ctzll(bits) << LAYOUT_WORD_SHIFT);
}

static inline size_t bitmap_last(size_t card, uint64_t bits) {
    return card_begin(card) + ((size_t)(63 - __builtin_clzll(bits)) << LAYOUT_WORD_SHIFT);
}

static inline bool bitmap_test(const uint64_t *bitmap, size_t offset) {
    return bitmap[card_of(offset)] & bitmap_bit(offset);
}

static inline void bitmap_set(uint64_t *bitmap, size_t offset) {
    bitmap[card_of(offset)] |= bitmap_bit(offset);
}

/* The last set place at or before `offset`, looking no further than the card of `floor`; or 0. */
static inline size_t bitmap_previous(const uint64_t *bitmap, size_t offset, size_t floor) {
    size_t card = card_of(offset);
    uint64_t bits = bitmap[card] & bitmap_bits_through(offset);
    while (!bits && card > card_of(floor))
        bits = bitmap[--card];
    return bits ? bitmap_last(card, bits) : 0;
}

#endif
