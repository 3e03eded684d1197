/* The substitute plugin: finds the classes with @TargetClass, and applies each when its target
 * loads, so that a substitution costs nothing in an image that does not use its target. */
#include "substitute.h"

#include <string.h>

typedef struct {
    Substitution *first, *last;
    bool is_ready; /* all substitutions are known, as matching descriptors needs */
    bool has_conditions;
} State;

/* Handles to remember things under. */
static const char by_own_name, by_target_name;

const Substitution *substitute_named(aotc_build *build, const char *name) {
    return aotc_recall(build, &by_own_name, name);
}

bool substitute_is_open(aotc_build *build) {
    const char *world = aotc_setting(build, "world");
    return world && strcmp(world, "open") == 0;
}

bool substitute_is_checked(aotc_build *build, const Substitution *substitution) {
    return aotc_type_origin(substitution->type) == AOTC_FROM_APPLICATION ||
           aotc_option(build, "check", 0);
}

const char *substitute_map_descriptor(aotc_build *build, const char *descriptor) {
    for (const char *start = descriptor; (start = strchr(start, 'L'));) {
        const char *name = start + 1, *end = strchr(name, ';');
        const Substitution *substitution =
            substitute_named(build, aotc_format(build, "%.*s", (int)(end - name), name));
        if (substitution && substitution->target_name)
            return aotc_format(build, "%.*s%s%s", (int)(name - descriptor), descriptor,
                               substitution->target_name, substitute_map_descriptor(build, end));
        start = end;
    }
    return descriptor;
}

const char *substitute_annotation(aotc_build *build, const Substitution *substitution,
                                  const char *name) {
    return aotc_format(build, "%s%s;", substitution->is_graals ? GRAAL_PACKAGE : OWN_PACKAGE, name);
}

const char *substitute_class_name(aotc_build *build, const aotc_element *element) {
    if (!element || element->tag != 'c' || element->text[0] != 'L') return NULL;
    return aotc_format(build, "%.*s", (int)strcspn(element->text + 1, ";"), element->text + 1);
}

/* NULL unless the annotation names one class. */
static const char *target_name_of(aotc_build *build, const aotc_annotation *annotation) {
    const char *name = substitute_class_name(build, aotc_annotation_element(annotation, "value"));
    const aotc_element *class_name = aotc_annotation_element(annotation, "className");
    if (aotc_annotation_element(annotation, "classNameProvider")) return NULL;
    if (class_name && class_name->tag == 's' && class_name->text[0])
        name = name ? NULL : aotc_replace_character(build, class_name->text, '.', '/');

    const aotc_element *inner = aotc_annotation_element(annotation, "innerClass");
    for (size_t i = 0; name && inner && i < inner->item_count; i++)
        if (inner->items[i].tag == 's')
            name = aotc_format(build, "%s$%s", name, inner->items[i].text);
    return name;
}

static void consider_class(aotc_build *build, aotc_type *type, void *descriptor) {
    State *state = aotc_state(build);
    const aotc_annotation *annotation = aotc_type_annotation(build, type, descriptor);
    if (!annotation || substitute_named(build, aotc_type_name(type)) ||
        !applicability_fits_release(build, (Annotated){.type = type}))
        return;
    Substitution *substitution = aotc_allocate(build, sizeof *substitution);
    *substitution = (Substitution){.type = type, .target_name = target_name_of(build, annotation)};
    substitution->is_graals = strcmp(descriptor, GRAAL_PACKAGE "TargetClass;") == 0;
    substitution->is_optional =
        substitution->is_graals && !aotc_entry_is_directory(aotc_type_entry(type));

    const char *target_name = substitution->target_name =
        applicability_name(build, (Annotated){.type = type}, NULL, substitution->target_name);
    if (target_name ? strcmp(target_name, aotc_type_name(type)) == 0 : !substitution->is_graals) {
        aotc_report(build, substitution->is_optional ? AOTC_NOTE : AOTC_ERROR, NULL, 0,
                    "%s: @TargetClass must name one other class; give either value or className",
                    aotc_type_display_name(build, type));
        return;
    }
    *(state->last ? &state->last->next : &state->first) = substitution;
    state->last = substitution;
    state->has_conditions |= conditions_are_present(substitution);
    aotc_remember(build, &by_own_name, aotc_type_name(type), substitution);
    if (target_name) aotc_alias_type(build, type, target_name);
}

