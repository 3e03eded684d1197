/* The interpret plugin: gives an open image its linker, and leaves chosen classes as bytecode. A
 * closed image gets nothing of it. */
#include "interpretable.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    size_t match_count;
} State;

static bool is_open(aotc_build *build) {
    const char *world = aotc_setting(build, "world");
    return world && strcmp(world, "open") == 0;
}

static void configure(aotc_build *build) {
    static const char *const needs[] = {"jdk", "substitute", "reflect", "jni"};
    if (!is_open(build)) {
        if (aotc_option(build, "--interpret", 0) &&
            !aotc_open_world(build, NULL, "--interpret asks for it"))
            aotc_report(build, AOTC_ERROR, NULL, 0,
                        "--interpret needs an open image, which --world or a plugin rules out");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (!aotc_plugin_is_loaded(build, needs[i]))
            aotc_report(build, AOTC_ERROR, NULL, 0,
                        "an open image needs the plugin %s; load it, or add --world=closed",
                        needs[i]);
    aotc_add_classes(
        build, aotc_format(build, "%s/interpret.jar", aotc_setting(build, "plugin-directory")));
}

/* ---- The linker ---- */

static void build_set_id(aotc_build *build, aotc_graph *graph, void *data) {
    (void)data;
    aotc_field *id = aotc_find_field(build, aotc_find_type(build, "java/lang/Class"), "typeId");
    aotc_emit_store_field(build, graph, id, aotc_graph_argument(graph, 0),
                          aotc_graph_argument(graph, 1));
    aotc_emit_return(build, graph, NULL);
}

/* Nearly all interpreted code has call sites that these link. */
static void compile_bootstraps(aotc_build *build) {
    static const char *const bootstraps[][2] = {
        {"java/lang/invoke/LambdaMetafactory", "metafactory"},
        {"java/lang/invoke/StringConcatFactory", "makeConcatWithConstants"},
    };
    for (size_t i = 0; i < COUNT_OF(bootstraps); i++) {
        aotc_type *owner = aotc_find_type(build, bootstraps[i][0]);
        aotc_reach_initializer(build, owner);
        aotc_reach_method(build, aotc_find_method(build, owner, bootstraps[i][1], NULL));
    }
}

/* Other plugins build the bodies of their classes' natives when those load. */
static void before_analysis(aotc_build *build) {
    if (!is_open(build)) return;
    aotc_entry *entry;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        const char *file;
        for (size_t j = 0; aotc_entry_origin(entry) == AOTC_FROM_PLUGIN &&
                           (file = aotc_entry_file(build, entry, j));
             j++)
            if (aotc_glob_matches(AOTC_GLOB_PLAIN, "*.class", file))
                aotc_find_type(build,
                               aotc_format(build, "%.*s", (int)(strrchr(file, '.') - file), file));
    }
    compile_bootstraps(build);
}

/* ---- --interpret ---- */

static bool is_chosen(aotc_build *build, const aotc_type *type) {
    const char *name = aotc_replace_character(build, aotc_type_name(type), '/', '.'), *value;
    for (size_t i = 0; (value = aotc_option(build, "--interpret", i)); i++) {
        char *rest = aotc_format(build, "%s", value);
        for (const char *glob; (glob = strsep(&rest, ","));)
            if (aotc_glob_matches(AOTC_GLOB_SHELL, glob, name)) return true;
    }
    return false;
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    State *state = aotc_state(build);
    aotc_method *method;
    if (is_open(build)) interpretable_note_class(build, type);
    if (aotc_type_origin(type) == AOTC_FROM_PLUGIN &&
        strcmp(aotc_type_name(type), "java/lang/Mirrors") == 0)
        aotc_build_body(build, aotc_find_method(build, type, "setId", NULL), build_set_id, NULL);
    if (aotc_type_origin(type) != AOTC_FROM_APPLICATION || !aotc_option(build, "--interpret", 0) ||
        !is_chosen(build, type))
        return;
    state->match_count++;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        aotc_leave_as_bytecode(build, method);
}

static aotc_value *invocation(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    interpretable_note_call(build, graph, call);
    return NULL;
}

static void after_analysis(aotc_build *build) {
    const State *state = aotc_state(build);
    if (is_open(build)) interpretable_after_analysis(build);
    if (aotc_option(build, "--interpret", 0) && state->match_count == 0)
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "--interpret matches no class that would be compiled; give binary names such "
                    "as a.B$C or a.*");
}

static const aotc_option_declaration options[] = {
    {"--interpret", "GLOB,...", "keep these classes as bytecode, in an open image"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .is_repeatable = true,
    .name = "interpret",
    .summary = "loads, defines and interprets classes at run time, in an open image",
    .options = options,
    .state_size = sizeof(State),
    .configure = configure,
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .after_analysis = after_analysis,
    .invocation = invocation,
};
