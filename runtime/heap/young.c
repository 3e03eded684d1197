/* The young collection: pins what the stacks may refer to, and copies the rest, depth first.
 *
 * Eden lies between the two survivor spaces, so the condemned objects are always one range. One
 * that has been copied has type 0, and its new Ref for a status. */
#include "runtime/heap/young.h"

#include "runtime/fatal.h"
#include "runtime/heap/cards.h"
#include "runtime/heap/large.h"
#include "runtime/heap/references.h"
#include "runtime/heap/roots.h"
#include "runtime/options.h"
#include "runtime/status.h"

#include <stdlib.h>

/* Under stress, eden is used round and round up to here, so that poison lasts. */
enum { STRESS_EDEN_SPAN = 16 << 20 };

typedef struct {
    Range condemned;
    Range aging; /* the objects that go to the survivor space: eden, until that is full */
    Range survivor_room, old_room;
    size_t survivor_size;
    RangeList pinned;
    /* Slots in the heap wait here while the processor fetches what they refer to. */
    Ref *queue[PREFETCH_DISTANCE];
    size_t queue_head, queue_tail;
    size_t scanned;
    Tracer tracer;
} Scavenge;

static bool range_holds(Range range, size_t offset) {
    return offset - range.begin < range_size(range);
}

/* ---- Objects that stay in place ---- */

static void keep(Ref object) {
    object_header(object)->status |= STATUS_KEPT;
    LIST_PUSH(&heap.work, object);
}

/* Returns whether the object is young. */
static bool reach_large(Ref object) {
    uint32_t status = object_header(object)->status;
    if ((status & STATUS_YOUNG_LARGE) && !(status & STATUS_KEPT)) keep(object);
    return status & STATUS_YOUNG_LARGE;
}

