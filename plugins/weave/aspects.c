/* Finds AspectJ's annotation-style aspects, reads their advice, and refuses what is not supported.
 */
#include "patterns.h"

#include <stdlib.h>

#define ANNOTATION(name) ASPECTJ("annotation/" name)

typedef struct {
    const char *descriptor, *name;
    AdviceKind kind;
    const char *outcome; /* the element that names the parameter for the result or exception */
} Marker;

static const Marker markers[] = {
    {ANNOTATION("Before"), "@Before", ADVICE_BEFORE, NULL},
    {ANNOTATION("After"), "@After", ADVICE_AFTER, NULL},
    {ANNOTATION("AfterReturning"), "@AfterReturning", ADVICE_AFTER_RETURNING, "returning"},
    {ANNOTATION("AfterThrowing"), "@AfterThrowing", ADVICE_AFTER_THROWING, "throwing"},
    {ANNOTATION("Around"), "@Around", ADVICE_AROUND, NULL},
};

static const char *const unsupported[] = {
    ANNOTATION("DeclareMixin"),
    ANNOTATION("DeclareError"),
    ANNOTATION("DeclareWarning"),
    ANNOTATION("DeclareAnnotation"),
};

static bool is_from_ajc(const aotc_type *type) {
    return aotc_type_attribute(type, "org.aspectj.weaver.WeaverState").data != NULL;
}

bool weave_aspectj_weaves(aotc_build *build, aotc_type *type) {
    const Weaver *weaver = aotc_state(build);
    return (weaver->aspectj_advice.count || weaver->parents.count || weaver->binders.count) &&
           aotc_type_origin(type) == AOTC_FROM_APPLICATION &&
           !weave_starts_with(aotc_type_name(type), "org/aspectj/") && !is_from_ajc(type) &&
           weave_filter_admits(build, &weaver->woven_types, type);
}

bool weave_is_aspectj_advice(aotc_build *build, aotc_method *method) {
    for (size_t index = 0; index < COUNT(markers); index++)
        if (aotc_method_annotation(build, method, markers[index].descriptor)) return true;
    return false;
}

/* An aspect that ajc compiled is at work already, so what aotc cannot apply stops no build. */
static void refuse(aotc_build *build, const Aspect *aspect, aotc_method *method,
                   const char *fault) {
    aotc_severity severity = aspect->is_from_ajc ? AOTC_WARNING : AOTC_ERROR;
    if (aspect->is_from_ajc)
        fault = aotc_format(build, "%s; so it applies only where ajc wove it", fault);
    if (method)
        weave_report(build, severity, method, fault);
    else
        aotc_report(build, severity, NULL, 0, "%s: %s", aotc_type_display_name(build, aspect->type),
                    fault);
}

/* ---- Advice ---- */

static const char *find_outcome(aotc_build *build, Advice *advice, const char *name) {
    if (!*name) return NULL;
    EACH(parameter, advice->callee.parameters)
        if (parameter->role == ROLE_VARIABLE && weave_equal(parameter->variable.name, name))
            advice->outcome = &parameter->variable;
    return advice->outcome ? NULL : aotc_format(build, "it has no parameter %s", name);
}

static const char *method_fault(aotc_build *build, aotc_method *method, AdviceKind kind) {
    const Shape *shape = weave_shape(build, aotc_method_descriptor(method));
    if (aotc_method_access(method) & (AOTC_ACC_STATIC | AOTC_ACC_ABSTRACT))
        return "AspectJ advice can be neither static nor abstract";
    if (kind == ADVICE_AROUND) return NULL;
    EACH(parameter, shape->parameters)
        if (weave_equal(*parameter, ASPECTJ("ProceedingJoinPoint")))
            return "only @Around advice can take a ProceedingJoinPoint; use JoinPoint";
    return weave_equal(shape->result, "V") ? NULL : "only @Around advice can return a value";
}

static const char *read_advice(aotc_build *build, Advice *advice, const Marker *marker) {
    aotc_method *method = advice->callee.method;
    const aotc_annotation *annotation = aotc_method_annotation(build, method, marker->descriptor);
    const char *text = weave_element_text(annotation, "pointcut", "");
    if (!*text) text = weave_element_text(annotation, "value", "");
    advice->description = aotc_format(build, "%s(\"%s\")", marker->name, text);

    const char *fault = method_fault(build, method, marker->kind);
    if (!fault) fault = weave_read_parameters(build, &advice->callee, annotation);
    if (!fault && marker->outcome)
        fault = find_outcome(build, advice, weave_element_text(annotation, marker->outcome, ""));
    return fault ? fault : weave_resolve_pointcut(build, advice, text);
}

