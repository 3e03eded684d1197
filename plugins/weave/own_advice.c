/* Reads the advice that is written with package aotc.weave, and matches its patterns. */
#include "patterns.h"

#include <stdlib.h>

static const struct {
    const char *descriptor, *name;
    AdviceKind kind;
} markers[] = {
    {OWN("RunBefore"), "@RunBefore", ADVICE_BEFORE},
    {OWN("RunAfter"), "@RunAfter", ADVICE_AFTER},
    {OWN("RunAround"), "@RunAround", ADVICE_AROUND},
};

/* ---- Reading ---- */

static bool is_advice(aotc_build *build, aotc_method *method) {
    for (size_t index = 0; index < COUNT(markers); index++)
        if (aotc_method_annotation(build, method, markers[index].descriptor)) return true;
    return false;
}

static const char *instance_fault(aotc_build *build, aotc_type *owner) {
    if (aotc_type_access(owner) & (AOTC_ACC_ABSTRACT | AOTC_ACC_INTERFACE))
        return "instance advice needs an object, but its class is abstract; make the advice static";
    if (!aotc_find_method(build, owner, "<init>", "()V"))
        return "instance advice needs a constructor without parameters; add one, or make the "
               "advice static";
    return NULL;
}

static const char *advice_fault(aotc_build *build, aotc_method *method) {
    Texts parameters = weave_shape(build, aotc_method_descriptor(method))->parameters;
    if (weave_is_constructor(method)) return "a constructor cannot be advice; use a method";
    if (aotc_method_access(method) & AOTC_ACC_ABSTRACT)
        return "advice cannot be abstract; give it a body";
    if (parameters.count == 0)
        return "advice has no Context parameter; end its parameters with an aotc.weave.Context";
    const char *last = parameters.items[parameters.count - 1];
    if (!weave_equal(last, OWN("Context")))
        return aotc_format(build,
                           "the last parameter of advice must be an aotc.weave.Context, not %s",
                           weave_descriptor_name(build, last));
    if (!aotc_method_annotation(build, method, OWN("JoinPoint")))
        return "advice needs a @JoinPoint, to say where it applies";
    return weave_is_static(method) ? NULL : instance_fault(build, aotc_method_owner(method));
}

static const MethodPattern *read_pattern(aotc_build *build, aotc_method *method) {
    const aotc_annotation *annotation = aotc_method_annotation(build, method, OWN("JoinPoint"));
    MethodPattern *pattern = NEW(build, MethodPattern);
    *pattern = (MethodPattern){
        .returns = weave_element_text(annotation, "returns", "*"),
        .type = weave_element_text(annotation, "type", "*"),
        .method = weave_element_text(annotation, "method", "*"),
        .is_exact = weave_equal(weave_element_text(annotation, "parameters", ""), "MATCH_EXACT"),
        .annotation = weave_element_text(annotation, "annotatedWith", ""),
        .supertype = weave_element_text(annotation, "subtypeOf", ""),
    };
    if (!*pattern->annotation) pattern->annotation = NULL;
    if (!*pattern->supertype) pattern->supertype = NULL;
    aotc_type *named =
        strpbrk(pattern->type, "*?") ? NULL : weave_look_up_type(build, pattern->type, NULL);
    if (named && aotc_type_access(named) & AOTC_ACC_INTERFACE) pattern->interface = named;
    return pattern;
}

static Callee read_callee(aotc_build *build, aotc_method *method) {
    Texts descriptors = weave_shape(build, aotc_method_descriptor(method))->parameters;
    Callee callee = {.method = method};
    for (size_t index = 0; index < descriptors.count; index++)
        PUSH(build, callee.parameters,
             (Parameter){.role = index + 1 < descriptors.count ? ROLE_VARIABLE : ROLE_CONTEXT,
                         .variable.descriptor = descriptors.items[index],
                         .is_read = weave_reads_parameter(build, method, index)});
    return callee;
}

