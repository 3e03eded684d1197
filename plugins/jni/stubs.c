/* Builds the bodies of native methods. That of `static native String shout(String text, int times)`
 * is
 *
 *     long function = NATIVE_METHOD.address();
 *     if (function == 0) throw new UnsatisfiedLinkError(...);
 *     long env = Jni.begin();
 *     long result = bridge(function, env, NATIVE_METHOD.passOwner(), Jni.pass(text), times);
 *     String object = (String) Jni.end(result);
 *     reachabilityFence(text);
 *     return object;
 */
#include "jni.h"

#include <ctype.h>
#include <string.h>

enum { ARGUMENT_LIMIT = 3 + 255 };

bool stubs_is_unbound(const aotc_method *method) {
    return aotc_method_access(method) & AOTC_ACC_NATIVE && !aotc_method_has_body(method) &&
           (aotc_type_origin(aotc_method_owner(method)) == AOTC_FROM_APPLICATION ||
            desktop_owns(aotc_method_owner(method)));
}

/* ---- Names: "Resolving Native Method Names" in the JNI specification ---- */

static const char *mangle(aotc_build *build, const char *text) {
    size_t length;
    const uint16_t *units = aotc_to_utf16(build, text, &length);
    char *mangled = aotc_allocate(build, length * strlen("_0xxxx") + 1), *end = mangled;
    for (size_t i = 0; i < length; i++) {
        uint16_t unit = units[i];
        end = stpcpy(end, unit == '/'                   ? "_"
                          : unit == '_'                 ? "_1"
                          : unit == ';'                 ? "_2"
                          : unit == '['                 ? "_3"
                          : unit < 128 && isalnum(unit) ? (char[]){(char)unit, '\0'}
                                                        : aotc_format(build, "_0%04x", unit));
    }
    return mangled;
}

const char *stubs_symbol_prefix(aotc_build *build, const aotc_type *owner) {
    return aotc_format(build, "Java_%s_", mangle(build, aotc_type_name(owner)));
}

static const char *overload_of(aotc_build *build, const aotc_method *method) {
    const char *descriptor = aotc_method_descriptor(method);
    return mangle(build,
                  aotc_format(build, "%.*s", (int)strcspn(descriptor, ")") - 1, descriptor + 1));
}

const char *stubs_symbol(aotc_build *build, const aotc_method *method, bool is_long) {
    return aotc_format(build, "%s%s%s%s", stubs_symbol_prefix(build, aotc_method_owner(method)),
                       mangle(build, aotc_method_name(method)), is_long ? "__" : "",
                       is_long ? overload_of(build, method) : "");
}

aotc_object *stubs_record(aotc_build *build, aotc_method *method) {
    aotc_object *record = aotc_recall(build, method, "record");
    if (record) return record;
    aotc_type *type = jni_type(build, "NativeMethod"), *owner = aotc_method_owner(method);
    record = aotc_new_instance(build, type);
    aotc_set_field(build, record, aotc_find_field(build, type, "owner"),
                   (aotc_constant){.object = aotc_class_object(build, owner)});
    jni_set_text(build, record, "name", aotc_method_name(method));
    jni_set_text(build, record, "descriptor", aotc_method_descriptor(method));
    jni_set_text(build, record, "symbol", stubs_symbol(build, method, false));
    jni_set_text(build, record, "overload", overload_of(build, method));
    aotc_remember(build, method, "record", record);
    return record;
}

void stubs_enlist(aotc_build *build, aotc_type *owner) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(owner, i)); i++)
        if (aotc_method_access(method) & AOTC_ACC_NATIVE)
            jni_enlist(build, "NativeMethod", stubs_record(build, method));
}

/* ---- Bodies ---- */

/* The kind in which C takes or gives a value of that descriptor. */
static char native_kind(const char *descriptor) {
    return (char)(strchr("L[", descriptor[0])     ? 'J'
                  : strchr("ZBCS", descriptor[0]) ? 'I'
                                                  : descriptor[0]);
}

static aotc_method *bridge_for(aotc_build *build, const char *parameters, char result) {
    const char *name = aotc_format(build, "aotc/jni/Bridge$%s$%c", parameters, result);
    aotc_type *type = aotc_loaded_type(build, name);
    if (type) return aotc_type_method(type, 0);
    type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                          aotc_find_type(build, "java/lang/Object"), NULL, 0, NULL);
    const char *descriptor = aotc_format(build, "(%s)%c", parameters, result);
    aotc_method *bridge = aotc_add_method(build, type, "call", descriptor, AOTC_ACC_STATIC);
    aotc_bind_c_pointer(build, bridge);
    return bridge;
}

