/* Reads and writes Java objects from C.
 *
 * An object may move at a safepoint, unless the thread's stack or registers hold its Ref or an
 * address inside it. Neither may be kept anywhere else. */
#ifndef AOTC_RUNTIME_OBJECT_H
#define AOTC_RUNTIME_OBJECT_H

#include "runtime/layout.h"

#include <stdbool.h>
#include <stddef.h>

#define REF_NULL ((Ref){0})

static inline bool ref_is_null(Ref object) {
    return object.bits == 0;
}

/* The object's distance from the heap base, in bytes. */
static inline size_t ref_offset(Ref object) {
    return (size_t)object.bits << LAYOUT_WORD_SHIFT;
}

static inline Ref ref_at_offset(size_t offset) {
    return (Ref){(uint32_t)(offset >> LAYOUT_WORD_SHIFT)};
}

static inline ObjectHeader *object_header(Ref object) {
    return (ObjectHeader *)(aotc_heap_base + ref_offset(object));
}

static inline const TypeRecord *object_type(Ref object) {
    return &aotc_types[object_header(object)->type];
}

/* The field that lies `offset` bytes from the start of the header. */
static inline void *object_field(Ref object, size_t offset) {
    return aotc_heap_base + ref_offset(object) + offset;
}

/* The same, or the address `offset` when there is no object. */
static inline uint8_t *object_place(Ref object, int64_t offset) {
    return ref_is_null(object) ? (uint8_t *)(intptr_t)offset : object_field(object, (size_t)offset);
}

static inline int32_t array_length(Ref array) {
    return ((const ArrayHeader *)object_header(array))->length;
}

static inline void *array_data(Ref array) {
    return object_field(array, sizeof(ArrayHeader));
}

/* The card that covers a byte offset from the heap base. */
static inline uint8_t *card_at(size_t offset) {
    return aotc_heap_base - LAYOUT_CARD_TABLE_SIZE + (offset >> LAYOUT_CARD_SHIFT);
}

/* Stores into a field or an element, and tells the collector. */
static inline void object_store_reference(Ref *slot, Ref value) {
    __atomic_store_n(&slot->bits, value.bits, __ATOMIC_RELAXED);
    *card_at((size_t)((uint8_t *)slot - aotc_heap_base)) = LAYOUT_CARD_DIRTY;
}

#endif
