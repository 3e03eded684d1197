/* The sizes of objects, and the places of their references. */
#ifndef AOTC_RUNTIME_HEAP_OBJECTS_H
#define AOTC_RUNTIME_HEAP_OBJECTS_H

#include "runtime/heap/heap.h"

#include <sys/param.h>

/* For the functions that take a visitor, and the visitors of hot loops: each use becomes a loop of
 * its own, without calls. */
#define HEAP_INLINE static inline __attribute__((always_inline))

/* How many objects a tracer asks the processor for before it reads the first. */
enum { PREFETCH_DISTANCE = 8 };

typedef void SlotVisitor(Ref *slot, void *context);

static inline size_t slot_offset(const Ref *slot) {
    return (size_t)((const uint8_t *)slot - aotc_heap_base);
}

static inline size_t array_size_for(const TypeRecord *type, int32_t length) {
    size_t size = sizeof(ArrayHeader) + ((size_t)length << type->element_shift);
    return (size + WORD_SIZE - 1) & ~(size_t)(WORD_SIZE - 1);
}

static inline size_t object_size(Ref object) {
    const TypeRecord *type = object_type(object);
    return type->shape == SHAPE_INSTANCE ? type->size : array_size_for(type, array_length(object));
}

static inline Range object_range(Ref object) {
    return (Range){ref_offset(object), ref_offset(object) + object_size(object)};
}

static inline bool type_has_references(const TypeRecord *type) {
    if (type->shape == SHAPE_INSTANCE) return aotc_reference_maps[type->reference_map] != 0;
    return type->shape == SHAPE_REFERENCE_ARRAY;
}

/* Visits every field of an instance, but of an array only the elements within `window`. */
HEAP_INLINE void object_visit_window(Ref object, Range window, SlotVisitor *visit, void *context) {
    const TypeRecord *type = object_type(object);
    if (type->shape == SHAPE_INSTANCE) {
        uint8_t *fields = object_field(object, 0);
        for (const uint32_t *map = &aotc_reference_maps[type->reference_map]; *map; map++)
            visit((Ref *)(fields + *map), context);
    } else if (type->shape == SHAPE_REFERENCE_ARRAY) {
        size_t begin = ref_offset(object) + sizeof(ArrayHeader);
        size_t end = MIN(begin + (size_t)array_length(object) * sizeof(Ref), window.end);
        for (size_t offset = MAX(begin, window.begin); offset < end; offset += sizeof(Ref))
            visit((Ref *)(aotc_heap_base + offset), context);
    }
}

HEAP_INLINE void object_visit(Ref object, SlotVisitor *visit, void *context) {
    object_visit_window(object, (Range){0, SIZE_MAX}, visit, context);
}

#endif
