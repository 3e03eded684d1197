/* Clears memory, and gives it back to the system. */
#include "runtime/heap/memory.h"

#include "runtime/heap/heap.h"
#include "runtime/layout.h"

#include <string.h>
#include <sys/mman.h>

enum { CHEAPER_TO_RELEASE = 1 << 20, POISON = 0xdb };

static size_t distance_to_page(const uint8_t *address) {
    return -(uintptr_t)address % MEMORY_PAGE_SIZE;
}

/* The system refuses when the process has locked its memory. */
static void release_pages(uint8_t *pages, size_t size) {
    if (madvise(pages, size, heap.is_in_file ? MADV_REMOVE : MADV_DONTNEED) != 0)
        memset(pages, 0, size);
}

void memory_release(Range range) {
    size_t begin = range.begin + distance_to_page(aotc_heap_base + range.begin);
    size_t end = range.end - range.end % MEMORY_PAGE_SIZE;
    if (begin < end) release_pages(aotc_heap_base + begin, end - begin);
}

void memory_clear_table(void *table, size_t size) {
    uint8_t *bytes = table;
    if (size < CHEAPER_TO_RELEASE) {
        memset(bytes, 0, size);
        return;
    }
    size_t head = distance_to_page(bytes), tail = (size - head) % MEMORY_PAGE_SIZE;
    memset(bytes, 0, head);
    release_pages(bytes + head, size - head - tail);
    memset(bytes + size - tail, 0, tail);
}

void memory_poison(Range range) {
    if (range.begin < range.end) memset(aotc_heap_base + range.begin, POISON, range_size(range));
}

int range_compare(const void *first, const void *second) {
    size_t a = ((const Range *)first)->begin, b = ((const Range *)second)->begin;
    return (a > b) - (a < b);
}
