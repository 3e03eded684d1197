/* Emits what a link needs at run time: its test, and the arguments of its advice. */
#include "emit.h"
#include "site.h"

#define CONTROL_FLOW "aotc/weave/support/ControlFlow"

static const Link *link_of(const Step *step) {
    return &step->site->links.items[step->index];
}

/* ---- Control flows ---- */

static aotc_value *call_flow(const Step *step, Advice *flow, const char *name,
                             aotc_value *argument) {
    aotc_build *build = step->build;
    if (!flow->flow_state)
        flow->flow_state =
            weave_lazy_instance(build, flow->aspect->type, aotc_find_type(build, CONTROL_FLOW));
    aotc_value *arguments[] = {aotc_emit_load_field(build, step->graph, flow->flow_state, NULL),
                               argument};
    return aotc_emit_call(build, step->graph, weave_method(build, CONTROL_FLOW, name, NULL),
                          arguments, argument ? 2 : 1);
}

/* ---- Variables ---- */

static aotc_value *emit_source(const Step *step, Source source) {
    switch (source.kind) {
    case FROM_SLOT: return step->values.slots[source.index];
    case FROM_OUTCOME: return step->values.outcome;
    case FROM_ANNOTATION: return weave_emit_annotation(step->build, step->graph, source.annotation);
    default:
        return call_flow(step, source.flow, "carried",
                         aotc_emit_integer(step->build, step->graph, 'I', (int64_t)source.index));
    }
}

static aotc_value *emit_variable(const Step *step, const Variable *variable) {
    const Binding *binding = weave_binding_of(link_of(step)->bindings, variable);
    if (!binding) return weave_emit_default(step->build, step->graph, variable->descriptor);
    return weave_emit_adapt(step->build, step->graph, emit_source(step, binding->source),
                            binding->source.descriptor, variable->descriptor, UNBOX_AS_AJC);
}

void weave_emit_flow_entry(const Step *step) {
    aotc_build *build = step->build;
    Advice *flow = link_of(step)->advice;
    aotc_value *carried =
        flow->carried.count ? weave_emit_array(build, step->graph, "[" OBJECT, flow->carried.count)
                            : weave_emit_default(build, step->graph, OBJECT);
    for (size_t index = 0; index < flow->carried.count; index++) {
        const Variable *variable = flow->carried.items[index];
        aotc_value *value = emit_variable(step, variable);
        weave_emit_element(build, step->graph, carried, index,
                           weave_emit_box(build, step->graph, value, variable->descriptor));
    }
    call_flow(step, flow, "enter", carried);
}

void weave_emit_flow_exit(const Step *step) {
    call_flow(step, link_of(step)->advice, "exit", NULL);
}

/* ---- Join points ---- */

static size_t callee_uses(const Callee *callee) {
    size_t uses = 0;
    EACH(parameter, callee->parameters)
        uses += parameter->role == ROLE_JOIN_POINT && parameter->is_read;
    return uses;
}

static size_t test_uses(const Test *test) {
    if (!test) return 0;
    return test->callee ? callee_uses(test->callee)
                        : test_uses(test->left) + test_uses(test->right);
}

/* As under ajc, all advice sees the arguments that the join point started with. A lone user that no
 * around advice encloses can make its own JoinPoint, once its test has passed. */
size_t weave_sharing_link(const Site *site) {
    size_t first = SIZE_MAX, uses = 0;
    bool is_enclosed = false;
    for (size_t index = 0; index < site->links.count; index++) {
        const Link *link = &site->links.items[index];
        size_t here = callee_uses(&link->advice->callee) + test_uses(link->test);
        uses += is_enclosed ? 2 * here : here;
        is_enclosed |= link->advice->aspect && link->advice->kind == ADVICE_AROUND;
        if (first == SIZE_MAX && (uses || is_enclosed)) first = index;
    }
    return uses > 1 ? first : SIZE_MAX;
}

/* ---- Calls ---- */

