/* Answers questions from the image's table of types. */
#include "runtime/heap/late_types.h"
#include "runtime/interface.h"

static bool check_late_subtype(uint32_t type, uint32_t supertype) {
    const TypeRecord *record = &aotc_types[supertype];
    if (type_is_late(supertype) && record->mark) return aotc_check_subtype(type, record->mark_row);
    if (type == supertype) return true;
    if (record->component) return aotc_check_subtype(aotc_types[type].component, record->component);
    const uint32_t *next = type_is_late(type) ? late_types.links[type].supertypes : NULL;
    while (next && *next && *next != supertype)
        next++;
    return next && *next;
}

int32_t aotc_check_subtype(uint32_t type, uint32_t supertype) {
    if (type_is_late(type) || type_is_late(supertype)) return check_late_subtype(type, supertype);
    const TypeRecord *record = &aotc_types[supertype];
    if (record->subtype_count > 0) return type - supertype < record->subtype_count;
    return aotc_type_marks[(uint64_t)record->mark_row + type] == record->mark;
}

int32_t aotc_is_instance(Ref object, uint32_t type) {
    return object.bits && aotc_check_subtype(object_header(object)->type, type);
}

int32_t aotc_can_cast(Ref object, uint32_t type) {
    return !object.bits || aotc_check_subtype(object_header(object)->type, type);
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
