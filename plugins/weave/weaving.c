/* Emits a site's advice around its join point. Each link encloses all that follow it. */
#include "emit.h"
#include "site.h"

#define BUILD_TIME "aotc/weave/support/BuildTime"

/* Around advice of up to this many bytes is always inlined, which lets its closure dissolve. */
enum { INLINED_ADVICE_SIZE = 200 };

static Link *link_of(const Step *step) {
    return &step->site->links.items[step->index];
}

/* ---- The join point itself ---- */

static aotc_value *emit_access(aotc_build *build, aotc_graph *graph, const Shadow *shadow,
                               const Values *values) {
    aotc_field_access access = {
        .field = shadow->field,
        .object = shadow->target_type ? values->slots[SLOT_TARGET] : NULL,
        .value = shadow->kind == SHADOW_FIELD_SET ? values->slots[SLOT_FIRST_ARGUMENT] : NULL,
    };
    return aotc_emit_field_access(build, graph, &access);
}

static aotc_value *emit_join_point(aotc_build *build, aotc_graph *graph, const Site *site,
                                   const Values *values) {
    const Shadow *shadow = &site->shadow;
    if (shadow->field) return emit_access(build, graph, shadow, values);
    bool constructs = shadow->kind == SHADOW_CONSTRUCTOR_CALL;
    aotc_value *arguments[SLOT_LIMIT] = {0};
    size_t count = 0;
    if (constructs) arguments[count++] = aotc_emit_new(build, graph, shadow->named);
    if (shadow->target_type) arguments[count++] = values->slots[SLOT_TARGET];
    for (size_t slot = SLOT_FIRST_ARGUMENT; slot < weave_slot_count(site); slot++)
        arguments[count++] = values->slots[slot];
    if (weave_is_execution(shadow))
        return aotc_emit_call(build, graph, site->body, arguments, count);

    aotc_invocation call = {
        .method = shadow->method,
        .named_type = shadow->named,
        .descriptor = constructs ? aotc_method_descriptor(shadow->method) : shadow->descriptor,
        .is_direct = constructs || shadow->is_direct,
        .arguments = arguments,
        .argument_count = count,
    };
    aotc_value *result = aotc_emit_invocation(build, graph, &call);
    return constructs ? arguments[0] : result;
}

/* Other plugins act on constant arguments, such as the name that Class.forName gets. Behind around
 * advice those are variables, so the call is made with the constants whenever they are unchanged.
 */
static aotc_value *emit_with_constants(aotc_build *build, aotc_graph *graph, const Site *site,
                                       const Values *values) {
    aotc_label *changed = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    size_t result =
        aotc_new_variable(build, graph, weave_emit_default(build, graph, site->shape->result));
    Values known = *values;
    for (size_t slot = SLOT_FIRST_ARGUMENT; slot < weave_slot_count(site); slot++) {
        if (!site->constants[slot]) continue;
        known.slots[slot] = aotc_emit_object(build, graph, site->constants[slot]);
        aotc_emit_guard(
            build, graph,
            aotc_emit_compare(build, graph, AOTC_EQUAL, values->slots[slot], known.slots[slot]),
            changed);
    }
    aotc_set_variable(build, graph, result, emit_join_point(build, graph, site, &known));
    aotc_emit_goto(build, graph, done);
    aotc_bind_label(build, graph, changed);
    aotc_set_variable(build, graph, result, emit_join_point(build, graph, site, values));
    aotc_bind_label(build, graph, done);
    return aotc_get_variable(build, graph, result);
}

static void note_constants(aotc_build *build, Site *site, aotc_value *const *arguments) {
    bool is_behind_around = false;
    EACH(link, site->links)
        is_behind_around |= link->advice->kind == ADVICE_AROUND;
    if (!is_behind_around || aotc_type_origin(site->shadow.named) != AOTC_FROM_JDK) return;
    for (size_t index = 0; index < site->shape->parameters.count; index++) {
        aotc_constant constant;
        if (aotc_value_kind(arguments[index]) != 'L' ||
            !aotc_value_constant(build, arguments[index], &constant) || !constant.object)
            continue;
        if (!site->constants)
            site->constants = (aotc_object **)aotc_allocate(build, weave_slot_count(site) *
                                                                       sizeof(aotc_object *));
        site->constants[SLOT_FIRST_ARGUMENT + index] = constant.object;
    }
}

