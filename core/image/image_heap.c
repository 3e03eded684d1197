/* Chooses the objects of the image heap, and lays them out.
 *
 * The image keeps only what its compiled code can get at, which is less than analysis found: many
 * objects were needed only to fold constants. */
#include "image/image_heap.h"

#include <string.h>

ImageHeap image_heap_start(const HostedUniverse *universe, Arena *arena) {
    return (ImageHeap){
        .universe = universe,
        .arena = arena,
        .is_kept = ARENA_ARRAY(arena, bool, universe->objects.count),
        .places = ARENA_ARRAY(arena, Ref, universe->objects.count),
    };
}

void image_heap_keep(ImageHeap *heap, IrId object) {
    if (!object || heap->is_kept[object]) return;
    heap->is_kept[object] = true;
    VECTOR_PUSH(heap->arena, heap->objects, heap->universe->objects.items[object]);
}

static uint32_t slot_count(const HostedObject *object) {
    const HostedType *element = object->type->component;
    if (!element) return object->type->references.count;
    return element->source->kind == KIND_REFERENCE ? (uint32_t)object->source->length : 0;
}

static ReferenceSlot slot_at(const HostedObject *object, uint32_t index) {
    if (!object->type->component) return object->type->references.items[index];
    return (ReferenceSlot){heap_element_offset(object->source, (int32_t)index), true};
}

/* The hosted id of what the slot refers to in the image, or 0. */
static IrId referent(const ImageHeap *heap, const HostedObject *object, ReferenceSlot slot) {
    if (!slot.is_read) return 0;
    IrId id = (IrId)heap_load(object->source, slot.offset, KIND_REFERENCE);
    IrId hosted = hosted_translate(heap->universe, IR_OBJECT, id);
    if (id && !hosted)
        diagnostics_internal_error("a %s refers at offset %u to a %s, which analysis did not reach",
                                   object->type->source->name, slot.offset,
                                   heap->universe->heap->objects.items[id]->type->name);
    return hosted;
}

static bool is_likely_written(const HostedObject *object) {
    if (!object->type->component) return object->type->is_mutable;
    return !object->source->is_stable && object->source->length > 0;
}

/* Objects that will be written come first, so that few pages are copied and few cards are dirty. */
void image_heap_place(ImageHeap *heap) {
    VECTOR_EACH(object, heap->objects)
        for (uint32_t i = 0, count = slot_count(object); i < count; i++)
            image_heap_keep(heap, referent(heap, object, slot_at(object, i)));

    uint32_t count = heap->objects.count;
    const HostedObject **found = (const HostedObject **)arena_copy(
        heap->arena, (const void *)heap->objects.items, count * sizeof(HostedObject *));
    heap->objects.count = 0;
    heap->size = 1U << LAYOUT_WORD_SHIFT;
    for (int written = 1; written >= 0; written--) {
        for (uint32_t i = 0; i < count; i++) {
            if (is_likely_written(found[i]) != written) continue;
            heap->places[found[i]->id] = (Ref){(uint32_t)(heap->size >> LAYOUT_WORD_SHIFT)};
            heap->size += found[i]->source->size;
            VECTOR_PUSH(heap->arena, heap->objects, found[i]);
        }
    }
}

static uint64_t offset_of(const ImageHeap *heap, const HostedObject *object) {
    return (uint64_t)heap->places[object->id].bits << LAYOUT_WORD_SHIFT;
}

static void write_object(const ImageHeap *heap, const HostedObject *object, uint8_t *bytes) {
    const HeapObject *source = object->source;
    memcpy(bytes, source->bytes, source->size);
    ObjectHeader header = {object->type->id, source->identity_hash << LAYOUT_HASH_SHIFT};
    memcpy(bytes, &header, sizeof header);
    if (object->type->component)
        memcpy(bytes + offsetof(ArrayHeader, length), &source->length, sizeof source->length);
    for (uint32_t i = 0, count = slot_count(object); i < count; i++) {
        ReferenceSlot slot = slot_at(object, i);
        memcpy(bytes + slot.offset, &heap->places[referent(heap, object, slot)], sizeof(Ref));
    }
    if (object->mirrored)
        memcpy(bytes + heap->universe->type_id_field->offset, &object->mirrored->id,
               sizeof(uint32_t));
}

void image_heap_write(const ImageHeap *heap, uint32_t page_size, Buffer *out) {
    const uint64_t mask = page_size - 1;
    uint8_t *bytes = buffer_extend(out, (heap->size + mask) & ~mask);
    VECTOR_EACH(object, heap->objects)
        write_object(heap, object, bytes + offset_of(heap, object));
}

void image_heap_write_cards(const ImageHeap *heap, Buffer *out) {
    uint64_t card_start = 0;
    VECTOR_EACH(object, heap->objects) {
        uint64_t end = offset_of(heap, object) + object->source->size;
        for (; card_start < end; card_start += 1U << LAYOUT_CARD_SHIFT)
            buffer_append(out, &heap->places[object->id], sizeof(Ref));
    }
}
