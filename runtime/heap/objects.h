/* The sizes of objects, and the places of their references. */
#ifndef AOTC_RUNTIME_HEAP_OBJECTS_H
#define AOTC_RUNTIME_HEAP_OBJECTS_H

#include "runtime/heap/heap.h"

#include <sys/param.h>

/* For the functions that take a visitor, and the visitors of hot loops: each use becomes a loop of
 * its own, without calls. */
#define HEAP_INLINE static inline __attribute__((always_inline))

typedef void SlotVisitor(Ref *slot, void *context);

static inline size_t slot_offset(const Ref *slot) {
    return (size_t)((const uint8_t *)slot - aotc_heap_base);
}

static inline size_t array_size_for(const TypeRecord *type, int32_t length) {
    size_t size = sizeof(ArrayHeader) + ((size_t)length << type->element_shift);
    return (size + WORD_SIZE - 1) & ~(size_t)(WORD_SIZE - 1);
}

static inline size_t object_size_as(Ref object, const TypeRecord *type) {
    return type->shape == SHAPE_INSTANCE ? type->size : array_size_for(type, array_length(object));
}

static inline size_t object_size(Ref object) {
    return object_size_as(object, object_type(object));
}

static inline Range object_range(Ref object) {
    return (Range){ref_offset(object), ref_offset(object) + object_size(object)};
}

/* Enough for a small object, which may lie across two cache lines. */
HEAP_INLINE void object_prefetch(size_t offset) {
    __builtin_prefetch(aotc_heap_base + offset);
    __builtin_prefetch(aotc_heap_base + offset + CACHE_LINE_SIZE / 2 - 1);
}

static inline bool type_has_references(const TypeRecord *type) {
    if (type->shape == SHAPE_INSTANCE) return aotc_reference_maps[type->reference_map] != 0;
    return type->shape == SHAPE_REFERENCE_ARRAY;
}

HEAP_INLINE void instance_visit(Ref object, const TypeRecord *type, SlotVisitor *visit,
                                void *context) {
    uint8_t *fields = object_field(object, 0);
    for (const uint32_t *map = &aotc_reference_maps[type->reference_map]; *map; map++)
        visit((Ref *)(fields + *map), context);
}

/* Of an array of references. */
static inline Range array_elements_in(Ref array, Range window) {
    size_t begin = ref_offset(array) + sizeof(ArrayHeader);
    size_t end = MIN(begin + (size_t)array_length(array) * sizeof(Ref), window.end);
    return (Range){MIN(MAX(begin, window.begin), end), end};
}

/* Visits every field of an instance, but of an array only the elements within `window`. */
HEAP_INLINE void object_visit_window(Ref object, Range window, SlotVisitor *visit, void *context) {
    const TypeRecord *type = object_type(object);
    if (type->shape == SHAPE_INSTANCE) {
        instance_visit(object, type, visit, context);
    } else if (type->shape == SHAPE_REFERENCE_ARRAY) {
        Range elements = array_elements_in(object, window);
        for (size_t offset = elements.begin; offset < elements.end; offset += sizeof(Ref))
            visit((Ref *)(aotc_heap_base + offset), context);
    }
}

HEAP_INLINE void object_visit(Ref object, SlotVisitor *visit, void *context) {
    object_visit_window(object, RANGE_OF_ALL, visit, context);
}

#endif
