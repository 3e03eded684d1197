/* Checks the members of substitution classes against their target, and applies them. */
#include "substitute.h"

#include <string.h>

typedef enum {
    ROLE_NONE,
    ROLE_INJECT,
    ROLE_SUBSTITUTE,
    ROLE_DELETE,
    ROLE_ALIAS,
    ROLE_ANNOTATE,
    ROLE_ORIGINAL,
    ROLE_NATIVE, /* once it is described, this is a substitute or is excluded */
    ROLE_KEEP,
    ROLE_CONFLICT,
    ROLE_UNDECIDED, /* its condition cannot be decided */
    ROLE_EXCLUDED,  /* by its condition, or as the target has no use for it */
    ROLE_FOREIGN,   /* an alias or an injection that is meant for other JDKs */
} Role;

static const char *const role_annotations[] = {
    [ROLE_INJECT] = "Inject",     [ROLE_SUBSTITUTE] = "Substitute",     [ROLE_DELETE] = "Delete",
    [ROLE_ALIAS] = "Alias",       [ROLE_ANNOTATE] = "AnnotateOriginal", [ROLE_NATIVE] = "Native",
    [ROLE_KEEP] = "KeepOriginal", [ROLE_ORIGINAL] = "Original",
};

/* A field or a method of a substitution class, as its target would spell it. */
typedef struct {
    const Substitution *substitution;
    aotc_type *target;
    aotc_field *field;
    aotc_method *method;
    Role role;
    const char *name, *descriptor;
    uint16_t access;
} Member;

static const aotc_annotation *annotation_of(aotc_build *build, const Member *member,
                                            const char *name) {
    const char *descriptor = substitute_annotation(build, member->substitution, name);
    return member->field ? aotc_field_annotation(build, member->field, descriptor)
                         : aotc_method_annotation(build, member->method, descriptor);
}

static const aotc_element *element_of(aotc_build *build, const Member *member,
                                      const char *annotation, const char *name) {
    return aotc_annotation_element(annotation_of(build, member, annotation), name);
}

static bool target_is_native(aotc_build *build, const Member *member) {
    aotc_method *method = aotc_find_method(build, member->target, member->name, member->descriptor);
    return method && aotc_method_access(method) & AOTC_ACC_NATIVE;
}

static Member describe(aotc_build *build, Member member) {
    /* javac copies a method's annotations to its bridges. */
    if (member.access & AOTC_ACC_SYNTHETIC) return member;
    for (Role role = ROLE_INJECT; role <= ROLE_KEEP; role++)
        if (annotation_of(build, &member, role_annotations[role]))
            member.role = member.role ? ROLE_CONFLICT : role;
    /* GraalVM deletes what must be unreachable, but runs initialisers on a JVM, which has it. */
    if (member.role == ROLE_DELETE && member.substitution->is_optional) member.role = ROLE_EXCLUDED;

    const aotc_annotation *element = annotation_of(build, &member, "TargetElement");
    const aotc_element *name = aotc_annotation_element(element, "name");
    if (member.role == ROLE_ORIGINAL) name = element_of(build, &member, "Original", "value");
    if (name && name->tag == 's' && name->text[0]) member.name = name->text;
    Annotated annotated = {.field = member.field, .method = member.method};
    member.name = applicability_name(build, annotated, member.target, member.name);
    Verdict verdict = conditions_decide(build, member.substitution, element);
    if (verdict != CONDITION_HOLDS)
        member.role = verdict == CONDITION_FAILS ? ROLE_EXCLUDED : ROLE_UNDECIDED;
    member.descriptor = substitute_map_descriptor(build, member.descriptor);
    if (member.role == ROLE_NATIVE)
        member.role = target_is_native(build, &member) ? ROLE_SUBSTITUTE : ROLE_EXCLUDED;
    if (!applicability_fits_target(build, annotated, member.target, member.name))
        member.role = member.role == ROLE_ALIAS || member.role == ROLE_ORIGINAL ||
                              (member.role == ROLE_INJECT && !(member.access & AOTC_ACC_STATIC))
                          ? ROLE_FOREIGN
                          : ROLE_EXCLUDED;
    return member;
}

