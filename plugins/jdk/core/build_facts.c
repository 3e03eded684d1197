/* Supplies the native methods whose bodies only the build knows, such as the call of main. */
#include "emit.h"

#include <string.h>

static void build_call_main(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    if (!aotc_setting(build, "main-class")) {
        aotc_emit_return(build, graph, NULL);
        return;
    }
    aotc_type *type = aotc_find_type(build, aotc_setting(build, "main-class"));
    const char *descriptor = aotc_setting(build, "main-descriptor");
    aotc_method *main = aotc_resolve_method(build, type, "main", descriptor);
    /* The class that was named is initialised even when it inherits its main. */
    aotc_emit_initialize(build, graph, type);
    aotc_value *arguments[2];
    size_t count = 0;
    if (!(aotc_method_access(main) & AOTC_ACC_STATIC)) {
        arguments[count++] = aotc_emit_new(build, graph, type);
        aotc_emit_call(build, graph, aotc_find_method(build, type, "<init>", "()V"), arguments, 1);
    }
    if (jdk_parameter_count(build, descriptor) > 0)
        arguments[count++] = aotc_graph_argument(graph, 0);
    aotc_emit_call(build, graph, main, arguments, count);
    aotc_emit_return(build, graph, NULL);
}

static void build_architecture(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph,
                     jdk_emit_string(build, graph, aotc_setting(build, "architecture")));
}

static void build_main_class(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const char *name = aotc_setting(build, "main-class");
    name = name ? aotc_replace_character(build, name, '/', '.') : "";
    aotc_emit_return(build, graph, jdk_emit_string(build, graph, name));
}

static void build_main_module(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const char *name = aotc_setting(build, "main-module");
    aotc_emit_return(build, graph,
                     aotc_emit_object(build, graph, name ? aotc_string(build, name) : NULL));
}

static void build_array_base(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph,
                     aotc_emit_integer(build, graph, 'J', aotc_array_base_offset(build)));
}

static void build_type_id(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_field *field = jdk_field(build, "java/lang/Class", "typeId");
    aotc_emit_return(build, graph,
                     aotc_emit_load_field(build, graph, field, aotc_graph_argument(graph, 0)));
}

static const struct {
    const char *owner, *name;
    aotc_body_builder *builder;
} facts[] = {
    {"aotc/jdk/Build", "callMain", build_call_main},
    {"aotc/jdk/Build", "architecture", build_architecture},
    {"aotc/jdk/Build", "mainClass", build_main_class},
    {"aotc/jdk/Build", "mainModule", build_main_module},
    {"aotc/jdk/Memory", "arrayBase", build_array_base},
    {"java/lang/Classes", "typeIdOf", build_type_id},
};

static void class_loaded(aotc_build *build, aotc_type *type) {
    for (size_t index = 0; index < JDK_COUNT(facts); index++) {
        if (!jdk_is_type(type, facts[index].owner)) continue;
        aotc_method *method = aotc_find_method(build, type, facts[index].name, NULL);
        aotc_build_body(build, method, facts[index].builder, NULL);
        aotc_add_method_flags(build, method, AOTC_METHOD_HIDDEN);
    }
}

/* These are constants as soon as their caller is parsed, so what they make dead is never linked. */
static aotc_value *fold_fact(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    if (!jdk_is_type(aotc_method_owner(call->method), "aotc/jdk/Build")) return NULL;
    const char *name = aotc_method_name(call->method);
    int value;
    if (strcmp(name, "release") == 0)
        value = jdk_release(build);
    else if (strcmp(name, "hasAssertions") == 0)
        value = aotc_setting(build, "assertions") != NULL;
    else if (strcmp(name, "isOpen") == 0)
        value = jdk_is_open(build);
    else if (strcmp(name, "hasModules") == 0)
        value = jdk_has_modules(build);
    else if (strcmp(name, "hasModule") == 0)
        value = jdk_module_entry(build, jdk_constant_text(build, call->arguments[0])) != NULL;
    else if (strcmp(name, "isKeptClosed") == 0)
        value = aotc_setting(build, "world") && !jdk_is_open(build);
    else if (strcmp(name, "isStatic") == 0)
        value = aotc_setting(build, "static") != NULL;
    else if (strcmp(name, "hasPreview") == 0)
        value = aotc_setting(build, "preview") != NULL;
    else if (strcmp(name, "isAtLeast") == 0)
        value = strverscmp(aotc_setting(build, "jdk-version"),
                           jdk_constant_text(build, call->arguments[0])) >= 0;
    else
        return NULL;
    return aotc_emit_integer(build, graph, 'I', value);
}

const JdkFeature jdk_build_facts_feature = {.class_loaded = class_loaded, .invocation = fold_fact};