static void read_method(aotc_build *build, const Aspect *aspect, aotc_method *method) {
    Weaver *weaver = aotc_state(build);
    if (aotc_method_access(method) & AOTC_ACC_BRIDGE) return;
    for (const Marker *marker = markers; marker < markers + COUNT(markers); marker++) {
        if (!aotc_method_annotation(build, method, marker->descriptor)) continue;
        Advice *advice = NEW(build, Advice);
        *advice = (Advice){.kind = marker->kind, .callee.method = method, .aspect = aspect};
        const char *fault = read_advice(build, advice, marker);
        if (fault)
            refuse(build, aspect, method, fault);
        else
            PUSH(build, weaver->aspectj_advice, advice);
    }
}

/* ---- Aspects ---- */

static void refuse_declarations(aotc_build *build, const Aspect *aspect, Annotated member) {
    for (size_t index = 0; index < COUNT(unsupported); index++) {
        if (!weave_annotation(build, member, unsupported[index])) continue;
        const char *name = strrchr(weave_descriptor_name(build, unsupported[index]), '.') + 1;
        const char *place =
            member.field ? aotc_format(build, ", on %s,", aotc_field_name(member.field)) : "";
        refuse(build, aspect, member.method,
               aotc_format(build, "@%s%s is not supported", name, place));
    }
}

static void add_precedence(aotc_build *build, const char *text, const aotc_type *scope,
                           const char *place) {
    Weaver *weaver = aotc_state(build);
    const TypePattern *list;
    const char *fault = weave_resolve_types(build, text, scope, &list);
    if (fault)
        aotc_report(build, AOTC_ERROR, NULL, 0, "%s: in the precedence: %s", place, fault);
    else
        PUSH(build, weaver->precedences, list);
}

/* `type` is the aspect's class, or one that it inherits from. */
static void read_class(aotc_build *build, const Aspect *aspect, aotc_type *type) {
    const aotc_annotation *order =
        aotc_type_annotation(build, type, ANNOTATION("DeclarePrecedence"));
    if (order)
        add_precedence(build, weave_element_text(order, "value", ""), type,
                       aotc_type_display_name(build, type));
    aotc_field *field;
    for (size_t index = 0; (field = aotc_type_field(type, index)); index++) {
        refuse_declarations(build, aspect, (Annotated){.field = field});
        const char *fault = weave_read_parent(build, field);
        if (fault)
            refuse(build, aspect, NULL,
                   aotc_format(build, "@DeclareParents on %s: %s", aotc_field_name(field), fault));
    }
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++) {
        refuse_declarations(build, aspect, (Annotated){.method = method});
        read_method(build, aspect, method);
    }
}

static const char *class_fault(aotc_build *build, aotc_type *type) {
    aotc_method *method;
    for (size_t index = 0; (method = aotc_type_method(type, index)); index++)
        if (weave_starts_with(aotc_method_name(method), "ajc$") &&
            weave_is_aspectj_advice(build, method))
            return "aspects in AspectJ's own syntax are not supported";
    return NULL;
}

/* The value of @Aspect, such as "perthis(this(Shop))", which an aspect may inherit. */
static const char *per_clause(aotc_build *build, aotc_type *type) {
    const char *clause = "";
    for (; type && !*clause; type = aotc_type_super(type))
        clause = weave_element_text(aotc_type_annotation(build, type, ANNOTATION("Aspect")),
                                    "value", "");
    return clause + strspn(clause, " \t");
}

static const char *read_instantiation(aotc_build *build, Aspect *aspect) {
    Weaver *weaver = aotc_state(build);
    const char *clause = per_clause(build, aspect->type);
    const char *model = aotc_format(build, "%.*s", (int)strcspn(clause, "( "), clause);
    if (!*model || weave_equal(model, "issingleton")) return NULL;
    if (!weave_equal(model, "perthis") && !weave_equal(model, "pertarget"))
        return aotc_format(build, "%s aspects are not supported", model);
    if (aspect->is_from_ajc)
        return aotc_format(build, "a %s aspect that ajc has compiled is not supported", model);

    aspect->instantiation = weave_equal(model, "perthis") ? PER_THIS : PER_TARGET;
    Advice *binder = NEW(build, Advice);
    *binder = (Advice){.kind = ADVICE_BIND,
                       .callee.method = aotc_find_method(build, aspect->type, "<init>", "()V"),
                       .aspect = aspect};
    const char *fault = weave_resolve_pointcut(build, binder, clause + strlen(model));
    if (!fault) PUSH(build, weaver->binders, binder);
    return fault;
}