/* The fields come first. False past the last member. */
static bool member_at(aotc_build *build, aotc_type *target, const Substitution *substitution,
                      size_t index, Member *member) {
    size_t field_count = 0;
    while (aotc_type_field(substitution->type, field_count))
        field_count++;
    *member = (Member){substitution, target, .field = aotc_type_field(substitution->type, index)};
    if (member->field) {
        member->name = aotc_field_name(member->field);
        member->descriptor = aotc_field_descriptor(member->field);
        member->access = aotc_field_access_flags(member->field);
    } else if ((member->method = aotc_type_method(substitution->type, index - field_count))) {
        member->name = aotc_method_name(member->method);
        member->descriptor = aotc_method_descriptor(member->method);
        member->access = aotc_method_access(member->method);
    } else {
        return false;
    }
    *member = describe(build, *member);
    return true;
}

/* ---- What a member stands for ---- */

static bool field_type_fits(const Member *member, const aotc_field *original) {
    const char *descriptor = aotc_field_descriptor(original);
    return strcmp(member->descriptor, descriptor) == 0 ||
           (strcmp(member->descriptor, "Ljava/lang/Object;") == 0 && strchr("L[", descriptor[0]));
}

static aotc_field *original_field(aotc_build *build, const Member *member) {
    aotc_field *original = member->role == ROLE_ALIAS
                               ? aotc_resolve_field(build, member->target, member->name, NULL)
                               : aotc_find_field(build, member->target, member->name);
    return original && field_type_fits(member, original) ? original : NULL;
}

static aotc_method *original_method(aotc_build *build, const Member *member) {
    aotc_type *target = member->target;
    aotc_method *original = aotc_find_method(build, target, member->name, member->descriptor);
    if (!original && member->role == ROLE_ALIAS && member->name[0] != '<')
        return aotc_resolve_method(build, target, member->name, member->descriptor);
    if (!original && strcmp(member->name, "<clinit>") == 0 &&
        strcmp(member->descriptor, "()V") == 0)
        return aotc_add_method(build, target, member->name, member->descriptor, AOTC_ACC_STATIC);
    return original;
}

static aotc_type *accessors_of(aotc_build *build, const Member *member) {
    const char *name =
        substitute_class_name(build, element_of(build, member, "InjectAccessors", "value"));
    return name ? aotc_find_type(build, name) : NULL;
}

static bool replaces_body(const Member *member) {
    return member->role == ROLE_SUBSTITUTE || member->role == ROLE_DELETE;
}

/* ---- Checking. Each function gives a cause and its fix, or NULL. ---- */

static const char *check_static(const Member *member, uint16_t target_access) {
    if ((member->access & AOTC_ACC_STATIC) == (target_access & AOTC_ACC_STATIC)) return NULL;
    return target_access & AOTC_ACC_STATIC ? "its target is static; make it static too"
                                           : "its target is not static; remove static";
}

static const char *check_field(aotc_build *build, const Member *member) {
    bool is_static = member->access & AOTC_ACC_STATIC;
    if (member->role == ROLE_NONE)
        return is_static ? NULL : "the target's objects have no such field; add @Alias or @Inject";
    if (member->role == ROLE_INJECT)
        return !is_static && aotc_find_field(build, member->target, member->name)
                   ? "the target has this field already; use @Alias, or another name"
                   : NULL;
    if (annotation_of(build, member, "InjectAccessors") && !accessors_of(build, member))
        return "the class of its accessors cannot be loaded; add it to the class path";
    aotc_field *original = original_field(build, member);
    return original ? check_static(member, aotc_field_access_flags(original))
                    : nearest_field(build, member->target, member->name, member->descriptor);
}

/* The application has the last word over a plugin's jar, which is applied before it. */
static const char *claim_body(aotc_build *build, const Member *member, aotc_method *original) {
    aotc_type *owner = member->substitution->type;
    aotc_method *earlier = aotc_recall(build, original, "claimed by");
    if (aotc_method_access(original) & AOTC_ACC_ABSTRACT)
        return "its target is abstract; substitute the methods that implement it";
    if (earlier && earlier != member->method &&
        aotc_type_origin(aotc_method_owner(earlier)) == aotc_type_origin(owner) &&
        !substitute_named(build, aotc_type_name(aotc_method_owner(earlier)))->is_skipped)
        return aotc_format(build, "%s replaces the same method; keep one of the two",
                           aotc_type_display_name(build, aotc_method_owner(earlier)));
    aotc_remember(build, original, "claimed by", member->method);
    return NULL;
}

