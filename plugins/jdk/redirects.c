/* Honours aotc.jdk.Redirect. */
#include "jdk.h"

#include <string.h>

#define REDIRECT "Laotc/jdk/Redirect;"
#define IF_DECLARED "Laotc/substitute/IfDeclared;"

typedef struct Redirect {
    const char *target;       /* the class whose code it changes */
    const char *owner, *name; /* of the member that is redirected */
    const char *within;       /* the name of the only method to change, or NULL */
    aotc_method *method;      /* where it goes: this, or else the field */
    aotc_field *field;
    const char *condition; /* of its @IfDeclared, or NULL */
    struct Redirect *next_for_target, *next;
} Redirect;

typedef struct {
    Redirect *first;
} State;

/* The redirects in the code of one class. */
static Redirect *redirects_of(aotc_build *build, const char *class_name) {
    return aotc_recall(build, &jdk_redirects_feature, class_name);
}

static const char *target_name(aotc_build *build, aotc_type *substitution) {
    const aotc_annotation *target =
        aotc_type_annotation(build, substitution, "Laotc/substitute/TargetClass;");
    const aotc_element *literal = aotc_annotation_element(target, "value");
    if (!literal)
        return jdk_internal_name(build, aotc_annotation_element(target, "className")->text);
    return aotc_format(build, "%.*s", (int)strlen(literal->text) - 2, literal->text + 1);
}

static void add_redirect(aotc_build *build, aotc_type *substitution,
                         const aotc_annotation *annotation, Redirect destination) {
    if (!annotation) return;
    const char *target = target_name(build, substitution);
    const aotc_element *condition = aotc_annotation_element(
        destination.method ? aotc_method_annotation(build, destination.method, IF_DECLARED)
                           : aotc_field_annotation(build, destination.field, IF_DECLARED),
        "value");
    const aotc_element *within = aotc_annotation_element(annotation, "in");
    char *owner = jdk_internal_name(build, aotc_annotation_element(annotation, "value")->text);
    char *separator = strrchr(owner, '/');
    *separator = '\0';

    Redirect *redirect = aotc_allocate(build, sizeof *redirect);
    *redirect = destination;
    redirect->owner = owner;
    redirect->name = separator + 1;
    redirect->within = within ? within->text : NULL;
    redirect->target = target;
    redirect->condition = condition ? condition->text : NULL;
    redirect->next_for_target = redirects_of(build, target);
    State *state = jdk_state(build, &jdk_redirects_feature);
    redirect->next = state->first;
    state->first = redirect;
    aotc_remember(build, &jdk_redirects_feature, target, redirect);
}

static void read_redirects(aotc_build *build, aotc_type *type, void *data) {
    (void)data;
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        add_redirect(build, type, aotc_method_annotation(build, method, REDIRECT),
                     (Redirect){.method = method});
    aotc_field *field;
    for (size_t i = 0; (field = aotc_type_field(type, i)); i++)
        add_redirect(build, type, aotc_field_annotation(build, field, REDIRECT),
                     (Redirect){.field = field});
}

static void find_redirects(aotc_build *build) {
    aotc_scan_classes(build, REDIRECT, read_redirects, NULL);
}

static bool applies_in(aotc_build *build, const Redirect *redirect, aotc_type *target) {
    if (!redirect->condition) return true;
    bool is_negated = redirect->condition[0] == '!';
    const char *name = redirect->condition + is_negated;
    return is_negated !=
           (aotc_find_field(build, target, name) || aotc_find_method(build, target, name, NULL));
}

static bool changes(const Redirect *redirect, const aotc_method *method) {
    if (!redirect->within) return true;
    const char *name = aotc_method_name(method);
    size_t length = strcspn(redirect->within, "(");
    return strncmp(redirect->within, name, length) == 0 && !name[length] &&
           jdk_starts_with(aotc_method_descriptor(method), redirect->within + length);
}

static aotc_value *emit_redirected(aotc_build *build, aotc_graph *graph, aotc_type *owner,
                                   const char *name, aotc_value *const *arguments, size_t count) {
    aotc_method *user = aotc_graph_method(graph);
    const Redirect *each = redirects_of(build, aotc_type_name(aotc_method_owner(user)));
    for (; each; each = each->next_for_target) {
        if (strcmp(each->name, name) != 0 || !jdk_is_type(owner, each->owner)) continue;
        if (!changes(each, user) || !applies_in(build, each, aotc_method_owner(user))) continue;
        return each->method ? aotc_emit_call(build, graph, each->method, arguments, count)
                            : aotc_emit_load_field(build, graph, each->field, NULL);
    }
    return NULL;
}

static aotc_value *redirect_call(aotc_build *build, aotc_graph *graph,
                                 const aotc_invocation *call) {
    return emit_redirected(build, graph, aotc_method_owner(call->method),
                           aotc_method_name(call->method), call->arguments, call->argument_count);
}

static aotc_value *redirect_read(aotc_build *build, aotc_graph *graph,
                                 const aotc_field_access *access) {
    if (access->value) return NULL;
    return emit_redirected(build, graph, aotc_field_owner(access->field),
                           aotc_field_name(access->field), &access->object, access->object != NULL);
}

/* ---- Checking: a redirect that matches nothing would leave the JDK's own step in place ---- */

static bool names_member(aotc_build *build, const Redirect *redirect, aotc_pool_entry reference) {
    if (!reference.name || !reference.text || strcmp(reference.name, redirect->name) != 0)
        return false;
    if (strcmp(reference.text, redirect->owner) == 0) return true;
    aotc_type *named = aotc_find_type(build, reference.text);
    aotc_type *owner = aotc_find_type(build, redirect->owner);
    return named && owner && aotc_is_subtype(named, owner);
}

static bool uses_member(aotc_build *build, const Redirect *redirect, const aotc_method *method) {
    aotc_instruction at = {0};
    while (method && aotc_method_instruction(method, at.next, &at))
        if (names_member(build, redirect, at.constant)) return true;
    return false;
}

static bool has_match(aotc_build *build, const Redirect *redirect, aotc_type *target) {
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(target, i)); i++)
        if (changes(redirect, method) &&
            (uses_member(build, redirect, method) ||
             uses_member(build, redirect, aotc_find_variant(build, method, "original"))))
            return true;
    return false;
}

static void check_redirects(aotc_build *build) {
    const State *state = jdk_state(build, &jdk_redirects_feature);
    for (const Redirect *each = state->first; each; each = each->next) {
        aotc_type *target = aotc_loaded_type(build, each->target);
        if (!target || !applies_in(build, each, target) || has_match(build, each, target)) continue;
        aotc_report_mismatch(build, target, NULL, "%s%s%s does not use %s.%s, which is redirected",
                             aotc_type_display_name(build, target), each->within ? "." : "",
                             each->within ? each->within : "",
                             aotc_replace_character(build, each->owner, '/', '.'), each->name);
    }
}

const JdkFeature jdk_redirects_feature = {
    .state_size = sizeof(State),
    .after_analysis = check_redirects,
    .setup = find_redirects,
    .invocation = redirect_call,
    .field_access = redirect_read,
};
