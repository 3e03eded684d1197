/* Honours @Redirect, which replaces one call or field read in a target's code and keeps the rest.
 */
#include "substitute.h"

#include <string.h>

#define REDIRECT "Laotc/jdk/Redirect;"

typedef struct Redirect {
    const char *target;       /* the class whose code it changes */
    const char *owner, *name; /* of the member that is redirected */
    const char *within;       /* the name of the only method to change, or NULL */
    aotc_method *method;      /* where it goes: this, or else the field */
    aotc_field *field;
    struct Redirect *next_for_target, *next;
} Redirect;

/* Handles to remember things under: the redirects in the code of one class, and all of them. */
static const char by_target_name, all;

static void add_redirect(aotc_build *build, const Substitution *substitution,
                         const aotc_annotation *annotation, Redirect draft) {
    if (!annotation) return;
    const aotc_element *within = aotc_annotation_element(annotation, "in");
    const char *member = aotc_annotation_element(annotation, "value")->text;
    char *owner = aotc_replace_character(build, member, '.', '/');
    char *separator = strrchr(owner, '/');
    if (!separator) {
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s: @Redirect must name a class before %s",
                    aotc_type_display_name(build, substitution->type), member);
        return;
    }
    *separator = '\0';

    Redirect *redirect = aotc_allocate(build, sizeof *redirect);
    *redirect = draft;
    redirect->owner = owner;
    redirect->name = separator + 1;
    redirect->within = within ? within->text : NULL;
    redirect->target = substitution->target_name;
    redirect->next_for_target = aotc_recall(build, &by_target_name, redirect->target);
    redirect->next = aotc_recall(build, &all, NULL);
    aotc_remember(build, &by_target_name, redirect->target, redirect);
    aotc_remember(build, &all, NULL, redirect);
}

void redirects_read(aotc_build *build, const Substitution *substitution) {
    aotc_type *type = substitution->type;
    if (aotc_type_origin(type) != AOTC_FROM_PLUGIN) return;
    aotc_method *method;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++)
        add_redirect(build, substitution, aotc_method_annotation(build, method, REDIRECT),
                     (Redirect){.method = method});
    aotc_field *field;
    for (size_t i = 0; (field = aotc_type_field(type, i)); i++)
        add_redirect(build, substitution, aotc_field_annotation(build, field, REDIRECT),
                     (Redirect){.field = field});
}

static bool applies(aotc_build *build, const Redirect *redirect, aotc_type *target) {
    Annotated member = {.field = redirect->field, .method = redirect->method};
    return applicability_fits_target(build, member, target, redirect->name);
}

static bool changes(const Redirect *redirect, const aotc_method *method) {
    if (!redirect->within) return true;
    const char *name = aotc_method_name(method);
    size_t length = strcspn(redirect->within, "(");
    const char *parameters = redirect->within + length;
    return strncmp(redirect->within, name, length) == 0 && !name[length] &&
           strncmp(aotc_method_descriptor(method), parameters, strlen(parameters)) == 0;
}

static bool has_name(const Redirect *redirect, const char *name) {
    return aotc_glob_matches(AOTC_GLOB_PLAIN, redirect->name, name);
}

static char kind_of(const char *descriptor) {
    return descriptor[0] == '[' ? 'L' : descriptor[0];
}

/* The kinds of what a call or a read takes, and then of what it gives: "LIZ". */
static const char *shape_of(aotc_build *build, const char *descriptor, bool has_receiver) {
    const char *shape = has_receiver ? "L" : "", *parameter;
    bool is_call = descriptor[0] == '(';
    for (size_t i = 0; is_call && (parameter = aotc_parameter_descriptor(build, descriptor, i));
         i++)
        shape = aotc_format(build, "%s%c", shape, kind_of(parameter));
    return aotc_format(build, "%s%c", shape,
                       kind_of(is_call ? aotc_result_descriptor(build, descriptor) : descriptor));
}

static bool has_shape(aotc_build *build, const Redirect *redirect, const char *descriptor,
                      bool has_receiver) {
    const char *shape = shape_of(build, descriptor, has_receiver);
    if (redirect->field)
        return kind_of(aotc_field_descriptor(redirect->field)) == shape[strlen(shape) - 1];
    return strcmp(shape, shape_of(build, aotc_method_descriptor(redirect->method), false)) == 0;
}

/* A call or a read in a target's code. */
typedef struct {
    const aotc_type *owner;
    const char *name, *descriptor;
    bool has_receiver;
} Use;

static Use use_of_method(const aotc_method *method, const char *descriptor) {
    return (Use){aotc_method_owner(method), aotc_method_name(method), descriptor,
                 !(aotc_method_access(method) & AOTC_ACC_STATIC)};
}

static Use use_of_field(const aotc_field *field) {
    return (Use){aotc_field_owner(field), aotc_field_name(field), aotc_field_descriptor(field),
                 !(aotc_field_access_flags(field) & AOTC_ACC_STATIC)};
}

