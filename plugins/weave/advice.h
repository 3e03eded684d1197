/* Advice, as it is read from the classes of aotc.weave's aspects and of AspectJ's. */
#ifndef AOTC_WEAVE_ADVICE_H
#define AOTC_WEAVE_ADVICE_H

#include "pointcut.h"
#include "support.h"

typedef struct Advice Advice;

/* What a value of the join point must fit, and is then bound to. */
typedef struct Variable {
    const char *name; /* NULL when a pointcut only names the type */
    const char *descriptor;
    const aotc_generic_type *generic; /* or NULL */
    const struct Variable *outer;     /* what a named pointcut hands the value on to, or NULL */
} Variable;

typedef LIST(const Variable *) Variables;

typedef enum {
    ROLE_VARIABLE,
    ROLE_CONTEXT,
    ROLE_JOIN_POINT,
    ROLE_STATIC_PART,
    ROLE_ENCLOSING_PART,
} Role;

typedef struct {
    Role role;
    Variable variable;
    bool is_read; /* when it is not, nothing is made for it */
} Parameter;

/* A method that woven code calls: advice, or the body of an if(). */
typedef struct {
    aotc_method *method;
    LIST(Parameter) parameters;
} Callee;

/* A pointcut with its names resolved, and with named pointcuts put in. */
typedef struct Condition {
    PointcutKind kind;
    const struct Condition *left, *right;
    const MemberPattern *member;
    const TypePattern *types;
    Variables variables; /* one for each of `types` that a value is matched with; NULL for any */
    const Callee *test;  /* of an if() */
    Advice *flow;        /* which keeps track of a cflow */
} Condition;

/* The strings of a @JoinPoint. */
typedef struct {
    const char *returns, *type, *method;
    const char *annotation, *supertype; /* each NULL when any will do */
    aotc_type *interface;               /* if `type` is the name of one */
    bool is_exact;
} MethodPattern;

typedef struct {
    const char *name, *expression;
} PointcutDefinition;

typedef enum { SINGLETON, PER_THIS, PER_TARGET } Instantiation;

/* A concrete AspectJ aspect. */
typedef struct {
    aotc_type *type;
    Instantiation instantiation;
    aotc_method *aspect_of;
    aotc_method *has_aspect, *bind; /* unless it is a singleton; all three then take the object */
    bool is_from_ajc;               /* so it has been applied wherever ajc saw fit */
    LIST(PointcutDefinition) definitions; /* from aop.xml */
} Aspect;

typedef enum {
    ADVICE_BEFORE,
    ADVICE_AFTER,
    ADVICE_AFTER_RETURNING,
    ADVICE_AFTER_THROWING,
    ADVICE_AROUND,
    ADVICE_BIND, /* gives an object its instance of a perthis or pertarget aspect */
    /* These two call nothing, but note that the thread is inside their join points. */
    ADVICE_FLOW,
    ADVICE_FLOW_BELOW,
} AdviceKind;

struct Advice {
    AdviceKind kind;
    Callee callee;
    const char *description; /* "@Before(...)" */
    bool has_matched;

    const MethodPattern *pattern; /* for aotc.weave's advice; the rest is for AspectJ's */
    const Aspect *aspect;
    const Condition *condition;
    const Variable *outcome; /* what `returning` or `throwing` names, or NULL */
    Variables carried;       /* what a flow binds */
    aotc_field *flow_state;
};

typedef LIST(Advice *) AdviceList;
typedef LIST(const TypePattern *) TypePatterns;

typedef struct {
    TypePatterns included, excluded;
} TypeFilter;

/* A @DeclareParents. */
typedef struct {
    const TypePattern *types;
    aotc_type *interface;
    aotc_type *implementation; /* or NULL */
} Parent;

typedef struct {
    /* Each is in order from the outermost, except that precedence may reorder the fourth. */
    AdviceList own_advice, flows, binders, aspectj_advice, flows_below;
    LIST(Parent) parents;
    int32_t per_object_count; /* of the aspects that are no singletons */
    LIST(Aspect *) aspects;
    TypePatterns precedences; /* each a list */
    TypeFilter woven_types;

    bool traces;
    bool is_surveying; /* the analysis is over, and matches are only counted */
    bool is_ready;
    Types early_types; /* loaded before all advice was known */
} Weaver;

/* ---- own_advice.c ---- */

void weave_read_own_advice(aotc_build *build);
/* Whether no advice of any kind may touch it. */
bool weave_is_shielded(aotc_build *build, aotc_method *method);
/* By a class's name alone, as in class files. */
bool weave_pattern_covers(aotc_build *build, const MethodPattern *pattern, const char *name,
                          aotc_origin origin);
bool weave_own_advice_may_apply(aotc_build *build, const aotc_type *type);
bool weave_own_advice_matches(aotc_build *build, const Advice *advice, aotc_method *method);

/* ---- aspects.c ---- */

void weave_read_aspects(aotc_build *build);
bool weave_is_aspectj_advice(aotc_build *build, aotc_method *method);
/* Whether AspectJ's advice applies to the code of this class. */
bool weave_aspectj_weaves(aotc_build *build, aotc_type *type);

/* ---- configuration.c ---- */

typedef struct {
    const char *place; /* file and line */
    const char *name, *parent, *precedence;
    bool is_concrete; /* to be made, and not looked up */
    LIST(PointcutDefinition) definitions;
} AspectDeclaration;

/* All the aop.xml files together. */
typedef struct {
    bool exists;
    LIST(AspectDeclaration) declarations;
    TypeFilter aspects, woven_types;
} Configuration;

Configuration weave_read_configuration(aotc_build *build);

/* ---- resolve.c ---- */

/* Each gives what is wrong, or NULL. */
const char *weave_read_parameters(aotc_build *build, Callee *callee,
                                  const aotc_annotation *annotation);
const char *weave_resolve_pointcut(aotc_build *build, Advice *advice, const char *text);
/* Names are looked up from `scope`, which may be NULL. */
const char *weave_resolve_types(aotc_build *build, const char *text, const aotc_type *scope,
                                const TypePattern **list);

/* ---- precedence.c ---- */

/* Whether `first` must enclose `second` where both apply. */
bool weave_precedes(aotc_build *build, const Advice *first, const Advice *second);

/* ---- instances.c ---- */

/* Throws a NoAspectBoundException. */
void weave_emit_unbound(aotc_build *build, aotc_graph *graph, aotc_value *name, aotc_value *cause);
/* Gives the aspect its `aspect_of`. */
void weave_make_singleton(aotc_build *build, Aspect *aspect);
/* A concrete class for an abstract aspect. */
aotc_type *weave_extend_aspect(aotc_build *build, const char *name, aotc_type *parent);
/* Makes org.aspectj.lang.Aspects find the singletons without reflection. */
void weave_bind_aspect_lookups(aotc_build *build);
/* A field that is set, on first use, to a new object of the type. */
aotc_field *weave_lazy_instance(aotc_build *build, const aotc_type *beside, aotc_type *type);

/* ---- per_object.c ---- */

/* Gives a perthis or pertarget aspect its three methods. */
void weave_make_per_object(aotc_build *build, Aspect *aspect);
/* Lets the objects of a class that is woven hold the instances of such aspects. */
void weave_add_aspect_holder(aotc_build *build, aotc_type *type);

/* ---- parents.c ---- */

/* Reads a field's @DeclareParents, if it has one. Gives what is wrong, or NULL. */
const char *weave_read_parent(aotc_build *build, aotc_field *field);
void weave_add_parents(aotc_build *build, aotc_type *type);

#endif
