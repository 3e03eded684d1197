/* The API's access to objects that are made at build time. */
#include "api/state.h"
#include "runtime/layout.h"

aotc_object *aotc_new_instance(aotc_build *build, aotc_type *type) {
    if (!ADMIT(build, WHILE_ANALYZING, type) ||
        !EXPECT(build, api_is_concrete_class(type), "%s cannot have instances", type->name))
        return NULL;
    return heap_new_instance(build->host->heap, type);
}

aotc_object *aotc_new_array(aotc_build *build, aotc_type *array_type, size_t length) {
    if (!ADMIT(build, WHILE_ANALYZING, array_type) ||
        !EXPECT(build, array_type->component, "%s is no array type", array_type->name) ||
        !EXPECT(build,
                length <= LAYOUT_ARRAY_LENGTH_LIMIT &&
                    length * kind_size(array_type->component->kind) <= LAYOUT_ARRAY_LENGTH_LIMIT,
                "an array of %zu elements is past the limit of 2 GiB", length))
        return NULL;
    return heap_new_array(build->host->heap, array_type, (int32_t)length);
}

aotc_object *aotc_string(aotc_build *build, const char *text) {
    return ADMIT(build, WHILE_ANALYZING, text) ? heap_string(build->host->heap, text) : NULL;
}

aotc_object *aotc_class_object(aotc_build *build, aotc_type *type) {
    return ADMIT(build, WHILE_ANALYZING, type) ? heap_class_object(build->host->heap, type) : NULL;
}

aotc_type *aotc_object_type(const aotc_object *object) {
    return object ? object->type : NULL;
}

aotc_type *aotc_object_mirrored_type(const aotc_object *object) {
    return object ? object->mirrored : NULL;
}

const char *aotc_object_text(const aotc_object *object) {
    return object ? object->text : NULL;
}

int32_t aotc_identity_hash(aotc_build *build, aotc_object *object) {
    if (!api_check_phase(build, __func__, WHILE_ANALYZING) || !object) return 0;
    return (int32_t)heap_identity_hash(build->host->heap, object);
}

/* ---- Fields ---- */

static bool check_holder(aotc_build *build, const char *call, const HeapObject *object,
                         const JavaField *field) {
    if (field_is_static(field) ? !object : object && type_is_subtype(object->type, field->owner))
        return true;
    return api_refuse(build, call, "%s has no field %s", object ? object->type->name : "null",
                      aotc_field_display_name(build, field));
}

static bool check_value(aotc_build *build, const char *call, const HeapObject *value,
                        const JavaType *type) {
    if (!value || (type && type_is_subtype(value->type, type))) return true;
    return api_refuse(build, call, "an instance of %s cannot be stored as %s", value->type->name,
                      type ? type->name : "a missing class");
}

aotc_constant aotc_get_field(aotc_build *build, aotc_object *object, aotc_field *field) {
    if (!ADMIT(build, WHILE_ANALYZING, field) || !check_holder(build, __func__, object, field))
        return (aotc_constant){0};
    PluginHost *host = build->host;
    return api_constant(host, field->type.kind, heap_load_field(host->heap, object, field));
}

void aotc_set_field(aotc_build *build, aotc_object *object, aotc_field *field,
                    aotc_constant value) {
    if (!ADMIT(build, WHILE_ANALYZING, field) || !check_holder(build, __func__, object, field))
        return;
    PluginHost *host = build->host;
    HeapObject *stored = field->type.kind == KIND_REFERENCE ? value.object : NULL;
    if (stored && !check_value(build, __func__, stored,
                               loader_resolve_type(host->loader, field->type.name, NULL)))
        return;
    heap_store_field(host->heap, object, field, api_bits(field->type.kind, value));
    if (stored) analysis_note_store(host->universe, object, field, stored);
    if (field->flags & AOTC_FIELD_STABLE)
        heap_mark_stable(build->host->heap, field->type.kind, api_bits(field->type.kind, value));
}

/* ---- Arrays ---- */

size_t aotc_array_length(const aotc_object *array) {
    return array && array->length > 0 ? (size_t)array->length : 0;
}

static bool check_element(aotc_build *build, const char *call, const HeapObject *array,
                          size_t index) {
    const JavaType *component = array->type->component;
    if (!component || component->kind != KIND_REFERENCE)
        return api_refuse(build, call, "%s is no array of references", array->type->name);
    return index < aotc_array_length(array) ||
           api_refuse(build, call, "index %zu is past the length %d", index, array->length);
}

aotc_object *aotc_get_element(aotc_build *build, aotc_object *array, size_t index) {
    if (!ADMIT(build, WHILE_ANALYZING, array) || !check_element(build, __func__, array, index))
        return NULL;
    int64_t bits = heap_load(array, heap_element_offset(array, (int32_t)index), KIND_REFERENCE);
    return api_constant(build->host, KIND_REFERENCE, bits).object;
}

void aotc_set_element(aotc_build *build, aotc_object *array, size_t index, aotc_object *value) {
    if (!ADMIT(build, WHILE_ANALYZING, array) || !check_element(build, __func__, array, index) ||
        !check_value(build, __func__, value, array->type->component))
        return;
    heap_store(array, heap_element_offset(array, (int32_t)index), KIND_REFERENCE,
               value ? value->id : 0);
    if (value) analysis_note_store(build->host->universe, array, NULL, value);
}

void *aotc_array_data(aotc_object *array) {
    const JavaType *component = array ? array->type->component : NULL;
    if (!component || component->kind == KIND_REFERENCE) return NULL;
    return array->bytes + heap_element_offset(array, 0);
}