/* ---- Calling advice ---- */

/* Goes to `skipped` when the advice does not run. Otherwise gives its result. */
static aotc_value *emit_advice(const Step *step, aotc_label *skipped) {
    aotc_build *build = step->build;
    Link *link = link_of(step);
    const Advice *advice = link->advice;
    aotc_method *method = advice->callee.method;
    aotc_value *receiver = NULL;
    weave_emit_test(step, skipped);
    if (advice->aspect) {
        receiver = aotc_emit_call(build, step->graph, advice->aspect->aspect_of, NULL, 0);
    } else if (!weave_is_static(method)) {
        if (!link->instance)
            link->instance =
                weave_lazy_instance(build, step->site->shadow.within, aotc_method_owner(method));
        receiver = aotc_emit_load_field(build, step->graph, link->instance, NULL);
        /* There is none yet in the calls that its own constructor makes. */
        aotc_emit_guard(build, step->graph, weave_emit_is_set(build, step->graph, receiver),
                        skipped);
    }
    return weave_emit_callee(step, &advice->callee, receiver);
}

static void emit_plain_advice(Step *step, aotc_value *outcome) {
    aotc_label *done = aotc_new_label(step->build, step->graph, false);
    step->values.outcome = outcome;
    emit_advice(step, done);
    aotc_bind_label(step->build, step->graph, done);
}

/* ---- The kinds of link ---- */

static void emit_inside(aotc_build *build, aotc_graph *graph, void *data) {
    Step *step = data;
    step->values.outcome =
        weave_emit_from(build, graph, step->site, step->index + 1, &step->values);
}

static aotc_value *emit_before(Step *step) {
    emit_plain_advice(step, NULL);
    emit_inside(step->build, step->graph, step);
    return step->values.outcome;
}

static aotc_value *emit_after_returning(Step *step) {
    emit_inside(step->build, step->graph, step);
    emit_plain_advice(step, step->values.outcome);
    return step->values.outcome;
}

static aotc_value *emit_after(Step *step) {
    aotc_label *returned = aotc_new_label(step->build, step->graph, false);
    aotc_value *exception = aotc_emit_try(step->build, step->graph, emit_inside, step, returned);
    aotc_value *result = step->values.outcome;
    emit_plain_advice(step, exception);
    aotc_emit_throw(step->build, step->graph, exception);
    aotc_bind_label(step->build, step->graph, returned);
    if (link_of(step)->advice->kind == ADVICE_AFTER) emit_plain_advice(step, result);
    return result;
}

static bool is_small(const aotc_method *method) {
    aotc_instruction instruction = {0};
    while (aotc_method_instruction(method, instruction.next, &instruction))
        if (instruction.next > INLINED_ADVICE_SIZE) return false;
    return true;
}

static aotc_value *emit_around(Step *step) {
    aotc_build *build = step->build;
    aotc_graph *graph = step->graph;
    const Advice *advice = link_of(step)->advice;
    const char *given = weave_shape(build, aotc_method_descriptor(advice->callee.method))->result;
    const char *needed = step->site->shape->result;
    if (is_small(advice->callee.method))
        aotc_add_method_flags(build, advice->callee.method, AOTC_METHOD_ALWAYS_INLINE);

    size_t result = aotc_new_variable(build, graph, weave_emit_default(build, graph, needed));
    aotc_label *skipped = aotc_new_label(build, graph, false);
    aotc_label *done = aotc_new_label(build, graph, false);
    aotc_value *value = weave_emit_adapt(build, graph, emit_advice(step, skipped), given, needed,
                                         advice->aspect ? UNBOX_AS_AJC : UNBOX_AS_JAVA);
    aotc_set_variable(build, graph, result, value);
    aotc_emit_goto(build, graph, done);
    aotc_bind_label(build, graph, skipped);
    aotc_set_variable(build, graph, result, weave_emit_proceed(step));
    aotc_bind_label(build, graph, done);
    return aotc_get_variable(build, graph, result);
}

