/* Lets an image make arrays of any type that it knows, and shortens copying where types are known.
 */
#include "core/objects.h"
#include "emit.h"

/* Array.newInstance finds an array type from its component. */
static void type_reachable(aotc_build *build, aotc_type *type) {
    aotc_type *component = aotc_type_component(type);
    if (!component) return;
    jdk_set_object(build, aotc_class_object(build, component), "java/lang/Class", "arrayClass",
                   aotc_class_object(build, type));
}

static bool evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                     aotc_constant *result) {
    if (!jdk_is_method(method, "java/lang/Classes", "arrayOf")) return false;
    aotc_type *component = aotc_object_mirrored_type(arguments[0].object);
    result->object = aotc_class_object(build, aotc_array_type(build, component));
    return true;
}

static bool are_alike_primitive_arrays(aotc_build *build, aotc_value *first, aotc_value *second) {
    aotc_type *type = aotc_value_type(build, first);
    return type && type == aotc_value_type(build, second) && aotc_type_component(type) &&
           aotc_type_kind(aotc_type_component(type)) != 'L';
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (jdk_is_method(call->method, "java/lang/Object", "clone") &&
        aotc_type_component(call->named_type)) {
        jdk_emit_operation(build, graph, "check_null", 'V', call->arguments, 1);
        return jdk_emit_operation(build, graph, "clone", 'L', call->arguments, 1);
    }
    if (jdk_is_method(call->method, "java/lang/System", "arraycopy") &&
        are_alike_primitive_arrays(build, call->arguments[0], call->arguments[2])) {
        aotc_method *copy = jdk_method(build, "java/lang/ArrayCopy", "copyAlike", NULL);
        aotc_emit_call(build, graph, copy, call->arguments, call->argument_count);
        return jdk_emit_default(build, graph, call->descriptor);
    }
    return NULL;
}

const JdkFeature jdk_arrays_feature = {
    .type_reachable = type_reachable,
    .evaluate = evaluate,
    .invocation = invocation,
};
