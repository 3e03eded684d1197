/* Makes and interns the method types of the image heap. */
#include "core/objects.h"
#include "emit.h"
#include "invoke/handles.h"

#include <string.h>

#define TYPE JDK_INVOKE "MethodType"
#define TABLE JDK_INVOKE "MethodTypes"

static const char *missing_in_field(aotc_build *build, const char *descriptor) {
    if (aotc_descriptor_type(build, descriptor)) return NULL;
    descriptor += strspn(descriptor, "[");
    return aotc_format(build, "%.*s", (int)strlen(descriptor) - 2, descriptor + 1);
}

const char *jdk_missing_class(aotc_build *build, const char *descriptor) {
    if (descriptor[0] != '(') return missing_in_field(build, descriptor);
    const char *parameter, *missing;
    for (size_t index = 0; (parameter = aotc_parameter_descriptor(build, descriptor, index));
         index++)
        if ((missing = missing_in_field(build, parameter))) return missing;
    return missing_in_field(build, aotc_result_descriptor(build, descriptor));
}

static const char *descriptor_of_class(aotc_build *build, aotc_object *class_object) {
    return aotc_type_descriptor(build, aotc_object_mirrored_type(class_object));
}

const char *jdk_descriptor_of(aotc_build *build, aotc_object *parameters, aotc_object *result) {
    const char *text = "(";
    for (size_t index = 0; index < aotc_array_length(parameters); index++)
        text = aotc_format(build, "%s%s", text,
                           descriptor_of_class(build, aotc_get_element(build, parameters, index)));
    return aotc_format(build, "%s)%s", text, descriptor_of_class(build, result));
}

static aotc_object *class_of(aotc_build *build, const char *descriptor) {
    return aotc_class_object(build, aotc_descriptor_type(build, descriptor));
}

static aotc_object *new_type(aotc_build *build, const char *descriptor) {
    size_t count = jdk_parameter_count(build, descriptor);
    aotc_object *parameters = jdk_new_array(build, "java/lang/Class", count);
    for (size_t index = 0; index < count; index++)
        aotc_set_element(build, parameters, index,
                         class_of(build, aotc_parameter_descriptor(build, descriptor, index)));
    aotc_object *result = class_of(build, aotc_result_descriptor(build, descriptor));

    /* Aliases give one type several descriptors. */
    const char *key = jdk_descriptor_of(build, parameters, result);
    aotc_object *type = aotc_recall(build, &jdk_method_types_feature, key);
    if (type) return type;
    type = aotc_new_instance(build, jdk_type(build, TYPE));
    jdk_set_object(build, type, TYPE, "ptypes", parameters);
    jdk_set_object(build, type, TYPE, "rtype", result);
    aotc_remember(build, &jdk_method_types_feature, key, type);
    return type;
}

aotc_object *jdk_method_type(aotc_build *build, const char *descriptor) {
    aotc_object *type = aotc_recall(build, &jdk_method_types_feature, descriptor);
    return type || jdk_missing_class(build, descriptor) ? type : new_type(build, descriptor);
}

aotc_value *jdk_emit_method_type(aotc_build *build, aotc_graph *graph, const char *descriptor) {
    aotc_object *type = jdk_method_type(build, descriptor);
    if (!type)
        aotc_emit_failure(build, graph, "java/lang/NoClassDefFoundError",
                          jdk_missing_class(build, descriptor));
    return aotc_emit_object(build, graph, type);
}

static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    if (!jdk_is_method(method, TABLE, "intern")) return false;
    result->object =
        jdk_method_type(build, jdk_descriptor_of(build, arguments[1].object, arguments[0].object));
    return result->object != NULL;
}

/* The image interns its own types before any other. */
static void object_reachable(aotc_build *build, aotc_object *object) {
    if (!jdk_is_type(aotc_object_type(object), TYPE) || aotc_recall(build, object, "chained"))
        return;
    /* Reflection keeps blank instances, to copy. */
    if (!aotc_get_field(build, object, jdk_field(build, TYPE, "rtype")).object) return;
    aotc_remember(build, object, "chained", object);
    aotc_initialize(build, jdk_type(build, TABLE));
    aotc_field *first = jdk_field(build, TABLE, "firstInImage");
    jdk_set_object(build, object, TYPE, "nextInImage", aotc_get_field(build, NULL, first).object);
    jdk_set_object(build, NULL, TABLE, "firstInImage", object);
}

const JdkFeature jdk_method_types_feature = {
    .object_reachable = object_reachable,
    .evaluate = evaluate,
};
