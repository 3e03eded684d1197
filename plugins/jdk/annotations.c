/* Gives the annotations of package aotc.jdk their meaning, on the classes of plugins. */
#include "jdk.h"

#include <string.h>

static const char *const order_names[] = {
    [AOTC_PLAIN] = "PLAIN",     [AOTC_OPAQUE] = "OPAQUE",     [AOTC_ACQUIRE] = "ACQUIRE",
    [AOTC_RELEASE] = "RELEASE", [AOTC_VOLATILE] = "VOLATILE",
};

static const struct {
    const char *name;
    aotc_method_flag flag;
} effects[] = {
    {"HIDDEN", AOTC_METHOD_HIDDEN},
    {"ALWAYS_INLINE", AOTC_METHOD_ALWAYS_INLINE},
    {"NEVER_INLINE", AOTC_METHOD_NEVER_INLINE},
    {"COLD", AOTC_METHOD_COLD},
    {"NO_RETURN", AOTC_METHOD_NO_RETURN},
    {"LEAF", AOTC_METHOD_LEAF},
    {"PURE", AOTC_METHOD_PURE},
    {"EVALUATED", AOTC_METHOD_EVALUATED},
    {"COLLECTS", AOTC_METHOD_COLLECTS},
    {"SWITCHES_STACKS", AOTC_METHOD_SWITCHES_STACKS},
};

static const char *text_of(const aotc_annotation *annotation, const char *name) {
    return aotc_annotation_element(annotation, name)->text;
}

static aotc_order order_of(const aotc_annotation *intrinsic) {
    const aotc_element *order = aotc_annotation_element(intrinsic, "order");
    for (size_t index = 0; order && index < JDK_COUNT(order_names); index++)
        if (strcmp(order->text, order_names[index]) == 0) return (aotc_order)index;
    return AOTC_PLAIN;
}

static uint32_t flags_of(const aotc_annotation *annotation) {
    const aotc_element *list = aotc_annotation_element(annotation, "value");
    uint32_t flags = 0;
    for (size_t item = 0; item < list->item_count; item++)
        for (size_t index = 0; index < JDK_COUNT(effects); index++)
            if (strcmp(list->items[item].text, effects[index].name) == 0)
                flags |= effects[index].flag;
    return flags;
}

static void bind_method(aotc_build *build, aotc_method *method) {
    const aotc_annotation *found = aotc_method_annotation(build, method, "Laotc/jdk/CFunction;");
    if (found) aotc_bind_c_function(build, method, text_of(found, "value"));
    found = aotc_method_annotation(build, method, "Laotc/jdk/Intrinsic;");
    if (found) aotc_bind_operation(build, method, text_of(found, "value"), order_of(found));
    found = aotc_method_annotation(build, method, "Laotc/jdk/Effects;");
    /* An open image has every C function, also those that only virtual threads would call. */
    uint32_t absent = jdk_release(build) < 21 ? AOTC_METHOD_SWITCHES_STACKS : 0;
    if (found) aotc_add_method_flags(build, method, flags_of(found) & ~absent);
}

/* Bodies are bound at once, so that a substitution passes them on to its target. */
static void class_loaded(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN) return;
    const aotc_annotation *shared = aotc_type_annotation(build, type, "Laotc/jdk/Effects;");
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        bind_method(build, method);
        if (shared) aotc_add_method_flags(build, method, flags_of(shared));
    }
}

static void flag_fields(aotc_build *build, aotc_type *type, void *data) {
    (void)data;
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN) return;
    /* The aliases of a substitution class exist once its target has loaded. */
    aotc_descriptor_type(build, aotc_type_descriptor(build, type));
    aotc_field *field;
    for (size_t index = 0; (field = aotc_type_field(type, index)); index++) {
        uint32_t flags = 0;
        if (aotc_field_annotation(build, field, "Laotc/jdk/Stable;")) flags |= AOTC_FIELD_STABLE;
        if (aotc_field_annotation(build, field, "Laotc/jdk/Cache;")) flags |= AOTC_FIELD_CACHE;
        if (!flags) continue;
        aotc_field *target =
            aotc_resolve_field(build, type, aotc_field_name(field), aotc_field_descriptor(field));
        aotc_add_field_flags(build, target, flags);
    }
}

static void register_accessor(aotc_build *build, aotc_method *method,
                              const aotc_annotation *accessor) {
    const aotc_element *since = aotc_annotation_element(accessor, "since");
    if (since && jdk_release(build) < since->number.integer) return;
    char *owner = aotc_replace_character(build, text_of(accessor, "owner"), '.', '/');
    aotc_field *field = jdk_field(build, owner, text_of(accessor, "field"));
    if (!field) return;
    aotc_remember(build, field, "accessor", method);
    aotc_interpret_reads_as(build, field, method);
}

static void register_methods(aotc_build *build, aotc_type *type, void *data) {
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN) return;
    const char *descriptor = data;
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        const aotc_annotation *found = aotc_method_annotation(build, method, descriptor);
        if (!found) continue;
        if (strcmp(descriptor, "Laotc/jdk/Accessor;") == 0)
            register_accessor(build, method, found);
        else if (strcmp(descriptor, "Laotc/jdk/Service;") == 0)
            aotc_provide_service(build, aotc_method_name(method), method);
        else
            aotc_export_method(build, method, text_of(found, "value"));
    }
}

static void before_analysis(aotc_build *build) {
    aotc_scan_classes(build, "Laotc/jdk/Stable;", flag_fields, NULL);
    aotc_scan_classes(build, "Laotc/jdk/Cache;", flag_fields, NULL);
    aotc_scan_classes(build, "Laotc/jdk/Accessor;", register_methods, "Laotc/jdk/Accessor;");
    aotc_scan_classes(build, "Laotc/jdk/Service;", register_methods, "Laotc/jdk/Service;");
    aotc_scan_classes(build, "Laotc/jdk/Export;", register_methods, "Laotc/jdk/Export;");
}

static aotc_value *call_accessor(aotc_build *build, aotc_graph *graph,
                                 const aotc_field_access *access) {
    aotc_method *accessor = access->value ? NULL : aotc_recall(build, access->field, "accessor");
    if (!accessor) return NULL;
    return aotc_emit_call(build, graph, accessor, &access->object, access->object ? 1 : 0);
}

static void method_reachable(aotc_build *build, aotc_method *method) {
    if (aotc_type_origin(aotc_method_owner(method)) == AOTC_FROM_JDK &&
        aotc_method_annotation(build, method, "Ljdk/internal/vm/annotation/Hidden;"))
        aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
}

const JdkFeature jdk_annotations_feature = {
    .method_reachable = method_reachable,
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .field_access = call_accessor,
};
