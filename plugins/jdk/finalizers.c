/* Registers each object that has a finalizer, once the constructors above its class have run,
 * or once `clone` has made it. */
#include "emit.h"

#include <string.h>

static bool declares_finalizer(aotc_build *build, aotc_type *type) {
    aotc_method *method = aotc_find_method(build, type, "finalize", "()V");
    aotc_instruction first;
    return method && !(aotc_method_access(method) & AOTC_ACC_STATIC) &&
           aotc_method_instruction(method, 0, &first) && strcmp(first.mnemonic, "return") != 0;
}

/* The constructors of the topmost such class run exactly once for each object. */
static bool is_first_with_finalizer(aotc_build *build, aotc_type *type) {
    if (!declares_finalizer(build, type)) return false;
    while ((type = aotc_type_super(type)))
        if (declares_finalizer(build, type)) return false;
    return true;
}

static void emit_registration(aotc_build *build, aotc_graph *graph) {
    aotc_value *object = aotc_graph_argument(graph, 0);
    aotc_emit_call(build, graph, jdk_method(build, "java/lang/ref/Finalizer", "register", NULL),
                   &object, 1);
}

static void build_clone_notice(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    emit_registration(build, graph);
    aotc_emit_return(build, graph, NULL);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    if (!is_first_with_finalizer(build, type)) return;
    aotc_method *method = aotc_add_method(build, type, "aotc$noteCloned", "()V",
                                          AOTC_ACC_PUBLIC | AOTC_ACC_SYNTHETIC);
    aotc_build_body(build, method, build_clone_notice, NULL);
    aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_method *caller = aotc_graph_method(graph);
    aotc_type *type = aotc_method_owner(caller);
    if (aotc_method_owner(call->method) != aotc_type_super(type) ||
        strcmp(aotc_method_name(call->method), "<init>") != 0 ||
        strcmp(aotc_method_name(caller), "<init>") != 0 || !is_first_with_finalizer(build, type) ||
        !aotc_same_value(call->arguments[0], aotc_graph_argument(graph, 0)))
        return NULL;
    aotc_emit_call(build, graph, call->method, call->arguments, call->argument_count);
    emit_registration(build, graph);
    return jdk_emit_default(build, graph, call->descriptor);
}

const JdkFeature jdk_finalizers_feature = {.class_loaded = class_loaded, .invocation = invocation};