static void emit_flow_exit_if(const Step *step, aotc_value *has_entered) {
    aotc_label *done = aotc_new_label(step->build, step->graph, false);
    aotc_emit_guard(step->build, step->graph, has_entered, done);
    weave_emit_flow_exit(step);
    aotc_bind_label(step->build, step->graph, done);
}

static aotc_value *emit_flow(Step *step) {
    aotc_build *build = step->build;
    aotc_graph *graph = step->graph;
    size_t entered = aotc_new_variable(build, graph, aotc_emit_integer(build, graph, 'I', 0));
    aotc_label *inside = aotc_new_label(build, graph, false);
    weave_emit_test(step, inside);
    weave_emit_flow_entry(step);
    aotc_set_variable(build, graph, entered, aotc_emit_integer(build, graph, 'I', 1));
    aotc_bind_label(build, graph, inside);

    aotc_value *has_entered = aotc_get_variable(build, graph, entered);
    aotc_label *returned = aotc_new_label(build, graph, false);
    aotc_value *exception = aotc_emit_try(build, graph, emit_inside, step, returned);
    emit_flow_exit_if(step, has_entered);
    aotc_emit_throw(build, graph, exception);
    aotc_bind_label(build, graph, returned);
    emit_flow_exit_if(step, has_entered);
    return step->values.outcome;
}

aotc_value *weave_emit_from(aotc_build *build, aotc_graph *graph, Site *site, size_t link,
                            const Values *values) {
    static aotc_value *(*const emitters[])(Step *step) = {
        [ADVICE_BEFORE] = emit_before,
        [ADVICE_AFTER] = emit_after,
        [ADVICE_AFTER_RETURNING] = emit_after_returning,
        [ADVICE_AFTER_THROWING] = emit_after,
        [ADVICE_AROUND] = emit_around,
        [ADVICE_FLOW] = emit_flow,
        [ADVICE_FLOW_BELOW] = emit_flow,
    };
    if (link == site->links.count)
        return (site->constants ? emit_with_constants : emit_join_point)(build, graph, site,
                                                                         values);
    Step step = {build, graph, site, link, *values};
    if (link == weave_sharing_link(site))
        step.values.slots[SLOT_JOIN_POINT] = weave_emit_join_point(&step);
    return emitters[link_of(&step)->advice->kind](&step);
}

/* ---- Entering a site ---- */

static aotc_value *emit_site(aotc_build *build, aotc_graph *graph, Site *site, aotc_value *target,
                             aotc_value *const *arguments) {
    aotc_value *null = weave_emit_default(build, graph, OBJECT);
    Values values = {
        .slots = {
            [SLOT_THIS] = site->shadow.this_type ? aotc_graph_argument(graph, 0) : null,
            [SLOT_TARGET] = site->shadow.target_type ? target : null,
            [SLOT_JOIN_POINT] = null,
        }};
    for (size_t index = 0; index < site->shape->parameters.count; index++)
        values.slots[SLOT_FIRST_ARGUMENT + index] = arguments[index];
    return weave_emit_from(build, graph, site, 0, &values);
}

/* Some of the JDK's classes must be initialised at build time, and advice with effects would
 * prevent that. So their initialisers skip it there, as they run before an agent on the JVM. */
static void emit_exemption(aotc_build *build, aotc_graph *graph, const Site *site) {
    aotc_label *advised = aotc_new_label(build, graph, false);
    aotc_emit_guard(build, graph,
                    aotc_emit_operation(build, graph, "at_build_time", 'I', AOTC_PLAIN, NULL, 0),
                    advised);
    aotc_method *question = weave_method(build, BUILD_TIME, "isInitializingLibrary", NULL);
    aotc_emit_guard(build, graph, aotc_emit_call(build, graph, question, NULL, 0), advised);
    aotc_value *arguments[SLOT_LIMIT];
    size_t count = 0;
    while ((arguments[count] = aotc_graph_argument(graph, count)))
        count++;
    weave_emit_return(build, graph, aotc_emit_call(build, graph, site->body, arguments, count));
    aotc_bind_label(build, graph, advised);
}

