/* Substitutes type arguments along the path from a subtype to one of its supertypes. */
#include "generics.h"

typedef const aotc_generic_type Generic;

/* What the variables that a class declares stand for. With no arguments, each stands for itself. */
typedef struct {
    aotc_generic_types variables, arguments;
} Substitution;

/* ---- Substituting ---- */

static aotc_generic_types variables_of(aotc_build *build, aotc_declaration declaration) {
    const aotc_signature *signature = aotc_generic_signature(build, declaration);
    return signature ? signature->variables : (aotc_generic_types){0};
}

static size_t index_among(aotc_generic_types variables, const char *name) {
    size_t index = 0;
    while (index < variables.count && !weave_equal(variables.items[index]->name, name))
        index++;
    return index;
}

/* A variable that stands for itself becomes its declaration, which has its bounds. */
static Generic *substitute(aotc_build *build, Generic *type, Substitution substitution) {
    if (!type) return NULL;
    if (type->tag == 'T') {
        size_t index = index_among(substitution.variables, type->name);
        if (index >= substitution.variables.count || type->bounds.count > 0) return type;
        return (index < substitution.arguments.count ? substitution.arguments
                                                     : substitution.variables)
            .items[index];
    }
    aotc_generic_type *copy = memcpy(NEW(build, aotc_generic_type), type, sizeof *type);
    Generic **arguments =
        (Generic **)aotc_allocate(build, type->arguments.count * sizeof(Generic *));
    for (size_t index = 0; index < type->arguments.count; index++)
        arguments[index] = substitute(build, type->arguments.items[index], substitution);
    copy->arguments.items = arguments;
    copy->element = substitute(build, type->element, substitution);
    return copy;
}

/* The type arguments that `ancestor` gets from a `type` that has these. */
static aotc_generic_types arguments_for(aotc_build *build, aotc_type *type,
                                        aotc_generic_types arguments, const aotc_type *ancestor) {
    if (type == ancestor) return arguments;
    const aotc_signature *signature = aotc_generic_signature(build, aotc_type_declaration(type));
    aotc_type *parent = aotc_type_super(type);
    for (size_t index = 0; parent; parent = aotc_type_interface(type, index++)) {
        if (!aotc_is_subtype(parent, ancestor)) continue;
        aotc_generic_types passed = {0};
        if (signature && index < signature->types.count) {
            Substitution own = {signature->variables, arguments};
            passed = substitute(build, signature->types.items[index], own)->arguments;
        }
        return arguments_for(build, parent, passed, ancestor);
    }
    return (aotc_generic_types){0};
}

static Generic *seen_from(aotc_build *build, Generic *type, aotc_declaration member,
                          const aotc_type *owner, aotc_type *heir) {
    Substitution of_owner = {variables_of(build, aotc_type_declaration(owner)),
                             arguments_for(build, heir, (aotc_generic_types){0}, owner)};
    type = substitute(build, type, (Substitution){.variables = variables_of(build, member)});
    return substitute(build, type, of_owner);
}

/* javac leaves out the parameters that it puts in front, such as an outer instance. */
Generic *weave_generic_parameter(aotc_build *build, const aotc_method *method, aotc_type *heir,
                                 size_t index) {
    aotc_declaration member = aotc_method_declaration(method);
    const aotc_signature *signature = aotc_generic_signature(build, member);
    size_t from_end = weave_shape(build, aotc_method_descriptor(method))->parameters.count - index;
    if (!signature || from_end > signature->types.count) return NULL;
    return seen_from(build, signature->types.items[signature->types.count - from_end], member,
                     aotc_method_owner(method), heir);
}

Generic *weave_generic_result(aotc_build *build, const aotc_method *method, aotc_type *heir) {
    aotc_declaration member = aotc_method_declaration(method);
    const aotc_signature *signature = aotc_generic_signature(build, member);
    if (!signature) return NULL;
    return seen_from(build, signature->result, member, aotc_method_owner(method), heir);
}