static aotc_value *emit_helper(aotc_build *build, aotc_graph *graph, const char *name,
                               aotc_value *argument) {
    return aotc_emit_call(build, graph, jni_method(build, "Jni", name), &argument,
                          argument != NULL);
}

/* Only the low byte of a boolean is defined, and any of its bits makes it true. */
static aotc_value *emit_narrowed(aotc_build *build, aotc_graph *graph, aotc_value *value,
                                 char kind) {
    if (kind != 'Z') return aotc_emit_convert(build, graph, value, kind);
    return aotc_emit_compare(build, graph, AOTC_NOT_EQUAL,
                             aotc_emit_convert(build, graph, value, 'B'),
                             aotc_emit_integer(build, graph, 'I', 0));
}

static void emit_native_call(aotc_build *build, aotc_graph *graph, aotc_method *method,
                             aotc_value *record, aotc_value *function) {
    const char *descriptor = aotc_method_descriptor(method), *parameter;
    size_t next = !(aotc_method_access(method) & AOTC_ACC_STATIC), count = 3;
    char kinds[ARGUMENT_LIMIT + 1] = "JJJ";
    aotc_value *arguments[ARGUMENT_LIMIT] = {function};
    arguments[1] = emit_helper(build, graph, "begin", NULL);
    arguments[2] = next
                       ? emit_helper(build, graph, "pass", aotc_graph_argument(graph, 0))
                       : aotc_emit_call(build, graph,
                                        jni_method(build, "NativeMethod", "passOwner"), &record, 1);
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++) {
        aotc_value *value = aotc_graph_argument(graph, next++);
        kinds[count] = native_kind(parameter);
        arguments[count++] =
            aotc_value_kind(value) == 'L' ? emit_helper(build, graph, "pass", value) : value;
    }
    const char *type = aotc_result_descriptor(build, descriptor);
    aotc_value *result =
        aotc_emit_call(build, graph, bridge_for(build, kinds, native_kind(type)), arguments, count);
    bool is_reference = strchr("L[", type[0]);
    aotc_value *object = is_reference ? emit_helper(build, graph, "end", result) : NULL;
    for (size_t i = 0; i < next; i++) {
        aotc_value *argument = aotc_graph_argument(graph, i);
        if (aotc_value_kind(argument) == 'L')
            aotc_emit_operation(build, graph, "keep_alive", 'V', AOTC_PLAIN, &argument, 1);
    }
    if (!is_reference) emit_helper(build, graph, "finish", arguments[1]);
    if (strchr("ZBCS", type[0])) result = emit_narrowed(build, graph, result, type[0]);
    aotc_emit_return(build, graph, is_reference ? object : type[0] == 'V' ? NULL : result);
}

static void emit_tail_call(aotc_build *build, aotc_graph *graph, aotc_method *method) {
    const char *descriptor = aotc_method_descriptor(method);
    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count = 0;
    if (!(aotc_method_access(method) & AOTC_ACC_STATIC)) count++;
    for (size_t i = 0; aotc_parameter_descriptor(build, descriptor, i); i++)
        count++;
    for (size_t i = 0; i < count; i++)
        arguments[i] = aotc_graph_argument(graph, i);
    aotc_value *result = aotc_emit_call(build, graph, method, arguments, count);
    aotc_emit_return(build, graph,
                     aotc_result_descriptor(build, descriptor)[0] == 'V' ? NULL : result);
}

static void build_stub(aotc_build *build, aotc_graph *graph, void *unlinked) {
    aotc_method *method = aotc_graph_method(graph);
    aotc_value *record = aotc_emit_object(build, graph, stubs_record(build, method));
    aotc_value *function =
        aotc_emit_call(build, graph, jni_method(build, "NativeMethod", "address"), &record, 1);
    aotc_label *missing = aotc_new_label(build, graph, false);
    aotc_value *none = aotc_emit_integer(build, graph, 'J', 0);
    aotc_emit_guard(build, graph, aotc_emit_compare(build, graph, AOTC_NOT_EQUAL, function, none),
                    missing);
    emit_native_call(build, graph, method, record, function);
    aotc_bind_label(build, graph, missing);
    emit_tail_call(build, graph, unlinked);
}

/* The body that it has until then throws UnsatisfiedLinkError, with the JVM's message. */
void stubs_build(aotc_build *build, aotc_method *method) {
    aotc_method *unlinked = aotc_add_variant(build, method, "unlinked");
    aotc_remember(build, unlinked, "throws", build);
    aotc_add_method_flags(build, unlinked, AOTC_METHOD_HIDDEN | AOTC_METHOD_COLD);
    aotc_build_body(build, method, build_stub, unlinked);
}
