/* Answers questions from the image's table of types. */
#include "runtime/interface.h"

int32_t aotc_check_subtype(uint32_t type, uint32_t supertype) {
    const TypeRecord *record = &aotc_types[supertype];
    if (record->subtype_count > 0) return type - supertype < record->subtype_count;
    return aotc_type_marks[(uint64_t)record->mark_row + type] == record->mark;
}

Ref aotc_class_of_type(uint32_t type) {
    return aotc_types[type].class_object;
}

int32_t aotc_initialize_type(uint32_t type) {
    const int32_t *distance = &aotc_types[type].initializer;
    if (*distance == TYPE_INITIALIZER_LEFT_OUT) return 0;
    if (*distance != TYPE_INITIALIZED) ((void (*)(void))((intptr_t)distance + *distance))();
    return 1;
}