static aotc_value *emit_argument(const Step *step, const Parameter *parameter, bool may_proceed) {
    aotc_build *build = step->build;
    if (!parameter->is_read)
        return weave_emit_default(build, step->graph, parameter->variable.descriptor);
    switch (parameter->role) {
    case ROLE_VARIABLE: return emit_variable(step, &parameter->variable);
    case ROLE_STATIC_PART: return weave_emit_static_part(build, step->graph, step->site);
    case ROLE_ENCLOSING_PART: return weave_emit_enclosing_part(build, step->graph, step->site);
    case ROLE_CONTEXT: return may_proceed ? weave_emit_closure(step) : weave_emit_context(step);
    default:
        if (may_proceed) return weave_emit_closure(step);
        return weave_sharing_link(step->site) == SIZE_MAX ? weave_emit_join_point(step)
                                                          : step->values.slots[SLOT_JOIN_POINT];
    }
}

aotc_value *weave_emit_callee(const Step *step, const Callee *callee, aotc_value *receiver) {
    const Advice *advice = link_of(step)->advice;
    bool may_proceed = callee == &advice->callee && advice->kind == ADVICE_AROUND;
    aotc_value *arguments[SLOT_LIMIT];
    size_t count = 0;
    if (receiver) arguments[count++] = receiver;
    EACH(parameter, callee->parameters)
        arguments[count++] = emit_argument(step, parameter, may_proceed);
    return aotc_emit_dispatch(step->build, step->graph, callee->method, arguments, count);
}

/* ---- Tests ---- */

static bool calls_if(const Test *test) {
    return test && (test->kind == TEST_IF || calls_if(test->left) || calls_if(test->right));
}

static void emit_test(const Step *step, const Test *test, aotc_label *failed);

static void emit_conjuncts(const Step *step, const Test *test, bool with_if, aotc_label *failed) {
    if (test->kind != TEST_AND) {
        if (calls_if(test) == with_if) emit_test(step, test, failed);
        return;
    }
    emit_conjuncts(step, test->left, with_if, failed);
    emit_conjuncts(step, test->right, with_if, failed);
}

static aotc_value *emit_question(const Step *step, const Test *test) {
    if (test->kind == TEST_IF) return weave_emit_callee(step, test->callee, NULL);
    if (test->kind == TEST_BOUND) {
        const Aspect *aspect = link_of(step)->advice->aspect;
        return aotc_emit_call(step->build, step->graph, aspect->has_aspect,
                              &step->values.slots[weave_holder_slot(aspect)], 1);
    }
    if (test->kind == TEST_FLOW) return call_flow(step, test->source.flow, "isActive", NULL);
    return aotc_emit_instance_of(step->build, step->graph, emit_source(step, test->source),
                                 test->type);
}

static void emit_test(const Step *step, const Test *test, aotc_label *failed) {
    aotc_build *build = step->build;
    aotc_graph *graph = step->graph;
    if (test->kind == TEST_AND) {
        /* An if() comes last, since its arguments need the other tests to have passed. */
        emit_conjuncts(step, test, false, failed);
        emit_conjuncts(step, test, true, failed);
    } else if (test->kind == TEST_NOT || test->kind == TEST_OR) {
        aotc_label *otherwise = aotc_new_label(build, graph, false);
        aotc_label *passed = aotc_new_label(build, graph, false);
        emit_test(step, test->left, otherwise);
        aotc_emit_goto(build, graph, test->kind == TEST_OR ? passed : failed);
        aotc_bind_label(build, graph, otherwise);
        if (test->kind == TEST_OR) emit_test(step, test->right, failed);
        aotc_bind_label(build, graph, passed);
    } else {
        aotc_emit_guard(build, graph, emit_question(step, test), failed);
    }
}

void weave_emit_test(const Step *step, aotc_label *failed) {
    if (link_of(step)->test) emit_test(step, link_of(step)->test, failed);
}
