/* The reflect plugin: keeps the classes, members, resources, bundles and service providers that a
 * program looks up at run time. */
#include "reflect.h"

static void configure(aotc_build *build) {
    aotc_add_classes(build,
                     aotc_format(build, "%s/reflect.jar", aotc_setting(build, "plugin-directory")));
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_value *result = classes_fold_lookup(build, graph, call);
    if (!result) result = services_fold_bundle_control(build, graph, call);
    if (!result) result = callers_fold(build, graph, call);
    if (result) return result;
    sources_note_call(build, graph, call);
    lookups_note_call(build, graph, call);
    proxies_note_call(build, graph, call);
    if (reflect_is_application(aotc_method_owner(aotc_graph_method(graph)))) {
        serialization_note_call(build, call->method);
        tree_note_call(build, call->method);
    }
    return NULL;
}

static void setup(aotc_build *build) {
    flows_rely_on_jdk(build);
    lookups_rely_on_jdk(build);
    sources_rely_on_jdk(build);
    metadata_read(build);
}

/* Each part may give work to those after it. */
static void during_analysis(aotc_build *build) {
    /* Classes may name each other in long chains. The rest takes longer, and waits for their end.
     */
    if (classes_keep_mentioned(build)) return;
    bool is_open = open_world_is_on(build);
    flows_propagate(build);
    if (open_world_decide(build)) return;
    rules_apply(build);
    services_keep(build);
    providers_keep(build);
    tree_keep(build);
    resources_keep(build);
    classes_keep(build);
    conventions_keep(build);
    class_objects_keep_arrays(build);
    lookups_keep(build);
    if (is_open) {
        if (!open_world_has_guessed_enough(build)) member_guesses_keep(build);
        proxies_infer(build);
        proxy_classes_define(build);
        open_world_compile(build);
        return;
    }
    proxies_infer(build);
    if (open_world_decide(build)) return;
    serialization_infer(build);
    State *state = aotc_state(build);
    do {
        state->has_new_wishes = false;
        member_guesses_keep(build);
        proxy_classes_define(build);
        descriptions_update(build);
    } while (state->has_new_wishes);
}

static void after_analysis(aotc_build *build) {
    if (!open_world_is_on(build)) classes_write_tables(build);
    proxy_classes_write_table(build);
    resources_write_table(build);
    services_write_table(build);
    files_write_tables(build);
}

static const aotc_option_declaration options[] = {
    {"--preserve", "GLOB,...", "make these classes fully reflective, inherited members included"},
    {"config", "PATH", "read a metadata file, or those of GraalVM in a directory"},
    {"exact", NULL, "keep only what constants, metadata and options name"},
    {"jars", NULL, "hold the jars of the class path whole, so that they can be opened as files"},
    {"resources", "GLOB", "embed the files of the class path or the JDK that match"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .is_repeatable = true,
    .omits_casts = true,
    .name = "reflect",
    .summary = "keeps what reflection, resources, bundles and services look up",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .setup = setup,
    .class_loaded = flows_note_class,
    .during_analysis = during_analysis,
    .after_analysis = after_analysis,
    .type_reachable = facts_note_type,
    .method_reachable = open_world_decide_early,
    .object_reachable = facts_note_object,
    .class_object_created = class_objects_fill,
    .method_entry = facts_note_method,
    .method_exit = sources_note_result,
    .invocation = invocation,
    .field_access = sources_note_access,
    .cleanup = metadata_free,
    .trace_argument = flows_trace_argument,
    .keep_for_lookup = members_keep_for_lookup,
};
