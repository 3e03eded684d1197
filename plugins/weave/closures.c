/* Makes the classes behind Context, JoinPoint and ProceedingJoinPoint. Each serves one site, and
 * holds its values unboxed, so only what advice asks for is ever computed. */
#include "emit.h"
#include "site.h"

#define ANNOTATION_TYPE "Ljava/lang/annotation/Annotation;"
#define STATIC_PART "org/aspectj/lang/JoinPoint$StaticPart"

struct Closure {
    Site *site;
    size_t link;         /* the around advice that it is for, or SIZE_MAX */
    aotc_type *type;     /* with a field for each slot */
    aotc_method *inside; /* static: takes the slots, and runs what that advice encloses */
};

/* ---- Slots ---- */

static aotc_value *load_slot(aotc_build *build, aotc_graph *graph, const Closure *closure,
                             size_t slot) {
    return aotc_emit_load_field(build, graph, aotc_type_field(closure->type, slot),
                                aotc_graph_argument(graph, 0));
}

static Values load_slots(aotc_build *build, aotc_graph *graph, const Closure *closure) {
    Values values = {0};
    for (size_t slot = 0; slot < weave_slot_count(closure->site); slot++)
        values.slots[slot] = load_slot(build, graph, closure, slot);
    return values;
}

static const Advice *advice_of(const Closure *closure) {
    return closure->site->links.items[closure->link].advice;
}

/* A ProceedingJoinPoint answers as the JoinPoint that its site shares, if there is one. */
static bool passes_question_on(aotc_build *build, aotc_graph *graph, const Closure *closure) {
    if (closure->link == SIZE_MAX || !advice_of(closure)->aspect ||
        weave_sharing_link(closure->site) == SIZE_MAX)
        return false;
    const char *name = aotc_method_name(aotc_graph_method(graph));
    aotc_value *shared = load_slot(build, graph, closure, SLOT_JOIN_POINT);
    aotc_method *method = weave_method(build, "org/aspectj/lang/JoinPoint", name, NULL);
    aotc_emit_return(build, graph, aotc_emit_dispatch(build, graph, method, &shared, 1));
    return true;
}

static void build_this(aotc_build *build, aotc_graph *graph, void *closure) {
    if (!passes_question_on(build, graph, closure))
        aotc_emit_return(build, graph, load_slot(build, graph, closure, SLOT_THIS));
}

static void build_target(aotc_build *build, aotc_graph *graph, void *closure) {
    if (!passes_question_on(build, graph, closure))
        aotc_emit_return(build, graph, load_slot(build, graph, closure, SLOT_TARGET));
}

static void build_arguments(aotc_build *build, aotc_graph *graph, void *data) {
    const Closure *closure = data;
    if (passes_question_on(build, graph, closure)) return;
    Texts parameters = closure->site->shape->parameters;
    aotc_value *array = weave_emit_array(build, graph, "[" OBJECT, parameters.count);
    for (size_t index = 0; index < parameters.count; index++) {
        aotc_value *value = load_slot(build, graph, closure, SLOT_FIRST_ARGUMENT + index);
        weave_emit_element(build, graph, array, index,
                           weave_emit_box(build, graph, value, parameters.items[index]));
    }
    aotc_emit_return(build, graph, array);
}

/* ---- Descriptions ---- */

static void build_signature(aotc_build *build, aotc_graph *graph, void *data) {
    const Site *site = ((const Closure *)data)->site;
    const char *list = "";
    EACH(parameter, site->shape->parameters)
        list = aotc_format(build, "%s%s%s", list, *list ? "," : "",
                           weave_descriptor_name(build, *parameter));
    const char *text =
        aotc_format(build, "%s %s.%s(%s)", weave_descriptor_name(build, site->shape->result),
                    aotc_type_display_name(build, site->shadow.within),
                    aotc_method_name(site->shadow.method), list);
    aotc_emit_return(build, graph, weave_emit_string(build, graph, text));
}

static void build_method_name(aotc_build *build, aotc_graph *graph, void *data) {
    const char *name = aotc_method_name(((const Closure *)data)->site->shadow.method);
    aotc_emit_return(build, graph, weave_emit_string(build, graph, name));
}

/* The class of an annotation may be missing, and reflection then leaves it out too. */
static void build_annotations(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_declaration method = aotc_method_declaration(((const Closure *)data)->site->shadow.method);
    LIST(const aotc_annotation *) present = {0};
    const aotc_annotation *found;
    for (size_t index = 0; (found = aotc_annotation_at(build, method, index)); index++)
        if (aotc_descriptor_type(build, found->descriptor)) PUSH(build, present, found);
    aotc_value *array = weave_emit_array(build, graph, "[" ANNOTATION_TYPE, present.count);
    for (size_t index = 0; index < present.count; index++)
        weave_emit_element(build, graph, array, index,
                           weave_emit_annotation(build, graph, present.items[index]));
    aotc_emit_return(build, graph, array);
}