static void enlist(aotc_build *build, Substitution *substitution) {
    redirects_read(build, substitution);
    Substitution *peer = aotc_recall(build, &by_target_name, substitution->target_name);
    if (!peer) {
        aotc_remember(build, &by_target_name, substitution->target_name, substitution);
        return;
    }
    while (peer->next_for_target)
        peer = peer->next_for_target;
    peer->next_for_target = substitution;
}

/* Supertypes come first, since an alias may stand for a member that one of them is given. */
static void apply_once(aotc_build *build, aotc_type *target) {
    if (aotc_type_super(target)) apply_once(build, aotc_type_super(target));
    const Substitution *first = aotc_recall(build, &by_target_name, aotc_type_name(target));
    if (!first) return;
    aotc_remember(build, &by_target_name, aotc_type_name(target), NULL);
    members_apply(build, target, first);
}

static void class_loaded(aotc_build *build, aotc_type *type) {
    const State *state = aotc_state(build);
    if (state->is_ready) apply_once(build, type);
}

/* A class path can change the JDK unasked, so the build says where that happens. */
static void report_entries(aotc_build *build) {
    const State *state = aotc_state(build);
    aotc_entry *entry = NULL;
    for (size_t i = 0; (entry = aotc_entry_at(build, i)); i++) {
        size_t count = 0;
        for (const Substitution *each = state->first; each; each = each->next)
            count += !each->is_skipped && aotc_type_entry(each->type) == entry;
        if (count && aotc_entry_origin(entry) == AOTC_FROM_APPLICATION)
            aotc_report(build, AOTC_NOTE, NULL, 0, "%s: applying %zu substitution %s",
                        aotc_entry_path(entry), count, count == 1 ? "class" : "classes");
    }
}

static void report_missing_target(aotc_build *build, const Substitution *substitution) {
    const char *problem =
        aotc_format(build, "%s: %s", aotc_type_display_name(build, substitution->type),
                    nearest_class(build, substitution->target_name));
    if (substitute_is_checked(build, substitution))
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s", problem);
    else
        aotc_report_mismatch(build, substitution->type, NULL, "%s", problem);
}

/* Takes up the substitutions of one dialect. */
static void activate(aotc_build *build, bool graals) {
    State *state = aotc_state(build);
    for (Substitution *each = state->first; each; each = each->next)
        if (each->is_graals == graals && !each->is_skipped) enlist(build, each);
    state->is_ready = true;

    bool checks_bindings = aotc_setting(build, "check-bindings") != NULL;
    for (const Substitution *each = state->first; each; each = each->next) {
        if (each->is_graals != graals || each->is_skipped) continue;
        bool is_eager = checks_bindings || substitute_is_checked(build, each);
        /* An open image may load any target, which must not then run as it is. */
        aotc_type *target = is_eager || substitute_is_open(build)
                                ? aotc_find_type(build, each->target_name)
                                : aotc_loaded_type(build, each->target_name);
        if (target)
            apply_once(build, target);
        else if (is_eager)
            report_missing_target(build, each);
    }
}

static void activate_graals(aotc_build *build) {
    const State *state = aotc_state(build);
    graal_select(build, state->first);
    report_entries(build);
    activate(build, true);
}

static void setup(aotc_build *build) {
    const State *state = aotc_state(build);
    aotc_scan_classes(build, OWN_PACKAGE "TargetClass;", consider_class,
                      OWN_PACKAGE "TargetClass;");
    aotc_scan_classes(build, GRAAL_PACKAGE "TargetClass;", consider_class,
                      GRAAL_PACKAGE "TargetClass;");
    activate(build, false);
    if (!state->has_conditions) activate_graals(build);
}

static void before_analysis(aotc_build *build) {
    const State *state = aotc_state(build);
    if (state->has_conditions) activate_graals(build);
    if (substitute_is_open(build)) redirects_divert(build);
}

static const aotc_option_declaration options[] = {
    {"check", NULL, "also check the plugins' substitutions whose targets are unused"},
    {0},
};

const aotc_plugin aotc_plugin_descriptor = {
    AOTC_PLUGIN_HEADER,
    .allows_open_world = true,
    .is_repeatable = true,
    .omits_casts = true,
    .name = "substitute",
    .summary = "replaces, aliases, injects and deletes members, as @TargetClass classes say",
    .options = options,
    .state_size = sizeof(State),
    .setup = setup,
    .class_loaded = class_loaded,
    .before_analysis = before_analysis,
    .after_analysis = redirects_check,
    .field_access = fields_replace_access,
    .intercept = redirects_intercept,
};