static const char *describe(aotc_build *build, const char *marker, const Advice *advice) {
    const MethodPattern *pattern = advice->pattern;
    const char *list = "";
    EACH(parameter, advice->callee.parameters) {
        if (parameter->role == ROLE_CONTEXT && pattern->is_exact) break;
        const char *item = parameter->role == ROLE_CONTEXT
                               ? ".."
                               : weave_descriptor_name(build, parameter->variable.descriptor);
        list = aotc_format(build, "%s%s%s", list, *list ? ", " : "", item);
    }
    const char *text = aotc_format(build, "%s %s %s.%s(%s)", marker, pattern->returns,
                                   pattern->type, pattern->method, list);
    if (pattern->annotation) text = aotc_format(build, "%s with @%s", text, pattern->annotation);
    return pattern->supertype ? aotc_format(build, "%s in a %s", text, pattern->supertype) : text;
}

static void read_method(aotc_build *build, aotc_method *method) {
    Weaver *weaver = aotc_state(build);
    if (!is_advice(build, method)) {
        if (aotc_method_annotation(build, method, OWN("JoinPoint")))
            weave_report(build, AOTC_WARNING, method,
                         "@JoinPoint does nothing without @RunBefore, @RunAfter or @RunAround");
        return;
    }
    const char *fault = advice_fault(build, method);
    if (fault) weave_report(build, AOTC_ERROR, method, fault);
    for (size_t index = 0; !fault && index < COUNT(markers); index++) {
        if (!aotc_method_annotation(build, method, markers[index].descriptor)) continue;
        Advice *advice = NEW(build, Advice);
        *advice = (Advice){.kind = markers[index].kind,
                           .callee = read_callee(build, method),
                           .pattern = read_pattern(build, method)};
        advice->description = describe(build, markers[index].name, advice);
        PUSH(build, weaver->own_advice, advice);
    }
}

static void collect(aotc_build *build, aotc_type *type, void *data) {
    if (aotc_type_origin(type) == AOTC_FROM_APPLICATION) PUSH(build, *(Types *)data, type);
}

static int compare_names(const void *first, const void *second) {
    return strcmp(aotc_type_name(*(aotc_type *const *)first),
                  aotc_type_name(*(aotc_type *const *)second));
}

void weave_read_own_advice(aotc_build *build) {
    Types holders = {0};
    aotc_scan_classes(build, "Laotc/weave/", collect, &holders);
    if (holders.count)
        qsort((void *)holders.items, holders.count, sizeof(aotc_type *), compare_names);
    EACH(holder, holders) {
        aotc_method *method;
        /* javac copies a method's annotations to its bridges. */
        for (size_t index = 0; (method = aotc_type_method(*holder, index)); index++)
            if (!(aotc_method_access(method) & AOTC_ACC_BRIDGE)) read_method(build, method);
    }
}

/* ---- Matching ---- */

bool weave_is_shielded(aotc_build *build, aotc_method *method) {
    return is_advice(build, method) ||
           aotc_type_annotation(build, aotc_method_owner(method), OWN("Aspect"));
}

/* A nested class may be written with a dot, as in source, or with a dollar. */
static bool name_matches(aotc_build *build, const char *pattern, const char *name) {
    return aotc_glob_matches(AOTC_GLOB_PLAIN, pattern, name) ||
           (strchr(name, '$') && aotc_glob_matches(AOTC_GLOB_PLAIN, pattern,
                                                   aotc_replace_character(build, name, '$', '.')));
}

static bool spells_package(const char *pattern, const char *name) {
    const char *slash = strrchr(name, '/');
    for (; slash && name <= slash; name++, pattern++)
        if (*pattern != (*name == '/' ? '.' : *name)) return false;
    return slash != NULL;
}

static bool names_class(aotc_build *build, const MethodPattern *pattern, const char *name,
                        aotc_origin origin) {
    if (origin == AOTC_FROM_PLUGIN) return false;
    if (origin == AOTC_FROM_JDK && !spells_package(pattern->type, name)) return false;
    return name_matches(build, pattern->type, aotc_replace_character(build, name, '/', '.'));
}