static void build_static_part(aotc_build *build, aotc_graph *graph, void *data) {
    aotc_emit_return(build, graph, weave_emit_static_part(build, graph, ((Closure *)data)->site));
}

/* The static part has a method of the same name. */
static void build_description(aotc_build *build, aotc_graph *graph, void *data) {
    const char *name = aotc_method_name(aotc_graph_method(graph));
    aotc_value *part = weave_emit_static_part(build, graph, ((Closure *)data)->site);
    aotc_method *method = weave_method(build, STATIC_PART, name, NULL);
    aotc_emit_return(build, graph, aotc_emit_dispatch(build, graph, method, &part, 1));
}

/* ---- Proceeding ---- */

static void build_inside(aotc_build *build, aotc_graph *graph, void *data) {
    const Closure *closure = data;
    Values values = {0};
    for (size_t slot = 0; slot < weave_slot_count(closure->site); slot++)
        values.slots[slot] = aotc_graph_argument(graph, slot);
    weave_emit_return(build, graph,
                      weave_emit_from(build, graph, closure->site, closure->link + 1, &values));
}

static void return_from_inside(aotc_build *build, aotc_graph *graph, const Closure *closure,
                               const Values *values) {
    aotc_value *result = aotc_emit_call(build, graph, closure->inside, values->slots,
                                        weave_slot_count(closure->site));
    aotc_emit_return(build, graph,
                     weave_emit_new_box(build, graph, result, closure->site->shape->result));
}

static bool refuses_to_proceed(aotc_build *build, aotc_graph *graph, const Closure *closure) {
    if (closure->inside) return false;
    aotc_emit_failure(build, graph, "java/lang/IllegalStateException",
                      "only @RunAround advice can proceed");
    return true;
}

static void build_proceed(aotc_build *build, aotc_graph *graph, void *closure) {
    if (refuses_to_proceed(build, graph, closure)) return;
    Values values = load_slots(build, graph, closure);
    return_from_inside(build, graph, closure, &values);
}

static bool binds_slot(const Closure *closure, size_t slot) {
    const Link *link = &closure->site->links.items[closure->link];
    EACH(parameter, link->advice->callee.parameters) {
        const Binding *binding = weave_binding_of(link->bindings, &parameter->variable);
        if (binding && binding->source.kind == FROM_SLOT && binding->source.index == slot)
            return true;
    }
    return false;
}

/* AspectJ's array starts with this and the target, if the advice binds them. */
static size_t list_replaced_slots(const Closure *closure, size_t *slots) {
    size_t count = 0;
    if (binds_slot(closure, SLOT_THIS)) slots[count++] = SLOT_THIS;
    if (binds_slot(closure, SLOT_TARGET)) slots[count++] = SLOT_TARGET;
    for (size_t slot = SLOT_FIRST_ARGUMENT; slot < weave_slot_count(closure->site); slot++)
        slots[count++] = slot;
    return count;
}

/* Under ajc the array may stop short, and the other values stay. */
static void replace_slot(aotc_build *build, aotc_graph *graph, const Closure *closure, size_t index,
                         size_t slot, Values *values) {
    aotc_value *array = aotc_graph_argument(graph, 1);
    aotc_value *length = aotc_emit_operation(build, graph, "length", 'I', AOTC_PLAIN, &array, 1);
    aotc_value *place = aotc_emit_integer(build, graph, 'I', (int64_t)index);
    size_t variable = aotc_new_variable(build, graph, values->slots[slot]);
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph, aotc_emit_compare(build, graph, AOTC_LESS, place, length), done);
    aotc_value *value =
        weave_emit_adapt(build, graph, aotc_emit_load_element(build, graph, 'L', array, place),
                         OBJECT, weave_slot_descriptor(build, closure->site, slot),
                         advice_of(closure)->aspect ? UNBOX_AS_AJC : UNBOX_AS_JAVA);
    aotc_set_variable(build, graph, variable, value);
    aotc_bind_label(build, graph, done);
    values->slots[slot] = aotc_get_variable(build, graph, variable);
    if (slot < SLOT_FIRST_ARGUMENT && weave_is_execution(&closure->site->shadow))
        values->slots[SLOT_THIS] = values->slots[SLOT_TARGET] = values->slots[slot];
}

static void build_proceed_with(aotc_build *build, aotc_graph *graph, void *data) {
    const Closure *closure = data;
    if (refuses_to_proceed(build, graph, closure)) return;
    size_t slots[SLOT_LIMIT], count = list_replaced_slots(closure, slots);
    aotc_value *array = aotc_graph_argument(graph, 1);
    aotc_emit_operation(build, graph, "check_null", 'V', AOTC_PLAIN, &array, 1);
    aotc_value *length = aotc_emit_operation(build, graph, "length", 'I', AOTC_PLAIN, &array, 1);
    unsigned allowed = advice_of(closure)->aspect ? AOTC_LESS | AOTC_EQUAL : AOTC_EQUAL;
    aotc_label *wrong = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph,
                    aotc_emit_compare(build, graph, allowed, length,
                                      aotc_emit_integer(build, graph, 'I', (int64_t)count)),
                    wrong);
    Values values = load_slots(build, graph, closure);
    for (size_t index = 0; index < count; index++)
        replace_slot(build, graph, closure, index, slots[index], &values);
    return_from_inside(build, graph, closure, &values);

    aotc_bind_label(build, graph, wrong);
    aotc_emit_failure(
        build, graph, "java/lang/IllegalArgumentException",
        aotc_format(build, "proceed takes %zu value%s here", count, count == 1 ? "" : "s"));
}

