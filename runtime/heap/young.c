/* The young collection: finds the roots, has what they reach copied, and frees the rest.
 *
 * Eden lies between the two survivor spaces, so the condemned objects are always one range. */
#include "runtime/heap/young.h"

#include "runtime/heap/cards.h"
#include "runtime/heap/evacuate.h"
#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/roots.h"
#include "runtime/options.h"
#include "runtime/status.h"

#include <stdlib.h>

enum {
    /* Dirty cards are handed out in stretches of at most this many. */
    LONGEST_STRETCH = 32,
    /* Under stress, eden is used round and round up to here, so that poison lasts. */
    STRESS_EDEN_SPAN = 16 << 20,
};

typedef struct {
    Range condemned;
    RangeList pinned;
    size_t scanned, rescanned;
} Scavenge;

/* ---- Objects that stay in place ---- */

static void pin(Ref object, void *context) {
    Scavenge *scavenge = context;
    uint32_t status = object_header(object)->status;
    if (status & STATUS_KEPT) return;
    if (status & STATUS_YOUNG_LARGE) {
        evacuate_keep(object);
    } else if (ref_offset(object) < heap.old.begin) {
        evacuate_keep(object);
        LIST_PUSH(&scavenge->pinned, object_range(object));
        scavenge->scanned += type_has_references(object_type(object)) ? object_size(object) : 0;
    }
}

/* What was left in the space that is now being filled cannot be told from a fresh copy, so it
 * stays for one more collection. */
static void pin_roots(Scavenge *scavenge) {
    for (size_t i = 0; i < heap.pinned.count; i++) {
        size_t offset = heap.pinned.items[i].begin;
        if (!range_holds(scavenge->condemned, offset)) pin(ref_at_offset(offset), scavenge);
    }
    StacksScanned stacks = roots_pin_young(pin, scavenge);
    scavenge->scanned += stacks.total;
    scavenge->rescanned = stacks.dormant;
}

/* ---- Other roots ---- */

/* Finds the next dirty cards below `end`, and cleans them. */
static bool take_dirty_cards(Scavenge *scavenge, DirtyCards *cards, size_t end, size_t limit) {
    size_t card = cards_next(cards->card + cards->count, cards_below(end), CARD_DIRTY);
    *cards = (DirtyCards){cards->first, (uint32_t)card, 0};
    limit = MIN(limit, cards_below(end) - card);
    for (uint8_t *marks = card_table() + card; cards->count < limit && (*marks & CARD_DIRTY);) {
        *marks++ = 0;
        cards->count++;
    }
    scavenge->scanned += (size_t)cards->count * CARD_SIZE;
    return cards->count > 0;
}

/* `large` is the object that fills the range, or null. */
static void add_dirty_cards(Scavenge *scavenge, Range range, Ref large) {
    DirtyCards cards = {large, (uint32_t)card_of(range.begin), 0};
    const Space space = space_new(range);
    while (take_dirty_cards(scavenge, &cards, range.end, LONGEST_STRETCH)) {
        if (ref_is_null(large)) cards.first = space_last_start(&space, card_begin(cards.card));
        evacuate_add_cards(cards);
    }
}

static void visit_in_image(Ref *slot, void *unused) {
    (void)unused;
    bool is_young = evacuate_root(slot);
    if (ref_offset(*slot) >= heap.image_size)
        *card_at(slot_offset(slot)) |= is_young ? CARD_DIRTY : CARD_LEAVES_IMAGE;
}

static void visit_root(Ref *slot, void *unused) {
    (void)unused;
    if (ref_offset(*slot) >= heap.image_size) evacuate_root(slot);
}

