/* The natives of aotc.jdk.Memory, and Unsafe's memory outside the heap. */
#include "runtime/object.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

void aotc_memory_copy(Ref from, int64_t from_offset, Ref to, int64_t to_offset, int64_t size) {
    memmove(object_place(to, to_offset), object_place(from, from_offset), (size_t)size);
}

void aotc_memory_fill(Ref base, int64_t offset, int64_t size, int32_t value) {
    memset(object_place(base, offset), value, (size_t)size);
}

/* The C library finds the stretch with the difference, and then words find the place. */
int64_t aotc_memory_common_prefix(Ref left, int64_t left_offset, Ref right, int64_t right_offset,
                                  int64_t size) {
    enum { STRETCH = 512, WORD = sizeof(uint64_t) };
    const uint8_t *first = object_place(left, left_offset),
                  *second = object_place(right, right_offset);
    int64_t same = 0;
    while (same < size && !memcmp(first + same, second + same, (size_t)MIN(size - same, STRETCH)))
        same += STRETCH;
    while (same + WORD <= size && !memcmp(first + same, second + same, WORD))
        same += WORD;
    while (same < size && first[same] == second[same])
        same++;
    return MIN(same, size);
}

/* Reverses the bytes of each element. */
void aotc_memory_swap(Ref base, int64_t offset, int64_t size, int64_t element_size) {
    uint8_t *element = object_place(base, offset);
    for (const uint8_t *end = element + size; element < end; element += element_size) {
        for (uint8_t *low = element, *high = element + element_size - 1; low < high;
             low++, high--) {
            uint8_t byte = *low;
            *low = *high;
            *high = byte;
        }
    }
}

int64_t aotc_memory_resize(int64_t address, int64_t size) {
    return (intptr_t)realloc(object_place(REF_NULL, address), (size_t)size);
}

void aotc_memory_free(int64_t address) {
    free(object_place(REF_NULL, address));
}
