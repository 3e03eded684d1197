/* Lets a call of a method handle go straight to C, when the handle turns out to be a downcall.
 *
 * No handle of a C function is a constant, as its address is found at run time. But the site's own
 * types say how to call it. `(long) strlen.invokeExact(text)` is
 *
 *     if (code instanceof BoundDowncall call && call.holdFor(SITE_TYPE) && hold(text)) {
 *         result = bridge(call.address, addressOf(text));
 *         release(text), call.releaseFunction();
 *     } else result = (long) code.run(new Object[] {text});
 */
#include "foreign/values.h"
#include "invoke/handles.h"

#include <string.h>

#define BOUND FOREIGN "BoundDowncall"

/* The kind in which C takes a value of the descriptor, or 0 if it is no value of a layout. */
static char native_kind(const char *descriptor) {
    if (strcmp(descriptor, FOREIGN_SEGMENT) == 0) return 'J';
    return (char)(strchr("ZBCS", descriptor[0]) ? 'I'
                  : strchr("L[", descriptor[0]) ? 0
                                                : descriptor[0]);
}

/* NULL if the site cannot be a plain downcall. */
static aotc_method *bridge_for(aotc_build *build, const char *descriptor) {
    char kinds[JDK_ARGUMENT_LIMIT + 1] = "J";
    char result = native_kind(aotc_result_descriptor(build, descriptor));
    const char *parameter;
    for (size_t i = 0; (parameter = aotc_parameter_descriptor(build, descriptor, i)); i++)
        if (i == JDK_ARGUMENT_LIMIT / 2 - 2 || !(kinds[i + 1] = native_kind(parameter)))
            return NULL;
    if (!result) return NULL;
    const char *name = aotc_format(build, FOREIGN "Bridge$%s$%c", kinds, result);
    aotc_type *type = aotc_loaded_type(build, name);
    if (type) return aotc_type_method(type, 0);
    type = aotc_new_class(build, name, AOTC_ACC_FINAL | AOTC_ACC_SYNTHETIC,
                          jdk_type(build, "java/lang/Object"), NULL, 0, NULL);
    aotc_method *bridge = aotc_add_method(
        build, type, "call", aotc_format(build, "(%s)%c", kinds, result), AOTC_ACC_STATIC);
    aotc_bind_c_pointer(build, bridge);
    return bridge;
}

static aotc_value *emit_step(aotc_build *build, aotc_graph *graph, const char *name,
                             aotc_value *argument) {
    return aotc_emit_call(build, graph, jdk_method(build, BOUND, name, NULL), &argument, 1);
}

static bool is_segment(aotc_value *argument) {
    return aotc_value_kind(argument) == 'L';
}

/* Lets go of the function, and of the segments among the arguments that come before `end`. */
static void emit_releases(const JdkChoice *choice, const aotc_invocation *call, aotc_value *bound,
                          size_t end) {
    for (size_t i = 1; i < end; i++)
        if (is_segment(call->arguments[i]))
            emit_step(choice->build, choice->graph, "release", call->arguments[i]);
    emit_step(choice->build, choice->graph, "releaseFunction", bound);
}

static void emit_hold(const JdkChoice *choice, const aotc_invocation *call, aotc_value *bound,
                      size_t index) {
    aotc_build *build = choice->build;
    aotc_graph *graph = choice->graph;
    aotc_label *held = aotc_new_label(build, graph, false),
               *failed = aotc_new_label(build, graph, false);
    aotc_emit_branch(build, graph, emit_step(build, graph, "hold", call->arguments[index]), held,
                     failed);
    aotc_bind_label(build, graph, failed);
    emit_releases(choice, call, bound, index);
    aotc_emit_goto(build, graph, choice->general);
    aotc_bind_label(build, graph, held);
}

