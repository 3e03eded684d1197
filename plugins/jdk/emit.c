/* Shorthands for building graphs, and the conversions of Java's values. */
#include "emit.h"

#include <string.h>

char jdk_descriptor_kind(const char *descriptor) {
    return (char)(descriptor[0] == '[' ? 'L' : descriptor[0]);
}

size_t jdk_parameter_count(aotc_build *build, const char *descriptor) {
    size_t count = 0;
    while (aotc_parameter_descriptor(build, descriptor, count))
        count++;
    return count;
}

static aotc_object *constant_object(aotc_build *build, aotc_value *value) {
    aotc_constant constant;
    return aotc_value_constant(build, value, &constant) ? constant.object : NULL;
}

aotc_type *jdk_constant_type(aotc_build *build, aotc_value *value) {
    aotc_object *object = constant_object(build, value);
    return object ? aotc_object_mirrored_type(object) : NULL;
}

const char *jdk_constant_text(aotc_build *build, aotc_value *value) {
    aotc_object *object = constant_object(build, value);
    return object ? aotc_object_text(object) : NULL;
}

aotc_value *jdk_emit_string(aotc_build *build, aotc_graph *graph, const char *text) {
    return aotc_emit_object(build, graph, aotc_string(build, text));
}

aotc_value *jdk_emit_class(aotc_build *build, aotc_graph *graph, aotc_type *type) {
    return aotc_emit_object(build, graph, aotc_class_object(build, type));
}

aotc_value *jdk_emit_default(aotc_build *build, aotc_graph *graph, const char *method_descriptor) {
    char kind = jdk_descriptor_kind(aotc_result_descriptor(build, method_descriptor));
    return aotc_emit_constant(build, graph, kind, (aotc_constant){0});
}

aotc_value *jdk_emit_operation(aotc_build *build, aotc_graph *graph, const char *operation,
                               char kind, aotc_value *const *inputs, size_t count) {
    return aotc_emit_operation(build, graph, operation, kind, AOTC_PLAIN, inputs, count);
}

static aotc_value *widen(aotc_build *build, aotc_graph *graph, aotc_value *value, char from,
                         char to) {
    return from != to && strchr("JFD", to) ? aotc_emit_convert(build, graph, value, to) : value;
}

static aotc_value *unbox(aotc_build *build, aotc_graph *graph, aotc_value *value,
                         const char *holder, const Primitive *primitive) {
    value = aotc_emit_cast(build, graph, value, jdk_type(build, holder));
    return primitive_emit_unbox(build, graph, value, primitive->kind, holder);
}

static aotc_value *adapt_reference(aotc_build *build, aotc_graph *graph, aotc_value *value,
                                   const char *from, const char *to) {
    const Primitive *wanted = primitive_of(to[0]);
    if (!wanted) {
        aotc_type *type = aotc_descriptor_type(build, to);
        if (type) return aotc_emit_cast(build, graph, value, type);
        aotc_emit_failure(build, graph, "java/lang/NoClassDefFoundError",
                          aotc_format(build, "%.*s", (int)strlen(to) - 2, to + 1));
        return value;
    }
    const Primitive *held = primitive_wrapped_by(aotc_descriptor_type(build, from));
    if (held) {
        value = unbox(build, graph, value, held->wrapper, held);
        return widen(build, graph, value, held->kind, wanted->kind);
    }
    const char *holder = strchr("ZC", wanted->kind) ? wanted->wrapper : "java/lang/Number";
    return unbox(build, graph, value, holder, wanted);
}

aotc_value *jdk_emit_adapt(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *from, const char *to) {
    if (to[0] == 'V') return aotc_emit_integer(build, graph, 'V', 0);
    if (from[0] == 'V')
        return aotc_emit_constant(build, graph, jdk_descriptor_kind(to), (aotc_constant){0});
    if (strcmp(from, to) == 0) return value;
    const Primitive *given = primitive_of(from[0]);
    if (!given) return adapt_reference(build, graph, value, from, to);
    if (primitive_of(to[0])) return widen(build, graph, value, given->kind, to[0]);
    const Primitive *boxed = primitive_wrapped_by(aotc_descriptor_type(build, to));
    if (!boxed) boxed = given;
    value = widen(build, graph, value, given->kind, boxed->kind);
    return primitive_emit_box(build, graph, value, boxed->kind);
}

aotc_value *jdk_emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value,
                           const char *to) {
    const Primitive *primitive = to[0] == 'V' ? NULL : primitive_of(to[0]);
    return primitive ? unbox(build, graph, value, primitive->wrapper, primitive)
                     : jdk_emit_adapt(build, graph, value, "Ljava/lang/Object;", to);
}

JdkChoice jdk_begin_choice(aotc_build *build, aotc_graph *graph, const char *method_descriptor) {
    JdkChoice choice = {build, graph, aotc_new_label(build, graph, false),
                        .done = aotc_new_label(build, graph, false)};
    aotc_value *usual = jdk_emit_default(build, graph, method_descriptor);
    if (aotc_result_descriptor(build, method_descriptor)[0] == 'V')
        choice.nothing = usual;
    else
        choice.result = aotc_new_variable(build, graph, usual);
    return choice;
}

void jdk_require(const JdkChoice *choice, aotc_value *test) {
    aotc_emit_guard(choice->build, choice->graph, test, choice->general);
}

aotc_value *jdk_require_instance(const JdkChoice *choice, aotc_value *object, aotc_type *type) {
    jdk_require(choice, aotc_emit_instance_of(choice->build, choice->graph, object, type));
    return aotc_emit_cast(choice->build, choice->graph, object, type);
}

static void end_way(const JdkChoice *choice, aotc_value *result, aotc_label *next) {
    if (!choice->nothing) aotc_set_variable(choice->build, choice->graph, choice->result, result);
    aotc_emit_goto(choice->build, choice->graph, choice->done);
    aotc_bind_label(choice->build, choice->graph, next);
}

void jdk_otherwise(const JdkChoice *choice, aotc_value *quick_result) {
    end_way(choice, quick_result, choice->general);
}

aotc_value *jdk_end_choice(const JdkChoice *choice, aotc_value *general_result) {
    end_way(choice, general_result, choice->done);
    return choice->nothing ? choice->nothing
                           : aotc_get_variable(choice->build, choice->graph, choice->result);
}

void jdk_emit_unsupported(aotc_build *build, aotc_graph *graph, const char *what) {
    aotc_method *error = jdk_method(build, "aotc/jdk/Unsupported", "error", NULL);
    aotc_value *text = jdk_emit_string(build, graph, what);
    aotc_emit_throw(build, graph, aotc_emit_call(build, graph, error, &text, 1));
}
