/* The reflect plugin: keeps the classes, resources, bundles and service providers that a program
 * looks up by name. */
#include "reflect.h"

static void configure(aotc_build *build) {
    aotc_add_classes(build,
                     aotc_format(build, "%s/reflect.jar", aotc_setting(build, "plugin-directory")));
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_value *result = classes_fold_lookup(build, graph, call);
    if (!result) result = services_fold_bundle_control(build, graph, call);
    if (!result) flows_note_call(build, graph, call);
    return result;
}

/* Each part may give work to those after it. */
static void during_analysis(aotc_build *build) {
    flows_propagate(build);
    services_keep(build);
    resources_keep(build);
    classes_keep(build);
    members_keep(build);
}

static void after_analysis(aotc_build *build) {
    classes_write_tables(build);
    resources_write_table(build);
    services_write_table(build);
    files_write_tables(build);
}

static const aotc_option_declaration options[] = {
    {"--preserve", "GLOB,...", "let the program find and instantiate these classes by name"},
    {"resources", "GLOB", "embed the files of the class path or the JDK that match"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "reflect",
    .summary = "keeps the classes, resources, bundles and services that are looked up by name",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .class_loaded = flows_note_class,
    .during_analysis = during_analysis,
    .after_analysis = after_analysis,
    .type_reachable = facts_note_type,
    .object_reachable = facts_note_object,
    .class_object_created = members_fill_class_object,
    .invocation = invocation,
};
