/* Builds the methods that C calls. That for `static String shout(byte[] text, Style style)` is
 *
 *     static long wrapper(long text, long size, long style) {
 *         try {
 *             long result = giveString(shout(takeBytes(text, size), (Style)
 * HandleTable.get(style))); succeed(); return result; } catch (Throwable failure) { fail(failure);
 *             return 0;
 *         }
 *     }
 */
#include "export.h"

#include <string.h>

enum { ARGUMENT_LIMIT = 255 };

static const Crossing crossings[] = {
    {"V", .result = "void"},
    {"Z", "bool", .result = "bool"},
    {"B", "int8_t", .result = "int8_t"},
    {"C", "uint16_t", .result = "uint16_t"},
    {"S", "int16_t", .result = "int16_t"},
    {"I", "int32_t", .result = "int32_t"},
    {"J", "int64_t", .result = "int64_t"},
    {"F", "float", .result = "float"},
    {"D", "double", .result = "double"},
    {"Ljava/lang/String;", "const char *", "char *", false, "takeString", "giveString"},
    {"[B", "const uint8_t *", "uint8_t *", true, "takeBytes", "giveBytes"},
    {"Ljava/nio/ByteBuffer;", "uint8_t *", NULL, true, "takeBuffer", NULL},
    {0},
};

const Crossing *crossing_of(const char *descriptor) {
    const Crossing *crossing = crossings;
    while (crossing->descriptor && strcmp(crossing->descriptor, descriptor) != 0)
        crossing++;
    return crossing;
}

aotc_method *boundary_method(aotc_build *build, const char *name) {
    return aotc_find_method(build, aotc_find_type(build, "aotc/export/Boundary"), name, NULL);
}

static aotc_value *emit_handles(aotc_build *build, aotc_graph *graph, const char *name,
                                aotc_value *argument) {
    aotc_type *table = aotc_find_type(build, "aotc/export/HandleTable");
    return aotc_emit_call(build, graph, aotc_find_method(build, table, name, NULL), &argument, 1);
}

static bool is_reference(const char *descriptor) {
    return strchr("L[", descriptor[0]);
}

/* ---- Bodies ---- */

typedef struct {
    const EntryPoint *entry;
    size_t next_argument;
    size_t result; /* a variable */
} Wrapping;

/* C defines only the low bits of what is narrower than an int. */
static aotc_value *emit_taken(aotc_build *build, aotc_graph *graph, Wrapping *wrapping,
                              const char *descriptor) {
    const Crossing *crossing = crossing_of(descriptor);
    aotc_value *given[2] = {aotc_graph_argument(graph, wrapping->next_argument++)};
    if (crossing->has_size) given[1] = aotc_graph_argument(graph, wrapping->next_argument++);
    if (crossing->take)
        return aotc_emit_call(build, graph, boundary_method(build, crossing->take), given,
                              1 + crossing->has_size);
    if (is_reference(descriptor))
        return aotc_emit_cast(build, graph, emit_handles(build, graph, "get", given[0]),
                              aotc_descriptor_type(build, descriptor));
    if (descriptor[0] != 'Z') return aotc_emit_convert(build, graph, given[0], descriptor[0]);
    return aotc_emit_compare(build, graph, AOTC_NOT_EQUAL,
                             aotc_emit_convert(build, graph, given[0], 'B'),
                             aotc_emit_integer(build, graph, 'I', 0));
}

static void emit_attempt(aotc_build *build, aotc_graph *graph, void *data) {
    Wrapping *wrapping = data;
    aotc_method *method = wrapping->entry->method;
    const char *descriptor = aotc_method_descriptor(method), *parameter;
    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count = 0;
    for (; (parameter = aotc_parameter_descriptor(build, descriptor, count)); count++)
        arguments[count] = emit_taken(build, graph, wrapping, parameter);

    const char *type = aotc_result_descriptor(build, descriptor);
    const Crossing *crossing = crossing_of(type);
    aotc_value *given[2] = {0};
    if (crossing->has_size) given[1] = aotc_graph_argument(graph, wrapping->next_argument);
    aotc_emit_initialize(build, graph, aotc_method_owner(method));
    aotc_value *result = given[0] = aotc_emit_call(build, graph, method, arguments, count);
    if (crossing->give)
        result = aotc_emit_call(build, graph, boundary_method(build, crossing->give), given,
                                1 + crossing->has_size);
    else if (is_reference(type))
        result = emit_handles(build, graph, "add", result);
    if (type[0] != 'V') aotc_set_variable(build, graph, wrapping->result, result);
    aotc_emit_call(build, graph, boundary_method(build, "succeed"), NULL, 0);
}

static void build_wrapper(aotc_build *build, aotc_graph *graph, void *data) {
    Wrapping wrapping = {.entry = data};
    const char *own = aotc_method_descriptor(aotc_graph_method(graph));
    char kind = aotc_result_descriptor(build, own)[0];
    if (kind != 'V')
        wrapping.result = aotc_new_variable(
            build, graph, aotc_emit_constant(build, graph, kind, (aotc_constant){0}));
    if (crossing_of(aotc_result_descriptor(build, aotc_method_descriptor(wrapping.entry->method)))
            ->has_size) {
        aotc_value *size[] = {aotc_graph_argument(graph, strcspn(own, ")") - 2),
                              aotc_emit_integer(build, graph, 'J', 0)};
        aotc_emit_call(build, graph, boundary_method(build, "giveSize"), size, 2);
    }
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_value *failure = aotc_emit_try(build, graph, emit_attempt, &wrapping, done);
    aotc_emit_call(build, graph, boundary_method(build, "fail"), &failure, 1);
    aotc_bind_label(build, graph, done);
    aotc_emit_return(build, graph,
                     kind == 'V' ? NULL : aotc_get_variable(build, graph, wrapping.result));
}

/* ---- Declarations ---- */

static const char *native_kinds(const char *descriptor) {
    if (is_reference(descriptor)) return crossing_of(descriptor)->has_size ? "JJ" : "J";
    return strchr("ZBCS", descriptor[0]) ? "I" : descriptor;
}

static const char *wrapper_descriptor(aotc_build *build, const char *descriptor) {
    const char *parameters = "", *parameter, *result = aotc_result_descriptor(build, descriptor);
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++)
        parameters = aotc_format(build, "%s%s", parameters, native_kinds(parameter));
    return aotc_format(build, "(%s%s)%c", parameters, crossing_of(result)->has_size ? "J" : "",
                       native_kinds(result)[0]);
}

/* It has a class of its own, so that a failure of the owner's initialiser is caught too. */
void wrappers_export(aotc_build *build, EntryPoint *entry) {
    aotc_type *type = aotc_new_class(build, aotc_format(build, "aotc/export/Entry$%s", entry->name),
                                     AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                                     aotc_find_type(build, "java/lang/Object"), NULL, 0, NULL);
    const char *descriptor = wrapper_descriptor(build, aotc_method_descriptor(entry->method));
    aotc_method *wrapper = aotc_add_method(build, type, "call", descriptor, AOTC_ACC_STATIC);
    aotc_build_body(build, wrapper, build_wrapper, entry);
    aotc_add_method_flags(build, wrapper, AOTC_METHOD_HIDDEN);
    aotc_export_method(build, wrapper, entry->name);
}
