/* Writes what the flow analysis proved into the graphs, as constants, stamps and direct calls, and
 * takes what it never reached out of them and out of the universe. */
#include "analysis/flow.h"

#include "ir/encoding.h"
#include "ir/fold.h"
#include "support/work_queue.h"

typedef struct {
    const Flow *flow;
    const FlowMethod *method;
    IrGraph *graph;
} Rewrite;

/* ---- Nodes ---- */

static void sharpen_stamp(const Rewrite *rewrite, IrNode *node) {
    FlowValue value = rewrite->method->cells[node->number].value;
    if (!value.types) return;
    IrStamp proved = {value.types->cover->id, value.types->count == 1, !value.may_be_null};
    if (!value.types->cover->super && !proved.exact) proved.type = 0;
    node->stamp = ir_stamp_intersection(rewrite->graph->oracle, proved, node->stamp);
}

/* The one method that a call that has been reached may run, or NULL. */
static const FlowMethod *only_callee(const Flow *flow, const Cell *call) {
    if (call->op == IR_CALL) return flow->methods[call->element];
    const FlowDispatch *dispatch = call->dispatch->shared ? call->dispatch->shared : call->dispatch;
    return dispatch->targets.count == 1 ? dispatch->targets.items[0] : NULL;
}

static void strengthen_node(const Rewrite *rewrite, IrNode *node) {
    const Cell *cell = &rewrite->method->cells[node->number];
    sharpen_stamp(rewrite, node);
    VECTOR_EACH(input, node->inputs) {
        /* The repeats of an edge must agree, and only the first knows of a test for null. */
        FlowValue value =
            node->op == IR_PHI ? cell->inputs[input_index]->value : flow_input(cell, input_index);
        if (flow_value_is_constant(value))
            node->inputs.items[input_index] = ir_constant(rewrite->graph, input->kind, value.bits);
    }
    if (node->op == IR_CHECK_CAST) {
        const JavaType *type = rewrite->flow->loader->types.items[node->element];
        if (type_set_is_within(flow_input(cell, 0).types, type))
            ir_replace(node, ir_constant(rewrite->graph, KIND_VOID, 0));
    } else if (node->op == IR_DISPATCH && only_callee(rewrite->flow, cell)) {
        node->op = IR_CALL;
        node->element = only_callee(rewrite->flow, cell)->facts->source->id;
    }
}

static void strengthen_block(const Rewrite *rewrite, const IrBlock *block) {
    const Cell *awaited = rewrite->method->blocks[block->number].awaited;
    VECTOR_EACH(phi, block->phis)
        strengthen_node(rewrite, phi);
    VECTOR_EACH(node, block->nodes)
        if (&rewrite->method->cells[node->number] <= awaited) strengthen_node(rewrite, node);
}

/* ---- Dead ends ---- */

/* Code that leads to an unreachable counts as cold. But a call that never returns may be all that
 * the program does, so unless it is plainly a failure, a return stands after it. */
static void end_after(const Rewrite *rewrite, const Cell *cell, IrBlock *block, uint32_t count) {
    IrGraph *graph = rewrite->graph;
    bool was_cut = block->nodes.items[count]->op == IR_UNREACHABLE;
    ir_cut_block(graph, block, count);
    if (was_cut || (cell->op != IR_CALL && cell->op != IR_DISPATCH)) return;
    const FlowMethod *callee = only_callee(rewrite->flow, cell);
    if (callee && callee->only_throws) return;
    IrNode *exit = ir_terminator(block);
    exit->op = IR_RETURN;
    if (graph->result != KIND_VOID)
        VECTOR_PUSH(graph->arena, exit->inputs, ir_constant(graph, graph->result, 0));
}

static void drop_untaken_exits(const FlowBlock *reached, IrBlock *block) {
    uint32_t taken_count = 0, taken = 0;
    for (uint32_t index = 0; index < reached->exit_count; index++) {
        taken_count += reached->exits[index].is_taken;
        if (reached->exits[index].is_taken) taken = index;
    }
    if (taken_count < reached->exit_count) ir_keep_successor(block, taken);
}

static void prune_block(const Rewrite *rewrite, IrBlock *block) {
    const FlowBlock *reached = &rewrite->method->blocks[block->number];
    const Cell *awaited = reached->awaited;
    const Cell *first_node = &rewrite->method->cells[block->nodes.items[0]->number];
    if (awaited == reached->end)
        drop_untaken_exits(reached, block);
    else if (awaited < first_node)
        ir_cut_block(rewrite->graph, block, first_node->op == IR_CATCH);
    else if (awaited->is_covered)
        end_after(rewrite, awaited, block->successors.items[0], 0);
    else
        end_after(rewrite, awaited, block, (uint32_t)(awaited - first_node) + 1);
}

/* ---- Fences ---- */

static bool has_field_without_null(const Rewrite *rewrite, FieldMask fields) {
    const FlowType *owner = rewrite->flow->types[rewrite->method->facts->source->owner->id];
    if (!owner || !owner->is_laid_out) return true;
    VECTOR_EACH(field, owner->fields)
        if ((field->bit & fields) && field->is_read && !field->cell.value.may_be_null) return true;
    return false;
}

