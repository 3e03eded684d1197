/* The heap's state, which its parts share. docs/runtime.md explains the collector.
 *
 *     cards | image | survivors 0 | eden | survivors 1 | old ->      <- large | side tables
 *           ^ aotc_heap_base
 *
 * Every place is a byte offset from the base. Running threads change the state under `lock`, which
 * is never held across a safepoint. Collections change it with the world stopped. */
#ifndef AOTC_RUNTIME_HEAP_HEAP_H
#define AOTC_RUNTIME_HEAP_HEAP_H

#include "runtime/heap/space.h"
#include "runtime/object.h"

#include <pthread.h>

enum {
    WORD_SIZE = 1 << LAYOUT_WORD_SHIFT,
    CARD_SIZE = 1 << LAYOUT_CARD_SHIFT,
    CACHE_LINE_SIZE = 64,
    /* An object of this size or more has pages of its own, and never moves. */
    LARGE_OBJECT_SIZE = 128 << 10,
};

typedef struct {
    Range pages;
    uint8_t age; /* in young collections, up to LARGE_AGE_OLD */
    bool has_references;
} LargeObject;

enum { LARGE_AGE_OLD = 2 };

typedef struct {
    LIST_OF(LargeObject) objects; /* the highest first, once large_sort has run */
    RangeList gaps;               /* the highest first */
    size_t used, used_by_old;
    size_t stale_floor; /* free pages from here up may hold old bytes */
    size_t stale_size;  /* how many of them may be resident */
} LargeSpace;

/* Objects that have become old in the addresses of the young spaces: see settled.h. */
typedef struct {
    RangeList
        extents; /* whole cards, where `starts` has a bit for each; none unless there are any */
    size_t used;
    size_t footprint; /* of the pages that they lie in */
} SettledObjects;

typedef struct {
    size_t image_size;
    Space eden, survivors[2];
    unsigned to_space;    /* which of the survivors the next collection fills */
    RangeList pinned;     /* the young objects that the last collection left in place, in order */
    bool is_in_file;      /* its pages are shared ones: see heap.c */
    bool has_loose_holds; /* the last collection met some: see LAYOUT_LOOSE_HOLD */
    bool is_short_of_memory; /* so that this one ignores them */
    Space old;               /* its end is the lowest large object, or the heap's end */
    LargeSpace large;
    SettledObjects settled;
    _Atomic size_t parked_size; /* of continuations' frames, which count as if they were objects */
    size_t end;

    /* A bit for each word, and so a uint64_t for each card. It is set at every object that the
     * collector has placed or found, at the start of every piece taken from eden, and
     * here and there within those. */
    uint64_t *starts;
    /* All zero except during a full collection; see full.c. */
    uint64_t *live;
    uint32_t *destinations;

    uint64_t young_collections, full_collections;
    pthread_mutex_t lock;

    /* Only for the management beans. The peak is the most that was used before a collection. */
    uint64_t young_nanoseconds, full_nanoseconds;
    size_t used_after_collection, peak_used;
    int64_t reclaimed;
} Heap;

extern Heap heap;

/* Reserves the heap, and moves the image's objects to its base. `image` has its pages to itself,
 * and is unmapped afterwards. */
void heap_start(uint8_t *image, size_t image_size);

/* Asks for huge pages, apart from the first part of each space. */
void heap_use_huge_pages(void);

static inline size_t heap_young_begin(void) {
    return heap.survivors[0].begin;
}

static inline size_t heap_young_end(void) {
    return heap.survivors[1].end;
}

static inline bool heap_is_in_young_space(size_t offset) {
    return offset - heap_young_begin() < heap_young_end() - heap_young_begin();
}

static inline size_t heap_young_used(void) {
    return heap.eden.used + heap.survivors[0].used + heap.survivors[1].used;
}

static inline size_t heap_used(void) {
    return heap_young_used() + heap.settled.used + heap.old.used + heap.large.used +
           heap.parked_size;
}

#endif
