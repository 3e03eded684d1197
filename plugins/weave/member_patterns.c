/* Matches methods and fields. A method has a signature in each type from the one that it is used
 * through up to its own class, and in each supertype of that class that has the method too. Any one
 * of those may match; modifiers and annotations are those of the method itself. */
#include "generics.h"
#include "patterns.h"

static bool descriptor_matches(aotc_build *build, const TypePattern *pattern,
                               const char *descriptor) {
    return !pattern || pointcut_type_is_any(pattern) ||
           weave_type_matches(build, pattern, aotc_descriptor_type(build, descriptor));
}

static bool access_matches(const MemberPattern *pattern, uint16_t access) {
    return (access & pattern->required_access) == pattern->required_access &&
           !(access & pattern->forbidden_access);
}

/* ---- Parameters and exceptions ---- */

static bool list_matches(aotc_build *build, const TypePattern *pattern, Texts parameters) {
    const TypePattern *gap = NULL;
    size_t swallowed = 0;
    for (size_t index = 0; index < parameters.count;) {
        if (pattern && pattern->kind == TYPE_ELLIPSIS) {
            gap = pattern;
            swallowed = index;
        } else if (pattern && descriptor_matches(build, pattern, parameters.items[index])) {
            index++;
        } else if (gap) {
            pattern = gap;
            index = ++swallowed;
        } else {
            return false;
        }
        pattern = pattern->next;
    }
    while (pattern && pattern->kind == TYPE_ELLIPSIS)
        pattern = pattern->next;
    return !pattern;
}

/* `T...` and `T[]` do not match each other. */
static bool arity_matches(const TypePattern *last, const aotc_method *method) {
    while (last && last->next)
        last = last->next;
    return !last || last->kind == TYPE_ELLIPSIS || pointcut_type_is_any(last) ||
           last->is_varargs == !!(aotc_method_access(method) & AOTC_ACC_VARARGS);
}

static bool throws_any(aotc_build *build, const TypePattern *pattern, const aotc_method *method) {
    Texts names = weave_exceptions(build, method);
    EACH(name, names)
        if (weave_type_matches(build, pattern, aotc_find_type(build, *name))) return true;
    return false;
}

static bool exceptions_match(aotc_build *build, const TypePattern *pattern,
                             const aotc_method *method) {
    for (; pattern; pattern = pattern->next) {
        bool is_forbidden = pattern->kind == TYPE_NOT;
        if (throws_any(build, is_forbidden ? pattern->left : pattern, method) == is_forbidden)
            return false;
    }
    return true;
}

/* ---- A method's signatures ---- */

static bool have_same_parameters(const char *first, const char *second) {
    return strncmp(first, second, strcspn(first, ")") + 1) == 0;
}

static bool overrides(aotc_build *build, const aotc_method *method, const aotc_method *other) {
    const char *descriptor = aotc_method_descriptor(method);
    return !(aotc_method_access(other) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE | AOTC_ACC_BRIDGE)) &&
           !(aotc_method_access(method) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE)) &&
           weave_equal(aotc_method_name(method), aotc_method_name(other)) &&
           (have_same_parameters(descriptor, aotc_method_descriptor(other)) ||
            have_same_parameters(descriptor,
                                 weave_method_seen_from(build, other, aotc_method_owner(method))));
}

aotc_method *weave_overridden_in(aotc_build *build, const aotc_type *type,
                                 const aotc_method *method) {
    aotc_method *found;
    for (size_t index = 0; (found = aotc_type_method(type, index)); index++)
        if (overrides(build, method, found)) break;
    return found;
}

/* The declaration that stands for the method in a supertype of its class, or NULL. A class's comes
 * first. */
static const aotc_method *declaration_in(aotc_build *build, const aotc_type *type,
                                         const aotc_method *method) {
    const aotc_method *found = NULL;
    const aotc_type *super;
    for (super = type; super && !found; super = aotc_type_super(super))
        found = weave_overridden_in(build, super, method);
    for (size_t index = 1; !found && (super = aotc_type_supertype(type, index)); index++)
        found = weave_overridden_in(build, super, method);
    return found;
}

static bool signature_matches(aotc_build *build, const MemberPattern *pattern,
                              const char *descriptor, aotc_type *type) {
    const Shape *shape = weave_shape(build, descriptor);
    return weave_type_matches(build, pattern->declaring, type) &&
           descriptor_matches(build, pattern->type, shape->result) &&
           list_matches(build, pattern->parameters, shape->parameters);
}

static bool matches_where_inherited(aotc_build *build, const MemberPattern *pattern,
                                    const aotc_method *method, aotc_type *named) {
    const char *descriptor = weave_method_seen_from(build, method, named);
    aotc_type *type;
    for (size_t index = 0; (type = aotc_type_supertype(named, index)); index++)
        if ((index == 0 || aotc_is_subtype(type, aotc_method_owner(method))) &&
            signature_matches(build, pattern, descriptor, type))
            return true;
    return false;
}

/* The overridden method counts both with its type arguments and as it was declared. */
static bool matches_where_overridden(aotc_build *build, const MemberPattern *pattern,
                                     const aotc_method *method, aotc_type *named) {
    aotc_type *type;
    for (size_t index = 1; (type = aotc_type_supertype(aotc_method_owner(method), index));
         index++) {
        const aotc_method *found = declaration_in(build, type, method);
        if (found &&
            (signature_matches(build, pattern, weave_method_seen_from(build, found, named), type) ||
             signature_matches(build, pattern, aotc_method_descriptor(found),
                               aotc_method_owner(found))))
            return true;
    }
    return false;
}

bool weave_method_matches(aotc_build *build, const MemberPattern *pattern, aotc_method *method,
                          aotc_type *named) {
    const char *name = aotc_method_name(method);
    bool is_found =
        pattern->kind == MEMBER_CONSTRUCTOR
            ? weave_is_constructor(method) &&
                  signature_matches(build, pattern, aotc_method_descriptor(method), named)
            : name[0] != '<' && aotc_glob_matches(AOTC_GLOB_PLAIN, pattern->name, name) &&
                  (matches_where_inherited(build, pattern, method, named) ||
                   matches_where_overridden(build, pattern, method, named));
    return is_found && access_matches(pattern, aotc_method_access(method)) &&
           arity_matches(pattern->parameters, method) &&
           exceptions_match(build, pattern->exceptions, method) &&
           weave_annotations_match(build, pattern->annotations, (Annotated){.method = method});
}

bool weave_interface_initialization_matches(aotc_build *build, const MemberPattern *pattern,
                                            aotc_type *interface) {
    return signature_matches(build, pattern, "()V", interface) &&
           access_matches(pattern, AOTC_ACC_PUBLIC) && !pattern->exceptions &&
           weave_annotations_match(build, pattern->annotations, (Annotated){0});
}

/* ---- Fields ---- */

bool weave_field_matches(aotc_build *build, const MemberPattern *pattern, aotc_field *field,
                         aotc_type *named) {
    return aotc_glob_matches(AOTC_GLOB_PLAIN, pattern->name, aotc_field_name(field)) &&
           access_matches(pattern, aotc_field_access_flags(field)) &&
           weave_type_matches(build, pattern->declaring, aotc_field_owner(field)) &&
           descriptor_matches(build, pattern->type, weave_field_seen_from(build, field, named)) &&
           weave_annotations_match(build, pattern->annotations, (Annotated){.field = field});
}