static void trace(Scavenge *scavenge) {
    add_dirty_cards(scavenge, (Range){heap.old.begin, heap.old.top}, REF_NULL);
    for (size_t i = 0; i < heap.settled.extents.count; i++)
        add_dirty_cards(scavenge, heap.settled.extents.items[i], REF_NULL);
    for (size_t i = 0; i < heap.large.objects.count; i++) {
        const LargeObject *large = &heap.large.objects.items[i];
        if (large->age == LARGE_AGE_OLD && large->has_references)
            add_dirty_cards(scavenge, large->pages, large_ref(large));
    }
    for (DirtyCards cards = {0}; take_dirty_cards(scavenge, &cards, heap.image_size, 1);)
        cards_visit_image(cards.card, visit_in_image, NULL);
    roots_visit_precise(visit_root, NULL);
    late_types_visit(visit_root, NULL);
    evacuate_finish();
}

/* ---- Freeing what was condemned ---- */

static void forget_earlier_pins(const Scavenge *scavenge) {
    for (size_t i = 0; i < heap.pinned.count; i++) {
        Range range = heap.pinned.items[i];
        const ObjectHeader *header = object_header(ref_at_offset(range.begin));
        if (!range_holds(scavenge->condemned, range.begin)) continue;
        heap.starts[card_of(range.begin)] &= ~bitmap_bit(range.begin);
        bool is_kept = header->type != 0 && (header->status & STATUS_KEPT);
        if (runtime_options.stress && !is_kept) memory_poison(range);
    }
}

/* Where the space is to be filled from next. */
static size_t resumption_point(const Space *space) {
    bool rotates = runtime_options.stress && space == &heap.eden;
    size_t span = MIN(STRESS_EDEN_SPAN, (space->end - space->begin) / 2);
    return rotates && space->taken.end < space->begin + span ? space->taken.end : 0;
}

static void rebuild(Space *space, const RangeList *pinned) {
    Range taken = space->taken;
    size_t resumption = resumption_point(space);
    memset(&heap.starts[card_of(taken.begin)], 0,
           (cards_below(taken.end) - card_of(taken.begin)) * sizeof *heap.starts);
    space_empty(space);
    for (size_t i = 0; i < pinned->count; i++) {
        Range range = pinned->items[i];
        if (range.begin < space->begin || range.begin >= space->end) continue;
        if (resumption && range.begin >= resumption) {
            space_pass_over(space, resumption);
            resumption = 0;
        }
        space_keep(space, range);
        bitmap_set(heap.starts, range.begin);
    }
    if (resumption) space_pass_over(space, resumption);
    if (runtime_options.stress) space_poison(space, taken);
}

static void free_condemned(Scavenge *scavenge) {
    RangeList *pinned = &scavenge->pinned;
    if (pinned->count > 1) qsort(pinned->items, pinned->count, sizeof(Range), range_compare);
    forget_earlier_pins(scavenge);
    Space *spaces[] = {&heap.survivors[0], &heap.eden, &heap.survivors[1]};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        if (range_holds(scavenge->condemned, spaces[i]->begin)) rebuild(spaces[i], pinned);

    for (size_t i = 0; i < pinned->count; i++)
        object_header(ref_at_offset(pinned->items[i].begin))->status &= ~(uint32_t)STATUS_KEPT;
    free(heap.pinned.items);
    heap.pinned = *pinned;
}

YoungWork young_collect(size_t survivor_size) {
    const Space *to = &heap.survivors[heap.to_space];
    Scavenge scavenge = {.condemned = {heap_young_begin(), heap_young_end()}};
    if (survivor_size > 0) {
        if (heap.to_space == 0) scavenge.condemned.begin = heap.eden.begin;
        if (heap.to_space == 1) scavenge.condemned.end = heap.eden.end;
    }
    size_t survivors_before = to->used, old_before = heap.old.used;

    large_sort();
    evacuate_begin(scavenge.condemned, survivor_size);
    pin_roots(&scavenge);
    trace(&scavenge);
    scavenge.scanned += large_young_scanned();
    YoungWork work = {to->used - survivors_before, heap.old.used - old_before, scavenge.scanned,
                      scavenge.rescanned};

    free_condemned(&scavenge);
    large_sweep(false);
    heap.to_space ^= 1;
    return work;
}
