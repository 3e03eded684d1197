/* Applies the members of substitution classes to their target. */
#include "substitute.h"

#include <string.h>

typedef enum {
    ROLE_NONE,
    ROLE_INJECT,
    ROLE_SUBSTITUTE,
    ROLE_DELETE,
    ROLE_ALIAS,
    ROLE_KEEP,
    ROLE_CONFLICT
} Role;

static const char *const role_annotations[] = {
    [ROLE_INJECT] = ANNOTATION("Inject"),     [ROLE_SUBSTITUTE] = ANNOTATION("Substitute"),
    [ROLE_DELETE] = ANNOTATION("Delete"),     [ROLE_ALIAS] = ANNOTATION("Alias"),
    [ROLE_KEEP] = ANNOTATION("KeepOriginal"),
};

/* A field or a method of a substitution class, as its target would spell it. */
typedef struct {
    aotc_field *field;
    aotc_method *method;
    Role role;
    const char *name, *descriptor;
    uint16_t access;
} Member;

static const aotc_annotation *annotation_of(aotc_build *build, const Member *member,
                                            const char *descriptor) {
    return member->field ? aotc_field_annotation(build, member->field, descriptor)
                         : aotc_method_annotation(build, member->method, descriptor);
}

static void refuse(aotc_build *build, const Member *member, const char *cause_and_fix) {
    aotc_report(build, AOTC_ERROR, member->method, 0, "%s: %s",
                member->field ? aotc_field_display_name(build, member->field)
                              : aotc_method_display_name(build, member->method),
                cause_and_fix);
}

static Member describe(aotc_build *build, Member member) {
    /* javac copies a method's annotations to its bridges. */
    if (member.access & ACC_SYNTHETIC) return member;
    for (Role role = ROLE_INJECT; role <= ROLE_KEEP; role++)
        if (annotation_of(build, &member, role_annotations[role]))
            member.role = member.role ? ROLE_CONFLICT : role;
    const aotc_element *name =
        aotc_annotation_element(annotation_of(build, &member, ANNOTATION("TargetElement")), "name");
    if (name && name->tag == 's') member.name = name->text;
    member.descriptor = substitute_map_descriptor(build, member.descriptor);
    return member;
}

static bool check_static(aotc_build *build, const Member *member, uint16_t target_access) {
    if ((member->access & ACC_STATIC) == (target_access & ACC_STATIC)) return true;
    refuse(build, member,
           target_access & ACC_STATIC ? "its target is static; make it static too"
                                      : "its target is not static; remove static");
    return false;
}

/* ---- Fields ---- */

static void inject_field(aotc_build *build, aotc_type *target, const Member *member) {
    /* A static field is the same wherever it lies, and here it keeps its initialiser. */
    if (member->access & ACC_STATIC) return;
    if (aotc_find_field(build, target, member->name)) {
        refuse(build, member, "the target has this field already; use @Alias, or another name");
        return;
    }
    uint16_t access = (member->access & ~ACC_FINAL) | ACC_SYNTHETIC;
    aotc_alias_field(build, member->field,
                     aotc_add_field(build, target, member->name, member->descriptor, access));
}

static bool field_type_fits(const Member *member, const aotc_field *original) {
    const char *descriptor = aotc_field_descriptor(original);
    return strcmp(member->descriptor, descriptor) == 0 ||
           (strcmp(member->descriptor, "Ljava/lang/Object;") == 0 && strchr("L[", descriptor[0]));
}

static aotc_field *original_field(aotc_build *build, aotc_type *target, const Member *member) {
    aotc_field *original = member->role == ROLE_ALIAS
                               ? aotc_resolve_field(build, target, member->name, NULL)
                               : aotc_find_field(build, target, member->name);
    if (!original || !field_type_fits(member, original)) {
        substitute_report_no_field(build, target, member->field, member->name);
        return NULL;
    }
    return check_static(build, member, aotc_field_access_flags(original)) ? original : NULL;
}

static const char *deletion(aotc_build *build, const char *name, aotc_type *substitution) {
    return aotc_format(build, "%s is not in this image: %s deletes it", name,
                       aotc_type_display_name(build, substitution));
}

const char *substitute_field_deletion(aotc_build *build, const aotc_field *field) {
    return aotc_recall(build, field, NULL);
}

static void bind_field(aotc_build *build, aotc_type *target, const Member *member) {
    if (member->role == ROLE_NONE) {
        if (!(member->access & ACC_STATIC))
            refuse(build, member, "the target's objects have no such field; add @Alias or @Inject");
        return;
    }
    aotc_field *original = original_field(build, target, member);
    if (!original) return;
    aotc_alias_field(build, member->field, original);

    const aotc_element *is_mutable =
        aotc_annotation_element(annotation_of(build, member, ANNOTATION("Alias")), "mutable");
    if (is_mutable && is_mutable->number.integer)
        aotc_add_field_flags(build, original, AOTC_FIELD_MUTABLE);
    if (member->role == ROLE_DELETE)
        aotc_remember(build, original, NULL,
                      (void *)deletion(build, aotc_field_display_name(build, original),
                                       aotc_field_owner(member->field)));
}

/* ---- Methods ---- */

