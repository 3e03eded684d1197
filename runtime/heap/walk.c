/* Below its top, a space is objects, listed gaps and zero words. */
#include "runtime/heap/walk.h"

#include "runtime/fatal.h"
#include "runtime/heap/large.h"
#include "runtime/heap/settled.h"

static void walk_range(const HeapWalker *walker, Range range) {
    size_t offset = range.begin;
    while (offset < range.end) {
        Ref object = ref_at_offset(offset);
        bool is_blank = *(const uint64_t *)object_header(object) == 0;
        if (!is_blank)
            walker->visit(object, walker->context);
        else if (walker->visit_blank)
            walker->visit_blank(offset, walker->context);
        offset += is_blank ? WORD_SIZE : object_size(object);
    }
    if (offset > range.end && range.begin < range.end)
        fatal_fault("an object runs past %#zx", range.end);
}

static void walk_space(const HeapWalker *walker, const Space *space) {
    size_t begin = space->begin;
    for (size_t i = 0; i < space->gaps.count; i++) {
        walk_range(walker, (Range){begin, space->gaps.items[i].begin});
        begin = space->gaps.items[i].end;
    }
    walk_range(walker, (Range){begin, space->top});
}

void walk_heap(const HeapWalker *walker) {
    large_sort();
    settled_visit(walker->visit, walker->context);
    walk_range(walker, (Range){WORD_SIZE, heap.image_size});
    walk_space(walker, &heap.survivors[0]);
    walk_space(walker, &heap.eden);
    walk_space(walker, &heap.survivors[1]);
    walk_space(walker, &heap.old);
    for (size_t i = 0; i < heap.large.objects.count; i++)
        walker->visit(large_ref(&heap.large.objects.items[i]), walker->context);
}
