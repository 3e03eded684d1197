/* Matches a pointcut against a shadow. What cannot be decided yet is left as a test. */
#include "generics.h"
#include "patterns.h"
#include "site.h"

static const Test never = {.kind = TEST_NEVER};

typedef struct {
    aotc_build *build;
    const Shadow *shadow;
    const Binding *bindings;
    const Variable *ambiguous; /* one that the two sides of an '||' bind differently */
} Matcher;

static const Test *match(Matcher *matcher, const Condition *condition);

/* ---- Tests ---- */

static const Test *decided(bool passes) {
    return passes ? NULL : &never;
}

static const Test *new_test(const Matcher *matcher, Test test) {
    return memcpy(NEW(matcher->build, Test), &test, sizeof test);
}

static const Test *both(const Matcher *matcher, const Test *left, const Test *right) {
    if (!left || right == &never) return right;
    if (!right || left == &never) return left;
    return new_test(matcher, (Test){.kind = TEST_AND, .left = left, .right = right});
}

static const Test *negation(const Matcher *matcher, const Test *test) {
    if (!test || test == &never) return decided(test == &never);
    return new_test(matcher, (Test){.kind = TEST_NOT, .left = test});
}

/* ---- Values ---- */

/* JLS 5.1.2, and boxing. As in ajc, a primitive fits no class but its wrapper and Object. */
static bool primitive_fits(const char *from, const char *to) {
    const Primitive *given = weave_primitive(from), *wanted = weave_primitive(to);
    if (!given) return weave_equal(from, wanted->wrapper);
    if (!wanted) return weave_equal(to, given->wrapper);
    static const char widths[] = "BSIJFD";
    const char *narrowest = strchr(widths, given->kind == 'C' ? 'I' : given->kind);
    return narrowest && strchr(narrowest, wanted->kind);
}

static bool is_open_to(const aotc_type *type, const aotc_type *interface) {
    return (aotc_type_access(interface) & AOTC_ACC_INTERFACE) &&
           !(aotc_type_access(type) & AOTC_ACC_FINAL);
}

static bool may_overlap(const aotc_type *first, const aotc_type *second) {
    if (aotc_type_component(first) && aotc_type_component(second))
        return may_overlap(aotc_type_component(first), aotc_type_component(second));
    return aotc_is_subtype(first, second) || aotc_is_subtype(second, first) ||
           is_open_to(first, second) || is_open_to(second, first);
}

static const Test *fits(const Matcher *matcher, Source source, const char *descriptor) {
    if (!descriptor) return &never;
    if (weave_equal(descriptor, OBJECT) || weave_equal(descriptor, source.descriptor)) return NULL;
    if (weave_primitive(source.descriptor) || weave_primitive(descriptor))
        return decided(primitive_fits(source.descriptor, descriptor));
    aotc_type *known = aotc_descriptor_type(matcher->build, source.descriptor);
    aotc_type *wanted = aotc_descriptor_type(matcher->build, descriptor);
    if (!known || !wanted || !may_overlap(known, wanted)) return &never;
    if (aotc_is_subtype(known, wanted)) return NULL;
    return new_test(matcher, (Test){.kind = TEST_INSTANCE, .source = source, .type = wanted});
}

static void add_binding(Matcher *matcher, const Variable *variable, Source source) {
    Binding *binding = NEW(matcher->build, Binding);
    *binding = (Binding){variable, source, matcher->bindings};
    matcher->bindings = binding;
}

static const Test *bind(Matcher *matcher, const Variable *variable, Source source) {
    if (!variable) return NULL;
    if (weave_are_distinct(matcher->build, source.generic, variable->generic)) return &never;
    const Test *test = fits(matcher, source, variable->descriptor);
    if (test == &never) return test;
    if (variable->name) add_binding(matcher, variable, source);
    return both(matcher, test, bind(matcher, variable->outer, source));
}

const Binding *weave_binding_of(const Binding *bindings, const Variable *variable) {
    while (bindings && bindings->variable != variable)
        bindings = bindings->next;
    return bindings;
}

static const Test *match_object(Matcher *matcher, const Condition *condition, size_t slot,
                                const aotc_type *type) {
    if (!type) return &never;
    const char *descriptor = aotc_type_descriptor(matcher->build, type);
    return bind(matcher, condition->variables.items[0],
                (Source){.kind = FROM_SLOT, .descriptor = descriptor, .index = slot});
}

static Source argument_source(const Matcher *matcher, size_t index) {
    aotc_build *build = matcher->build;
    const Shadow *shadow = matcher->shadow;
    Source source = {.kind = FROM_SLOT,
                     .descriptor = weave_shape(build, shadow->descriptor)->parameters.items[index],
                     .index = SLOT_FIRST_ARGUMENT + index};
    if (shadow->field) source.generic = weave_generic_field(build, shadow->field, shadow->named);
    if (shadow->method && weave_equal(shadow->descriptor, aotc_method_descriptor(shadow->method)))
        source.generic = weave_generic_parameter(build, shadow->method, shadow->named, index);
    return source;
}

