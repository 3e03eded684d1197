/* What a program can do with any Class object: list an enum's constants, and make arrays. */
#include "reflect.h"

#include <string.h>

enum { NESTED_ARRAY_DIMENSIONS = 4 };

/* ---- Enums ---- */

static bool is_enum(const aotc_type *type) {
    return aotc_type_access(type) & AOTC_ACC_ENUM && aotc_type_super(type) &&
           strcmp(aotc_type_name(aotc_type_super(type)), "java/lang/Enum") == 0;
}

static void build_values(aotc_build *build, aotc_graph *graph, void *values) {
    aotc_emit_return(build, graph, aotc_emit_call(build, graph, values, NULL, 0));
}

static aotc_object *new_values_caller(aotc_build *build, aotc_method *values) {
    const char *name =
        aotc_format(build, "aotc/reflect/EnumValues/%s", aotc_type_name(aotc_method_owner(values)));
    aotc_type *type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                     reflect_type(build, "EnumValues"), NULL, 0, NULL);
    aotc_method *invoke =
        aotc_add_method(build, type, "invoke", "()Ljava/lang/Object;", AOTC_ACC_PUBLIC);
    aotc_build_body(build, invoke, build_values, values);
    aotc_add_method_flags(build, invoke, AOTC_METHOD_HIDDEN);
    return aotc_new_instance(build, type);
}

void class_objects_fill(aotc_build *build, aotc_object *object, aotc_type *type) {
    reflect_set_integer(build, object, "hasPlainConstructor",
                        aotc_find_method(build, type, "<init>", "()V") != NULL);
    if (!is_enum(type)) return;

    const char *descriptor = aotc_format(build, "()[L%s;", aotc_type_name(type));
    aotc_method *values = aotc_find_method(build, type, "values", descriptor);
    if (values && aotc_method_access(values) & AOTC_ACC_STATIC)
        reflect_set_object(build, object, "enumValues", new_values_caller(build, values));
}

/* ---- Arrays ---- */

static void keep_arrays(aotc_build *build, aotc_type *type, size_t dimensions) {
    if (aotc_type_kind(type) == 'V') return;
    while (dimensions-- > 0 && strspn(aotc_type_name(type), "[") < UINT8_MAX) {
        type = aotc_array_type(build, type);
        if (!aotc_type_is_reachable(build, type)) reflect_mark(build, type, "kept for reflection");
        aotc_reach_instances(build, type);
    }
}

static bool is_basic(const aotc_type *type) {
    const char *name = aotc_type_name(type);
    return aotc_type_pool_size(type) > 0 && reflect_starts_with(name, "java/lang/") &&
           strrchr(name, '/') == name + strlen("java/lang");
}

/* Every type that the program can meet gets one dimension more, and the likely ones get several,
 * since code also nests arrays one step at a time. */
static size_t guess_dimensions(aotc_build *build, aotc_type *type, size_t dimensions) {
    if (aotc_type_kind(type) != 'L') return NESTED_ARRAY_DIMENSIONS + 1;
    bool has_file = aotc_type_pool_size(type) > 0;
    if (has_file && (facts_is_own(build, type) || facts_is_literal(build, type)))
        return NESTED_ARRAY_DIMENSIONS;
    if (is_basic(type)) return dimensions;
    if (has_file && reflect_is_application(type)) return 1;
    bool is_ours = reflect_starts_with(aotc_type_name(type), "aotc/") ||
                   aotc_recall(build, type, "kept for reflection");
    bool is_seen =
        aotc_type_access(type) & AOTC_ACC_PUBLIC || aotc_type_is_instantiated(build, type);
    return is_seen && !is_ours ? 1 : 0;
}

static void keep_array_types(aotc_build *build, Lookup lookup, size_t dimensions) {
    const State *state = aotc_state(build);
    const Flow *flow = &state->flows[lookup];
    for (size_t i = 0; i < flow->constants.count; i++)
        keep_arrays(build, aotc_object_mirrored_type(flow->constants.items[i]), dimensions);
    if (open_world_is_on(build)) return;
    for (size_t i = 0; reflect_guesses(build, flow) && i < state->types.count; i++)
        keep_arrays(build, state->types.items[i],
                    guess_dimensions(build, state->types.items[i], dimensions));
}

void class_objects_keep_arrays(aotc_build *build) {
    keep_array_types(build, LOOKUP_ARRAY, 1);
    keep_array_types(build, LOOKUP_NESTED_ARRAY, NESTED_ARRAY_DIMENSIONS);
}
