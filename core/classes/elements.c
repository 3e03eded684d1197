/* Questions about loaded types and their members. */
#include "classes/elements.h"

#include "classes/descriptor.h"
#include "support/text.h"

bool type_is_subtype(const JavaType *type, const JavaType *supertype) {
    while (type->component && supertype->component) {
        type = type->component;
        supertype = supertype->component;
    }
    VECTOR_EACH(inherited, type->supertypes)
        if (inherited == supertype) return true;
    return false;
}

bool type_is_leaf(const JavaType *type) {
    return type->component ? type_is_leaf(type->component) : (type->access & ACC_FINAL) != 0;
}

bool types_may_overlap(const JavaType *first, const JavaType *second) {
    if (type_is_subtype(first, second) || type_is_subtype(second, first)) return true;
    if (first->component && second->component)
        return types_may_overlap(first->component, second->component);
    if (first->component || second->component || ((first->access | second->access) & ACC_FINAL))
        return false;
    return type_is_interface(first) || type_is_interface(second);
}

JavaField *type_declared_field(const JavaType *type, Symbol name, Symbol descriptor) {
    VECTOR_EACH(field, type->fields)
        if (field->name == name && (!descriptor || field->descriptor == descriptor)) return field;
    return NULL;
}

JavaMethod *type_declared_method(const JavaType *type, Symbol name, Symbol descriptor) {
    VECTOR_EACH(method, type->methods)
        if (method->name == name && (!descriptor || method->descriptor == descriptor))
            return method;
    return NULL;
}

JavaMethod *method_variant(JavaMethod *method, Symbol key) {
    while (method && method->variant_key != key)
        method = method->next_variant;
    return method;
}

const char *type_display_name(Arena *arena, const JavaType *type) {
    if (!type->component) return text_replace_character(arena, type->name, '/', '.');
    return arena_format(arena, "%s[]", type_display_name(arena, type->component));
}

const char *field_display_name(Arena *arena, const JavaField *field) {
    return arena_format(arena, "%s.%s", type_display_name(arena, field->owner), field->name);
}

const char *method_body_name(Arena *arena, const JavaMethod *method) {
    const char *name = method_display_name(arena, method);
    if (method->wrapped) name = arena_format(arena, "%s [wrapper]", name);
    return method->variant_key ? arena_format(arena, "%s [%s]", name, method->variant_key) : name;
}

const char *method_display_name(Arena *arena, const JavaMethod *method) {
    Buffer name = {.arena = arena};
    buffer_format(&name, "%s.%s", type_display_name(arena, method->owner), method->name);
    descriptor_display_parameters(&name, method->descriptor);
    return buffer_text(&name);
}