static const char *check_method(aotc_build *build, const Member *member) {
    if (member->role == ROLE_NONE) return NULL;
    if (member->role == ROLE_INJECT)
        return aotc_find_method(build, member->target, member->name, member->descriptor)
                   ? "the target has this method already; use @Substitute"
                   : NULL;
    aotc_method *original = original_method(build, member);
    if (!original) return nearest_method(build, member->target, member->name, member->descriptor);
    const char *problem = check_static(member, aotc_method_access(original));
    return problem || !replaces_body(member) ? problem : claim_body(build, member, original);
}

static const char *check(aotc_build *build, const Member *member) {
    if (member->role == ROLE_EXCLUDED || member->role == ROLE_FOREIGN) return NULL;
    const char *problem =
        member->role == ROLE_CONFLICT ? "its annotations contradict each other; keep one"
        : member->role == ROLE_UNDECIDED
            ? "its onlyWith cannot be decided at build time; make it depend on constants only"
        : member->field ? check_field(build, member)
                        : check_method(build, member);
    if (!problem) return NULL;
    return aotc_format(build, "%s: %s",
                       member->field ? aotc_field_display_name(build, member->field)
                                     : aotc_method_display_name(build, member->method),
                       problem);
}

const char *members_find_problem(aotc_build *build, aotc_type *target,
                                 const Substitution *substitution) {
    const char *problem = NULL;
    Member member;
    for (size_t i = 0; !problem && member_at(build, target, substitution, i, &member); i++)
        problem = check(build, &member);
    return problem;
}

/* ---- Applying ---- */

static const char *deletion(aotc_build *build, const char *name, aotc_type *substitution) {
    return aotc_format(build, "%s is not in this image: %s deletes it", name,
                       aotc_type_display_name(build, substitution));
}

static void inject_field(aotc_build *build, const Member *member) {
    /* A static field is the same wherever it lies, and here it keeps its initialiser. */
    if (member->access & AOTC_ACC_STATIC) return;
    uint16_t access = (member->access & ~AOTC_ACC_FINAL) | AOTC_ACC_SYNTHETIC;
    aotc_alias_field(
        build, member->field,
        aotc_add_field(build, member->target, member->name, member->descriptor, access));
}

/* GraalVM's other recomputations undo what its JVM left in a field, and here no JVM has run. */
static bool takes_value_from_alias(aotc_build *build, const Member *member) {
    const aotc_element *kind = element_of(build, member, "RecomputeFieldValue", "kind");
    return kind && kind->tag == 'e' && strcmp(kind->text, "FromAlias") == 0 &&
           member->access & AOTC_ACC_STATIC;
}

static void bind_field(aotc_build *build, const Member *member) {
    aotc_field *original = original_field(build, member);
    if (takes_value_from_alias(build, member)) {
        fields_take_from_alias(build, original, member->field);
        return;
    }
    aotc_alias_field(build, member->field, original);
    const aotc_element *is_mutable = element_of(build, member, "Alias", "mutable");
    if (is_mutable && is_mutable->number.integer)
        aotc_add_field_flags(build, original, AOTC_FIELD_MUTABLE);
    if (accessors_of(build, member))
        fields_use_accessors(build, original, accessors_of(build, member));
    if (member->role == ROLE_DELETE)
        fields_delete(
            build, original,
            deletion(build, aotc_field_display_name(build, original), member->substitution->type));
}

static void build_deleted(aotc_build *build, aotc_graph *graph, void *substitution) {
    aotc_method *method = aotc_graph_method(graph);
    if (strcmp(aotc_method_name(method), "<clinit>") == 0)
        aotc_emit_return(build, graph, NULL);
    else
        aotc_emit_failure(build, graph, "java/lang/Error",
                          deletion(build, aotc_method_display_name(build, method), substitution));
}

static void inject_method(aotc_build *build, const Member *member) {
    aotc_method *added = aotc_add_method(build, member->target, member->name, member->descriptor,
                                         member->access | AOTC_ACC_SYNTHETIC);
    aotc_replace_body(build, added, member->method);
    aotc_alias_method(build, member->method, added);
}

