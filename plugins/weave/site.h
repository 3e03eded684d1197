/* Sites: the places in code that advice applies to, and what is made for them. */
#ifndef AOTC_WEAVE_SITE_H
#define AOTC_WEAVE_SITE_H

#include "advice.h"

typedef enum {
    SHADOW_METHOD_EXECUTION,
    SHADOW_CONSTRUCTOR_EXECUTION,
    SHADOW_METHOD_CALL,
    SHADOW_CONSTRUCTOR_CALL,
    SHADOW_FIELD_GET,
    SHADOW_FIELD_SET,
    SHADOW_STATIC_INITIALIZATION,
    SHADOW_PREINITIALIZATION,
    SHADOW_INITIALIZATION,
    SHADOW_HANDLER,
    SHADOW_ADVICE_EXECUTION,
} ShadowKind;

/* The code behind a join point, as AspectJ calls it. */
typedef struct {
    ShadowKind kind;
    aotc_type *within;
    aotc_method
        *enclosing; /* NULL for the static initialisation of a class that has no code for it */
    uint32_t line;
    bool is_before_super; /* among the arguments of a constructor's super(...) or this(...) */

    aotc_method *method; /* NULL also for a handler, and for the initialisation of an interface */
    aotc_field *field;
    aotc_type *named; /* the type that the member is used through */
    bool is_direct;   /* of a call */

    const char *descriptor;             /* its arguments and result, as if it were a method */
    aotc_type *this_type, *target_type; /* NULL where it has none */
} Shadow;

/* The values that woven code hands inwards, in this order. One that is absent is null. */
enum { SLOT_THIS, SLOT_TARGET, SLOT_JOIN_POINT, SLOT_FIRST_ARGUMENT };
enum { SLOT_LIMIT = SLOT_FIRST_ARGUMENT + 256 };

typedef struct {
    aotc_value *slots[SLOT_LIMIT];
    aotc_value *outcome; /* the result or the exception, for advice that runs after */
} Values;

/* Where a variable's value comes from. */
typedef struct {
    enum { FROM_SLOT, FROM_OUTCOME, FROM_ANNOTATION, FROM_FLOW } kind;
    const char *descriptor;
    size_t index;                     /* of the slot, or among what the flow carries */
    const aotc_generic_type *generic; /* or NULL */
    const aotc_annotation *annotation;
    Advice *flow;
} Source;

typedef struct Binding {
    const Variable *variable;
    Source source;
    const struct Binding *next;
} Binding;

/* The part of a pointcut that only the running program can decide. NULL always passes. */
typedef struct Test {
    enum {
        TEST_NEVER,
        TEST_INSTANCE,
        TEST_FLOW,
        TEST_BOUND,
        TEST_IF,
        TEST_NOT,
        TEST_AND,
        TEST_OR
    } kind;
    const struct Test *left, *right;
    Source source;
    aotc_type *type;
    const Callee *callee;
} Test;

typedef struct Closure Closure;

/* One advice at one site. */
typedef struct {
    Advice *advice;
    const Test *test;
    const Binding *bindings;
    Closure *closure;     /* of around advice */
    aotc_field *instance; /* of aotc.weave's instance advice */
} Link;

typedef struct {
    Shadow shadow;
    const Shape *shape;
    LIST(Link) links;  /* from the outermost */
    aotc_method *body; /* of an execution: the variant with the code that is advised */

    /* Emits what an initialisation encloses, while that is woven; or NULL for nothing. */
    aotc_body_builder *emit_enclosed;
    void *enclosed;

    /* Of a call into the JDK, by slot: the arguments that are constant objects; or NULL. */
    aotc_object **constants;

    Closure *context, *join_point;
    aotc_field *static_part;
} Site;

static inline bool weave_is_execution(const Shadow *shadow) {
    return shadow->kind == SHADOW_METHOD_EXECUTION ||
           shadow->kind == SHADOW_CONSTRUCTOR_EXECUTION ||
           shadow->kind == SHADOW_STATIC_INITIALIZATION || shadow->kind == SHADOW_ADVICE_EXECUTION;
}

/* The slot of the object that has the instance of a perthis or pertarget aspect. */
static inline size_t weave_holder_slot(const Aspect *aspect) {
    return aspect->instantiation == PER_THIS ? SLOT_THIS : SLOT_TARGET;
}

static inline size_t weave_slot_count(const Site *site) {
    return SLOT_FIRST_ARGUMENT + site->shape->parameters.count;
}

/* ---- match.c ---- */

