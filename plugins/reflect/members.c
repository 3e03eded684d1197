/* What a program can do with a Class object: list an enum's constants, call the constructor without
 * parameters, and make arrays. Each call goes through a generated class with one method. */
#include "reflect.h"

#include <string.h>

enum { NESTED_ARRAY_DIMENSIONS = 4 };

static aotc_object *new_accessor(aotc_build *build, const char *base, aotc_method *method,
                                 aotc_body_builder *builder) {
    const char *name =
        aotc_format(build, "aotc/reflect/%s/%s", base, aotc_type_name(aotc_method_owner(method)));
    aotc_type *type = aotc_new_class(build, name, ACC_FINAL | ACC_SYNTHETIC,
                                     reflect_type(build, base), NULL, 0, NULL);
    aotc_method *invoke =
        aotc_add_method(build, type, "invoke", "()Ljava/lang/Object;", ACC_PUBLIC);
    aotc_build_body(build, invoke, builder, method);
    aotc_add_method_flags(build, invoke, AOTC_METHOD_HIDDEN);
    return aotc_new_instance(build, type);
}

/* ---- Enums ---- */

static bool is_enum(const aotc_type *type) {
    return aotc_type_access(type) & ACC_ENUM && aotc_type_super(type) &&
           strcmp(aotc_type_name(aotc_type_super(type)), "java/lang/Enum") == 0;
}

static void build_values(aotc_build *build, aotc_graph *graph, void *values) {
    aotc_emit_return(build, graph, aotc_emit_call(build, graph, values, NULL, 0));
}

void members_fill_class_object(aotc_build *build, aotc_object *object, aotc_type *type) {
    aotc_type *class_type = aotc_object_type(object);
    bool has_plain_constructor = aotc_find_method(build, type, "<init>", "()V") != NULL;
    reflect_set(build, object, class_type, "hasPlainConstructor",
                (aotc_constant){.integer = has_plain_constructor});
    if (!is_enum(type)) return;

    const char *descriptor = aotc_format(build, "()[L%s;", aotc_type_name(type));
    aotc_method *values = aotc_find_method(build, type, "values", descriptor);
    if (!values || !(aotc_method_access(values) & ACC_STATIC)) return;
    aotc_object *accessor = new_accessor(build, "EnumValues", values, build_values);
    reflect_set(build, object, class_type, "enumValues", (aotc_constant){.object = accessor});
}

/* ---- Constructors ---- */

static void build_construction(aotc_build *build, aotc_graph *graph, void *constructor) {
    aotc_type *type = aotc_method_owner(constructor);
    if (aotc_type_access(type) & ACC_ABSTRACT) {
        aotc_emit_failure(build, graph, "java/lang/InstantiationError",
                          aotc_type_display_name(build, type));
        return;
    }
    aotc_value *instance = aotc_emit_new(build, graph, type);
    aotc_emit_call(build, graph, constructor, &instance, 1);
    aotc_emit_return(build, graph, instance);
}

/* The text of the constant that an attribute's `index`th pair of bytes names, or NULL. */
static const char *attribute_text(aotc_method *method, const char *attribute, size_t index) {
    aotc_bytes bytes = aotc_method_attribute(method, attribute);
    if (2 * index + 2 > bytes.size) return NULL;
    size_t constant = bytes.data[2 * index] << 8 | bytes.data[2 * index + 1];
    return aotc_type_pool_entry(aotc_method_owner(method), constant).text;
}

static aotc_object *exception_types(aotc_build *build, aotc_method *method) {
    List types = {0};
    const char *name = NULL;
    for (size_t i = 1; (name = attribute_text(method, "Exceptions", i)); i++) {
        aotc_type *type = aotc_find_type(build, name);
        if (type) list_push(build, &types, type);
    }
    aotc_object *array =
        aotc_new_array(build, aotc_find_type(build, "[Ljava/lang/Class;"), types.count);
    for (size_t i = 0; i < types.count; i++)
        aotc_set_element(build, array, i, aotc_class_object(build, types.items[i]));
    return array;
}

static void keep_constructor(aotc_build *build, aotc_type *type) {
    aotc_method *constructor = aotc_find_method(build, type, "<init>", "()V");
    if (!constructor || !reflect_mark(build, constructor, "kept")) return;
    aotc_reach_initializer(build, type);

    aotc_type *base = reflect_type(build, "PlainConstructor");
    aotc_object *accessor =
        new_accessor(build, "PlainConstructor", constructor, build_construction);
    aotc_object *owner = aotc_class_object(build, type);
    const char *signature = attribute_text(constructor, "Signature", 0);
    reflect_set(build, accessor, base, "owner", (aotc_constant){.object = owner});
    reflect_set(build, accessor, base, "modifiers",
                (aotc_constant){.integer = aotc_method_access(constructor)});
    reflect_set(build, accessor, base, "exceptionTypes",
                (aotc_constant){.object = exception_types(build, constructor)});
    reflect_set(build, accessor, base, "signature",
                (aotc_constant){.object = signature ? aotc_string(build, signature) : NULL});
    reflect_set(build, owner, aotc_object_type(owner), "plainConstructor",
                (aotc_constant){.object = accessor});
}

static void keep_constructors(aotc_build *build) {
    const State *state = aotc_state(build);
    const Flow *flow = &state->flows[LOOKUP_CONSTRUCTOR];
    aotc_type *class_type = aotc_find_type(build, "java/lang/Class");
    if (!aotc_field_is_read(build, aotc_find_field(build, class_type, "plainConstructor"))) return;

    for (size_t i = 0; i < state->named_types.count; i++)
        keep_constructor(build, state->named_types.items[i]);
    for (size_t i = 0; i < flow->constants.count; i++)
        keep_constructor(build, aotc_object_mirrored_type(flow->constants.items[i]));
    for (size_t i = 0; flow->computed_by_application && i < state->types.count; i++)
        if (reflect_is_application(state->types.items[i]))
            keep_constructor(build, state->types.items[i]);
}

/* ---- Arrays ---- */

static void keep_arrays(aotc_build *build, aotc_type *type, size_t dimensions) {
    if (aotc_type_kind(type) == 'V') return;
    while (dimensions-- > 0) {
        type = aotc_array_type(build, type);
        aotc_reach_instances(build, type);
    }
}

static bool is_likely_element(const aotc_type *type) {
    const char *name = aotc_type_name(type), *slash = strrchr(name, '/');
    if (aotc_type_kind(type) != 'L') return true;
    if (aotc_type_pool_size(type) == 0) return false;
    return reflect_is_application(type) ||
           (reflect_starts_with(name, "java/lang/") && slash == name + strlen("java/lang"));
}

static void keep_array_types(aotc_build *build, Lookup lookup, size_t dimensions) {
    const State *state = aotc_state(build);
    const Flow *flow = &state->flows[lookup];
    for (size_t i = 0; i < flow->constants.count; i++)
        keep_arrays(build, aotc_object_mirrored_type(flow->constants.items[i]), dimensions);
    for (size_t i = 0; flow->computed_by_application && i < state->types.count; i++)
        if (is_likely_element(state->types.items[i]))
            keep_arrays(build, state->types.items[i], dimensions);
}

void members_keep(aotc_build *build) {
    keep_constructors(build);
    keep_array_types(build, LOOKUP_ARRAY, 1);
    keep_array_types(build, LOOKUP_NESTED_ARRAY, NESTED_ARRAY_DIMENSIONS);
}
