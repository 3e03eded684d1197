/* Lets a ForkJoinTask rethrow another thread's exception without reflection on constructors. Each
 * class of throwables overrides Throwable.wrapInOwnClass, which costs nothing until it is called.
 * An open image has reflection for that.
 */
#include "emit.h"

#define THROWABLE "java/lang/Throwable"

static aotc_method *public_constructor(aotc_build *build, aotc_type *type, const char *descriptor) {
    aotc_method *constructor = aotc_find_method(build, type, "<init>", descriptor);
    bool is_public =
        constructor && aotc_method_access(constructor) & aotc_type_access(type) & AOTC_ACC_PUBLIC;
    return is_public ? constructor : NULL;
}

static void build_wrapper(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_type *type = data;
    aotc_value *cause = aotc_graph_argument(graph, 0), *result = cause;
    aotc_method *with_cause = public_constructor(build, type, "(L" THROWABLE ";)V");
    aotc_method *plain = public_constructor(build, type, "()V");
    if (with_cause || plain) result = aotc_emit_new(build, graph, type);
    if (with_cause) {
        aotc_emit_call(build, graph, with_cause, JDK_VALUES(result, cause));
    } else if (plain) {
        aotc_emit_call(build, graph, plain, &result, 1);
        aotc_emit_dispatch(build, graph, jdk_method(build, THROWABLE, "initCause", NULL),
                           JDK_VALUES(result, cause));
    }
    aotc_emit_return(build, graph, result);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    const aotc_type *ancestor = aotc_type_super(type);
    while (ancestor && !jdk_is_type(ancestor, THROWABLE))
        ancestor = aotc_type_super(ancestor);
    if (!ancestor || aotc_type_access(type) & AOTC_ACC_ABSTRACT || jdk_is_open(build)) return;
    aotc_method *method = aotc_add_method(build, type, "aotc$wrapInOwnClass", "()L" THROWABLE ";",
                                          AOTC_ACC_PUBLIC | AOTC_ACC_SYNTHETIC);
    aotc_build_body(build, method, build_wrapper, type);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN | AOTC_METHOD_COLD);
}

const JdkFeature jdk_throwables_feature = {.class_loaded = class_loaded};
