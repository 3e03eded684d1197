/* Turns a pointcut's text into a condition: finds what its names mean, and puts in the named
 * pointcuts that it refers to, each with variables of its own. */
#include "generics.h"
#include "patterns.h"

enum { REFERENCE_LIMIT = 2000, NESTING_LIMIT = 32 };

typedef struct {
    aotc_build *build;
    Advice *advice;
    Variables bound; /* so far, in order */
    unsigned references, nesting;
    const char *fault; /* the first */
} Resolver;

/* Where a text stands: on advice, or on a named pointcut. */
typedef struct {
    const Callee *callee;
    const aotc_type *type;
} Scope;

static const Condition *resolve_text(Resolver *resolver, Scope scope, const char *text);

#define FAIL(resolver, ...)                                                                        \
    ((resolver)->fault =                                                                           \
         (resolver)->fault ? (resolver)->fault : aotc_format((resolver)->build, __VA_ARGS__))

/* ---- Parameters ---- */

static Role role_of(const char *descriptor) {
    if (weave_equal(descriptor, ASPECTJ("JoinPoint$StaticPart"))) return ROLE_STATIC_PART;
    if (weave_equal(descriptor, ASPECTJ("JoinPoint$EnclosingStaticPart")))
        return ROLE_ENCLOSING_PART;
    bool is_join_point = weave_equal(descriptor, ASPECTJ("JoinPoint")) ||
                         weave_equal(descriptor, ASPECTJ("ProceedingJoinPoint"));
    return is_join_point ? ROLE_JOIN_POINT : ROLE_VARIABLE;
}

static Texts split_names(aotc_build *build, const char *text) {
    Texts names = {0};
    char *rest = aotc_format(build, "%s", text);
    for (const char *name; (name = strsep(&rest, ", \t\r\n"));)
        if (*name) PUSH(build, names, name);
    return names;
}

const char *weave_read_parameters(aotc_build *build, Callee *callee,
                                  const aotc_annotation *annotation) {
    Texts descriptors = weave_shape(build, aotc_method_descriptor(callee->method))->parameters;
    Texts names = split_names(build, weave_element_text(annotation, "argNames", ""));
    size_t taken = 0;
    for (size_t index = 0; index < descriptors.count; index++) {
        Parameter parameter = {.role = role_of(descriptors.items[index]),
                               .variable.descriptor = descriptors.items[index],
                               .is_read = weave_reads_parameter(build, callee->method, index)};
        parameter.variable.generic = weave_generic_parameter(
            build, callee->method, aotc_method_owner(callee->method), index);
        /* argNames may leave out the join point. */
        bool is_listed = parameter.role == ROLE_VARIABLE || names.count == descriptors.count;
        if (names.count == 0)
            parameter.variable.name = aotc_parameter_name(build, callee->method, index);
        else if (is_listed && taken++ < names.count)
            parameter.variable.name = names.items[taken - 1];
        if (!names.count && !parameter.variable.name && parameter.role == ROLE_VARIABLE)
            return "its class file has no names for its parameters; give argNames, or compile "
                   "with -g or -parameters";
        PUSH(build, callee->parameters, parameter);
    }
    return taken == names.count ? NULL : "argNames does not list its parameters one for one";
}

static const Parameter *parameter_named(Scope scope, const TypePattern *pattern) {
    if (pattern->takes_subtypes || pattern->dimensions) return NULL;
    EACH(parameter, scope.callee->parameters)
        if (parameter->variable.name && weave_equal(parameter->variable.name, pattern->name))
            return parameter;
    return NULL;
}

static bool is_bound_since(const Resolver *resolver, size_t start, const Variable *variable) {
    for (size_t index = start; index < resolver->bound.count; index++)
        if (resolver->bound.items[index] == variable) return true;
    return false;
}

static void check_all_bound(Resolver *resolver, const Callee *callee) {
    EACH(parameter, callee->parameters)
        if (parameter->role == ROLE_VARIABLE && &parameter->variable != resolver->advice->outcome &&
            !is_bound_since(resolver, 0, &parameter->variable))
            FAIL(resolver, "the pointcut does not bind the parameter %s of %s",
                 parameter->variable.name, aotc_method_name(callee->method));
}

