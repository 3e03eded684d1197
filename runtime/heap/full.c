/* Marks the old generation, and slides it down around the objects that stacks pin.
 *
 * Marking sets a bit in `heap.live` for every word of a live object. `heap.destinations` then says
 * where the first live word of each card goes, and an object's new place is that plus the live
 * words before it in its card. So there are no forwarding pointers, one pass both updates and
 * moves, order is kept, and no second space is needed. A pin holds all that starts in its card. */
#include "runtime/heap/full.h"

#include "runtime/heap/cards.h"
#include "runtime/heap/large.h"
#include "runtime/heap/references.h"
#include "runtime/heap/roots.h"
#include "runtime/options.h"
#include "runtime/status.h"

#include <stdlib.h>

/* No Ref into the old space is this small. */
enum { DESTINATION_STAYS = 1 };

/* ---- Roots ---- */

typedef struct {
    Range card;
    SlotVisitor *visit;
    void *context;
} CardFilter;

static void visit_if_in_card(Ref *slot, void *context) {
    const CardFilter *filter = context;
    size_t offset = slot_offset(slot);
    if (offset >= filter->card.begin && offset < filter->card.end)
        filter->visit(slot, filter->context);
}

/* Each slot just once. The young collection has left the image's marks on the slots' own cards. */
static void visit_roots(SlotVisitor *visit, void *context) {
    roots_visit_precise(visit, context);
    size_t end = cards_below(heap.image_size);
    for (size_t card = 0; (card = cards_next(card, end, UINT8_MAX)) < end; card++)
        cards_visit_image(card, visit_if_in_card, &(CardFilter){card_range(card), visit, context});
}

/* ---- Marking ---- */

HEAP_INLINE void mark(Ref object) {
    size_t offset = ref_offset(object);
    if (offset < heap.old.begin) return;
    if (large_holds(offset)) {
        if (object_header(object)->status & STATUS_KEPT) return;
        object_header(object)->status |= STATUS_KEPT;
    } else {
        if (bitmap_test(heap.live, offset)) return;
        bitmap_set(heap.live, offset);
    }
    LIST_PUSH(&heap.work, object);
}

HEAP_INLINE void mark_slot(Ref *slot, void *context) {
    (void)context;
    mark(*slot);
}

static void pin(Ref object, void *context) {
    (void)context;
    size_t offset = ref_offset(object);
    if (!large_holds(offset)) heap.destinations[card_of(offset)] = DESTINATION_STAYS;
    mark(object);
}

HEAP_INLINE void scan(Ref object, const Tracer *tracer) {
    if (references_include(object))
        references_discover(object, tracer);
    else
        object_visit(object, mark_slot, NULL);
}

/* Objects wait in a queue before their scan, while the processor fetches them. */
static void drain(void *tracer) {
    Ref queue[PREFETCH_DISTANCE];
    for (size_t head = 0, tail = 0; head < tail || heap.work.count > 0;) {
        while (tail - head < PREFETCH_DISTANCE && heap.work.count > 0) {
            Ref next = queue[tail++ % PREFETCH_DISTANCE] = LIST_POP(&heap.work);
            __builtin_prefetch(object_header(next));
        }
        Ref object = queue[head++ % PREFETCH_DISTANCE];
        if (!large_holds(ref_offset(object))) bitmap_set_range(heap.live, object_range(object));
        scan(object, tracer);
    }
}

static bool is_reached(Ref object, void *context) {
    (void)context;
    size_t offset = ref_offset(object);
    if (large_holds(offset)) return object_header(object)->status & STATUS_KEPT;
    return offset < heap.old.begin || bitmap_test(heap.live, offset);
}

static void mark_all(bool clears_soft) {
    Tracer tracer = {mark_slot, drain, is_reached, &tracer, clears_soft};
    roots_visit_ambiguous(heap.old.begin, pin, NULL);
    visit_roots(mark_slot, NULL);
    for (size_t i = 0; i < heap.pinned.count; i++)
        scan(ref_at_offset(heap.pinned.items[i].begin), &tracer);
    drain(&tracer);
    references_process(&tracer);
}

/* ---- Planning ---- */

/* Returns the place below which nothing moves. */
static size_t plan(size_t top) {
    size_t next = heap.old.begin, first_move = top;
    for (size_t card = card_of(heap.old.begin); card < cards_below(top); card++) {
        if (heap.destinations[card] == DESTINATION_STAYS) {
            next = card_begin(card + 1);
            continue;
        }
        heap.destinations[card] = ref_at_offset(next).bits;
        next += (size_t)__builtin_popcountll(heap.live[card]) * WORD_SIZE;
        if (next < card_begin(card + 1)) first_move = MIN(first_move, card_begin(card));
    }
    return first_move;
}

HEAP_INLINE Ref destination_of(Ref object, const Range *moving) {
    size_t offset = ref_offset(object);
    if (offset - moving->begin >= range_size(*moving)) return object;
    uint32_t first = heap.destinations[card_of(offset)];
    if (first == DESTINATION_STAYS) return object;
    uint64_t before = heap.live[card_of(offset)] & bitmap_bits_before(offset);
    return (Ref){first + (uint32_t)__builtin_popcountll(before)};
}

/* ---- Moving ---- */

HEAP_INLINE void update(Ref *slot, void *moving) {
    Ref destination = destination_of(*slot, moving);
    if (destination.bits != slot->bits) *slot = destination;
}

HEAP_INLINE void update_in_old(Ref *slot, void *moving) {
    if (heap_is_in_young_space(ref_offset(*slot)))
        *card_at(slot_offset(slot)) = CARD_DIRTY;
    else
        update(slot, moving);
}

static void slide(Range moving) {
    size_t top = moving.end, offset = heap.old.begin;
    space_empty(&heap.old);
    while ((offset = bitmap_next(heap.live, (Range){offset, top})) < top) {
        Ref object = ref_at_offset(offset), moved = destination_of(object, &moving);
        size_t size = object_size(object);
        if (moved.bits != object.bits) memmove(object_header(moved), object_header(object), size);
        object_visit(moved, update_in_old, &moving);
        bitmap_set(heap.starts, ref_offset(moved));
        if (ref_offset(moved) == heap.old.top) {
            heap.old.top += size;
            heap.old.used += size;
        } else {
            space_keep(&heap.old, object_range(moved));
        }
        offset += size;
    }
}

static void clear_table(void *table, size_t entry_size, size_t top) {
    size_t first = card_of(heap.old.begin);
    memory_clear_table((uint8_t *)table + first * entry_size,
                       (cards_below(top) - first) * entry_size);
}

void full_collect(bool clears_soft) {
    size_t top = heap.old.top;
    mark_all(clears_soft);
    large_sweep(true);

    Range moving = {plan(top), top};
    visit_roots(update, &moving);
    for (size_t i = 0; i < heap.pinned.count; i++)
        object_visit(ref_at_offset(heap.pinned.items[i].begin), update, &moving);
    for (size_t i = 0; i < heap.large.objects.count; i++)
        object_visit(large_ref(&heap.large.objects.items[i]), update, &moving);
    clear_table(card_table(), sizeof *card_table(), top);
    clear_table(heap.starts, sizeof *heap.starts, top);
    slide(moving);

    clear_table(heap.live, sizeof *heap.live, top);
    clear_table(heap.destinations, sizeof *heap.destinations, top);
    if (runtime_options.stress) space_poison(&heap.old, (Range){heap.old.begin, top});
    free(heap.work.items);
    heap.work.items = NULL;
    heap.work.capacity = 0;
}
