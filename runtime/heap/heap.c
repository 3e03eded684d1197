/* Reserves the heap's addresses and divides them. The kernel supplies pages on first touch, so
 * this takes a few system calls whatever the size. */
#include "runtime/heap/heap.h"

#include "runtime/fatal.h"
#include "runtime/heap/policy.h"
#include "runtime/machine.h"

#include <errno.h>
#include <malloc.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* All that a Ref can reach, but for the very top. Every small negative int on a stack looks like a
 * Ref to there, and would pin the large objects. */
#define FULL_SIZE (((size_t)LAYOUT_CARD_TABLE_SIZE << LAYOUT_CARD_SHIFT) - (256 << 20))

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    SMALLEST_SIZE = 16 << 20,      /* beyond the image */
    ADDRESSES_PER_ARENA = 1 << 30, /* of which it takes 64 MiB */
    EDEN_SHARE = 32,
    SURVIVOR_SHARE = 512,
    TABLE_BYTES_PER_CARD = sizeof *heap.starts + sizeof *heap.live + sizeof *heap.destinations,
};

uint8_t *aotc_heap_base;
Heap heap;

/* Under strict overcommit, a private mapping counts in full from the start, while a file in memory
 * counts page by page. */
static uint8_t *map_untouched(size_t size) {
    int file = machine_overcommit_is_strict("/proc/sys/vm/overcommit_memory")
                   ? memfd_create("heap", MFD_CLOEXEC)
                   : -1;
    heap.is_in_file = file >= 0 && ftruncate(file, (off_t)size) == 0;
    int flags = heap.is_in_file ? MAP_SHARED : MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    uint8_t *mapping =
        mmap(NULL, size, PROT_READ | PROT_WRITE, flags, heap.is_in_file ? file : -1, 0);
    if (file >= 0) close(file);
    return mapping;
}

/* Only the first part of the card table is used by a smaller heap, but compiled code fixes its
 * distance from the base. */
static bool try_to_reserve(size_t size) {
    size_t cards = size / CARD_SIZE;
    size_t total = HUGE_PAGE_SIZE + LAYOUT_CARD_TABLE_SIZE + size + cards * TABLE_BYTES_PER_CARD;
    uint8_t *mapping = map_untouched(total);
    if (mapping == MAP_FAILED) return false;
    /* Where huge pages are the default, each table and space would start by taking one. */
    madvise(mapping, total, MADV_NOHUGEPAGE);
    aotc_heap_base = mapping + -(uintptr_t)mapping % HUGE_PAGE_SIZE + LAYOUT_CARD_TABLE_SIZE;
    heap.end = size;
    heap.starts = (uint64_t *)(aotc_heap_base + size);
    heap.live = heap.starts + cards;
    heap.destinations = (uint32_t *)(heap.live + cards);
    return true;
}

/* Under `ulimit -v`, half is left for stacks and for C. Left to itself, malloc would reserve an
 * arena of that for each thread, the collector's too. */
static void reserve(size_t smallest) {
    if (try_to_reserve(FULL_SIZE)) return;
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    size_t half = MIN(FULL_SIZE, limit.rlim_cur) / 2;
    mallopt(M_ARENA_MAX, 1 + (int)(half / ADDRESSES_PER_ARENA));
    for (size_t size = half; size >= smallest; size /= 2)
        if (try_to_reserve(size - size % HUGE_PAGE_SIZE)) return;
    fatal_error("cannot reserve addresses for the heap; raise the limit of `ulimit -v`");
}

static size_t lay_out(Space *space, size_t begin, size_t size) {
    *space = space_new((Range){begin, begin + roundup(size, HUGE_PAGE_SIZE)});
    return space->end;
}

void heap_start(uint8_t *image, size_t image_size) {
    size_t next = roundup(image_size + 1, HUGE_PAGE_SIZE);
    reserve(next + SMALLEST_SIZE);

    if (mremap(image, image_size, image_size, MREMAP_MAYMOVE | MREMAP_FIXED, aotc_heap_base) ==
        MAP_FAILED)
        fatal_error("cannot map the image's objects: %s", strerror(errno));
    heap.image_size = image_size;

    next = lay_out(&heap.survivors[0], next, heap.end / SURVIVOR_SHARE);
    next = lay_out(&heap.eden, next, heap.end / EDEN_SHARE);
    next = lay_out(&heap.survivors[1], next, heap.end / SURVIVOR_SHARE);
    lay_out(&heap.old, next, heap.end - next);
    heap.large.stale_floor = heap.end;
    pthread_mutex_init(&heap.lock, NULL);
    policy_start();
}

static void advise_huge_pages(size_t begin, size_t end) {
    if (begin < end) madvise(aotc_heap_base + begin, end - begin, MADV_HUGEPAGE);
}

/* A small program stays within the first parts, and so stays small. */
void heap_use_huge_pages(void) {
    advise_huge_pages(heap.eden.begin + HUGE_PAGE_SIZE, heap.eden.end);
    for (size_t i = 0; i < 2; i++)
        advise_huge_pages(heap.survivors[i].begin + HUGE_PAGE_SIZE, heap.survivors[i].end);
    advise_huge_pages(heap.old.begin + 2 * HUGE_PAGE_SIZE, heap.end - 2 * HUGE_PAGE_SIZE);
}
