/* Copies between objects: System.arraycopy and Object.clone. */
#include "runtime/heap/cards.h"
#include "runtime/threads/blocking.h"

/* memmove may copy byte by byte, and a racing thread must never see half of a Ref. Being volatile
 * keeps these loops from becoming that call. */
typedef volatile uint32_t Single;
typedef volatile uint32_t Quad __attribute__((vector_size(16), aligned(4)));

static void copy_upwards(Single *to, const Single *from, size_t count) {
    size_t i = 0;
    for (; i + 4 <= count; i += 4)
        *(Quad *)(to + i) = *(const Quad *)(from + i);
    for (; i < count; i++)
        to[i] = from[i];
}

static void copy_downwards(Single *to, const Single *from, size_t count) {
    for (; count >= 4; count -= 4)
        *(Quad *)(to + count - 4) = *(const Quad *)(from + count - 4);
    for (; count > 0; count--)
        to[count - 1] = from[count - 1];
}

static void copy_references(void *to, const void *from, size_t size) {
    if ((uintptr_t)to - (uintptr_t)from >= size)
        copy_upwards(to, from, size / sizeof(Ref));
    else
        copy_downwards(to, from, size / sizeof(Ref));
}

void aotc_copy_elements(Ref from, int32_t from_index, Ref to, int32_t to_index, int32_t count) {
    const TypeRecord *type = object_type(to);
    const uint8_t *source =
        (uint8_t *)array_data(from) + ((size_t)from_index << type->element_shift);
    uint8_t *target = (uint8_t *)array_data(to) + ((size_t)to_index << type->element_shift);
    size_t size = (size_t)count << type->element_shift;
    if (type->shape != SHAPE_REFERENCE_ARRAY) {
        memmove(target, source, size);
    } else if (count > 0) {
        copy_references(target, source, size);
        size_t begin = (size_t)(target - aotc_heap_base);
        if (!heap_is_in_young_space(begin)) cards_dirty((Range){begin, begin + size});
    }
}

/* Like any new object, the copy needs no card marks. */
Ref aotc_clone(Ref object) {
    uint32_t type = object_header(object)->type;
    bool is_instance = aotc_types[type].shape == SHAPE_INSTANCE;
    blocking_hold(&object);
    Ref copy = is_instance ? aotc_allocate_instance(type)
                           : aotc_allocate_array(type, array_length(object));

    size_t skipped = is_instance ? sizeof(ObjectHeader) : sizeof(ArrayHeader);
    size_t size = object_size(object) - skipped;
    if (aotc_types[type].shape == SHAPE_PRIMITIVE_ARRAY)
        memcpy(object_field(copy, skipped), object_field(object, skipped), size);
    else
        copy_references(object_field(copy, skipped), object_field(object, skipped), size);
    __atomic_thread_fence(__ATOMIC_RELEASE);
    return copy;
}