static const Test *match_arguments(Matcher *matcher, const Condition *condition) {
    Texts arguments = weave_shape(matcher->build, matcher->shadow->descriptor)->parameters;
    const TypePattern *pattern = condition->types;
    const Test *test = NULL;
    size_t next = 0;
    for (size_t index = 0; pattern; pattern = pattern->next, index++) {
        size_t later = condition->variables.count - index - 1;
        if (pattern->kind == TYPE_ELLIPSIS) {
            if (next + later > arguments.count) return &never;
            next = arguments.count - later;
            continue;
        }
        if (next == arguments.count) return &never;
        Source source = argument_source(matcher, next);
        test = both(matcher, test, bind(matcher, condition->variables.items[index], source));
        next++;
    }
    return next == arguments.count ? test : &never;
}

static const Test *match_annotation(Matcher *matcher, const Condition *condition,
                                    Annotated subject) {
    const Variable *variable = condition->variables.items[0];
    Source source = {.kind = FROM_ANNOTATION, .descriptor = variable->descriptor};
    if (source.descriptor)
        source.annotation = weave_annotation(matcher->build, subject, source.descriptor);
    return source.annotation ? bind(matcher, variable, source) : &never;
}

static const Test *match_flow(Matcher *matcher, Advice *flow) {
    Source source = {.kind = FROM_FLOW, .descriptor = OBJECT, .flow = flow};
    for (; source.index < flow->carried.count; source.index++)
        if (!weave_binding_of(matcher->bindings, flow->carried.items[source.index]))
            add_binding(matcher, flow->carried.items[source.index], source);
    return new_test(matcher, (Test){.kind = TEST_FLOW, .source = source});
}

/* ---- Places ---- */

static bool is_within(aotc_build *build, const TypePattern *pattern, aotc_type *type) {
    for (; type; type = weave_enclosing_type(build, type))
        if (weave_type_matches(build, pattern, type)) return true;
    return false;
}

static bool kind_matches(aotc_build *build, const Condition *condition, const Shadow *shadow) {
    static const PointcutKind designators[] = {
        [SHADOW_METHOD_EXECUTION] = POINTCUT_EXECUTION,
        [SHADOW_CONSTRUCTOR_EXECUTION] = POINTCUT_EXECUTION,
        [SHADOW_METHOD_CALL] = POINTCUT_CALL,
        [SHADOW_CONSTRUCTOR_CALL] = POINTCUT_CALL,
        [SHADOW_FIELD_GET] = POINTCUT_GET,
        [SHADOW_FIELD_SET] = POINTCUT_SET,
        [SHADOW_STATIC_INITIALIZATION] = POINTCUT_STATIC_INITIALIZATION,
        [SHADOW_PREINITIALIZATION] = POINTCUT_PREINITIALIZATION,
        [SHADOW_INITIALIZATION] = POINTCUT_INITIALIZATION,
        [SHADOW_HANDLER] = POINTCUT_HANDLER,
        [SHADOW_ADVICE_EXECUTION] = POINTCUT_ADVICE_EXECUTION,
    };
    const MemberPattern *member = condition->member;
    if (designators[shadow->kind] != condition->kind) return false;
    if (!member) return weave_type_matches(build, condition->types, shadow->named);
    if (shadow->field) return weave_field_matches(build, member, shadow->field, shadow->named);
    return shadow->method ? weave_method_matches(build, member, shadow->method, shadow->named)
                          : weave_interface_initialization_matches(build, member, shadow->named);
}

/* A method's execution is not within its code, though a constructor's is. */
static aotc_method *enclosing_code(const Shadow *shadow) {
    bool is_whole_method =
        shadow->kind == SHADOW_METHOD_EXECUTION || shadow->kind == SHADOW_ADVICE_EXECUTION;
    return is_whole_method ? NULL : shadow->enclosing;
}

static bool is_within_code(aotc_build *build, const MemberPattern *pattern, const Shadow *shadow) {
    aotc_method *method = enclosing_code(shadow);
    return method && weave_method_matches(build, pattern, method, shadow->within) &&
           !weave_is_aspectj_advice(build, method);
}

static Annotated subject_of(const Shadow *shadow) {
    if (shadow->kind == SHADOW_STATIC_INITIALIZATION) return (Annotated){.type = shadow->within};
    return (Annotated){.method = shadow->method, .field = shadow->field};
}

/* ---- Pointcuts ---- */

static bool is_same_source(Source first, Source second) {
    return first.kind == second.kind && first.index == second.index && first.flow == second.flow &&
           first.annotation == second.annotation;
}

static const Test *match_either(Matcher *matcher, const Condition *condition) {
    const Binding *before = matcher->bindings;
    const Test *left = match(matcher, condition->left);
    if (!left) return NULL;
    if (left == &never) matcher->bindings = before;
    const Binding *of_left = matcher->bindings;
    const Test *right = match(matcher, condition->right);
    if (right == &never) matcher->bindings = of_left;
    if (left == &never || right == &never) return left == &never ? right : left;

    for (const Binding *binding = matcher->bindings; binding != of_left; binding = binding->next) {
        const Binding *other = weave_binding_of(of_left, binding->variable);
        if (other && !is_same_source(other->source, binding->source))
            matcher->ambiguous = binding->variable;
    }
    return right ? new_test(matcher, (Test){.kind = TEST_OR, .left = left, .right = right}) : NULL;
}

