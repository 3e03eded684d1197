/* Decides whether a substitution, or one of its members, is meant for the version of its target
 * that the build has, and what that version calls it. */
#include "substitute.h"

#include <stdlib.h>

static const aotc_annotation *annotation_of(aotc_build *build, Annotated annotated,
                                            const char *type) {
    if (annotated.field) return aotc_field_annotation(build, annotated.field, type);
    if (annotated.method) return aotc_method_annotation(build, annotated.method, type);
    return aotc_type_annotation(build, annotated.type, type);
}

static const aotc_element *value_of(aotc_build *build, Annotated annotated, const char *type) {
    return aotc_annotation_element(annotation_of(build, annotated, type), "value");
}

/* Whether the target has such a member under that name. Without a target, the name is a class's. */
static bool exists(aotc_build *build, Annotated annotated, aotc_type *target, const char *name) {
    if (annotated.field) return aotc_find_field(build, target, name) != NULL;
    if (annotated.type) return aotc_find_type(build, name) != NULL;
    const char *descriptor = aotc_method_descriptor(annotated.method);
    return aotc_find_method(build, target, name, substitute_map_descriptor(build, descriptor));
}

const char *applicability_name(aotc_build *build, Annotated annotated, aotc_type *target,
                               const char *name) {
    const aotc_element *later = value_of(build, annotated, OWN_PACKAGE "Renamed;");
    for (size_t i = later ? later->item_count : 0; i-- > 0;) {
        if (later->items[i].tag != 's') continue;
        const char *other = aotc_replace_character(build, later->items[i].text, '.', '/');
        if (exists(build, annotated, target, other)) return other;
    }
    return name;
}

bool applicability_fits_release(aotc_build *build, Annotated annotated) {
    const aotc_element *since = value_of(build, annotated, OWN_PACKAGE "Since;");
    const aotc_element *before = value_of(build, annotated, OWN_PACKAGE "Before;");
    if (!since && !before) return true;
    long release = strtol(aotc_setting(build, "jdk-release"), NULL, 10);
    return (!since || release >= since->number.integer) &&
           (!before || release < before->number.integer);
}

bool applicability_fits_target(aotc_build *build, Annotated member, aotc_type *target,
                               const char *own_name) {
    if (!applicability_fits_release(build, member)) return false;
    const aotc_annotation *annotation = annotation_of(build, member, OWN_PACKAGE "IfDeclared;");
    if (!annotation) return true;
    const aotc_element *condition = aotc_annotation_element(annotation, "value");
    if (!condition || condition->tag != 's' || !condition->text[0])
        return exists(build, member, target, own_name);
    bool is_negated = condition->text[0] == '!';
    const char *name = condition->text + is_negated;
    return is_negated !=
           (aotc_find_field(build, target, name) || aotc_find_method(build, target, name, NULL));
}
