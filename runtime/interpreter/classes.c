/* Makes the types and methods that the linker asks for, and frees those of unloaded classes. */
#include "runtime/interpreter/classes.h"

#include "classes/kind.h"
#include "runtime/interpreter/calls.h"
#include "runtime/interpreter/traces.h"
#include "targets/foreign.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Allocation {
    struct Allocation *next;
    uint64_t contents[];
} Allocation;

size_t late_objects_offset;
uint32_t late_boolean_array;

static void *allocate_zeroed(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) arena_out_of_memory();
    return memory;
}

void *late_class_allocate(LateClass *class, size_t size) {
    Allocation *allocation = allocate_zeroed(sizeof *allocation + size);
    allocation->next = atomic_exchange(&class->allocations, allocation);
    class->footprint += size;
    late_types.footprint += size;
    return allocation->contents;
}

void aotc_late_close(int64_t handle) {
    LateClass *class = (LateClass *)(intptr_t)handle;
    for (Allocation *next, *allocation = class->allocations; allocation; allocation = next) {
        next = allocation->next;
        free(allocation);
    }
    late_types.footprint -= class->footprint;
    arena_free(class->arena);
}

/* ---- Types ---- */

static void unload(uint32_t type) {
    TypeLinks *links = &late_types.links[type];
    if (links->class) aotc_late_close((intptr_t)links->class);
    calls_forget_dispatch(links->dispatch);
    free(links->supertypes);
    *links = (TypeLinks){0};
}

void aotc_late_start(int32_t objects_offset, uint32_t boolean_array) {
    late_boolean_array = boolean_array;
    late_objects_offset = (size_t)objects_offset;
    late_types.links =
        allocate_zeroed((aotc_type_count + (size_t)LAYOUT_LATE_TYPE_LIMIT) * sizeof(TypeLinks));
    late_types.unload = unload;
    traces_start();
}

static size_t size_of_ints(Ref array) {
    return (size_t)array_length(array) * sizeof(uint32_t);
}

int32_t aotc_late_add_map(Ref offsets) {
    static uint32_t used;
    uint32_t count = (uint32_t)array_length(offsets) + 1, map = aotc_compiled_map_count + used;
    if (used + count > LAYOUT_LATE_MAP_LIMIT) return -1;
    used += count;
    memcpy(&aotc_reference_maps[map], array_data(offsets), size_of_ints(offsets));
    return (int32_t)map;
}

static uint32_t add_type(TypeRecord record, Ref supertypes) {
    record.subtype_count = 1;
    record.mark_row = *(const uint32_t *)array_data(supertypes);
    uint32_t type = late_types_add(record);
    if (type)
        late_types.links[type].supertypes =
            memcpy(allocate_zeroed(size_of_ints(supertypes) + sizeof(uint32_t)),
                   array_data(supertypes), size_of_ints(supertypes));
    return type;
}

uint32_t aotc_late_add_class(Ref mirror, Ref supertypes, int32_t size, int32_t map,
                             int32_t is_twin) {
    TypeRecord record = {.class_object = mirror,
                         .size = (uint32_t)roundup(size, WORD_SIZE),
                         .reference_map = (uint32_t)map,
                         .initializer = TYPE_INITIALIZER_LEFT_OUT,
                         .mark = is_twin != 0,
                         .shape = size ? SHAPE_INSTANCE : SHAPE_NONE};
    return add_type(record, supertypes);
}

uint32_t aotc_late_add_array(Ref mirror, Ref supertypes, uint32_t component, int32_t element_size) {
    TypeRecord record = {.class_object = mirror,
                         .component = component,
                         .shape = element_size ? SHAPE_PRIMITIVE_ARRAY : SHAPE_REFERENCE_ARRAY,
                         .element_shift = (uint8_t)__builtin_ctz(
                             element_size ? (unsigned)element_size : sizeof(Ref))};
    return add_type(record, supertypes);
}

int32_t aotc_late_has_instances(uint32_t type) {
    return aotc_types[type].shape != SHAPE_NONE;
}

Ref aotc_late_allocate(uint32_t type) {
    return aotc_allocate_instance(type);
}

void aotc_late_attach(int64_t handle, uint32_t type, int32_t member_count) {
    LateClass *class = (LateClass *)(intptr_t)handle;
    class->type = type;
    class->methods =
        (LateMethod **)late_class_allocate(class, (size_t)member_count * sizeof(void *));
    late_types.links[type].class = class;
}

void aotc_late_name_fields(uint32_t type, Ref offsets) {
    TypeLinks *links = &late_types.links[type];
    const ClassFile *file = links->class->file;
    const uint32_t *places = array_data(offsets);
    NamedField *fields = late_class_allocate(links->class, file->fields.count * sizeof *fields);
    links->name = file->name;
    links->fields = fields;
    VECTOR_EACH(field, file->fields) {
        char kind = field.descriptor[0] == '[' ? KIND_REFERENCE : field.descriptor[0];
        if (places[field_index])
            fields[links->field_count++] =
                (NamedField){field.name, FIELD_IN_INSTANCE, kind, places[field_index]};
    }
}

/* ---- Methods ---- */

static void measure_arguments(LateMethod *method) {
    method->takes_only_words = !kind_is_floating((Kind)method->shape[0]);
    for (const char *kind = method->shape + 1; *kind; kind++) {
        bool is_wide = kind_size((Kind)*kind) == sizeof(int64_t);
        method->argument_slots += 1 + is_wide;
        method->takes_only_words &= !is_wide && *kind != KIND_FLOAT;
    }
    method->takes_only_words &= method->argument_slots <= CALLS_WORD_COUNT;
}

int64_t aotc_late_add_method(uint32_t type, int32_t number, int64_t name, Ref shape, int32_t flags,
                             int64_t entry, int32_t routine, int64_t code) {
    LateClass *class = late_types.links[type].class;
    LateMethod *method = late_class_allocate(class, sizeof *method + (size_t)array_length(shape));
    *method = (LateMethod){.owner = class,
                           .number = (uint32_t)number,
                           .flags = (uint32_t)flags,
                           .name = (const char *)(intptr_t)name,
                           .entry = (void (*)(void))(intptr_t)entry,
                           .routine = routine,
                           .code = (const Code *)(intptr_t)code};
    memcpy(method->shape, array_data(shape), (size_t)array_length(shape));
    measure_arguments(method);
    class->methods[number] = method;
    return (intptr_t)method;
}