/* ---- Values ---- */

/* NULL when any value will do. A type that does not exist gives a variable without a descriptor. */
static const Variable *resolve_variable(Resolver *resolver, Scope scope,
                                        const TypePattern *pattern) {
    if (pattern->kind == TYPE_ELLIPSIS || pointcut_type_is_any(pattern)) return NULL;
    const Parameter *parameter = parameter_named(scope, pattern);
    if (parameter) return parameter->role == ROLE_VARIABLE ? &parameter->variable : NULL;
    Variable *variable = NEW(resolver->build, Variable);
    variable->descriptor = weave_exact_descriptor(resolver->build, pattern);
    return variable;
}

static void resolve_bindings(Resolver *resolver, Scope scope, Condition *condition) {
    for (const TypePattern *pattern = condition->types; pattern; pattern = pattern->next) {
        const Variable *variable = resolve_variable(resolver, scope, pattern);
        PUSH(resolver->build, condition->variables, variable);
        for (; variable; variable = variable->outer)
            if (variable->name) PUSH(resolver->build, resolver->bound, variable);
    }
}

static void check_annotation(Resolver *resolver, const Variable *variable) {
    if (variable && !variable->descriptor) return;
    aotc_type *type = variable ? aotc_descriptor_type(resolver->build, variable->descriptor) : NULL;
    if (!type || !(aotc_type_access(type) & AOTC_ACC_ANNOTATION))
        FAIL(resolver, "@annotation, @within and @withincode need an annotation's type");
}

/* ---- Named pointcuts ---- */

static const aotc_annotation *pointcut_annotation(aotc_build *build, aotc_method *method) {
    return aotc_method_annotation(build, method, ASPECTJ("annotation/Pointcut"));
}

static aotc_method *inherited_pointcut(aotc_build *build, const aotc_type *type, const char *name) {
    if (!type) return NULL;
    aotc_method *found;
    for (size_t index = 0; (found = aotc_type_method(type, index)); index++)
        if (weave_equal(aotc_method_name(found), name) && pointcut_annotation(build, found))
            return found;
    found = inherited_pointcut(build, aotc_type_super(type), name);
    for (size_t index = 0; !found && aotc_type_interface(type, index); index++)
        found = inherited_pointcut(build, aotc_type_interface(type, index), name);
    return found;
}

/* A name without a class is looked up as a virtual call would be, in the concrete aspect. */
static aotc_method *find_pointcut(const Resolver *resolver, Scope scope, const char *name) {
    aotc_build *build = resolver->build;
    const char *dot = strrchr(name, '.');
    if (dot) {
        const char *holder = aotc_format(build, "%.*s", (int)(dot - name), name);
        return inherited_pointcut(build, weave_look_up_type(build, holder, scope.type), dot + 1);
    }
    aotc_method *found = NULL;
    for (const aotc_type *type = scope.type; type && !found;
         type = weave_enclosing_type(build, type))
        found = inherited_pointcut(build, type, name);
    const aotc_type *aspect = resolver->advice->aspect->type;
    bool is_virtual = found && !(aotc_method_access(found) & AOTC_ACC_PRIVATE) &&
                      aotc_is_subtype(aspect, aotc_method_owner(found));
    return is_virtual ? inherited_pointcut(build, aspect, name) : found;
}

static const char *text_of_pointcut(Resolver *resolver, aotc_method *method) {
    EACH(definition, resolver->advice->aspect->definitions)
        if (weave_equal(definition->name, aotc_method_name(method))) return definition->expression;
    const char *text =
        weave_element_text(pointcut_annotation(resolver->build, method), "value", "");
    if (!*text && aotc_method_access(method) & AOTC_ACC_ABSTRACT)
        FAIL(resolver, "the pointcut %s is abstract, and %s does not define it",
             aotc_method_name(method),
             aotc_type_display_name(resolver->build, resolver->advice->aspect->type));
    return *text ? text : "if(false)";
}

