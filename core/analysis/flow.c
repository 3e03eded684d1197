/* Runs the flow analysis: passes changes on from cell to cell, and moves blocks on. */
#include "analysis/flow.h"

#include "ir/arithmetic.h"

typedef enum { COPIES, COPIES_OBJECTS, WATCHES } Interest;

typedef struct Subscription {
    struct Subscription *next;
    Cell *subscriber;
    Interest interest;
} Subscription;

void flow_raise(Flow *flow, Cell *cell, FlowValue value) {
    value.may_be_null &= !cell->is_non_null;
    value.bits = ir_narrow(cell->access, value.bits);
    JavaType *bound = flow->loader->types.items[cell->declared_type];
    if (!flow_value_join(&flow->sets, &cell->value, value, bound) || cell->is_queued) return;
    /* A later subscriber takes the value as it finds it. */
    if (!cell->subscriptions && !(cell->block && cell->block->awaited == cell)) return;
    cell->is_queued = true;
    VECTOR_PUSH(flow->arena, flow->changed_cells, cell);
}

static void notify(Flow *flow, const Cell *from, Cell *subscriber, Interest interest) {
    FlowValue value = from->value;
    value.may_be_null &= interest != COPIES_OBJECTS;
    if (interest == WATCHES)
        flow_evaluate_node(flow, subscriber);
    else
        flow_raise(flow, subscriber, value);
}

static bool is_settled(const Cell *cell) {
    return cell->op == IR_CONSTANT || cell->op == IR_OBJECT_CONSTANT || cell->op == IR_NEW ||
           (cell->value.count == FLOW_MANY && !cell->value.types);
}

static void subscribe(Flow *flow, Cell *from, Cell *subscriber, Interest interest) {
    if (!is_settled(from)) {
        Subscription subscription = {from->subscriptions, subscriber, interest};
        from->subscriptions = arena_copy(flow->arena, &subscription, sizeof subscription);
    }
    if (interest != WATCHES) notify(flow, from, subscriber, interest);
}

void flow_copy(Flow *flow, Cell *from, Cell *to) {
    subscribe(flow, from, to, COPIES);
}

void flow_copy_input(Flow *flow, const Cell *node, uint32_t index, Cell *to) {
    bool drops_null = index < 32 && (node->non_null_inputs >> index & 1);
    subscribe(flow, node->inputs[index], to, drops_null ? COPIES_OBJECTS : COPIES);
}

void flow_watch(Flow *flow, Cell *from, Cell *node) {
    subscribe(flow, from, node, WATCHES);
}

void flow_make_unknown(Flow *flow, Cell *cell) {
    if (cell->kind != KIND_REFERENCE) {
        flow_raise(flow, cell, (FlowValue){.count = FLOW_MANY});
        return;
    }
    const JavaType *type = flow->loader->types.items[cell->declared_type];
    flow_raise(flow, cell, (FlowValue){.may_be_null = true});
    flow_copy(flow, &flow_type(flow, type ? type : flow->object_type)->instances, cell);
}

/* ---- Blocks ---- */

void flow_reach_block(Flow *flow, FlowBlock *block) {
    if (block->awaited) return;
    block->awaited = block->end; /* until it runs */
    VECTOR_PUSH(flow->arena, flow->runnable_blocks, block);
}

/* Starts nodes from this one on, until one has no value. */
static void run_from(Flow *flow, FlowBlock *block, Cell *cell) {
    block->awaited = block->end;
    for (; cell < block->end; cell++) {
        flow_start_node(flow, cell);
        if (flow_value_exists(cell->value) || cell + 1 == block->end) continue;
        block->awaited = cell;
        return;
    }
}

static void pass_on(Flow *flow, Cell *cell) {
    cell->is_queued = false;
    for (const Subscription *each = cell->subscriptions; each; each = each->next)
        notify(flow, cell, each->subscriber, each->interest);
    if (cell->block && cell->block->awaited == cell) run_from(flow, cell->block, cell + 1);
}

/* Changes wait until no new code is in sight, and then go in waves, so that many pass on as one. */
static void solve(Flow *flow) {
    Cells wave = {0};
    for (uint32_t done = 0;;) {
        if (flow->found_objects.count) {
            flow_scan_object(flow, VECTOR_POP(flow->found_objects));
        } else if (flow->runnable_blocks.count) {
            FlowBlock *block = VECTOR_POP(flow->runnable_blocks);
            run_from(flow, block, block->first);
        } else if (done < wave.count) {
            pass_on(flow, wave.items[done++]);
        } else if (flow->changed_cells.count) {
            Cells spent = wave;
            wave = flow->changed_cells;
            flow->changed_cells = spent;
            flow->changed_cells.count = done = 0;
        } else {
            return;
        }
    }
}

/* ---- The whole ---- */

static void reach_type_roots(Flow *flow, const AnalysisType *type) {
    flow_reach_object(flow, heap_class_object(flow->universe->heap, type->source));
    if (type->source->component || type->is_allocated_elsewhere)
        flow_instantiate(flow, type->source, ALL_FIELDS);
    if (type->is_initialized_elsewhere && type->initializer)
        flow_reach_entry_point(
            flow, type->initializer,
            (Reason){.kind = REASON_PLUGIN, .plugin = type->initializer_reason.plugin});
}

static void reach_roots(Flow *flow) {
    const AnalysisUniverse *universe = flow->universe;
    VECTOR_EACH(field, universe->fields)
        if (field->is_exposed) flow_read_field(flow, flow_field(flow, field->source));
    VECTOR_EACH(type, universe->types)
        reach_type_roots(flow, type);
    Reason reason = {.kind = REASON_ENTRY_POINT};
    for (Service service = 0; service < SERVICE_COUNT; service++)
        flow_reach_entry_point(flow, universe->services[service], reason);
    VECTOR_EACH(method, universe->methods)
        if (method->export_name) flow_reach_entry_point(flow, method->source, reason);
}

void analysis_follow_values(AnalysisUniverse *universe) {
    Loader *loader = universe->loader;
    Arena *arena = arena_new();
    Flow flow = {
        .universe = universe,
        .loader = loader,
        .arena = arena,
        .scratch = arena_new(),
        .sets = {.arena = arena},
        .object_type = loader_core_type(loader, "java/lang/Object"),
        .types = ARENA_ARRAY(arena, FlowType *, loader->types.count),
        .fields = ARENA_ARRAY(arena, FlowField *, loader->fields.count),
        .methods = ARENA_ARRAY(arena, FlowMethod *, loader->methods.count),
        .is_dispatched = ARENA_ARRAY(arena, bool, loader->methods.count),
        .has_object = ARENA_ARRAY(arena, bool, universe->heap->objects.count),
    };
    reach_roots(&flow);
    solve(&flow);
    flow_apply(&flow);
    arena_free(flow.scratch);
    arena_free(arena);
}
