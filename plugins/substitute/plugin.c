/* The substitute plugin: finds the classes with @TargetClass, and applies each when its target
 * loads, so that a substitution costs nothing in an image that does not use its target. */
#include "substitute.h"

#include <string.h>

typedef struct {
    Substitution *first, *last;
    bool is_ready; /* all substitutions are known, as matching descriptors needs */
} State;

/* Handles to remember things under. */
static const char by_own_name, by_target_name;

const Substitution *substitute_named(aotc_build *build, const char *name) {
    return aotc_recall(build, &by_own_name, name);
}

const char *substitute_map_descriptor(aotc_build *build, const char *descriptor) {
    for (const char *start = descriptor; (start = strchr(start, 'L'));) {
        const char *name = start + 1, *end = strchr(name, ';');
        const Substitution *substitution =
            substitute_named(build, aotc_format(build, "%.*s", (int)(end - name), name));
        if (substitution)
            return aotc_format(build, "%.*s%s%s", (int)(name - descriptor), descriptor,
                               substitution->target_name, substitute_map_descriptor(build, end));
        start = end;
    }
    return descriptor;
}

/* NULL unless the annotation names one class. */
static const char *target_name_of(aotc_build *build, const aotc_annotation *annotation) {
    const aotc_element *value = aotc_annotation_element(annotation, "value");
    const aotc_element *class_name = aotc_annotation_element(annotation, "className");
    if (value && !class_name && value->tag == 'c' && value->text[0] == 'L')
        return aotc_format(build, "%.*s", (int)strcspn(value->text + 1, ";"), value->text + 1);
    if (value || !class_name || class_name->tag != 's') return NULL;

    char *name = aotc_format(build, "%s", class_name->text);
    for (char *dot = name; (dot = strchr(dot, '.'));)
        *dot = '/';
    return name;
}

static void enlist(aotc_build *build, Substitution *substitution) {
    State *state = aotc_state(build);
    *(state->last ? &state->last->next : &state->first) = substitution;
    state->last = substitution;
    aotc_remember(build, &by_own_name, aotc_type_name(substitution->type), substitution);

    Substitution *peer = aotc_recall(build, &by_target_name, substitution->target_name);
    if (!peer) {
        aotc_remember(build, &by_target_name, substitution->target_name, substitution);
        return;
    }
    while (peer->next_for_target)
        peer = peer->next_for_target;
    peer->next_for_target = substitution;
}

static void consider_class(aotc_build *build, aotc_type *type, void *data) {
    (void)data;
    const aotc_annotation *annotation =
        aotc_type_annotation(build, type, ANNOTATION("TargetClass"));
    if (!annotation) return;
    const char *target_name = target_name_of(build, annotation);
    if (!target_name || strcmp(target_name, aotc_type_name(type)) == 0) {
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "%s: @TargetClass must name one other class; give either value or className",
                    aotc_type_display_name(build, type));
        return;
    }
    Substitution *substitution = aotc_allocate(build, sizeof *substitution);
    *substitution = (Substitution){.type = type, .target_name = target_name};
    enlist(build, substitution);
    aotc_alias_type(build, type, target_name);
}

/* Supertypes come first, since an alias may stand for a member that one of them is given. */
static void apply_once(aotc_build *build, aotc_type *target) {
    if (aotc_type_super(target)) apply_once(build, aotc_type_super(target));
    const Substitution *first = aotc_recall(build, &by_target_name, aotc_type_name(target));
    if (!first) return;
    aotc_remember(build, &by_target_name, aotc_type_name(target), NULL);
    substitute_apply(build, target, first);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    const State *state = aotc_state(build);
    if (state->is_ready) apply_once(build, type);
}

/* A class path can change the JDK unasked, so the build says where that happens. */
static void report_entries(aotc_build *build, const Substitution *substitution) {
    size_t count = 0;
    for (; substitution; substitution = substitution->next) {
        aotc_entry *entry = aotc_type_entry(substitution->type);
        if (aotc_entry_origin(entry) != AOTC_FROM_APPLICATION) continue;
        count++;
        if (substitution->next && aotc_type_entry(substitution->next->type) == entry) continue;
        aotc_report(build, AOTC_NOTE, NULL, 0, "%s: applying %zu substitution %s",
                    aotc_entry_path(entry), count, count == 1 ? "class" : "classes");
        count = 0;
    }
}

static void setup(aotc_build *build) {
    State *state = aotc_state(build);
    aotc_scan_classes(build, ANNOTATION("TargetClass"), consider_class, NULL);
    state->is_ready = true;
    report_entries(build, state->first);

    bool check_all = aotc_option(build, "check", 0) != NULL;
    for (const Substitution *each = state->first; each; each = each->next) {
        /* A user hears of a mistake even when the program does not use the target. */
        bool is_eager = check_all || aotc_type_origin(each->type) == AOTC_FROM_APPLICATION;
        aotc_type *target = is_eager ? aotc_find_type(build, each->target_name)
                                     : aotc_loaded_type(build, each->target_name);
        if (target)
            apply_once(build, target);
        else if (is_eager)
            substitute_report_no_target(build, each);
    }
}

static aotc_value *field_access(aotc_build *build, aotc_graph *graph,
                                const aotc_field_access *access) {
    const char *message = substitute_field_deletion(build, access->field);
    if (!message) return NULL;
    aotc_emit_failure(build, graph, "java/lang/Error", message);
    const char *descriptor = access->value ? "V" : aotc_field_descriptor(access->field);
    if (descriptor[0] == '[') descriptor = "L";
    return aotc_emit_constant(build, graph, descriptor[0], (aotc_constant){0});
}

static const aotc_option_declaration options[] = {
    {"check", NULL, "also check the plugins' substitutions whose targets are unused"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .name = "substitute",
    .summary = "replaces, aliases, injects and deletes members, as @TargetClass classes say",
    .options = options,
    .state_size = sizeof(State),
    .setup = setup,
    .class_loaded = class_loaded,
    .field_access = field_access,
};
