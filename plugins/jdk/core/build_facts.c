/* Supplies the native methods whose bodies only the build knows, such as the call of main. */
#include "emit.h"

#include <string.h>

static void build_call_main(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_type *type = aotc_find_type(build, aotc_setting(build, "main-class"));
    aotc_method *main = aotc_resolve_method(build, type, "main", "([Ljava/lang/String;)V");
    /* The class that was named is initialised even when it inherits its main. */
    aotc_emit_initialize(build, graph, type);
    aotc_emit_call(build, graph, main, JDK_VALUES(aotc_graph_argument(graph, 0)));
    aotc_emit_return(build, graph, NULL);
}

static void build_architecture(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_emit_return(build, graph,
                     jdk_emit_string(build, graph, aotc_setting(build, "architecture")));
}

static void build_main_class(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    const char *name = aotc_replace_character(build, aotc_setting(build, "main-class"), '/', '.');
    aotc_emit_return(build, graph, jdk_emit_string(build, graph, name));
}

static void build_has_assertions(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    bool is_set = aotc_setting(build, "assertions") != NULL;
    aotc_emit_return(build, graph, aotc_emit_integer(build, graph, 'Z', is_set));
}

/* The change was to HotSpot alone, so no declaration shows it. */
static void build_recalls_failures(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    bool does = strverscmp(aotc_setting(build, "jdk-version"), "17.0.8") >= 0;
    aotc_emit_return(build, graph, aotc_emit_integer(build, graph, 'Z', does));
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
    {"aotc/jdk/Build", "hasAssertions", build_has_assertions},
    {"aotc/jdk/Build", "recallsInitializationFailures", build_recalls_failures},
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

const JdkFeature jdk_build_facts_feature = {.class_loaded = class_loaded};
