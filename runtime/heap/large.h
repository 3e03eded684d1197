/* Objects with pages of their own, at the top of the heap. They never move, and one that dies
 * young is freed by a young collection. */
#ifndef AOTC_RUNTIME_HEAP_LARGE_H
#define AOTC_RUNTIME_HEAP_LARGE_H

#include "runtime/heap/heap.h"

static inline bool large_holds(size_t offset) {
    return offset >= heap.old.end;
}

static inline Ref large_ref(const LargeObject *object) {
    return ref_at_offset(object->pages.begin);
}

/* What an object of this size takes from the heap. */
size_t large_footprint(size_t size);

/* The caller has checked that there is room. `*is_zero` says whether it may skip the clearing. */
Range large_take(size_t size, bool has_references, bool *is_zero);

/* Comes before the others in a collection. */
void large_sort(void);
/* The object whose pages hold `offset`, or null. */
Ref large_find(size_t offset);

/* The size of the young objects with references that the collection has kept. */
size_t large_young_scanned(void);

/* Frees the objects without STATUS_KEPT, and ages the rest. Only a full collection sweeps the old
 * ones, and it makes every survivor old. */
void large_sweep(bool is_full);

/* Gives the free pages back to the system, if they are more than `retained` bytes. */
void large_release(size_t retained);

#endif