static const Test *match(Matcher *matcher, const Condition *condition) {
    aotc_build *build = matcher->build;
    const Shadow *shadow = matcher->shadow;
    switch (condition->kind) {
    case POINTCUT_NOT: return negation(matcher, match(matcher, condition->left));
    case POINTCUT_AND: {
        const Test *left = match(matcher, condition->left);
        return left == &never ? left : both(matcher, left, match(matcher, condition->right));
    }
    case POINTCUT_OR: return match_either(matcher, condition);
    case POINTCUT_WITHIN: return decided(is_within(build, condition->types, shadow->within));
    case POINTCUT_WITHIN_CODE: return decided(is_within_code(build, condition->member, shadow));
    case POINTCUT_THIS: return match_object(matcher, condition, SLOT_THIS, shadow->this_type);
    case POINTCUT_TARGET: return match_object(matcher, condition, SLOT_TARGET, shadow->target_type);
    case POINTCUT_ARGUMENTS: return match_arguments(matcher, condition);
    case POINTCUT_AT_ANNOTATION: return match_annotation(matcher, condition, subject_of(shadow));
    case POINTCUT_AT_WITHIN:
        return match_annotation(matcher, condition, (Annotated){.type = shadow->within});
    case POINTCUT_AT_WITHIN_CODE:
        return match_annotation(matcher, condition, (Annotated){.method = enclosing_code(shadow)});
    case POINTCUT_FLOW:
    case POINTCUT_FLOW_BELOW: return match_flow(matcher, condition->flow);
    case POINTCUT_IF: return new_test(matcher, (Test){.kind = TEST_IF, .callee = condition->test});
    case POINTCUT_ALWAYS: return NULL;
    case POINTCUT_NEVER: return &never;
    default: return decided(kind_matches(build, condition, shadow));
    }
}

static bool match_own(Matcher *matcher, const Advice *advice) {
    const Shadow *shadow = matcher->shadow;
    if ((shadow->kind != SHADOW_METHOD_EXECUTION && shadow->kind != SHADOW_CONSTRUCTOR_EXECUTION) ||
        !weave_own_advice_matches(matcher->build, advice, shadow->method))
        return false;
    for (size_t index = 0; index + 1 < advice->callee.parameters.count; index++) {
        const Variable *variable = &advice->callee.parameters.items[index].variable;
        add_binding(matcher, variable, argument_source(matcher, index));
    }
    return true;
}

static Source outcome_source(const Matcher *matcher, const Advice *advice) {
    aotc_build *build = matcher->build;
    const Shadow *shadow = matcher->shadow;
    Source source = {.kind = FROM_OUTCOME, .descriptor = THROWABLE};
    if (advice->kind != ADVICE_AFTER_RETURNING) return source;
    source.descriptor = weave_shape(build, shadow->descriptor)->result;
    if (shadow->kind == SHADOW_FIELD_GET)
        source.generic = weave_generic_field(build, shadow->field, shadow->named);
    else if (shadow->method)
        source.generic = weave_generic_result(build, shadow->method, shadow->named);
    return source;
}

/* The advice of a perthis or pertarget aspect runs only for an object that has an instance. */
static const Test *match_instance(const Matcher *matcher, const Advice *advice) {
    const Aspect *aspect = advice->aspect;
    if (aspect->instantiation == SINGLETON || advice->kind > ADVICE_BIND) return NULL;
    const Shadow *shadow = matcher->shadow;
    if (!(aspect->instantiation == PER_THIS ? shadow->this_type : shadow->target_type))
        return &never;
    return advice->kind == ADVICE_BIND ? NULL : new_test(matcher, (Test){.kind = TEST_BOUND});
}

static const Test *match_aspectj(Matcher *matcher, const Advice *advice) {
    const Test *test = match(matcher, advice->condition);
    if (test != &never) test = both(matcher, test, match_instance(matcher, advice));
    if (test == &never || !advice->outcome) return test;
    return both(matcher, test, bind(matcher, advice->outcome, outcome_source(matcher, advice)));
}

bool weave_match(aotc_build *build, const Shadow *shadow, Link *link) {
    Matcher matcher = {.build = build, .shadow = shadow};
    const Advice *advice = link->advice;
    link->test =
        advice->pattern ? decided(match_own(&matcher, advice)) : match_aspectj(&matcher, advice);
    link->bindings = matcher.bindings;
    if (link->test == &never) return false;
    if (matcher.ambiguous)
        weave_report(build, AOTC_ERROR, advice->callee.method,
                     aotc_format(build, "the two sides of '||' bind %s to different values in %s",
                                 matcher.ambiguous->name,
                                 aotc_type_display_name(build, shadow->within)));
    return true;
}
