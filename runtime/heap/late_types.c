/* Gives out the ids of late types, and takes them back. */
#include "runtime/heap/late_types.h"

#include <string.h>

LateTypes late_types;

/* A free record has no Class, and its `size` leads to the next. */
static uint32_t first_free;

void late_types_start(void) {
    if (!aotc_compiled_types) return;
    int32_t moved = (int32_t)((intptr_t)aotc_compiled_types - (intptr_t)aotc_types);
    for (uint32_t type = 0; type < aotc_type_count; type++) {
        TypeRecord record = aotc_compiled_types[type];
        bool has_code = record.initializer != TYPE_INITIALIZED &&
                        record.initializer != TYPE_INITIALIZER_LEFT_OUT;
        record.initializer += has_code ? moved : 0;
        aotc_types[type] = record;
    }
    memcpy(aotc_reference_maps, aotc_compiled_maps, aotc_compiled_map_count * sizeof(uint32_t));
}

uint32_t late_types_add(TypeRecord record) {
    if (!first_free && late_types.count == LAYOUT_LATE_TYPE_LIMIT) return 0;
    uint32_t type = first_free ? first_free : aotc_type_count + late_types.count++;
    if (first_free) first_free = aotc_types[type].size;
    aotc_types[type] = record;
    return type;
}

void late_types_visit(SlotVisitor *visit, void *context) {
    for (uint32_t i = 0; i < late_types.count; i++)
        visit(&aotc_types[aotc_type_count + i].class_object, context);
}

void late_types_sweep(bool (*is_reached)(Ref object, void *context)) {
    for (uint32_t i = late_types.count; i-- > 0;) {
        uint32_t type = aotc_type_count + i;
        TypeRecord *record = &aotc_types[type];
        if (ref_is_null(record->class_object) || is_reached(record->class_object, NULL)) continue;
        late_types.unload(type);
        *record = (TypeRecord){.size = first_free};
        first_free = type;
    }
}