static void build_deleted(aotc_build *build, aotc_graph *graph, void *substitution) {
    aotc_method *method = aotc_graph_method(graph);
    if (strcmp(aotc_method_name(method), "<clinit>") == 0)
        aotc_emit_return(build, graph, NULL);
    else
        aotc_emit_failure(build, graph, "java/lang/Error",
                          deletion(build, aotc_method_display_name(build, method), substitution));
}

static void inject_method(aotc_build *build, aotc_type *target, const Member *member) {
    if (aotc_find_method(build, target, member->name, member->descriptor)) {
        refuse(build, member, "the target has this method already; use @Substitute");
        return;
    }
    aotc_method *added = aotc_add_method(build, target, member->name, member->descriptor,
                                         member->access | ACC_SYNTHETIC);
    aotc_replace_body(build, added, member->method);
    aotc_alias_method(build, member->method, added);
}

static aotc_method *original_method(aotc_build *build, aotc_type *target, const Member *member) {
    aotc_method *original = aotc_find_method(build, target, member->name, member->descriptor);
    if (!original && member->role == ROLE_ALIAS && member->name[0] != '<')
        original = aotc_resolve_method(build, target, member->name, member->descriptor);
    if (!original && strcmp(member->name, "<clinit>") == 0 &&
        strcmp(member->descriptor, "()V") == 0)
        original = aotc_add_method(build, target, member->name, member->descriptor, ACC_STATIC);
    if (!original) {
        substitute_report_no_method(build, target, member->method, member->name,
                                    member->descriptor);
        return NULL;
    }
    return check_static(build, member, aotc_method_access(original)) ? original : NULL;
}

/* The application has the last word over a plugin's jar, which is applied before it. */
static bool claim_body(aotc_build *build, const Member *member, aotc_method *original) {
    aotc_type *owner = aotc_method_owner(member->method);
    aotc_type *earlier = aotc_recall(build, original, "replaced by");
    if (aotc_method_access(original) & ACC_ABSTRACT) {
        refuse(build, member, "its target is abstract; substitute the methods that implement it");
        return false;
    }
    if (earlier && aotc_type_origin(earlier) == aotc_type_origin(owner)) {
        refuse(build, member,
               aotc_format(build, "%s replaces the same method; keep one of the two",
                           aotc_type_display_name(build, earlier)));
        return false;
    }
    if (!earlier) aotc_add_variant(build, original, "original");
    aotc_remember(build, original, "replaced by", owner);
    return true;
}

static void bind_method(aotc_build *build, aotc_type *target, const Member *member) {
    aotc_method *original = member->role ? original_method(build, target, member) : NULL;
    if (!original) return;
    if (member->role == ROLE_SUBSTITUTE && claim_body(build, member, original))
        aotc_replace_body(build, original, member->method);
    if (member->role == ROLE_DELETE && claim_body(build, member, original))
        aotc_build_body(build, original, build_deleted, aotc_method_owner(member->method));
    aotc_alias_method(build, member->method, original);
    aotc_remember(build, original, "named", original);
}

/* Synthetic methods stay, because only their own class's code uses them. */
static void delete_unnamed_methods(aotc_build *build, aotc_type *target, aotc_type *substitution) {
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(target, i)); i++)
        if (!(aotc_method_access(method) & (ACC_ABSTRACT | ACC_SYNTHETIC)) &&
            !aotc_recall(build, method, "named"))
            aotc_build_body(build, method, build_deleted, substitution);
}

/* ---- Classes ---- */

typedef void MemberStep(aotc_build *build, aotc_type *target, const Member *member);

static void inject(aotc_build *build, aotc_type *target, const Member *member) {
    if (member->role == ROLE_INJECT)
        (member->field ? inject_field : inject_method)(build, target, member);
}

static void bind(aotc_build *build, aotc_type *target, const Member *member) {
    if (member->role == ROLE_CONFLICT)
        refuse(build, member, "its annotations contradict each other; keep one");
    else if (member->role != ROLE_INJECT)
        (member->field ? bind_field : bind_method)(build, target, member);
}

static void apply_members(aotc_build *build, aotc_type *target, aotc_type *type, MemberStep *step) {
    aotc_field *field = NULL;
    for (size_t i = 0; (field = aotc_type_field(type, i)); i++) {
        Member member = describe(build, (Member){.field = field,
                                                 .name = aotc_field_name(field),
                                                 .descriptor = aotc_field_descriptor(field),
                                                 .access = aotc_field_access_flags(field)});
        step(build, target, &member);
    }
    aotc_method *method = NULL;
    for (size_t i = 0; (method = aotc_type_method(type, i)); i++) {
        Member member = describe(build, (Member){.method = method,
                                                 .name = aotc_method_name(method),
                                                 .descriptor = aotc_method_descriptor(method),
                                                 .access = aotc_method_access(method)});
        step(build, target, &member);
    }
}

/* Injections come first, so that one substitution can alias what another injects. */
void substitute_apply(aotc_build *build, aotc_type *target, const Substitution *first) {
    for (const Substitution *each = first; each; each = each->next_for_target)
        apply_members(build, target, each->type, inject);
    for (const Substitution *each = first; each; each = each->next_for_target)
        apply_members(build, target, each->type, bind);
    for (const Substitution *each = first; each; each = each->next_for_target)
        if (aotc_type_annotation(build, each->type, ANNOTATION("Substitute")))
            delete_unnamed_methods(build, target, each->type);
}