static aotc_value *emit_direct(const JdkChoice *choice, const aotc_invocation *call,
                               aotc_value *bound, aotc_method *bridge) {
    aotc_build *build = choice->build;
    aotc_graph *graph = choice->graph;
    aotc_value *arguments[JDK_ARGUMENT_LIMIT];
    arguments[0] = aotc_emit_load_field(build, graph, jdk_field(build, BOUND, "address"), bound);
    for (size_t i = 1; i < call->argument_count; i++) {
        arguments[i] = call->arguments[i];
        if (!is_segment(arguments[i])) continue;
        emit_hold(choice, call, bound, i);
        arguments[i] = foreign_emit_bits(build, graph, arguments[i], 'L');
    }
    aotc_value *result = aotc_emit_call(build, graph, bridge, arguments, call->argument_count);
    emit_releases(choice, call, bound, call->argument_count);
    char kind = aotc_result_descriptor(build, call->descriptor)[0];
    if (!strchr("ZBCSL", kind)) return result;
    return foreign_emit_value(build, graph, result, kind,
                              kind == 'L' ? emit_step(build, graph, "resultLayout", bound) : NULL);
}

static void note_linker(aotc_build *build, aotc_type *type, void *is_used) {
    (void)build, (void)type;
    *(bool *)is_used = true;
}

typedef struct {
    bool is_known, uses_linker;
} State;

/* Only speed depends on this. */
static bool may_make_downcalls(aotc_build *build) {
    State *state = jdk_state(build, &jdk_downcalls_feature);
    if (!state->is_known && jdk_release(build) >= 21)
        aotc_scan_classes(build, "java/lang/foreign/Linker", note_linker, &state->uses_linker);
    state->is_known = true;
    return state->uses_linker;
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_invokes_handle(call) ||
        aotc_type_origin(aotc_method_owner(aotc_graph_method(graph))) != AOTC_FROM_APPLICATION ||
        !may_make_downcalls(build))
        return NULL;
    aotc_method *bridge = bridge_for(build, call->descriptor);
    if (!bridge) return NULL;
    aotc_value *code = jdk_emit_code(build, graph, call);
    JdkChoice choice = jdk_begin_choice(build, graph, call->descriptor);
    aotc_value *bound = jdk_require_instance(&choice, code, jdk_type(build, BOUND));
    aotc_value *type = jdk_emit_method_type(build, graph, call->descriptor);
    jdk_require(&choice, aotc_emit_call(build, graph, jdk_method(build, BOUND, "holdFor", NULL),
                                        JDK_VALUES(bound, type)));
    jdk_otherwise(&choice, emit_direct(&choice, call, bound, bridge));
    return jdk_end_choice(&choice,
                          jdk_emit_run(build, graph, code, call->descriptor, call->arguments + 1));
}

/* ---- The linker, and upcalls ---- */

static void build_native_linker(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const char *architecture = aotc_setting(build, "architecture");
    const char *name = strcmp(architecture, "x86_64") == 0    ? "x64/sysv/SysVx64Linker"
                       : strcmp(architecture, "aarch64") == 0 ? "aarch64/linux/LinuxAArch64Linker"
                                                              : "riscv64/linux/LinuxRISCV64Linker";
    aotc_method *getter = jdk_method(build, aotc_format(build, "jdk/internal/foreign/abi/%s", name),
                                     "getInstance", NULL);
    aotc_emit_return(build, graph, aotc_emit_call(build, graph, getter, NULL, 0));
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    if (jdk_is_type(type, "java/lang/foreign/Linker"))
        aotc_build_body(build, aotc_find_method(build, type, "nativeLinker", NULL),
                        build_native_linker, NULL);
}

static void receive_upcalls(aotc_build *build) {
    aotc_export_method(build, jdk_method(build, FOREIGN "Upcall", "receive", NULL),
                       "aotc_java_upcall");
}

static void method_reachable(aotc_build *build, aotc_method *method) {
    if (jdk_is_method(method, FOREIGN "Upcall", "stub")) receive_upcalls(build);
}

static void before_analysis(aotc_build *build) {
    if (jdk_is_open(build) && aotc_find_type(build, "java/lang/foreign/Linker"))
        receive_upcalls(build);
}

const JdkFeature jdk_downcalls_feature = {
    .state_size = sizeof(State),
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .method_reachable = method_reachable,
    .invocation = invocation,
};