/* A reference may leave out the join points that an if() takes. */
static void pass_arguments(Resolver *resolver, Scope scope, const Pointcut *reference,
                           Callee *callee) {
    size_t given = 0, taken = 0;
    for (const TypePattern *each = reference->types; each; each = each->next)
        given++;
    const TypePattern *argument = reference->types;
    EACH(parameter, callee->parameters) {
        if (parameter->role != ROLE_VARIABLE && given != callee->parameters.count) continue;
        taken++;
        if (!argument) continue;
        parameter->variable.outer = resolve_variable(resolver, scope, argument);
        argument = argument->next;
    }
    if (taken != given)
        FAIL(resolver, "the pointcut %s takes %zu arguments, not %zu", reference->name, taken,
             given);
}

static const Condition *resolve_reference(Resolver *resolver, Scope scope,
                                          const Pointcut *reference) {
    aotc_build *build = resolver->build;
    Callee *callee = NEW(build, Callee);
    callee->method = find_pointcut(resolver, scope, reference->name);
    if (!callee->method)
        FAIL(resolver, "%s() is neither a supported designator nor a @Pointcut", reference->name);
    if (++resolver->references > REFERENCE_LIMIT || resolver->nesting >= NESTING_LIMIT)
        FAIL(resolver, "the pointcut %s refers to itself, or to too many others", reference->name);
    if (resolver->fault) return NULL;

    const char *fault =
        weave_read_parameters(build, callee, pointcut_annotation(build, callee->method));
    if (fault) FAIL(resolver, "the pointcut %s: %s", reference->name, fault);
    pass_arguments(resolver, scope, reference, callee);
    resolver->nesting++;
    const Condition *condition =
        resolve_text(resolver, (Scope){callee, aotc_method_owner(callee->method)},
                     text_of_pointcut(resolver, callee->method));
    resolver->nesting--;
    check_all_bound(resolver, callee);
    return condition;
}

/* ---- Conditions ---- */

/* A flow that is inside another must be noted before the other asks, but forgotten before that. */
static Advice *add_flow(Resolver *resolver, const Condition *condition, size_t first_bound) {
    aotc_build *build = resolver->build;
    Weaver *weaver = aotc_state(build);
    Advice *flow = NEW(build, Advice);
    *flow = (Advice){.kind = condition->kind == POINTCUT_FLOW ? ADVICE_FLOW : ADVICE_FLOW_BELOW,
                     .callee.method = resolver->advice->callee.method,
                     .aspect = resolver->advice->aspect,
                     .condition = condition->left};
    for (size_t index = first_bound; index < resolver->bound.count; index++)
        PUSH(build, flow->carried, resolver->bound.items[index]);
    if (resolver->fault) return flow;

    AdviceList *list = flow->kind == ADVICE_FLOW ? &weaver->flows : &weaver->flows_below;
    PUSH(build, *list, flow);
    if (flow->kind == ADVICE_FLOW) return flow;
    memmove((void *)(list->items + 1), (void *)list->items, (list->count - 1) * sizeof(Advice *));
    return list->items[0] = flow;
}

static const Callee *resolve_if(Resolver *resolver, Scope scope) {
    aotc_method *method = scope.callee->method;
    const Shape *shape = weave_shape(resolver->build, aotc_method_descriptor(method));
    if (resolver->nesting == 0 || !weave_is_static(method) || !weave_equal(shape->result, "Z"))
        FAIL(resolver, "if() must stand on a @Pointcut method that is static and returns boolean");
    return scope.callee;
}

static void check_same_bindings(Resolver *resolver, Scope scope, size_t left, size_t right) {
    EACH(parameter, scope.callee->parameters) {
        bool is_left = false;
        for (size_t index = left; index < right; index++)
            is_left |= resolver->bound.items[index] == &parameter->variable;
        if (is_left != is_bound_since(resolver, right, &parameter->variable))
            FAIL(resolver, "only one side of '||' binds %s", parameter->variable.name);
    }
}

