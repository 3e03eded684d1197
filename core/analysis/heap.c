/* Makes objects at build time, and reads and writes their bytes. Hosts and targets alike are
 * little-endian. */
#include "analysis/heap.h"

#include "runtime/layout.h"

#include <string.h>

Heap *heap_new(Loader *loader) {
    Heap *heap = ARENA_NEW(loader->arena, Heap);
    heap->loader = loader;
    VECTOR_PUSH(loader->arena, heap->objects, NULL);
    return heap;
}

static HeapObject *allocate(Heap *heap, JavaType *type, int32_t length, uint32_t size) {
    Arena *arena = heap->loader->arena;
    size = (size + 7) & ~UINT32_C(7);
    HeapObject *object = ARENA_NEW(arena, HeapObject);
    *object = (HeapObject){
        .id = heap->objects.count,
        .type = type,
        .length = length,
        .size = size,
        .bytes = arena_allocate(arena, size),
    };
    VECTOR_PUSH(arena, heap->objects, object);
    return object;
}

HeapObject *heap_new_instance(Heap *heap, JavaType *type) {
    loader_lay_out(heap->loader, type);
    return allocate(heap, type, -1, type->instance_size);
}

HeapObject *heap_new_array(Heap *heap, JavaType *type, int32_t length) {
    uint32_t size = sizeof(ArrayHeader) + (uint32_t)length * kind_size(type->component->kind);
    return allocate(heap, type, length, size);
}

HeapObject *heap_string(Heap *heap, const char *text) {
    Loader *loader = heap->loader;
    Symbol symbol = symbol_intern(loader->symbols, text);
    HeapObject *string = map_get(&heap->strings, MAP_KEY(symbol, 0));
    if (string) return string;

    string = heap_new_instance(heap, loader_core_type(loader, "java/lang/String"));
    string->text = symbol;
    map_put(loader->arena, &heap->strings, MAP_KEY(symbol, 0), string);
    if (heap->hooks.string_created) heap->hooks.string_created(heap->hooks.context, string, symbol);
    return string;
}

HeapObject *heap_class_object(Heap *heap, JavaType *type) {
    HeapObject *object = map_get(&heap->class_objects, MAP_KEY(type, 0));
    if (object) return object;

    object = heap_new_instance(heap, loader_core_type(heap->loader, "java/lang/Class"));
    object->mirrored = type;
    map_put(heap->loader->arena, &heap->class_objects, MAP_KEY(type, 0), object);
    if (heap->hooks.class_object_created)
        heap->hooks.class_object_created(heap->hooks.context, object, type);
    return object;
}

/* Multiples of an odd number never repeat, and those of the golden ratio spread evenly. */
uint32_t heap_identity_hash(Heap *heap, HeapObject *object) {
    while (object->identity_hash == 0)
        object->identity_hash = (++heap->hash_count * UINT32_C(0x9e3779b9)) >> LAYOUT_HASH_SHIFT;
    return object->identity_hash;
}

static int64_t extended(Kind kind, uint64_t bits) {
    bool is_signed = kind == KIND_BYTE || kind == KIND_SHORT || kind == KIND_INT;
    uint32_t unused = (64 - 8 * kind_size(kind)) % 64;
    return is_signed ? (int64_t)(bits << unused) >> unused : (int64_t)(bits << unused >> unused);
}

int64_t heap_load(const HeapObject *object, uint32_t offset, Kind kind) {
    uint64_t bits = 0;
    memcpy(&bits, object->bytes + offset, kind_size(kind));
    return extended(kind, bits);
}

void heap_store(HeapObject *object, uint32_t offset, Kind kind, int64_t bits) {
    memcpy(object->bytes + offset, &bits, kind_size(kind));
}

int64_t heap_load_field(const Heap *heap, const HeapObject *object, const JavaField *field) {
    if (object) return heap_load(object, field->offset, field->type.kind);
    return field->id < heap->statics.count ? heap->statics.items[field->id] : 0;
}

void heap_store_field(Heap *heap, HeapObject *object, const JavaField *field, int64_t bits) {
    if (object) {
        heap_store(object, field->offset, field->type.kind, bits);
        return;
    }
    while (heap->statics.count <= field->id)
        VECTOR_PUSH(heap->loader->arena, heap->statics, 0);
    heap->statics.items[field->id] = extended(field->type.kind, (uint64_t)bits);
}

void heap_mark_stable(Heap *heap, Kind kind, int64_t bits) {
    HeapObject *object = kind == KIND_REFERENCE ? heap->objects.items[bits] : NULL;
    if (!object || object->length < 0 || object->is_stable) return;
    object->is_stable = true;
    for (int32_t i = 0; object->type->component->component && i < object->length; i++)
        heap_mark_stable(heap, kind, heap_load(object, heap_element_offset(object, i), kind));
}

uint32_t heap_element_offset(const HeapObject *array, int32_t index) {
    return sizeof(ArrayHeader) + (uint32_t)index * kind_size(array->type->component->kind);
}

const char *heap_display_name(Arena *arena, const HeapObject *object) {
    if (object->text) return arena_format(arena, "\"%s\"", object->text);
    if (object->mirrored)
        return arena_format(arena, "%s.class", type_display_name(arena, object->mirrored));
    return arena_format(arena, "%s#%u", type_display_name(arena, object->type), object->id);
}
