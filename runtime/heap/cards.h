/* Finds marked cards, and the references that they stand for. */
#ifndef AOTC_RUNTIME_HEAP_CARDS_H
#define AOTC_RUNTIME_HEAP_CARDS_H

#include "runtime/heap/bitmap.h"
#include "runtime/heap/objects.h"

#include <string.h>

enum {
    CARD_DIRTY = LAYOUT_CARD_DIRTY, /* may refer to young objects */
    CARD_LEAVES_IMAGE = 2,          /* is in the image, and may refer to old ones */
};

static inline uint8_t *card_table(void) {
    return card_at(0);
}

static inline Range card_range(size_t card) {
    return (Range){card_begin(card), card_begin(card + 1)};
}

/* The first card from `card` that has any of the marks, or `end`. */
static inline size_t cards_next(size_t card, size_t end, uint8_t marks) {
    const uint8_t *table = card_table();
    if (card < end && (table[card] & marks)) return card;
    uint64_t mask = marks * UINT64_C(0x0101010101010101), group[4];
    for (; card + sizeof group <= end; card += sizeof group) {
        memcpy(group, table + card, sizeof group);
        if ((group[0] | group[1] | group[2] | group[3]) & mask) break;
    }
    while (card < end && !(table[card] & marks))
        card++;
    return card;
}

/* The range is not empty. */
static inline void cards_dirty(Range range) {
    memset(card_at(range.begin), CARD_DIRTY, cards_below(range.end) - card_of(range.begin));
}

HEAP_INLINE void cards_prefetch(size_t card, bool is_wanted) {
    for (size_t line = 0; is_wanted && line < CARD_SIZE; line += CACHE_LINE_SIZE)
        __builtin_prefetch(aotc_heap_base + card_begin(card) + line);
}

/* These visit every instance that overlaps the card in whole, because a store may have marked the
 * card of its header. A field may therefore be visited for two cards. */

HEAP_INLINE void cards_visit_image(size_t card, SlotVisitor *visit, void *context) {
    size_t end = MIN(card_begin(card + 1), heap.image_size);
    size_t offset = MAX(ref_offset(aotc_image_card_objects[card]), WORD_SIZE);
    for (; offset < end; offset += object_size(ref_at_offset(offset)))
        object_visit_window(ref_at_offset(offset), card_range(card), visit, context);
}

typedef void CardsVisitor(Ref object, Range window, void *context);

/* In the old space or a large object. `first` is the last that starts at or before them, or null.
 */
HEAP_INLINE void cards_visit_objects(Ref first, size_t card, size_t count, CardsVisitor *visit,
                                     void *context) {
    Range window = {card_begin(card), card_begin(card + count)};
    if (!ref_is_null(first)) visit(first, window, context);
    if (window.begin >= heap.old.end) return;
    for (uint64_t skipped = 1; count > 0; card++, count--, skipped = 0) {
        cards_prefetch(card + 2, count > 2);
        for (uint64_t bits = heap.starts[card] & ~skipped; bits; bits &= bits - 1)
            visit(ref_at_offset(bitmap_first(card, bits)), window, context);
    }
}

#endif
