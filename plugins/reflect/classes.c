/* Decides which classes a program can find by name, and folds the lookups of constant names. */
#include "reflect.h"

#include <stdlib.h>
#include <string.h>

/* The name in class files for a binary name, or NULL when the text is no such name. */
static const char *internal_name(aotc_build *build, const char *text) {
    if (!text || !text[0] || text[0] == '.' || strpbrk(text, "/[;- \n") || strstr(text, ".."))
        return NULL;
    return aotc_replace_character(build, text, '.', '/');
}

/* Generated classes and the plugins' own have no counterpart on `java`. */
static bool has_name(const aotc_type *type) {
    return aotc_type_origin(type) != AOTC_FROM_PLUGIN && aotc_type_pool_size(type) > 0;
}

static bool is_in_base(const aotc_type *type) {
    const char *module = aotc_entry_module(aotc_type_entry(type));
    return module && strcmp(module, "java.base") == 0;
}

static void note_failure(aotc_build *build, const char *text, const char *name) {
    State *state = aotc_state(build);
    const char *message = NULL, *error = aotc_load_failure(build, name, &message);
    if (!error || strcmp(message, name) == 0 || !reflect_mark(build, &state->unloadable, name))
        return;
    list_push(build, &state->unloadable, text);
    list_push(build, &state->unloadable, strrchr(error, '/') + 1);
    list_push(build, &state->unloadable, message);
}

aotc_type *classes_named(aotc_build *build, const char *text) {
    const char *name = internal_name(build, text);
    if (!name) return NULL;
    aotc_type *type = aotc_find_type(build, name);
    if (!type) note_failure(build, text, name);
    return type && has_name(type) ? type : NULL;
}

bool classes_is_kept_by_name(aotc_build *build, aotc_type *type) {
    return aotc_recall(build, type, "named") != NULL;
}

static void keep_type(aotc_build *build, aotc_type *type, const char *reason) {
    if (!reflect_mark(build, type, "named")) return;
    aotc_add_remark(build, &(aotc_remark){.kind = "class", .text = reason, .type = type});
    aotc_reach_type(build, type);
    aotc_reach_initializer(build, type);
    members_keep(build, type, CONSTRUCTORS, NULL, members_without_parameters);
}

void classes_keep_named(aotc_build *build, const char *name, const char *reason) {
    aotc_type *type = classes_named(build, name);
    if (type) keep_type(build, type, reason);
}

/* ---- Constant names ---- */

static bool is_constant(aotc_build *build, const aotc_invocation *call, size_t index,
                        aotc_constant *constant) {
    return index < call->argument_count &&
           aotc_value_constant(build, call->arguments[index], constant);
}

aotc_value *classes_fold_lookup(aotc_build *build, aotc_graph *graph, const aotc_invocation *call) {
    aotc_constant name, initialize = {.integer = 1};
    if (strcmp(aotc_method_name(call->method), "forName") != 0 ||
        strcmp(aotc_type_name(aotc_method_owner(call->method)), "java/lang/Class") != 0 ||
        !is_constant(build, call, 0, &name))
        return NULL;
    aotc_type *type = classes_named(build, aotc_object_text(name.object));
    aotc_type *caller = aotc_method_owner(aotc_graph_method(graph));
    if (!type) return NULL;

    bool has_own_loader = call->argument_count == 1;
    bool is_neighbour = aotc_type_entry(caller) == aotc_type_entry(type);
    bool is_visible = reflect_is_application(caller)
                          ? has_own_loader
                          : is_in_base(type) || (has_own_loader && is_neighbour);
    if (!is_visible || (!has_own_loader && !is_constant(build, call, 1, &initialize))) return NULL;

    /* The application may go on to instantiate the class, wherever its Class object goes. */
    if (reflect_is_application(caller)) sources_note_call(build, graph, call);
    if (initialize.integer) aotc_emit_initialize(build, graph, type);
    return aotc_emit_object(build, graph, aotc_class_object(build, type));
}

/* ---- Other names ---- */

/* An array's name, such as "[[La.B;". */
static void keep_array_named(aotc_build *build, const char *text) {
    aotc_type *type = aotc_find_type(build, aotc_replace_character(build, text, '.', '/'));
    if (type) aotc_reach_type(build, type);
}

/* A class of the JDK can bring in much, so it is only made known, unless it is a public class of
 * java.base and the application is seen to compute names. */
static bool keep_mentioned(aotc_build *build, const char *text) {
    const State *state = aotc_state(build);
    aotc_type *type = classes_named(build, aotc_replace_character(build, text, '/', '.'));
    if (!type || (strchr(text, '/') && !state->flows[LOOKUP_CLASS].unknown_in)) return false;
    bool is_new = !aotc_type_is_reachable(build, type);
    if (reflect_is_application(type) ||
        (state->flows[LOOKUP_CLASS].unknown_in && is_in_base(type) &&
         aotc_type_access(type) & AOTC_ACC_PUBLIC))
        keep_type(build, type, "a string or a resource holds its name");
    else
        aotc_reach_type(build, type);
    return is_new;
}