bool weave_evaluate(aotc_build *build, aotc_method *method, const aotc_constant *arguments,
                    aotc_constant *result) {
    (void)arguments;
    if (!weave_equal(aotc_type_name(aotc_method_owner(method)), BUILD_TIME)) return false;
    aotc_type *type = aotc_evaluated_type(build);
    result->integer =
        aotc_type_origin(type) != AOTC_FROM_APPLICATION && !aotc_recall(build, type, "generated");
    return true;
}

static void build_execution(aotc_build *build, aotc_graph *graph, void *data) {
    Site *site = data;
    aotc_value *arguments[SLOT_LIMIT] = {0};
    if (aotc_type_origin(site->shadow.within) == AOTC_FROM_JDK) emit_exemption(build, graph, site);
    size_t first = site->shadow.this_type != NULL;
    for (size_t index = 0; index < site->shape->parameters.count; index++)
        arguments[index] = aotc_graph_argument(graph, first + index);
    weave_emit_return(build, graph,
                      emit_site(build, graph, site, aotc_graph_argument(graph, 0), arguments));
}

/* The body has one caller, and once inlined there it is the method as one would write it by hand.
 */
static void adopt_body(aotc_build *build, Site *site, aotc_method *body) {
    site->body = body;
    aotc_add_method_flags(build, body, AOTC_METHOD_ALWAYS_INLINE);
    aotc_remember(build, body, "advised", site->shadow.method);
}

void weave_wrap(aotc_build *build, Site *site) {
    adopt_body(build, site,
               aotc_wrap_body(build, site->shadow.method, "advised", build_execution, site));
}

/* A constructor's execution starts after its call of super(...) or this(...). */
static void split_constructor(aotc_build *build, Site *site, uint32_t super_call) {
    aotc_method *method = site->shadow.method;
    int32_t first_local = weave_parameter_local(build, method, site->shape->parameters.count);
    aotc_instruction instruction = {0};
    while (instruction.next <= super_call &&
           aotc_method_instruction(method, instruction.next, &instruction))
        if (instruction.local >= 0 && instruction.local < first_local &&
            !strstr(instruction.mnemonic, "load"))
            weave_report(build, AOTC_ERROR, method,
                         "advice on a constructor is not supported when its call of super(...) or "
                         "this(...) assigns to a parameter");
    adopt_body(build, site, aotc_add_tail_variant(build, method, "advised", instruction.next));
}

static aotc_value *intercept_call(aotc_build *build, aotc_graph *graph, Site *site,
                                  const aotc_interception *at) {
    const aotc_invocation *call = at->call;
    if (site->shadow.kind != SHADOW_CONSTRUCTOR_EXECUTION) {
        size_t first = !weave_is_static(call->method);
        note_constants(build, site, call->arguments + first);
        return emit_site(build, graph, site, first ? call->arguments[0] : NULL,
                         call->arguments + first);
    }
    if (!site->body) split_constructor(build, site, at->offset);
    aotc_value *nothing = aotc_emit_invocation(build, graph, call);
    build_execution(build, graph, site);
    return nothing;
}

aotc_value *weave_intercept(aotc_build *build, aotc_graph *graph, const aotc_interception *at) {
    const Weaver *weaver = aotc_state(build);
    if (weaver->aspectj_advice.count == 0) return NULL;
    aotc_method *advised = aotc_recall(build, aotc_graph_method(graph), "advised");
    Site *const *sites = weave_sites_in(build, advised ? advised : aotc_graph_method(graph));
    Site *site = sites ? sites[at->offset] : NULL;
    if (!site) return NULL;
    /* The object is made inside the advice, and its class is initialised no sooner. */
    if (at->allocated) return weave_emit_default(build, graph, OBJECT);
    if (at->call) return intercept_call(build, graph, site, at);
    return emit_site(build, graph, site, at->access->object, &at->access->value);
}