/* Fills in the link's test and bindings. False when its advice can never apply there. */
bool weave_match(aotc_build *build, const Shadow *shadow, Link *link);
const Binding *weave_binding_of(const Binding *bindings, const Variable *variable);

/* ---- sites.c ---- */

/* NULL when no advice applies. */
Site *weave_site(aotc_build *build, const Shadow *shadow);
const char *weave_shadow_kind_name(ShadowKind kind);
const char *weave_slot_descriptor(aotc_build *build, const Site *site, size_t slot);

/* ---- shadows.c ---- */

/* That of a method or a constructor. */
Shadow weave_execution_shadow(aotc_build *build, aotc_method *method);
/* Wraps the methods whose execution is advised. */
void weave_class(aotc_build *build, aotc_type *type);
/* The sites in a method's bytecode, by offset, or NULL when it has none. A constructor's call is
 * also at its `new`, and its execution is at its call of super(...) or this(...). */
Site *const *weave_sites_in(aotc_build *build, aotc_method *method);

/* The one call of a constructor that no `new` belongs to. Its `next` is 0 when there is none. */
aotc_instruction weave_super_call(const aotc_method *method);
/* The site of the catch clause in this row of the method's exception table, or NULL. */
Site *weave_handler_site(aotc_build *build, aotc_method *method, size_t row);

/* ---- initializations.c ---- */

/* Rebuilds the constructors of a class, if its initialisation or preinitialisation is advised. */
void weave_initializations(aotc_build *build, aotc_type *type);
/* Replaces the call of super(...) or this(...) in the first part of such a constructor; or NULL. */
aotc_value *weave_end_head(aotc_build *build, aotc_graph *graph, const aotc_interception *at);

/* ---- weaving.c ---- */

/* A variant with the constructor's code after its call of super(...) or this(...). */
aotc_method *weave_split_constructor(aotc_build *build, aotc_method *constructor);
/* Notes that the code of the variant is that of the method, and has its sites. */
void weave_adopt_variant(aotc_build *build, aotc_method *variant, aotc_method *method);
/* Emits a whole site. `arguments` are those of its shape. Gives its result. */
aotc_value *weave_emit_site(aotc_build *build, aotc_graph *graph, Site *site, aotc_value *target,
                            aotc_value *const *arguments);
void weave_block(aotc_build *build, aotc_graph *graph, uint32_t offset);
void weave_wrap(aotc_build *build, Site *site);
aotc_value *weave_intercept(aotc_build *build, aotc_graph *graph, const aotc_interception *at);
bool weave_evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                    aotc_constant *result);
/* Emits the links from this one inwards, and then the join point itself. Gives its result. */
aotc_value *weave_emit_from(aotc_build *build, aotc_graph *graph, Site *site, size_t link,
                            const Values *values);

/* ---- bindings.c ---- */

/* A link, while its code is emitted. */
typedef struct {
    aotc_build *build;
    aotc_graph *graph;
    Site *site;
    size_t index;
    Values values;
} Step;

/* The link before which one JoinPoint is made for all to share, or SIZE_MAX. */
size_t weave_sharing_link(const Site *site);
/* Goes to `failed` unless the link's test passes. */
void weave_emit_test(const Step *step, aotc_label *failed);
/* `receiver` is NULL for a static method. */
aotc_value *weave_emit_callee(const Step *step, const Callee *callee, aotc_value *receiver);
void weave_emit_flow_entry(const Step *step);
void weave_emit_flow_exit(const Step *step);

/* ---- closures.c ---- */

/* A Context or a JoinPoint that cannot proceed. */
aotc_value *weave_emit_context(const Step *step);
aotc_value *weave_emit_join_point(const Step *step);
/* The Context or ProceedingJoinPoint of around advice. */
aotc_value *weave_emit_closure(const Step *step);
/* Does what that would on proceed(). */
aotc_value *weave_emit_proceed(const Step *step);

/* ---- static_parts.c ---- */

aotc_value *weave_emit_static_part(aotc_build *build, aotc_graph *graph, Site *site);
aotc_value *weave_emit_enclosing_part(aotc_build *build, aotc_graph *graph, Site *site);

/* ---- annotation_objects.c ---- */

aotc_value *weave_emit_annotation(aotc_build *build, aotc_graph *graph,
                                  const aotc_annotation *annotation);

/* ---- survey.c ---- */

/* Looks for matches in the code that the program does not reach, and warns of advice with none. */
void weave_survey(aotc_build *build);

#endif