bool classes_keep_mentioned(aotc_build *build) {
    State *state = aotc_state(build);
    bool has_new = false;
    if (!reflect_is_read(build, "Tables", "classes") || open_world_has_guessed_enough(build))
        return false;
    for (; state->mentions_seen < state->mentions.count; state->mentions_seen++)
        has_new |= keep_mentioned(build, state->mentions.items[state->mentions_seen]);
    return has_new;
}

static bool is_asked_for_instances(aotc_build *build, aotc_type *type) {
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        if ((aotc_method_access(method) & (AOTC_ACC_PUBLIC | AOTC_ACC_STATIC)) ==
                (AOTC_ACC_PUBLIC | AOTC_ACC_STATIC) &&
            reflect_starts_with(aotc_method_name(method), "new") &&
            aotc_method_is_reachable(build, method))
            return true;
    return false;
}

/* An abstract factory of the JDK spells out the subclass that it falls back on. */
static void keep_default_factory(aotc_build *build, aotc_type *type) {
    if (aotc_type_origin(type) != AOTC_FROM_JDK || !(aotc_type_access(type) & AOTC_ACC_ABSTRACT) ||
        !reflect_ends_with(aotc_type_name(type), "Factory") ||
        !is_asked_for_instances(build, type) || !reflect_mark(build, type, "factory"))
        return;
    for (size_t i = 0; i < aotc_type_pool_size(type); i++) {
        aotc_pool_entry entry = aotc_type_pool_entry(type, i);
        aotc_type *named = entry.tag == TAG_STRING ? classes_named(build, entry.text) : NULL;
        if (named && aotc_is_subtype(named, type))
            keep_type(build, named, "a factory falls back on it");
    }
}

static void keep_preserved(aotc_build *build) {
    const List *files = files_of_class_path(build);
    size_t matches = 0;
    for (size_t i = 0; i < files->count; i++) {
        const char *name = files_class_name(build, files->items[i]);
        if (!name || !reflect_option_matches(build, "--preserve", name)) continue;
        aotc_type *type = classes_named(build, name);
        if (!type) continue;
        keep_type(build, type, "--preserve matches it");
        members_preserve(build, type);
        matches++;
    }
    if (matches == 0)
        aotc_report(build, AOTC_WARNING, NULL, 0,
                    "--preserve matches no class; give binary names such as a.B$C or a.*");
}

void classes_keep(aotc_build *build) {
    State *state = aotc_state(build);
    const Flow *flow = &state->flows[LOOKUP_CLASS];
    if (aotc_option(build, "--preserve", 0) && reflect_mark(build, state, "preserved"))
        keep_preserved(build);
    for (; state->class_names_seen < flow->constants.count; state->class_names_seen++) {
        const char *text = aotc_object_text(flow->constants.items[state->class_names_seen]);
        if (text[0] == '[')
            keep_array_named(build, text);
        else
            classes_keep_named(build, text, "its name flows to a lookup");
    }

    reflect_prepare_table(build, "jdkFiles");
    reflect_prepare_table(build, "applicationFiles");
    reflect_prepare_table(build, "unloadableClasses");
    if (!reflect_prepare_table(build, "classes")) return;
    if (flow->unknown_in && reflect_mark(build, state, "computes names")) {
        aotc_report(build, AOTC_DETAIL, NULL, 0, "%s may look up any class by name",
                    aotc_method_display_name(build, flow->unknown_in));
        state->mentions_seen = 0;
    }
    classes_keep_mentioned(build);
    for (size_t i = 0; flow->computed_by_jdk && i < state->types.count; i++)
        keep_default_factory(build, state->types.items[i]);
    if (reflect_guesses(build, flow) && !open_world_has_guessed_enough(build))
        class_guesses_keep(build);
}

/* This is String.compareTo's order for binary names too: modified UTF-8 sorts like UTF-16, and no
 * character lies between '.' and '/'. */
static int compare_types(const void *first, const void *second) {
    return strcmp(aotc_type_name(*(aotc_type *const *)first),
                  aotc_type_name(*(aotc_type *const *)second));
}

void classes_write_tables(aotc_build *build) {
    const State *state = aotc_state(build);
    if (!reflect_is_read(build, "Tables", "classes")) return;
    List named = {0};
    for (size_t i = 0; i < state->types.count; i++)
        if (has_name(state->types.items[i])) list_push(build, &named, state->types.items[i]);
    if (named.count) qsort((void *)named.items, named.count, sizeof *named.items, compare_types);

    aotc_object *table = reflect_new_table(build, "classes", named.count);
    for (size_t i = 0; i < named.count; i++)
        aotc_set_element(build, table, i, aotc_class_object(build, named.items[i]));
    reflect_write_strings(build, "unloadableClasses", &state->unloadable);
}