static const Redirect *redirect_of(aotc_build *build, const aotc_method *user, Use use) {
    aotc_type *target = aotc_method_owner(user);
    const Redirect *each = aotc_recall(build, &by_target_name, aotc_type_name(target));
    for (; each; each = each->next_for_target)
        if (has_name(each, use.name) && strcmp(each->owner, aotc_type_name(use.owner)) == 0 &&
            changes(each, user) && applies(build, each, target) &&
            has_shape(build, each, use.descriptor, use.has_receiver))
            return each;
    return NULL;
}

static aotc_value *emit_redirected(aotc_build *build, aotc_graph *graph, Use use,
                                   aotc_value *const *arguments, size_t count) {
    const Redirect *redirect = redirect_of(build, aotc_graph_method(graph), use);
    if (!redirect) return NULL;
    return redirect->method ? aotc_emit_call(build, graph, redirect->method, arguments, count)
                            : aotc_emit_load_field(build, graph, redirect->field, NULL);
}

aotc_value *redirects_intercept(aotc_build *build, aotc_graph *graph,
                                const aotc_interception *site) {
    const aotc_invocation *call = site->call;
    const aotc_field_access *access = site->access;
    if (call)
        return emit_redirected(build, graph, use_of_method(call->method, call->descriptor),
                               call->arguments, call->argument_count);
    if (!access || access->value) return NULL;
    return emit_redirected(build, graph, use_of_field(access->field), &access->object,
                           access->object != NULL);
}

/* ---- Interpreted code ---- */

/* Its owner is NULL unless the instruction is a call or a read that links. */
static Use use_at(aotc_build *build, const aotc_instruction *at) {
    aotc_pool_entry reference = at->constant;
    aotc_type *named = aotc_find_type(build, reference.text);
    aotc_method *method =
        named && strncmp(at->mnemonic, "invoke", strlen("invoke")) == 0
            ? aotc_resolve_method(build, named, reference.name, reference.descriptor)
            : NULL;
    aotc_field *field = named && strncmp(at->mnemonic, "get", strlen("get")) == 0
                            ? aotc_resolve_field(build, named, reference.name, reference.descriptor)
                            : NULL;
    return method  ? use_of_method(method, reference.descriptor)
           : field ? use_of_field(field)
                   : (Use){0};
}

static void divert(aotc_build *build, const Redirect *redirect, aotc_method *method) {
    for (aotc_instruction at = {0}; method && aotc_method_instruction(method, at.next, &at);) {
        if (!at.constant.name || !at.constant.text || !has_name(redirect, at.constant.name))
            continue;
        Use use = use_at(build, &at);
        if (use.owner && redirect_of(build, method, use) == redirect)
            aotc_interpret_instead(build, method, at.offset, redirect->method, redirect->field);
    }
}

void redirects_divert(aotc_build *build) {
    for (const Redirect *each = aotc_recall(build, &all, NULL); each; each = each->next) {
        aotc_type *target = aotc_loaded_type(build, each->target);
        aotc_method *method;
        for (size_t i = 0; target && (method = aotc_type_method(target, i)); i++) {
            if (!changes(each, method)) continue;
            divert(build, each, method);
            divert(build, each, aotc_find_variant(build, method, "original"));
        }
    }
}

/* ---- Checking: a redirect that matches nothing would leave the JDK's own step in place ---- */

static bool names_member(aotc_build *build, const Redirect *redirect, aotc_pool_entry reference) {
    if (!reference.name || !reference.text || !has_name(redirect, reference.name)) return false;
    if (strcmp(reference.text, redirect->owner) == 0) return true;
    aotc_type *named = aotc_find_type(build, reference.text);
    aotc_type *owner = aotc_find_type(build, redirect->owner);
    return named && owner && aotc_is_subtype(named, owner);
}

static bool uses_member(aotc_build *build, const Redirect *redirect, const aotc_method *method) {
    aotc_instruction at = {0};
    while (method && aotc_method_instruction(method, at.next, &at))
        if (names_member(build, redirect, at.constant) &&
            has_shape(build, redirect, at.constant.descriptor, !strstr(at.mnemonic, "static")))
            return true;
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

void redirects_check(aotc_build *build) {
    for (const Redirect *each = aotc_recall(build, &all, NULL); each; each = each->next) {
        aotc_type *target = aotc_loaded_type(build, each->target);
        if (!target || !applies(build, each, target) || has_match(build, each, target)) continue;
        aotc_report_mismatch(build, target, NULL, "%s%s%s does not use %s.%s, which is redirected",
                             aotc_type_display_name(build, target), each->within ? "." : "",
                             each->within ? each->within : "",
                             aotc_replace_character(build, each->owner, '/', '.'), each->name);
    }
}
