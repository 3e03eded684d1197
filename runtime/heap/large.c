/* Places large objects, first fit from the top of the heap, and sweeps them. */
#include "runtime/heap/large.h"

#include "runtime/heap/objects.h"
#include "runtime/options.h"
#include "runtime/status.h"

#include <stdlib.h>

enum { GRANULE = 4 << 10, POISONED_SIZE = 64 << 10 };

size_t large_footprint(size_t size) {
    return roundup(size, GRANULE);
}

static Range take_pages(size_t size) {
    size_t *end = &heap.old.end;
    for (size_t i = 0; i < heap.large.gaps.count; i++) {
        if (range_size(heap.large.gaps.items[i]) < size) continue;
        end = &heap.large.gaps.items[i].end;
        break;
    }
    *end -= size;
    return (Range){*end, *end + size};
}

Range large_take(size_t size, bool has_references, bool *is_zero) {
    LargeSpace *large = &heap.large;
    Range pages = take_pages(large_footprint(size));
    LIST_PUSH(&large->objects, ((LargeObject){.pages = pages, .has_references = has_references}));
    large->used += range_size(pages);

    bool is_stale = pages.end > large->stale_floor;
    if (is_stale) large->stale_size -= MIN(large->stale_size, range_size(pages));
    *is_zero = !is_stale && pages.begin >= roundup(heap.old.touched, MEMORY_PAGE_SIZE);
    return pages;
}

static int compare_places(const void *first, const void *second) {
    size_t a = ((const LargeObject *)first)->pages.begin;
    size_t b = ((const LargeObject *)second)->pages.begin;
    return (a < b) - (a > b);
}

void large_sort(void) {
    LargeObject *objects = heap.large.objects.items;
    for (size_t i = 1; i < heap.large.objects.count; i++) {
        if (compare_places(&objects[i - 1], &objects[i]) < 0) continue;
        qsort(objects, heap.large.objects.count, sizeof *objects, compare_places);
        return;
    }
}

static int compare_with_pages(const void *offset, const void *object) {
    Range pages = ((const LargeObject *)object)->pages;
    return (*(const size_t *)offset < pages.begin) - (*(const size_t *)offset >= pages.end);
}

Ref large_find(size_t offset) {
    if (heap.large.objects.count == 0) return REF_NULL;
    const LargeObject *found = bsearch(&offset, heap.large.objects.items, heap.large.objects.count,
                                       sizeof *found, compare_with_pages);
    return found ? large_ref(found) : REF_NULL;
}

size_t large_young_scanned(void) {
    size_t size = 0;
    for (size_t i = 0; i < heap.large.objects.count; i++) {
        const LargeObject *object = &heap.large.objects.items[i];
        if (object->age < LARGE_AGE_OLD && object->has_references &&
            (object_header(large_ref(object))->status & STATUS_KEPT))
            size += range_size(object->pages);
    }
    return size;
}

/* ---- Sweeping ---- */

static void discard(Range pages) {
    heap.large.stale_floor = MIN(heap.large.stale_floor, pages.begin);
    heap.large.stale_size += range_size(pages);
    if (runtime_options.stress) memory_poison((Range){pages.begin, pages.begin + POISONED_SIZE});
}

static bool survives(LargeObject *object, bool is_full) {
    uint32_t *status = &object_header(large_ref(object))->status;
    if (!(*status & STATUS_KEPT)) return false;
    *status &= ~(uint32_t)STATUS_KEPT;
    object->age = is_full ? LARGE_AGE_OLD : object->age + 1;
    if (object->age == LARGE_AGE_OLD) *status &= ~(uint32_t)STATUS_YOUNG_LARGE;
    return true;
}

static void keep(LargeObject object) {
    LargeSpace *large = &heap.large;
    if (object.pages.end < heap.old.end)
        LIST_PUSH(&large->gaps, ((Range){object.pages.end, heap.old.end}));
    heap.old.end = object.pages.begin;
    large->objects.items[large->objects.count++] = object;
    large->used += range_size(object.pages);
    if (object.age == LARGE_AGE_OLD) large->used_by_old += range_size(object.pages);
}

void large_sweep(bool is_full) {
    LargeSpace *large = &heap.large;
    size_t count = large->objects.count;
    large->objects.count = large->gaps.count = large->used = large->used_by_old = 0;
    heap.old.end = heap.end;
    for (size_t i = 0; i < count; i++) {
        LargeObject object = large->objects.items[i];
        if ((object.age == LARGE_AGE_OLD && !is_full) || survives(&object, is_full))
            keep(object);
        else
            discard(object.pages);
    }
}

void large_release(size_t retained) {
    LargeSpace *large = &heap.large;
    if (large->stale_size <= retained) return;
    for (size_t i = 0; i < large->gaps.count; i++)
        memory_release(large->gaps.items[i]);
    size_t floor = large->stale_floor - large->stale_floor % MEMORY_PAGE_SIZE;
    memory_release((Range){MAX(floor, heap.old.top), heap.old.end});
    large->stale_floor = MAX(floor, heap.old.end - heap.old.end % MEMORY_PAGE_SIZE);
    large->stale_size = 0;
}
