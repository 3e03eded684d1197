/* The natives of aotc.jdk.Memory, and Unsafe's memory outside the heap. */
#include "runtime/object.h"

#include <stdlib.h>
#include <string.h>

static uint8_t *place(Ref base, int64_t offset) {
    return ref_is_null(base) ? (uint8_t *)(intptr_t)offset : object_field(base, (size_t)offset);
}

void aotc_memory_copy(Ref from, int64_t from_offset, Ref to, int64_t to_offset, int64_t size) {
    memmove(place(to, to_offset), place(from, from_offset), (size_t)size);
}

void aotc_memory_fill(Ref base, int64_t offset, int64_t size, int32_t value) {
    memset(place(base, offset), value, (size_t)size);
}

/* Reverses the bytes of each element. */
void aotc_memory_swap(Ref base, int64_t offset, int64_t size, int64_t element_size) {
    uint8_t *element = place(base, offset);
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
    return (intptr_t)realloc(place(REF_NULL, address), (size_t)size);
}

void aotc_memory_free(int64_t address) {
    free(place(REF_NULL, address));
}
