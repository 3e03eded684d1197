/* Matches methods and fields. A method has a signature in each type that declares or inherits it,
 * and any one of those may match; modifiers and annotations are those of the method itself. */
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

static bool is_bridge_to(const aotc_method *bridge, const aotc_method *method) {
    if (!(aotc_method_access(bridge) & AOTC_ACC_BRIDGE)) return false;
    aotc_instruction instruction = {0};
    while (aotc_method_instruction(bridge, instruction.next, &instruction))
        if (weave_starts_with(instruction.mnemonic, "invoke") && instruction.constant.name)
            return weave_equal(instruction.constant.name, aotc_method_name(method)) &&
                   weave_equal(instruction.constant.descriptor, aotc_method_descriptor(method));
    return false;
}

/* javac leaves a bridge wherever type arguments make an overriding method's parameters differ. */
static bool overrides(const aotc_method *method, const aotc_method *other) {
    const char *descriptor = aotc_method_descriptor(other);
    if (aotc_method_access(other) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE | AOTC_ACC_BRIDGE) ||
        aotc_method_access(method) & (AOTC_ACC_STATIC | AOTC_ACC_PRIVATE) ||
        !weave_equal(aotc_method_name(method), aotc_method_name(other)))
        return false;
    if (have_same_parameters(aotc_method_descriptor(method), descriptor)) return true;
    const aotc_method *bridge;
    for (size_t index = 0; (bridge = aotc_type_method(aotc_method_owner(method), index)); index++)
        if (have_same_parameters(aotc_method_descriptor(bridge), descriptor) &&
            is_bridge_to(bridge, method))
            return true;
    return false;
}

static const aotc_method *own_declaration(const aotc_type *type, const aotc_method *method) {
    if (type == aotc_method_owner(method)) return method;
    const aotc_method *found;
    for (size_t index = 0; (found = aotc_type_method(type, index)); index++)
        if (overrides(method, found)) break;
    return found;
}

/* The declaration that stands for the method in this type, or NULL. A class's comes first. */
static const aotc_method *declaration_in(const aotc_type *type, const aotc_method *method) {
    const aotc_method *found = NULL;
    const aotc_type *super;
    for (super = type; super && !found; super = aotc_type_super(super))
        found = own_declaration(super, method);
    for (size_t index = 1; !found && (super = aotc_type_supertype(type, index)); index++)
        found = own_declaration(super, method);
    return found;
}

static bool signature_matches(aotc_build *build, const MemberPattern *pattern,
                              const aotc_method *declaration, aotc_type *type) {
    const Shape *shape = weave_shape(build, aotc_method_descriptor(declaration));
    return weave_type_matches(build, pattern->declaring, type) &&
           descriptor_matches(build, pattern->type, shape->result) &&
           list_matches(build, pattern->parameters, shape->parameters);
}

static bool any_signature_matches(aotc_build *build, const MemberPattern *pattern,
                                  const aotc_method *method, aotc_type *type) {
    aotc_type *super;
    for (size_t index = 0; (super = aotc_type_supertype(type, index)); index++) {
        const aotc_method *declaration = declaration_in(super, method);
        if (declaration && signature_matches(build, pattern, declaration, super)) return true;
    }
    return false;
}

bool weave_method_matches(aotc_build *build, const MemberPattern *pattern, aotc_method *method,
                          aotc_type *named) {
    const char *name = aotc_method_name(method);
    bool is_found =
        pattern->kind == MEMBER_CONSTRUCTOR
            ? weave_is_constructor(method) && signature_matches(build, pattern, method, named)
            : name[0] != '<' && aotc_glob_matches(AOTC_GLOB_PLAIN, pattern->name, name) &&
                  any_signature_matches(build, pattern, method, named);
    return is_found && access_matches(pattern, aotc_method_access(method)) &&
           arity_matches(pattern->parameters, method) &&
           exceptions_match(build, pattern->exceptions, method) &&
           weave_annotations_match(build, pattern->annotations, (Annotated){.method = method});
}

/* ---- Fields ---- */

bool weave_field_matches(aotc_build *build, const MemberPattern *pattern, aotc_field *field) {
    return aotc_glob_matches(AOTC_GLOB_PLAIN, pattern->name, aotc_field_name(field)) &&
           access_matches(pattern, aotc_field_access_flags(field)) &&
           weave_type_matches(build, pattern->declaring, aotc_field_owner(field)) &&
           descriptor_matches(build, pattern->type, aotc_field_descriptor(field)) &&
           weave_annotations_match(build, pattern->annotations, (Annotated){.field = field});
}
