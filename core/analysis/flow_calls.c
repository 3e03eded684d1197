/* Joins arguments to parameters and results to calls. Dispatches on a cone go through one that they
 * share, so that edges number the sites plus the targets, and not their product. */
#include "analysis/flow.h"

#include "classes/resolve.h"

FlowMethod *flow_method(Flow *flow, const JavaMethod *source) {
    FlowMethod **method = &flow->methods[source->id];
    if (*method) return *method;
    *method = ARENA_NEW(flow->arena, FlowMethod);
    (*method)->facts = analysis_method(flow->universe, source);
    (*method)->result.op = IR_PHI;
    return *method;
}

/* The first cause that rapid type analysis found may be in code that never runs. */
static void reach(Flow *flow, FlowMethod *method, Reason reason) {
    if (method->is_reached) return;
    method->is_reached = true;
    method->facts->reason = reason;
    VECTOR_PUSH(flow->arena, flow->reached_methods, method->facts);
    if (!method->facts->graph.size) return;
    flow_translate(flow, method);
    flow_reach_block(flow, method->blocks);
}

void flow_reach_entry_point(Flow *flow, const JavaMethod *source, Reason reason) {
    FlowMethod *method = flow_method(flow, source);
    reach(flow, method, reason);
    for (Cell *cell = method->cells; cell && cell->op == IR_PARAMETER; cell++)
        flow_make_unknown(flow, cell);
}

static void connect(Flow *flow, Cell *call, uint32_t first_input, Cell *parameters, Cell *result) {
    for (uint32_t index = first_input; index < call->input_count; index++)
        flow_copy_input(flow, call, index, &parameters[index]);
    flow_copy(flow, result, call);
}

void flow_call(Flow *flow, Cell *call, JavaMethod *callee) {
    FlowMethod *method = flow_method(flow, callee);
    reach(flow, method, flow_reason(call, REASON_DIRECT_CALL));
    if (method->cells)
        connect(flow, call, 0, method->cells, &method->result);
    else
        flow_make_unknown(flow, call);
}

/* ---- Dispatches ---- */

/* False when it was one already. Only a shared dispatch has too many to search. */
static bool add_target(Flow *flow, FlowDispatch *dispatch, FlowMethod *target) {
    for (uint32_t index = 0; index < dispatch->targets.count && index < TYPE_SET_LIMIT; index++)
        if (dispatch->targets.items[index] == target) return false;
    if (dispatch->targets.count >= TYPE_SET_LIMIT) {
        if (map_get(&flow->links, MAP_KEY(dispatch, target))) return false;
        map_put(flow->arena, &flow->links, MAP_KEY(dispatch, target), target);
    }
    VECTOR_PUSH(flow->arena, dispatch->targets, target);
    return true;
}

static void select_target(Flow *flow, FlowDispatch *dispatch, JavaType *type, FlowValue receiver) {
    if (!type_is_subtype(type, dispatch->method->owner)) return;
    FlowMethod *target =
        flow_method(flow, select_method(flow->universe->loader, type, dispatch->method));
    if (add_target(flow, dispatch, target)) {
        Reason reason = flow_reason(dispatch->call, REASON_VIRTUAL_CALL);
        reason.receiver = type;
        reach(flow, target, reason);
        connect(flow, dispatch->call, 1, target->cells, &target->result);
    }
    flow_raise(flow, target->cells, receiver);
}

void flow_add_receiver(Flow *flow, FlowDispatch *dispatch, JavaType *type) {
    FlowValue receiver = {.count = FLOW_MANY, .types = type_set_exactly(&flow->sets, type)};
    select_target(flow, dispatch, type, receiver);
}

static FlowDispatch *new_dispatch(Flow *flow, Cell *call) {
    FlowDispatch *dispatch = ARENA_NEW(flow->arena, FlowDispatch);
    *dispatch = (FlowDispatch){.call = call, .method = flow->loader->methods.items[call->element]};
    flow->is_dispatched[call->element] = true;
    return dispatch;
}

/* Its inputs are cells of its own, one after another. It stands at the first site that needs it. */
static Cell *new_shared_call(Flow *flow, const Cell *site) {
    Cell *arguments = ARENA_ARRAY(flow->arena, Cell, site->input_count + 1);
    Cell *call = &arguments[site->input_count];
    *call = (Cell){.op = IR_DISPATCH,
                   .block = site->block,
                   .line = site->line,
                   .element = site->element,
                   .inputs = ARENA_ARRAY(flow->arena, Cell *, site->input_count),
                   .input_count = site->input_count};
    for (uint32_t index = 0; index < site->input_count; index++) {
        arguments[index].op = IR_PARAMETER;
        call->inputs[index] = &arguments[index];
    }
    return call;
}

static FlowDispatch *shared_dispatch(Flow *flow, const Cell *site, JavaType *cover) {
    MapKey key = MAP_KEY(site->element, cover);
    FlowDispatch *shared = map_get(&flow->shared_dispatches, key);
    if (shared) return shared;
    shared = new_dispatch(flow, new_shared_call(flow, site));
    map_put(flow->arena, &flow->shared_dispatches, key, shared);

    /* All arrays select the same methods. */
    if (cover->component)
        select_target(flow, shared, cover, flow_type(flow, cover)->instances.value);
    FlowType *type = flow_type(flow, cover);
    VECTOR_PUSH(flow->arena, type->dispatches, shared);
    VECTOR_EACH(subtype, type->instantiated_subtypes)
        flow_add_receiver(flow, shared, subtype);
    return shared;
}

static void dispatch_on_cone(Flow *flow, FlowDispatch *dispatch, JavaType *cover) {
    JavaType *owner = dispatch->method->owner;
    const FlowDispatch *shared =
        shared_dispatch(flow, dispatch->call, type_is_subtype(cover, owner) ? cover : owner);
    if (shared == dispatch->shared) return;
    dispatch->shared = shared;
    connect(flow, dispatch->call, 1, shared->call->inputs[0], shared->call);
}

void flow_dispatch(Flow *flow, Cell *call) {
    if (!call->dispatch) call->dispatch = new_dispatch(flow, call);
    FlowValue receiver = flow_input(call, 0);
    const TypeSet *types = receiver.types;
    if (types && types->count == 0) {
        dispatch_on_cone(flow, call->dispatch, types->cover);
        return;
    }
    for (; types; types = types->rest) {
        receiver.types = type_set_exactly(&flow->sets, types->first);
        select_target(flow, call->dispatch, types->first, receiver);
    }
}
