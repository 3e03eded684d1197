/* Narrows the young spaces so that they leave the pinned objects out, and widens them again. */
#include "runtime/heap/settled.h"

#include "runtime/heap/cards.h"
#include "runtime/threads/stack_pool.h"

#include <stdlib.h>

enum { SMALLEST_EDEN = 2 << 20, YOUNG_SPACE_COUNT = 3 };

static Space *const young_spaces[YOUNG_SPACE_COUNT] = {&heap.survivors[0], &heap.eden,
                                                       &heap.survivors[1]};
static Range whole_spaces[YOUNG_SPACE_COUNT];

/* Keeps the memory of its list of gaps. */
static void move_space(Space *space, Range range) {
    RangeList gaps = {space->gaps.items, 0, space->gaps.capacity};
    *space = space_new(range);
    space->gaps = gaps;
}

size_t settled_footprint_of_pins(void) {
    size_t footprint = 0, counted = 0;
    for (size_t i = 0; i < heap.pinned.count; i++) {
        Range range = heap.pinned.items[i];
        size_t end = roundup(range.end, MEMORY_PAGE_SIZE);
        footprint += end - MAX(counted, range.begin - range.begin % MEMORY_PAGE_SIZE);
        counted = end;
    }
    return footprint;
}

/* ---- Settling ---- */

static Range widest_free_stretch(const Space *space) {
    Range widest = {space->top, space->end};
    for (size_t i = 0; i < space->gaps.count; i++)
        if (range_size(space->gaps.items[i]) > range_size(widest)) widest = space->gaps.items[i];
    size_t end = widest.end - widest.end % MEMORY_PAGE_SIZE;
    return (Range){MIN(roundup(widest.begin, MEMORY_PAGE_SIZE), end), end};
}

static void add_extent(size_t begin, size_t end) {
    if (begin < end) LIST_PUSH(&heap.settled.extents, ((Range){begin, roundup(end, CARD_SIZE)}));
}

/* Compiled code marks no card for a new object, which may refer to a large one that is young. */
static void adopt_pins(void) {
    heap.settled.used += heap_young_used();
    heap.settled.footprint += settled_footprint_of_pins();
    for (size_t i = 0; i < heap.pinned.count; i++)
        cards_dirty(heap.pinned.items[i]);
    free(heap.pinned.items);
    heap.pinned = (RangeList){0};
}

bool settled_add_pins(void) {
    Range eden = widest_free_stretch(&heap.eden);
    if (heap.pinned.count == 0 || range_size(eden) < SMALLEST_EDEN) return false;
    bool is_first = !settled_exist();
    for (size_t i = 0; i < YOUNG_SPACE_COUNT; i++) {
        Space *space = young_spaces[i];
        if (is_first) whole_spaces[i] = (Range){space->begin, space->end};
        space_release(space, 0);
        add_extent(space->begin, MIN(space->top, eden.begin));
        add_extent(MAX(space->begin, eden.end), space->top);
    }
    adopt_pins();
    move_space(&heap.survivors[0], (Range){eden.begin, eden.begin});
    move_space(&heap.eden, eden);
    move_space(&heap.survivors[1], (Range){eden.end, eden.end});
    return true;
}

void settled_visit(void (*visit)(Ref object, void *context), void *context) {
    for (size_t i = 0; i < heap.settled.extents.count; i++) {
        Range extent = heap.settled.extents.items[i];
        for (size_t card = card_of(extent.begin); card < cards_below(extent.end); card++)
            for (uint64_t bits = heap.starts[card]; bits; bits &= bits - 1)
                visit(ref_at_offset(bitmap_first(card, bits)), context);
    }
}

/* ---- Dissolving ---- */

/* It counts as newly allocated, so that the next collection forgets it if it has died. */
static void make_young(Ref object, void *unused) {
    (void)unused;
    Range range = object_range(object);
    Space *space = range.begin >= heap.eden.end     ? &heap.survivors[1]
                   : range.begin >= heap.eden.begin ? &heap.eden
                                                    : &heap.survivors[0];
    space_keep(space, range);
    space->taken = (Range){space->begin, range.end};
}

/* No card says which old objects refer to settled ones. */
static void dirty_all_cards(void) {
    if (heap.old.top > heap.old.begin) cards_dirty((Range){heap.old.begin, heap.old.top});
    for (size_t i = 0; i < heap.large.objects.count; i++)
        if (heap.large.objects.items[i].has_references)
            cards_dirty(heap.large.objects.items[i].pages);
    for (size_t card = 0; card < cards_below(heap.image_size); card++)
        if (card_table()[card]) card_table()[card] |= CARD_DIRTY;
}

void settled_dissolve(void) {
    RangeList *extents = &heap.settled.extents;
    space_release(&heap.eden, 0);
    add_extent(heap.eden.begin, heap.eden.top);
    qsort(extents->items, extents->count, sizeof(Range), range_compare);
    for (size_t i = 0; i < YOUNG_SPACE_COUNT; i++)
        move_space(young_spaces[i], whole_spaces[i]);
    settled_visit(make_young, NULL);
    heap.pinned.count = extents->count = heap.settled.used = heap.settled.footprint = 0;
    dirty_all_cards();
    stack_pool_list_all();
}
