/* Replaces the uses of fields that are deleted, recomputed or given accessors. */
#include "substitute.h"

#include <ctype.h>
#include <string.h>

/* One of these is set. */
typedef struct {
    const char *deletion, *mismatch;
    aotc_field *alias;
    aotc_type *accessors;
} Replacement;

static void build_getter(aotc_build *build, aotc_graph *graph, void *field) {
    bool is_static = aotc_field_access_flags(field) & AOTC_ACC_STATIC;
    aotc_field_access access = {field, is_static ? NULL : aotc_graph_argument(graph, 0), NULL};
    aotc_emit_return(build, graph, fields_replace_access(build, graph, &access));
}

static void tell_interpreter(aotc_build *build, aotc_field *field) {
    aotc_type *owner = aotc_field_owner(field);
    bool is_static = aotc_field_access_flags(field) & AOTC_ACC_STATIC;
    const char *name = aotc_format(build, "aotc$get$%s", aotc_field_name(field));
    if (aotc_find_method(build, owner, name, NULL)) return;
    aotc_method *getter = aotc_add_method(
        build, owner, name,
        aotc_format(build, "(%s)%s", is_static ? "" : aotc_type_descriptor(build, owner),
                    aotc_field_descriptor(field)),
        AOTC_ACC_STATIC | AOTC_ACC_SYNTHETIC);
    aotc_build_body(build, getter, build_getter, field);
    aotc_add_method_flags(build, getter, AOTC_METHOD_HIDDEN);
    aotc_interpret_reads_as(build, field, getter);
}

static void replace(aotc_build *build, aotc_field *field, Replacement replacement) {
    if (!replacement.mismatch && substitute_is_open(build)) tell_interpreter(build, field);
    Replacement *copy = aotc_allocate(build, sizeof *copy);
    *copy = replacement;
    aotc_remember(build, field, NULL, copy);
}

void fields_delete(aotc_build *build, aotc_field *field, const char *message) {
    replace(build, field, (Replacement){.deletion = message});
}

void fields_report_uses(aotc_build *build, aotc_field *alias, const char *problem) {
    replace(build, alias, (Replacement){.mismatch = problem});
}

void fields_take_from_alias(aotc_build *build, aotc_field *field, aotc_field *alias) {
    replace(build, field, (Replacement){.alias = alias});
}

void fields_use_accessors(aotc_build *build, aotc_field *field, aotc_type *accessors) {
    replace(build, field, (Replacement){.accessors = accessors});
}

static aotc_value *emit_zero(aotc_build *build, aotc_graph *graph,
                             const aotc_field_access *access) {
    const char *descriptor = access->value ? "V" : aotc_field_descriptor(access->field);
    if (descriptor[0] == '[') descriptor = "L";
    return aotc_emit_constant(build, graph, descriptor[0], (aotc_constant){0});
}

static bool is_initial_store(aotc_graph *graph, const aotc_field_access *access) {
    aotc_method *method = aotc_graph_method(graph);
    return access->value && aotc_method_owner(method) == aotc_field_owner(access->field) &&
           strcmp(aotc_method_name(method), access->object ? "<init>" : "<clinit>") == 0;
}

static aotc_value *emit_alias_access(aotc_build *build, aotc_graph *graph,
                                     const aotc_field_access *access, aotc_field *alias) {
    aotc_emit_initialize(build, graph, aotc_field_owner(access->field));
    if (!access->value) return aotc_emit_load_field(build, graph, alias, NULL);
    if (!is_initial_store(graph, access))
        aotc_emit_store_field(build, graph, alias, NULL, access->value);
    return emit_zero(build, graph, access);
}

/* It is named "get" or "set", with or without the field's name. */
static aotc_method *accessor_for(aotc_build *build, aotc_type *accessors,
                                 const aotc_field_access *access) {
    const char *verb = access->value ? "set" : "get", *name = aotc_field_name(access->field);
    const char *full_name =
        aotc_format(build, "%s%c%s", verb, toupper((unsigned char)name[0]), name + 1);
    aotc_method *method = aotc_find_method(build, accessors, full_name, NULL);
    return method ? method : aotc_find_method(build, accessors, verb, NULL);
}

static aotc_value *emit_accessor_call(aotc_build *build, aotc_graph *graph,
                                      const aotc_field_access *access, aotc_type *accessors) {
    aotc_method *accessor = accessor_for(build, accessors, access);
    aotc_value *arguments[2];
    size_t count = 0;
    if (access->object) arguments[count++] = access->object;
    if (access->value) arguments[count++] = access->value;
    if (accessor) return aotc_emit_call(build, graph, accessor, arguments, count);
    if (!is_initial_store(graph, access))
        aotc_emit_failure(build, graph, "java/lang/Error",
                          aotc_format(build, "%s has no accessor to %s %s",
                                      aotc_type_display_name(build, accessors),
                                      access->value ? "set" : "get",
                                      aotc_field_display_name(build, access->field)));
    return emit_zero(build, graph, access);
}

aotc_value *fields_replace_access(aotc_build *build, aotc_graph *graph,
                                  const aotc_field_access *access) {
    const Replacement *replacement = aotc_recall(build, access->field, NULL);
    if (!replacement) return NULL;
    if (replacement->alias) return emit_alias_access(build, graph, access, replacement->alias);
    if (replacement->accessors)
        return emit_accessor_call(build, graph, access, replacement->accessors);
    const char *mismatch = replacement->mismatch;
    if (mismatch) aotc_report_mismatch(build, NULL, aotc_graph_method(graph), "%s", mismatch);
    aotc_emit_failure(build, graph, "java/lang/Error", mismatch ? mismatch : replacement->deletion);
    return emit_zero(build, graph, access);
}