/* ---- The classes ---- */

static const struct {
    const char *name, *descriptor;
    aotc_body_builder *builder;
} methods[] = {
    {"proceed", "()" OBJECT, build_proceed},
    {"proceed", "([" OBJECT ")" OBJECT, build_proceed_with},
    /* Context */
    {"signature", "()" STRING, build_signature},
    {"methodName", "()" STRING, build_method_name},
    {"target", "()" OBJECT, build_target},
    {"arguments", "()[" OBJECT, build_arguments},
    {"annotations", "()[" ANNOTATION_TYPE, build_annotations},
    /* JoinPoint */
    {"getThis", "()" OBJECT, build_this},
    {"getTarget", "()" OBJECT, build_target},
    {"getArgs", "()[" OBJECT, build_arguments},
    {"getStaticPart", "()L" STATIC_PART ";", build_static_part},
    {"getKind", "()" STRING, build_description},
    {"getSignature", "()" ASPECTJ("Signature"), build_description},
    {"getSourceLocation", "()" ASPECTJ("reflect/SourceLocation"), build_description},
    {"toShortString", "()" STRING, build_description},
    {"toLongString", "()" STRING, build_description},
};

static void add_method(aotc_build *build, Closure *closure, const char *name,
                       const char *descriptor, aotc_body_builder *builder) {
    aotc_method *method =
        weave_add_method(build, closure->type, name, descriptor, AOTC_ACC_PUBLIC, builder, closure);
    aotc_add_method_flags(build, method, AOTC_METHOD_ALWAYS_INLINE);
}

static Closure *new_closure(aotc_build *build, Site *site, size_t link, const char *descriptor) {
    aotc_type *interface = aotc_descriptor_type(build, descriptor);
    Closure *closure = NEW(build, Closure);
    *closure = (Closure){.site = site, .link = link};
    closure->type =
        weave_new_class(build, site->shadow.within, "At", "java/lang/Object", interface);
    const char *slots = "";
    for (size_t slot = 0; slot < weave_slot_count(site); slot++) {
        const char *type = weave_slot_descriptor(build, site, slot);
        aotc_add_field(build, closure->type, aotc_format(build, "slot%zu", slot), type,
                       AOTC_ACC_PRIVATE | AOTC_ACC_FINAL);
        slots = aotc_format(build, "%s%s", slots, type);
    }
    for (size_t index = 0; index < COUNT(methods); index++)
        if (aotc_resolve_method(build, interface, methods[index].name, methods[index].descriptor))
            add_method(build, closure, methods[index].name, methods[index].descriptor,
                       methods[index].builder);
    add_method(build, closure, "toString", "()" STRING,
               weave_equal(descriptor, OWN("Context")) ? build_signature : build_description);
    if (link != SIZE_MAX)
        closure->inside = weave_add_method(build, closure->type, "inside",
                                           aotc_format(build, "(%s)%s", slots, site->shape->result),
                                           AOTC_ACC_STATIC, build_inside, closure);
    return closure;
}

static aotc_value *instantiate(const Step *step, const Closure *closure) {
    aotc_value *object = aotc_emit_new(step->build, step->graph, closure->type);
    for (size_t slot = 0; slot < weave_slot_count(step->site); slot++)
        aotc_emit_store_field(step->build, step->graph, aotc_type_field(closure->type, slot),
                              object, step->values.slots[slot]);
    return object;
}

aotc_value *weave_emit_context(const Step *step) {
    Site *site = step->site;
    if (!site->context) site->context = new_closure(step->build, site, SIZE_MAX, OWN("Context"));
    return instantiate(step, site->context);
}

aotc_value *weave_emit_join_point(const Step *step) {
    Site *site = step->site;
    if (!site->join_point)
        site->join_point = new_closure(step->build, site, SIZE_MAX, ASPECTJ("JoinPoint"));
    return instantiate(step, site->join_point);
}

static const Closure *around_closure(const Step *step) {
    Link *link = &step->site->links.items[step->index];
    const char *interface = link->advice->aspect ? ASPECTJ("ProceedingJoinPoint") : OWN("Context");
    if (!link->closure)
        link->closure = new_closure(step->build, step->site, step->index, interface);
    return link->closure;
}

aotc_value *weave_emit_closure(const Step *step) {
    return instantiate(step, around_closure(step));
}

aotc_value *weave_emit_proceed(const Step *step) {
    return aotc_emit_call(step->build, step->graph, around_closure(step)->inside,
                          step->values.slots, weave_slot_count(step->site));
}
