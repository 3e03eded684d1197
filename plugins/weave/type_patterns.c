/* Resolves the names in type patterns, and matches types and annotations. */
#include "patterns.h"

typedef struct {
    aotc_type *exact;    /* NULL for wildcards, and for a name that means nothing */
    const char *package; /* that of the scope, with its last slash */
} Meaning;

/* ---- Names ---- */

static const char *package_of(aotc_build *build, const aotc_type *type) {
    const char *name = type ? aotc_type_name(type) : "", *slash = strrchr(name, '/');
    return aotc_format(build, "%.*s", slash ? (int)(slash + 1 - name) : 0, name);
}

/* Source does not tell which of the dots are a nested class's. */
static aotc_type *look_up_in(aotc_build *build, const char *package, const char *name) {
    char *path = aotc_format(build, "%s%s", package, aotc_replace_character(build, name, '.', '/'));
    for (;;) {
        aotc_type *type = aotc_find_type(build, path);
        char *slash = strrchr(path + strlen(package), '/');
        if (type || !slash) return type;
        *slash = '$';
    }
}

aotc_type *weave_look_up_type(aotc_build *build, const char *name, const aotc_type *scope) {
    const Primitive *primitive = weave_primitive_named(name);
    if (primitive) return aotc_descriptor_type(build, (const char[]){primitive->kind, '\0'});
    aotc_type *type = look_up_in(build, package_of(build, scope), name);
    if (!type) type = look_up_in(build, "java/lang/", name);
    return type ? type : look_up_in(build, "", name);
}

bool weave_resolve_name(aotc_build *build, TypePattern *pattern, const aotc_type *scope) {
    Meaning *meaning = NEW(build, Meaning);
    pattern->meaning = meaning;
    meaning->package = package_of(build, scope);
    if (!pointcut_type_is_exact(pattern)) return true;
    meaning->exact = weave_look_up_type(build, pattern->name, scope);
    return meaning->exact != NULL;
}

const char *weave_exact_descriptor(aotc_build *build, const TypePattern *pattern) {
    const Meaning *meaning = pattern->meaning;
    if (!meaning || !meaning->exact || pattern->dimensions > UINT8_MAX) return NULL;
    if (pattern->dimensions && aotc_type_kind(meaning->exact) == 'V') return NULL;
    const char *descriptor = aotc_type_descriptor(build, meaning->exact);
    for (uint32_t count = 0; count < pattern->dimensions; count++)
        descriptor = aotc_format(build, "[%s", descriptor);
    return descriptor;
}

/* ---- Types ---- */

static bool is_anonymous(const char *name) {
    const char *dollar = strrchr(name, '$');
    return dollar && dollar[1] && dollar[1 + strspn(dollar + 1, "0123456789")] == '\0';
}

static bool matches_in(const TypePattern *pattern, const char *package, const char *name) {
    return weave_starts_with(name, package) &&
           aotc_glob_matches(AOTC_GLOB_DOTTED, pattern->name, name + strlen(package));
}

static bool wildcards_match(const TypePattern *pattern, const char *name) {
    const Meaning *meaning = pattern->meaning;
    const char *dot = strrchr(pattern->name, '.');
    if (weave_equal(pattern->name, "*")) return true;
    if (name[0] == '[' || (is_anonymous(name) && !(dot && weave_equal(dot, ".*")))) return false;
    return matches_in(pattern, "", name) || matches_in(pattern, meaning->package, name) ||
           matches_in(pattern, "java/lang/", name);
}

static bool element_matches(const TypePattern *pattern, const aotc_type *type) {
    const Meaning *meaning = pattern->meaning;
    if (pointcut_type_is_exact(pattern))
        return type == meaning->exact ||
               (meaning->exact && pattern->takes_subtypes && aotc_is_subtype(type, meaning->exact));
    if (!pattern->takes_subtypes) return wildcards_match(pattern, aotc_type_name(type));
    const aotc_type *supertype;
    for (size_t index = 0; (supertype = aotc_type_supertype(type, index)); index++)
        if (wildcards_match(pattern, aotc_type_name(supertype))) return true;
    return false;
}

static bool name_matches(const TypePattern *pattern, const aotc_type *type) {
    for (uint32_t count = 0; type && count < pattern->dimensions; count++)
        type = aotc_type_component(type);
    return pointcut_type_is_any(pattern) || (type && element_matches(pattern, type));
}

/* ---- Annotations ---- */

static bool is_inherited(aotc_build *build, const char *descriptor) {
    aotc_type *type = aotc_descriptor_type(build, descriptor);
    return type && aotc_type_annotation(build, type, "Ljava/lang/annotation/Inherited;");
}

const aotc_annotation *weave_annotation(aotc_build *build, Annotated subject,
                                        const char *descriptor) {
    if (subject.method) return aotc_method_annotation(build, subject.method, descriptor);
    if (subject.field) return aotc_field_annotation(build, subject.field, descriptor);
    for (aotc_type *type = subject.type; type; type = aotc_type_super(type)) {
        const aotc_annotation *found = aotc_type_annotation(build, type, descriptor);
        if (found) return type == subject.type || is_inherited(build, descriptor) ? found : NULL;
    }
    return NULL;
}

static bool declares_annotation(aotc_build *build, const TypePattern *pattern, Annotated subject,
                                aotc_declaration declaration) {
    const aotc_annotation *found;
    for (size_t index = 0; (found = aotc_annotation_at(build, declaration, index)); index++)
        if (weave_annotation(build, subject, found->descriptor) &&
            weave_type_matches(build, pattern, aotc_descriptor_type(build, found->descriptor)))
            return true;
    return false;
}

static bool has_annotation(aotc_build *build, const TypePattern *pattern, Annotated subject) {
    if (subject.method)
        return declares_annotation(build, pattern, subject,
                                   aotc_method_declaration(subject.method));
    if (subject.field)
        return declares_annotation(build, pattern, subject, aotc_field_declaration(subject.field));
    for (const aotc_type *type = subject.type; type; type = aotc_type_super(type))
        if (declares_annotation(build, pattern, subject, aotc_type_declaration(type))) return true;
    return false;
}

/* ---- Whole patterns ---- */

bool weave_annotations_match(aotc_build *build, const TypePattern *pattern, Annotated subject) {
    if (!pattern) return true;
    switch (pattern->kind) {
    case TYPE_NAMED: return name_matches(pattern, subject.type);
    case TYPE_ANNOTATED: return has_annotation(build, pattern->left, subject);
    case TYPE_NOT: return !weave_annotations_match(build, pattern->left, subject);
    case TYPE_AND:
        return weave_annotations_match(build, pattern->left, subject) &&
               weave_annotations_match(build, pattern->right, subject);
    case TYPE_OR:
        return weave_annotations_match(build, pattern->left, subject) ||
               weave_annotations_match(build, pattern->right, subject);
    default: return true;
    }
}

bool weave_type_matches(aotc_build *build, const TypePattern *pattern, aotc_type *type) {
    return weave_annotations_match(build, pattern, (Annotated){.type = type});
}

static bool any_matches(aotc_build *build, TypePatterns patterns, aotc_type *type) {
    EACH(pattern, patterns)
        if (weave_type_matches(build, *pattern, type)) return true;
    return false;
}

bool weave_filter_admits(aotc_build *build, const TypeFilter *filter, aotc_type *type) {
    return (filter->included.count == 0 || any_matches(build, filter->included, type)) &&
           !any_matches(build, filter->excluded, type);
}