bool weave_pattern_covers(aotc_build *build, const MethodPattern *pattern, const char *name,
                          aotc_origin origin) {
    return (pattern->interface && origin == AOTC_FROM_APPLICATION) ||
           names_class(build, pattern, name, origin);
}

bool weave_own_advice_may_apply(aotc_build *build, const aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    EACH(advice, weaver->own_advice)
        if (weave_pattern_covers(build, (*advice)->pattern, aotc_type_name(type),
                                 aotc_type_origin(type)))
            return true;
    return false;
}

static bool implements_interface(aotc_build *build, const MethodPattern *pattern,
                                 const aotc_method *method) {
    const aotc_type *owner = aotc_method_owner(method), *interface;
    if (!pattern->interface || aotc_type_origin(owner) != AOTC_FROM_APPLICATION ||
        !aotc_is_subtype(owner, pattern->interface))
        return false;
    for (size_t rank = 0; (interface = aotc_type_supertype(pattern->interface, rank)); rank++) {
        const aotc_method *declared = weave_overridden_in(build, interface, method);
        if (declared && aotc_method_access(declared) & AOTC_ACC_ABSTRACT) return true;
    }
    return false;
}

static bool has_supertype(aotc_build *build, const char *pattern, const aotc_type *type) {
    const aotc_type *supertype;
    for (size_t rank = 0; (supertype = aotc_type_supertype(type, rank)); rank++)
        if (name_matches(build, pattern, aotc_type_display_name(build, supertype))) return true;
    return false;
}

static bool has_annotation(aotc_build *build, const char *pattern, aotc_declaration declaration) {
    const aotc_annotation *found;
    for (size_t index = 0; (found = aotc_annotation_at(build, declaration, index)); index++)
        if (name_matches(build, pattern, weave_descriptor_name(build, found->descriptor)))
            return true;
    return false;
}

static bool place_matches(aotc_build *build, const MethodPattern *pattern,
                          const aotc_method *method) {
    const aotc_type *owner = aotc_method_owner(method);
    return (names_class(build, pattern, aotc_type_name(owner), aotc_type_origin(owner)) ||
            implements_interface(build, pattern, method)) &&
           (!pattern->supertype || has_supertype(build, pattern->supertype, owner)) &&
           (!pattern->annotation ||
            has_annotation(build, pattern->annotation, aotc_method_declaration(method)) ||
            has_annotation(build, pattern->annotation, aotc_type_declaration(owner)));
}

static bool parameters_match(const Advice *advice, Texts parameters) {
    size_t count = advice->callee.parameters.count - 1;
    if (advice->pattern->is_exact ? parameters.count != count : parameters.count < count)
        return false;
    for (size_t index = 0; index < count; index++)
        if (!weave_equal(parameters.items[index],
                         advice->callee.parameters.items[index].variable.descriptor))
            return false;
    return true;
}

bool weave_own_advice_matches(aotc_build *build, const Advice *advice, aotc_method *method) {
    const MethodPattern *pattern = advice->pattern;
    const char *name = aotc_method_name(method);
    aotc_type *owner = aotc_method_owner(method);
    if (aotc_method_access(method) & (AOTC_ACC_ABSTRACT | AOTC_ACC_SYNTHETIC | AOTC_ACC_BRIDGE) ||
        !(name[0] == '<' ? weave_equal(pattern->method, name)
                         : aotc_glob_matches(AOTC_GLOB_PLAIN, pattern->method, name)) ||
        !place_matches(build, pattern, method))
        return false;
    const Shape *shape = weave_shape(build, aotc_method_descriptor(method));
    return parameters_match(advice, shape->parameters) &&
           name_matches(build, pattern->returns, weave_descriptor_name(build, shape->result)) &&
           !aotc_type_annotation(build, owner, ASPECTJ("annotation/Aspect")) &&
           !weave_is_aspectj_advice(build, method);
}