static void pin(Ref object, void *context) {
    Scavenge *scavenge = context;
    if (large_holds(ref_offset(object))) {
        reach_large(object);
    } else if (ref_offset(object) < heap.old.begin &&
               !(object_header(object)->status & STATUS_KEPT)) {
        keep(object);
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
    size_t stack_size = roots_visit_ambiguous(heap_young_begin(), pin, scavenge);
    scavenge->scanned += stack_size;
}

/* ---- Copying ---- */

static bool refill_survivor_room(Scavenge *scavenge, size_t size) {
    Space *space = &heap.survivors[heap.to_space];
    space_give_back(space, scavenge->survivor_room);
    scavenge->survivor_room = (Range){0, 0};
    if (space->used + size <= scavenge->survivor_size)
        scavenge->survivor_room = space_take(space, size, scavenge->survivor_size - space->used);
    return range_size(scavenge->survivor_room) > 0;
}

/* Returns the room to copy into, which is the old one once the survivor space is full. */
__attribute__((noinline)) static Range *make_room(Scavenge *scavenge, Range *room, size_t size) {
    if (room == &scavenge->survivor_room) {
        if (refill_survivor_room(scavenge, size)) return room;
        scavenge->aging = (Range){0, 0};
        room = &scavenge->old_room;
        if (range_size(*room) >= size) return room;
    }
    space_give_back(&heap.old, *room);
    *room = space_take(&heap.old, size, SIZE_MAX);
    if (range_size(*room) == 0) fatal_fault("the old space has no room for a promoted object");
    return room;
}

/* Most objects are a few words, which two moves cover sooner than a call would. */
HEAP_INLINE void copy_object(uint8_t *to, const uint8_t *from, size_t size) {
    if (size <= 16) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else if (size <= 32) {
        memcpy(to, from, 16);
        memcpy(to + size - 16, from + size - 16, 16);
    } else {
        memcpy(to, from, size);
    }
}

HEAP_INLINE Ref evacuate(Scavenge *scavenge, Ref object) {
    ObjectHeader *header = object_header(object);
    if (header->type == 0) return (Ref){header->status};
    if (header->status & STATUS_KEPT) return object;

    size_t size = object_size(object);
    bool has_references = type_has_references(object_type(object));
    bool ages = range_holds(scavenge->aging, ref_offset(object));
    Range *room = ages ? &scavenge->survivor_room : &scavenge->old_room;
    if (range_size(*room) < size) room = make_room(scavenge, room, size);
    Ref copy = ref_at_offset(room->begin);
    room->begin += size;

    copy_object(object_field(copy, 0), (const uint8_t *)header, size);
    bitmap_set(heap.starts, ref_offset(copy));
    *header = (ObjectHeader){0, copy.bits};
    if (has_references) LIST_PUSH(&heap.work, copy);
    return copy;
}

/* Returns whether the slot refers to a young object afterwards. A second visit does no harm. */
HEAP_INLINE bool update(Scavenge *scavenge, Ref *slot) {
    Ref object = *slot;
    if (range_holds(scavenge->condemned, ref_offset(object)))
        *slot = object = evacuate(scavenge, object);
    else if (large_holds(ref_offset(object)))
        return reach_large(object);
    return heap_is_in_young_space(ref_offset(object));
}

HEAP_INLINE void visit_root(Ref *slot, void *scavenge) {
    update(scavenge, slot);
}

HEAP_INLINE void settle(Scavenge *scavenge, Ref *slot) {
    if (update(scavenge, slot) && slot_offset(slot) >= heap.old.begin)
        *card_at(slot_offset(slot)) = CARD_DIRTY;
}

HEAP_INLINE void settle_oldest(Scavenge *scavenge) {
    settle(scavenge, scavenge->queue[scavenge->queue_head++ % PREFETCH_DISTANCE]);
}

HEAP_INLINE void visit_in_heap(Ref *slot, void *context) {
    Scavenge *scavenge = context;
    if (!heap_is_in_young_space(ref_offset(*slot)) && !large_holds(ref_offset(*slot))) return;
    __builtin_prefetch(object_header(*slot), 1);
    if (scavenge->queue_tail - scavenge->queue_head == PREFETCH_DISTANCE) settle_oldest(scavenge);
    scavenge->queue[scavenge->queue_tail++ % PREFETCH_DISTANCE] = slot;
}

HEAP_INLINE void visit_in_image(Ref *slot, void *scavenge) {
    bool is_young = update(scavenge, slot);
    if (ref_offset(*slot) >= heap.image_size)
        *card_at(slot_offset(slot)) |= is_young ? CARD_DIRTY : CARD_LEAVES_IMAGE;
}

HEAP_INLINE void scan(Scavenge *scavenge, Ref object) {
    if (references_include(object))
        references_discover(object, &scavenge->tracer);
    else
        object_visit(object, visit_in_heap, scavenge);
}

static void drain(void *context) {
    Scavenge *scavenge = context;
    for (;;) {
        if (heap.work.count > 0)
            scan(scavenge, LIST_POP(&heap.work));
        else if (scavenge->queue_head < scavenge->queue_tail)
            settle_oldest(scavenge);
        else
            return;
    }
}

static bool is_reached(Ref object, void *context) {
    const Scavenge *scavenge = context;
    const ObjectHeader *header = object_header(object);
    if (range_holds(scavenge->condemned, ref_offset(object)))
        return header->type == 0 || (header->status & STATUS_KEPT);
    return !(header->status & STATUS_YOUNG_LARGE) || (header->status & STATUS_KEPT);
}

/* ---- Cards ---- */

/* Finds the next dirty card below `end` and cleans it. Its slots dirty it again if they must. */
static bool take_dirty_card(Scavenge *scavenge, size_t *card, size_t end) {
    *card = cards_next(*card, cards_below(end), CARD_DIRTY);
    if (*card == cards_below(end)) return false;
    card_table()[*card] = 0;
    scavenge->scanned += CARD_SIZE;
    return true;
}

static void scan_image_cards(Scavenge *scavenge) {
    for (size_t card = 0; take_dirty_card(scavenge, &card, heap.image_size); card++)
        cards_visit_image(card, visit_in_image, scavenge);
}

static void scan_old_cards(Scavenge *scavenge, size_t top) {
    for (size_t card = card_of(heap.old.begin); take_dirty_card(scavenge, &card, top); card++)
        cards_visit_old(card, visit_in_heap, scavenge);
}

static void scan_large_cards(Scavenge *scavenge, const LargeObject *large) {
    Range pages = large->pages;
    for (size_t card = card_of(pages.begin); take_dirty_card(scavenge, &card, pages.end); card++)
        object_visit_window(large_ref(large), card_range(card), visit_in_heap, scavenge);
}

static void trace(Scavenge *scavenge) {
    scan_old_cards(scavenge, heap.old.top);
    for (size_t i = 0; i < heap.large.objects.count; i++) {
        const LargeObject *large = &heap.large.objects.items[i];
        if (large->age == LARGE_AGE_OLD && large->has_references) scan_large_cards(scavenge, large);
    }
    scan_image_cards(scavenge);
    roots_visit_precise(visit_root, scavenge);
    scavenge->tracer = (Tracer){visit_in_heap, drain, is_reached, scavenge, .clears_soft = false};
    drain(scavenge);
    references_process(&scavenge->tracer);
    space_give_back(&heap.survivors[heap.to_space], scavenge->survivor_room);
    space_give_back(&heap.old, scavenge->old_room);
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

static int compare_ranges(const void *first, const void *second) {
    size_t a = ((const Range *)first)->begin, b = ((const Range *)second)->begin;
    return (a > b) - (a < b);
}

static void free_condemned(Scavenge *scavenge) {
    RangeList *pinned = &scavenge->pinned;
    if (pinned->count > 1) qsort(pinned->items, pinned->count, sizeof(Range), compare_ranges);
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
    Scavenge scavenge = {.condemned = {heap_young_begin(), heap.old.begin}};
    if (survivor_size > 0) {
        if (heap.to_space == 0) scavenge.condemned.begin = heap.eden.begin;
        if (heap.to_space == 1) scavenge.condemned.end = heap.eden.end;
        scavenge.aging = (Range){heap.eden.begin, heap.eden.end};
        scavenge.survivor_size = survivor_size - survivor_size % WORD_SIZE;
    }
    size_t survivors_before = to->used, old_before = heap.old.used;

    large_sort();
    pin_roots(&scavenge);
    trace(&scavenge);
    YoungWork work = {to->used - survivors_before, heap.old.used - old_before, scavenge.scanned};

    free_condemned(&scavenge);
    large_sweep(false);
    heap.to_space ^= 1;
    return work;
}
