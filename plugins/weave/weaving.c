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
    if (shadow->kind == SHADOW_INITIALIZATION || shadow->kind == SHADOW_PREINITIALIZATION ||
        shadow->kind == SHADOW_HANDLER) {
        if (site->emit_enclosed) site->emit_enclosed(build, graph, site->enclosed);
        return weave_emit_default(build, graph, "V");
    }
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
        const Aspect *aspect = advice->aspect;
        aotc_value *const *holder = &step->values.slots[weave_holder_slot(aspect)];
        if (advice->kind == ADVICE_BIND)
            return aotc_emit_call(build, step->graph, aspect->bind, holder, 1);
        receiver = aotc_emit_call(build, step->graph, aspect->aspect_of, holder,
                                  aspect->instantiation != SINGLETON);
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
        [ADVICE_BIND] = emit_before,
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

aotc_value *weave_emit_site(aotc_build *build, aotc_graph *graph, Site *site, aotc_value *target,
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
    aotc_value *arguments[ARGUMENT_LIMIT];
    size_t count = weave_own_arguments(graph, arguments);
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
    weave_emit_return(
        build, graph,
        weave_emit_site(build, graph, site, aotc_graph_argument(graph, 0), arguments));
}

/* The body has one caller, and once inlined there it is the method as one would write it by hand.
 */
void weave_adopt_variant(aotc_build *build, aotc_method *variant, aotc_method *method) {
    aotc_add_method_flags(build, variant, AOTC_METHOD_ALWAYS_INLINE);
    aotc_remember(build, variant, "advised", method);
}

void weave_wrap(aotc_build *build, Site *site) {
    site->body = aotc_wrap_body(build, site->shadow.method, "advised", build_execution, site);
    weave_adopt_variant(build, site->body, site->shadow.method);
}

aotc_method *weave_split_constructor(aotc_build *build, aotc_method *constructor) {
    size_t count = weave_shape(build, aotc_method_descriptor(constructor))->parameters.count;
    int32_t first_local = weave_parameter_local(build, constructor, count);
    uint32_t rest = weave_super_call(constructor).next;
    aotc_instruction instruction = {0};
    while (instruction.next < rest &&
           aotc_method_instruction(constructor, instruction.next, &instruction))
        if (instruction.local >= 0 && instruction.local < first_local &&
            !strstr(instruction.mnemonic, "load"))
            weave_report(build, AOTC_ERROR, constructor,
                         "advice on a constructor is not supported when its call of super(...) or "
                         "this(...) assigns to a parameter");
    aotc_method *tail = aotc_add_tail_variant(build, constructor, "advised", rest);
    weave_adopt_variant(build, tail, constructor);
    return tail;
}

static aotc_value *intercept_call(aotc_build *build, aotc_graph *graph, Site *site,
                                  const aotc_interception *at) {
    const aotc_invocation *call = at->call;
    if (site->shadow.kind != SHADOW_CONSTRUCTOR_EXECUTION) {
        size_t first = !weave_is_static(call->method);
        note_constants(build, site, call->arguments + first);
        return weave_emit_site(build, graph, site, first ? call->arguments[0] : NULL,
                               call->arguments + first);
    }
    if (!site->body) site->body = weave_split_constructor(build, site->shadow.method);
    aotc_value *nothing = aotc_emit_invocation(build, graph, call);
    build_execution(build, graph, site);
    return nothing;
}

/* The method whose bytecode is being parsed. */
static aotc_method *source_method(aotc_build *build, const aotc_graph *graph) {
    aotc_method *advised = aotc_recall(build, aotc_graph_method(graph), "advised");
    return advised ? advised : aotc_graph_method(graph);
}

/* A clause with several classes is a join point for each. */
void weave_block(aotc_build *build, aotc_graph *graph, uint32_t offset) {
    aotc_value *exception = aotc_graph_exception(graph);
    aotc_method *method = exception ? source_method(build, graph) : NULL;
    if (method) weave_sites_in(build, method);
    if (!method || !aotc_recall(build, method, "handles")) return;
    aotc_catch clause;
    for (size_t row = 0; aotc_method_catch(method, row, &clause); row++) {
        Site *site = clause.handler == offset ? weave_handler_site(build, method, row) : NULL;
        if (!site) continue;
        aotc_type *caught = site->shadow.named;
        aotc_label *other = aotc_new_label(build, graph, false);
        aotc_emit_guard(build, graph, aotc_emit_instance_of(build, graph, exception, caught),
                        other);
        aotc_value *argument = aotc_emit_cast(build, graph, exception, caught);
        weave_emit_site(build, graph, site, aotc_graph_argument(graph, 0), &argument);
        aotc_bind_label(build, graph, other);
    }
}

aotc_value *weave_intercept(aotc_build *build, aotc_graph *graph, const aotc_interception *at) {
    const Weaver *weaver = aotc_state(build);
    bool is_in_constructor = weave_is_constructor(aotc_graph_method(graph));
    if (!is_in_constructor && weaver->aspectj_advice.count + weaver->binders.count == 0)
        return NULL;
    aotc_value *ended = is_in_constructor ? weave_end_head(build, graph, at) : NULL;
    if (ended) return ended;
    Site *const *sites = weave_sites_in(build, source_method(build, graph));
    Site *site = sites ? sites[at->offset] : NULL;
    if (!site) return NULL;
    /* The object is made inside the advice, and its class is initialised no sooner. */
    if (at->allocated) return weave_emit_default(build, graph, OBJECT);
    if (at->call) return intercept_call(build, graph, site, at);
    return weave_emit_site(build, graph, site, at->access->object, &at->access->value);
}