static void read_aspect(aotc_build *build, Aspect *aspect) {
    Weaver *weaver = aotc_state(build);
    aspect->is_from_ajc = is_from_ajc(aspect->type);
    const char *fault = NULL;
    for (aotc_type *type = aspect->type; type && !fault; type = aotc_type_super(type))
        fault = class_fault(build, type);
    if (!fault && !aotc_find_method(build, aspect->type, "<init>", "()V"))
        fault = "an aspect needs a constructor without parameters";
    if (!fault) fault = read_instantiation(build, aspect);
    if (fault) refuse(build, aspect, NULL, fault);
    if (fault && !aspect->is_from_ajc) return;

    (aspect->instantiation == SINGLETON ? weave_make_singleton : weave_make_per_object)(build,
                                                                                        aspect);
    if (aspect->aspect_of) PUSH(build, weaver->aspects, aspect);
    for (aotc_type *type = aspect->type; type && !fault; type = aotc_type_super(type))
        if (aotc_type_annotation(build, type, ANNOTATION("Aspect")))
            read_class(build, aspect, type);
}

/* ---- Choosing the aspects ---- */

typedef LIST(Aspect *) Aspects;

static bool has_aspect(Aspects aspects, const aotc_type *type) {
    EACH(aspect, aspects)
        if ((*aspect)->type == type) return true;
    return false;
}

static void collect(aotc_build *build, aotc_type *type, void *data) {
    Aspects *aspects = data;
    if (!aotc_type_annotation(build, type, ANNOTATION("Aspect")) ||
        aotc_type_access(type) & AOTC_ACC_ABSTRACT || has_aspect(*aspects, type))
        return;
    Aspect *aspect = NEW(build, Aspect);
    aspect->type = type;
    PUSH(build, *aspects, aspect);
}

static aotc_type *declared_aspect(aotc_build *build, const char *place, const char *name) {
    aotc_type *type = weave_look_up_type(build, name, NULL);
    if (type && aotc_type_annotation(build, type, ANNOTATION("Aspect"))) return type;
    aotc_report(build, AOTC_ERROR, NULL, 0, "%s: %s is %s", place, name,
                type ? "no @Aspect" : "not on the class path");
    return NULL;
}

static void make_concrete(aotc_build *build, const AspectDeclaration *declaration,
                          Aspects *aspects) {
    aotc_type *parent = declaration->parent
                            ? declared_aspect(build, declaration->place, declaration->parent)
                            : NULL;
    if (!parent) return;
    const char *name = aotc_replace_character(build, declaration->name, '.', '/');
    if (aotc_find_type(build, name) || !(aotc_type_access(parent) & AOTC_ACC_ABSTRACT) ||
        !aotc_find_method(build, parent, "<init>", "()V")) {
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "%s: %s must be a new name, and extend an abstract aspect that has a "
                    "constructor without parameters",
                    declaration->place, declaration->name);
        return;
    }
    Aspect *aspect = NEW(build, Aspect);
    aspect->type = weave_extend_aspect(build, name, parent);
    EACH(definition, declaration->definitions)
        PUSH(build, aspect->definitions, *definition);
    if (aspect->type) PUSH(build, *aspects, aspect);
}

static Aspects configured_aspects(aotc_build *build, const Configuration *configuration) {
    Aspects aspects = {0};
    EACH(declaration, configuration->declarations) {
        if (declaration->is_concrete) {
            make_concrete(build, declaration, &aspects);
            continue;
        }
        aotc_type *type = declared_aspect(build, declaration->place, declaration->name);
        if (type && weave_filter_admits(build, &configuration->aspects, type))
            collect(build, type, &aspects);
    }
    EACH(declaration, configuration->declarations)
        if (declaration->precedence)
            add_precedence(build, declaration->precedence, NULL, declaration->place);
    return aspects;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(aotc_type_name((*(Aspect *const *)first)->type),
                  aotc_type_name((*(Aspect *const *)second)->type));
}

void weave_read_aspects(aotc_build *build) {
    Weaver *weaver = aotc_state(build);
    Aspects found = {0};
    aotc_scan_classes(build, ANNOTATION("Aspect"), collect, &found);
    Configuration configuration = weave_read_configuration(build);
    weaver->woven_types = configuration.woven_types;
    Aspects chosen = configuration.exists ? configured_aspects(build, &configuration) : found;
    EACH(aspect, found)
        if (!has_aspect(chosen, (*aspect)->type))
            aotc_report(build, AOTC_NOTE, NULL, 0, "%s is not woven, since aop.xml leaves it out",
                        aotc_type_display_name(build, (*aspect)->type));
    if (chosen.count == 0) return;
    if (!aotc_find_type(build, "org/aspectj/runtime/reflect/Factory")) {
        aotc_report(build, AOTC_ERROR, NULL, 0,
                    "%s is an AspectJ aspect; put aspectjrt.jar on the class path",
                    aotc_type_display_name(build, chosen.items[0]->type));
        return;
    }
    qsort((void *)chosen.items, chosen.count, sizeof(Aspect *), compare_names);
    EACH(aspect, chosen)
        read_aspect(build, *aspect);
    weave_bind_aspect_lookups(build);
}