static void insert_freeze(IrGraph *graph, IrNode *before) {
    IrNode shape = {
        .op = IR_FREEZE, .kind = KIND_VOID, .order = AOTC_RELEASE, .position = before->position};
    IrNodes *nodes = &before->block->nodes;
    ir_append(graph, before->block, ir_node_new(graph, &shape, graph->parameters.items, 1));
    IrNode *freeze = VECTOR_LAST(*nodes);
    uint32_t index = nodes->count - 1;
    do {
        nodes->items[index] = nodes->items[index - 1];
    } while (nodes->items[index--] != before);
    nodes->items[index] = freeze;
}

/* A thread that gets an object through a race may see the defaults of fields that are not final.
 * Where code is to do without a null check, they must be published as final ones are. */
static IrNodes find_publishing_nodes(const Rewrite *rewrite) {
    const Construction *construction = rewrite->method->construction;
    IrNodes nodes = {0};
    if (!construction) return nodes;
    VECTOR_EACH(publication, construction->publications) {
        const Cell *cell = &rewrite->method->cells[publication.node];
        if (!cell->block->awaited || cell > cell->block->awaited ||
            !has_field_without_null(rewrite, publication.fields))
            continue;
        const IrBlock *block = rewrite->graph->blocks.items[cell->block - rewrite->method->blocks];
        VECTOR_PUSH(rewrite->graph->arena, nodes,
                    block->nodes.items[publication.node - block->nodes.items[0]->number]);
    }
    return nodes;
}

/* ---- Graphs ---- */

static void strengthen_graph(const Rewrite *rewrite) {
    IrGraph *graph = rewrite->graph;
    const FlowBlock *blocks = rewrite->method->blocks;
    IrNodes publishing = find_publishing_nodes(rewrite);
    VECTOR_EACH(parameter, graph->parameters)
        sharpen_stamp(rewrite, parameter);
    VECTOR_EACH(block, graph->blocks)
        if (blocks[block_index].awaited) strengthen_block(rewrite, block);
    VECTOR_EACH(block, graph->blocks)
        if (blocks[block_index].awaited) prune_block(rewrite, block);
    VECTOR_EACH(node, publishing)
        insert_freeze(graph, node);
    ir_graph_clean(graph);
}

typedef struct {
    const Flow *flow;
    WorkerArenas scratch;
} Batch;

static void strengthen_method(void *context, uint32_t index, uint32_t worker) {
    const Batch *batch = context;
    const AnalysisUniverse *universe = batch->flow->universe;
    AnalysisMethod *method = universe->methods.items[index];
    if (!method->graph.size) return;
    IrGraph *graph =
        ir_decode(method->graph, batch->scratch.items[worker], &universe->state->image_oracle);
    strengthen_graph(&(Rewrite){batch->flow, batch->flow->methods[method->source->id], graph});
    ir_inspect(&universe->inspection, graph, "flow");
    method->graph = ir_encode(graph, universe->state->flow_results.items[worker]);
    arena_reset(batch->scratch.items[worker]);
}

static void strengthen_methods(const Flow *flow) {
    const AnalysisUniverse *universe = flow->universe;
    struct AnalysisState *state = universe->state;
    Batch batch = {flow, worker_arenas_new(flow->arena, universe->thread_count)};
    state->flow_results = worker_arenas_new(state->arena, universe->thread_count);
    work_queue_run(universe->thread_count, universe->methods.count, strengthen_method, &batch);
    worker_arenas_free(&batch.scratch);
}

/* ---- The universe ---- */

#define KEEP_THOSE(name, vector, condition)                                                        \
    do {                                                                                           \
        uint32_t kept = 0;                                                                         \
        VECTOR_EACH(name, vector)                                                                  \
            if (condition) (vector).items[kept++] = name;                                          \
        (vector).count = kept;                                                                     \
    } while (0)

static bool is_reached(const Flow *flow, const JavaMethod *method) {
    return flow->methods[method->id] && flow->methods[method->id]->is_reached;
}

static bool is_instantiated(const Flow *flow, const JavaType *type) {
    return flow->types[type->id] && flow->types[type->id]->is_instantiated;
}

static void narrow_types(const Flow *flow) {
    VECTOR_EACH(type, flow->universe->types) {
        type->is_instantiated = is_instantiated(flow, type->source);
        KEEP_THOSE(subtype, type->instantiated_subtypes, is_instantiated(flow, subtype->source));
        if (type->initializer && !is_reached(flow, type->initializer)) type->initializer = NULL;
    }
}

static void narrow_members(const Flow *flow) {
    AnalysisUniverse *universe = flow->universe;
    VECTOR_EACH(field, universe->fields) {
        const FlowField *found = flow->fields[field->source->id];
        field->is_read = found && found->is_read;
        field->is_written = found && found->is_written;
    }
    KEEP_THOSE(field, universe->fields, field->is_read || field->is_written);
    VECTOR_EACH(method, universe->methods)
        method->is_reachable = is_reached(flow, method->source);
    universe->methods.count = 0;
    VECTOR_EACH(method, flow->reached_methods)
        VECTOR_PUSH(universe->state->arena, universe->methods, method);
    VECTOR_EACH(method, universe->dispatched_methods)
        method->is_dispatched = flow->is_dispatched[method->source->id];
    KEEP_THOSE(method, universe->dispatched_methods, method->is_dispatched);
}

void flow_apply(Flow *flow) {
    narrow_types(flow);
    narrow_members(flow);
    KEEP_THOSE(object, flow->universe->objects, flow->has_object[object->id]);
    strengthen_methods(flow);
}
