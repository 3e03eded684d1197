/* Bump allocation through a space's gaps and then its tail, and the search for its objects. */
#include "runtime/heap/space.h"

#include "runtime/heap/bitmap.h"
#include "runtime/heap/objects.h"

Space space_new(Range range) {
    return (Space){
        .begin = range.begin, .end = range.end, .top = range.begin, .touched = range.begin};
}

/* ---- Allocation ---- */

static Range take_from(Space *space, size_t *begin, size_t end, size_t wanted) {
    Range range = {*begin, *begin + MIN(end - *begin, wanted)};
    *begin = range.end;
    space->used += range_size(range);
    if (space->taken.begin == 0) space->taken.begin = range.begin;
    space->taken.end = range.end;
    return range;
}

Range space_take(Space *space, size_t needed, size_t wanted) {
    for (; space->next_gap < space->gaps.count; space->next_gap++) {
        Range *gap = &space->gaps.items[space->next_gap];
        if (range_size(*gap) >= needed) return take_from(space, &gap->begin, gap->end, wanted);
    }
    if (space->end - space->top < needed) return (Range){0, 0};
    return take_from(space, &space->top, space->end, wanted);
}

bool space_give_back(Space *space, Range rest) {
    bool is_in_gap = space->next_gap < space->gaps.count;
    size_t *next = is_in_gap ? &space->gaps.items[space->next_gap].begin : &space->top;
    if (*next != rest.end) return false;
    space->touched = MAX(space->touched, rest.end);
    *next = space->taken.end = rest.begin;
    space->used -= range_size(rest);
    return true;
}

/* ---- Rebuilding ---- */

void space_empty(Space *space) {
    space->touched = MAX(space->touched, space->top);
    space->top = space->begin;
    space->gaps.count = space->next_gap = space->used = 0;
    space->taken = (Range){0, 0};
}

void space_keep(Space *space, Range range) {
    if (range.begin > space->top) LIST_PUSH(&space->gaps, ((Range){space->top, range.begin}));
    space->top = range.end;
    space->used += range_size(range);
}

void space_pass_over(Space *space, size_t offset) {
    if (offset > space->top) space_keep(space, (Range){offset, offset});
    space->next_gap = space->gaps.count;
}

/* Returns how much is still to be retained. */
static size_t release_beyond(Range range, size_t retained) {
    if (range_size(range) <= retained) return retained - range_size(range);
    memory_release((Range){range.begin + retained, range.end});
    return 0;
}

void space_release(Space *space, size_t retained) {
    for (size_t i = 0; i < space->gaps.count; i++)
        retained = release_beyond(space->gaps.items[i], retained);
    size_t kept = roundup(space->top + retained, MEMORY_PAGE_SIZE);
    if (kept >= space->touched) return;
    size_t touched = roundup(space->touched, MEMORY_PAGE_SIZE);
    memory_release((Range){kept, MIN(touched, space->end)});
    /* What large objects have taken from the old space's end is no longer its to vouch for. */
    if (touched <= space->end) space->touched = kept;
}

static void poison_overlap(Range first, Range second) {
    memory_poison((Range){MAX(first.begin, second.begin), MIN(first.end, second.end)});
}

void space_poison(const Space *space, Range range) {
    for (size_t i = 0; i < space->gaps.count; i++)
        poison_overlap(space->gaps.items[i], range);
    poison_overlap((Range){space->top, space->end}, range);
}

/* ---- Finding objects ---- */

static bool is_free(const Space *space, size_t offset) {
    if (offset < space->begin || offset >= space->top) return true;
    size_t low = 0, high = space->gaps.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (space->gaps.items[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low < space->gaps.count && space->gaps.items[low].begin <= offset;
}

Ref space_last_start(const Space *space, size_t offset) {
    size_t floor = MAX(space->begin, offset - LARGE_OBJECT_SIZE);
    return ref_at_offset(bitmap_previous(heap.starts, offset, floor));
}

/* Eden is walked from the start of the piece that a thread took. The walk records the objects that
 * it passes, so that a deep stack does not repeat it. */
Ref space_find(const Space *space, size_t offset) {
    if (is_free(space, offset)) return REF_NULL;
    if (space != &heap.eden) {
        Ref object = space_last_start(space, offset);
        return !ref_is_null(object) && offset < object_range(object).end ? object : REF_NULL;
    }
    size_t place = bitmap_previous(heap.starts, offset, space->begin);
    while (place <= offset) {
        Ref object = ref_at_offset(place);
        if (object_header(object)->type == 0) {
            place += WORD_SIZE;
            continue;
        }
        bitmap_set(heap.starts, place);
        place += object_size(object);
        if (place > offset) return object;
    }
    return REF_NULL;
}
