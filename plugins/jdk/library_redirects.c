/* Honours aotc.jdk.Redirect. */
#include "library.h"

#include <string.h>

#define REDIRECT "Laotc/jdk/Redirect;"

typedef struct Redirect {
    const char *owner, *name; /* of the member that is redirected */
    const char *within;       /* the name of the only method to change, or NULL */
    aotc_method *method;      /* where it goes: this, or else the field */
    aotc_field *field;
    struct Redirect *next;
} Redirect;

/* The redirects in the code of one class. */
static Redirect *redirects_of(aotc_build *build, const char *class_name) {
    return aotc_recall(build, &jdk_redirects_feature, class_name);
}

static const char *target_name(aotc_build *build, aotc_type *substitution) {
    const aotc_annotation *target =
        aotc_type_annotation(build, substitution, "Laotc/substitute/TargetClass;");
    const aotc_element *literal = aotc_annotation_element(target, "value");
    if (!literal)
        return library_internal_name(build, aotc_annotation_element(target, "className")->text);
    return aotc_format(build, "%.*s", (int)strlen(literal->text) - 2, literal->text + 1);
}

static void add_redirect(aotc_build *build, aotc_type *substitution,
                         const aotc_annotation *annotation, Redirect destination) {
    if (!annotation) return;
    const char *target = target_name(build, substitution);
    const aotc_element *within = aotc_annotation_element(annotation, "in");
    char *owner = library_internal_name(build, aotc_annotation_element(annotation, "value")->text);
    char *separator = strrchr(owner, '/');
    *separator = '\0';

    Redirect *redirect = aotc_allocate(build, sizeof *redirect);
    *redirect = destination;
    redirect->owner = owner;
    redirect->name = separator + 1;
    redirect->within = within ? within->text : NULL;
    redirect->next = redirects_of(build, target);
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

static aotc_value *emit_redirected(aotc_build *build, aotc_graph *graph, aotc_type *owner,
                                   const char *name, aotc_value *const *arguments, size_t count) {
    aotc_method *user = aotc_graph_method(graph);
    const Redirect *each = redirects_of(build, aotc_type_name(aotc_method_owner(user)));
    for (; each; each = each->next) {
        if (strcmp(each->name, name) != 0 || !jdk_is_type(owner, each->owner)) continue;
        if (each->within && strcmp(each->within, aotc_method_name(user)) != 0) continue;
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

const JdkFeature jdk_redirects_feature = {
    .setup = find_redirects,
    .invocation = redirect_call,
    .field_access = redirect_read,
};