static void bind_method(aotc_build *build, const Member *member) {
    aotc_method *original = original_method(build, member);
    aotc_method *unchanged = aotc_find_variant(build, original, "original");
    if (!unchanged && (replaces_body(member) || member->role == ROLE_ORIGINAL))
        unchanged = aotc_add_variant(build, original, "original");
    if (member->role == ROLE_SUBSTITUTE) aotc_replace_body(build, original, member->method);
    if (member->role == ROLE_DELETE)
        aotc_build_body(build, original, build_deleted, member->substitution->type);
    aotc_alias_method(build, member->method, member->role == ROLE_ORIGINAL ? unchanged : original);
    aotc_remember(build, original, "named", original);
}

/* A plugin's substitution was written for another JDK, which matters only if the program gets
 * there: to a use of an alias, and otherwise to the target. */
static void report_problem(aotc_build *build, const Member *member, const char *problem) {
    bool is_alias = member->role == ROLE_ALIAS || member->role == ROLE_ORIGINAL;
    if (substitute_is_checked(build, member->substitution) ||
        aotc_type_origin(member->target) != AOTC_FROM_JDK)
        aotc_report(build, AOTC_ERROR, member->method, 0, "%s", problem);
    else if (is_alias && member->field && !aotc_setting(build, "check-bindings"))
        fields_report_uses(build, member->field, problem);
    else
        aotc_report_mismatch(build, member->target, is_alias ? member->method : NULL, "%s",
                             problem);
}

static void build_foreign(aotc_build *build, aotc_graph *graph, void *problem) {
    aotc_report_mismatch(build, NULL, aotc_graph_method(graph), "%s", (const char *)problem);
    aotc_emit_failure(build, graph, "java/lang/Error", problem);
}

/* It would otherwise be a member of a class that has no instances. */
static void forbid_uses(aotc_build *build, const Member *member) {
    char *problem = aotc_format(build, "%s is used, but is meant for other JDKs",
                                member->field ? aotc_field_display_name(build, member->field)
                                              : aotc_method_display_name(build, member->method));
    if (member->field) {
        fields_report_uses(build, member->field, problem);
        return;
    }
    aotc_build_body(build, member->method, build_foreign, problem);
    /* So that an open image does not compile it unasked. */
    aotc_add_method_flags(build, member->method, AOTC_METHOD_FAITHFUL);
}

static void apply_members(aotc_build *build, aotc_type *target, const Substitution *substitution,
                          bool injects) {
    Member member;
    for (size_t i = 0; member_at(build, target, substitution, i, &member); i++) {
        if ((member.role == ROLE_INJECT) != injects) continue;
        const char *problem = check(build, &member);
        if (problem)
            report_problem(build, &member, problem);
        else if (member.role == ROLE_FOREIGN)
            forbid_uses(build, &member);
        else if (injects)
            (member.field ? inject_field : inject_method)(build, &member);
        else if (member.role != ROLE_NONE && member.role != ROLE_EXCLUDED)
            (member.field ? bind_field : bind_method)(build, &member);
    }
}

static bool has_annotation(aotc_build *build, const Substitution *substitution, const char *name) {
    return aotc_type_annotation(build, substitution->type,
                                substitute_annotation(build, substitution, name)) != NULL;
}

static bool deletes_unnamed_methods(aotc_build *build, const Substitution *substitution) {
    return !substitution->is_optional && !has_annotation(build, substitution, "KeepOriginal") &&
           (has_annotation(build, substitution, "Substitute") ||
            has_annotation(build, substitution, "Delete"));
}

/* Synthetic methods stay, because only their own class's code uses them. */
static void delete_unnamed_methods(aotc_build *build, aotc_type *target, aotc_type *substitution) {
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(target, i)); i++)
        if (!(aotc_method_access(method) & (AOTC_ACC_ABSTRACT | AOTC_ACC_SYNTHETIC)) &&
            !aotc_recall(build, method, "named"))
            aotc_build_body(build, method, build_deleted, substitution);
}

/* Injections come first, so that one substitution can alias what another injects. */
void members_apply(aotc_build *build, aotc_type *target, const Substitution *first) {
    for (const Substitution *each = first; each; each = each->next_for_target)
        apply_members(build, target, each, true);
    for (const Substitution *each = first; each; each = each->next_for_target)
        apply_members(build, target, each, false);
    for (const Substitution *each = first; each; each = each->next_for_target)
        if (deletes_unnamed_methods(build, each)) delete_unnamed_methods(build, target, each->type);
}