static const Condition *resolve(Resolver *resolver, Scope scope, const Pointcut *pointcut) {
    if (!pointcut || resolver->fault) return NULL;
    if (pointcut->kind == POINTCUT_REFERENCE) return resolve_reference(resolver, scope, pointcut);
    Condition *condition = NEW(resolver->build, Condition);
    *condition =
        (Condition){.kind = pointcut->kind, .member = pointcut->member, .types = pointcut->types};
    size_t left = resolver->bound.count;
    condition->left = resolve(resolver, scope, pointcut->left);
    size_t right = resolver->bound.count;
    condition->right = resolve(resolver, scope, pointcut->right);

    switch (pointcut->kind) {
    case POINTCUT_NOT:
        EACH(parameter, scope.callee->parameters)
            if (is_bound_since(resolver, left, &parameter->variable))
                FAIL(resolver, "%s cannot be bound under '!'", parameter->variable.name);
        break;
    case POINTCUT_OR: check_same_bindings(resolver, scope, left, right); break;
    case POINTCUT_THIS:
    case POINTCUT_TARGET:
    case POINTCUT_ARGUMENTS: resolve_bindings(resolver, scope, condition); break;
    case POINTCUT_AT_ANNOTATION:
    case POINTCUT_AT_WITHIN:
    case POINTCUT_AT_WITHIN_CODE:
        resolve_bindings(resolver, scope, condition);
        EACH(variable, condition->variables)
            check_annotation(resolver, *variable);
        break;
    case POINTCUT_FLOW:
    case POINTCUT_FLOW_BELOW: condition->flow = add_flow(resolver, condition, left); break;
    case POINTCUT_IF: condition->test = resolve_if(resolver, scope); break;
    default: break;
    }
    return condition;
}

/* ---- Texts ---- */

static void *allocate(void *build, size_t size) {
    return aotc_allocate(build, size);
}

static const char *syntax_fault(aotc_build *build, const PointcutParse *parse, const char *text) {
    enum { MOST_SHOWN = 200 };
    return aotc_format(build, "%s, at column %zu of \"%.*s%s\"", parse->error,
                       parse->error_offset + 1, MOST_SHOWN, text,
                       strlen(text) > MOST_SHOWN ? "..." : "");
}

static void warn_of_missing_type(aotc_build *build, aotc_method *method, const char *name) {
    if (aotc_recall(build, method, name)) return;
    aotc_remember(build, method, name, method);
    weave_report(build, AOTC_WARNING, method,
                 aotc_format(build,
                             "there is no type %s; outside the aspect's package and "
                             "java.lang, a pointcut must give the full name",
                             name));
}

/* ajc lets wildcards see the aspect's package only once it has looked up an exact name there. */
static void resolve_names(aotc_build *build, Scope scope, TypePattern *names) {
    size_t exact_before = 0; /* the list runs from the end of the text */
    for (const TypePattern *named = names; named; named = named->next_named)
        exact_before += pointcut_type_is_exact(named) && !parameter_named(scope, named);
    for (TypePattern *named = names; named; named = named->next_named) {
        bool is_type = !parameter_named(scope, named);
        bool sees_package = exact_before > 0 || pointcut_type_is_exact(named);
        if (!weave_resolve_name(build, named, sees_package ? scope.type : NULL) && is_type)
            warn_of_missing_type(build, scope.callee->method, named->name);
        exact_before -= pointcut_type_is_exact(named) && is_type;
    }
}

static const Condition *resolve_text(Resolver *resolver, Scope scope, const char *text) {
    aotc_build *build = resolver->build;
    PointcutParse parse = {.allocate = allocate, .context = build};
    const Pointcut *pointcut = pointcut_parse(&parse, text);
    if (!pointcut) FAIL(resolver, "%s", syntax_fault(build, &parse, text));
    if (resolver->fault) return NULL;
    resolve_names(build, scope, parse.named);
    return resolve(resolver, scope, pointcut);
}

const char *weave_resolve_pointcut(aotc_build *build, Advice *advice, const char *text) {
    Resolver resolver = {.build = build, .advice = advice};
    Scope scope = {&advice->callee, aotc_method_owner(advice->callee.method)};
    advice->condition = resolve_text(&resolver, scope, text);
    check_all_bound(&resolver, &advice->callee);
    return resolver.fault;
}

const char *weave_resolve_types(aotc_build *build, const char *text, const aotc_type *scope,
                                const TypePattern **list) {
    PointcutParse parse = {.allocate = allocate, .context = build};
    *list = pointcut_parse_types(&parse, text);
    if (!*list) return syntax_fault(build, &parse, text);
    for (TypePattern *named = parse.named; named; named = named->next_named)
        weave_resolve_name(build, named, scope);
    return NULL;
}