Generic *weave_generic_field(aotc_build *build, const aotc_field *field, aotc_type *heir) {
    aotc_declaration member = aotc_field_declaration(field);
    const aotc_signature *signature = aotc_generic_signature(build, member);
    if (!signature || signature->types.count != 1) return NULL;
    return seen_from(build, signature->types.items[0], member, aotc_field_owner(field), heir);
}

/* ---- Erasing ---- */

/* NULL for a variable whose bound is not at hand, and for a primitive. */
static const char *erasure(aotc_build *build, Generic *type) {
    if (!type) return NULL;
    if (type->tag == 'L') return aotc_format(build, "L%s;", type->name);
    if (type->tag == 'T') return type->bounds.count ? erasure(build, type->bounds.items[0]) : NULL;
    if (type->tag != '[') return NULL;
    const Primitive *primitive = weave_primitive((const char[]){type->element->tag, '\0'});
    const char *element =
        primitive ? aotc_format(build, "%c", primitive->kind) : erasure(build, type->element);
    return element ? aotc_format(build, "[%s", element) : NULL;
}

static const char *erasure_or(aotc_build *build, Generic *type, const char *declared) {
    const char *erased = erasure(build, type);
    return erased ? erased : declared;
}

const char *weave_method_seen_from(aotc_build *build, const aotc_method *method, aotc_type *heir) {
    const char *descriptor = aotc_method_descriptor(method);
    if (heir == aotc_method_owner(method) ||
        !aotc_generic_signature(build, aotc_method_declaration(method)))
        return descriptor;
    const Shape *shape = weave_shape(build, descriptor);
    const char *list = "";
    for (size_t index = 0; index < shape->parameters.count; index++) {
        Generic *parameter = weave_generic_parameter(build, method, heir, index);
        list = aotc_format(build, "%s%s", list,
                           erasure_or(build, parameter, shape->parameters.items[index]));
    }
    return aotc_format(build, "(%s)%s", list,
                       erasure_or(build, weave_generic_result(build, method, heir), shape->result));
}

const char *weave_field_seen_from(aotc_build *build, const aotc_field *field, aotc_type *heir) {
    return erasure_or(build, weave_generic_field(build, field, heir), aotc_field_descriptor(field));
}

/* ---- Comparing ---- */

static aotc_type *erased_type(aotc_build *build, Generic *type) {
    const char *descriptor = erasure(build, type);
    return descriptor ? aotc_descriptor_type(build, descriptor) : NULL;
}

static bool is_concrete(Generic *type) {
    return type->tag == 'L' || (type->tag == '[' && type->element->tag != 'T');
}

static bool is_outside_bound(aotc_build *build, Generic *concrete, Generic *open) {
    aotc_type *type = erased_type(build, concrete);
    aotc_type *bound = erased_type(build, open->tag == 'T' ? open : open->element);
    if (!type || !bound || open->tag == '[') return false;
    return open->tag == '-' ? !aotc_is_subtype(bound, type) : !aotc_is_subtype(type, bound);
}

static bool arguments_differ(aotc_build *build, Generic *first, Generic *second) {
    if (is_concrete(first) && is_concrete(second))
        return erased_type(build, first) != erased_type(build, second) ||
               weave_are_distinct(build, first, second);
    if (is_concrete(first)) return is_outside_bound(build, first, second);
    return is_concrete(second) && is_outside_bound(build, second, first);
}

bool weave_are_distinct(aotc_build *build, Generic *first, Generic *second) {
    if (!first || !second || first->tag != second->tag) return false;
    if (first->tag == '[') return weave_are_distinct(build, first->element, second->element);
    aotc_type *heir = first->tag == 'L' ? erased_type(build, first) : NULL;
    aotc_type *ancestor = heir ? erased_type(build, second) : NULL;
    if (!ancestor) return false;
    if (!aotc_is_subtype(heir, ancestor))
        return aotc_is_subtype(ancestor, heir) && weave_are_distinct(build, second, first);

    aotc_generic_types given = arguments_for(build, heir, first->arguments, ancestor);
    for (size_t index = 0; index < given.count && index < second->arguments.count; index++)
        if (arguments_differ(build, given.items[index], second->arguments.items[index]))
            return true;
    return false;
}
