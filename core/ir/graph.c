/* Making nodes and blocks, and editing the edges between them. */
#include "ir/graph.h"

#include "support/diagnostics.h"

#include <string.h>

IrGraph *ir_graph_new(Arena *arena, const IrOracle *oracle, IrId method, Kind result) {
    IrGraph *graph = ARENA_NEW(arena, IrGraph);
    *graph = (IrGraph){.arena = arena, .oracle = oracle, .method = method, .result = result};
    return graph;
}

IrNode *ir_add_parameter(IrGraph *graph, Kind kind, IrStamp stamp) {
    IrNode shape = {.op = IR_PARAMETER, .kind = kind, .stamp = stamp};
    shape.bits = graph->parameters.count;
    VECTOR_PUSH(graph->arena, graph->parameters, ir_node_new(graph, &shape, NULL, 0));
    return VECTOR_LAST(graph->parameters);
}

uint32_t ir_add_position(IrGraph *graph, IrPosition position) {
    VECTOR_PUSH(graph->arena, graph->positions, position);
    return graph->positions.count - 1;
}

IrBlock *ir_add_block(IrGraph *graph) {
    IrBlock *block = ARENA_NEW(graph->arena, IrBlock);
    block->number = graph->blocks.count;
    VECTOR_PUSH(graph->arena, graph->blocks, block);
    return block;
}

IrNode *ir_constant(IrGraph *graph, Kind kind, int64_t bits) {
    MapKey key = {kind, (uint64_t)bits};
    IrNode *node = map_get(&graph->constants, key);
    if (node) return node;

    IrNode shape = {.op = IR_CONSTANT, .kind = kind, .bits = bits};
    if (kind == KIND_REFERENCE && bits != 0) {
        shape = (IrNode){.op = IR_OBJECT_CONSTANT, .kind = kind, .element = (IrId)bits};
        if (graph->oracle)
            shape.stamp = (IrStamp){IR_ASK(graph->oracle, object_type, shape.element), true, true};
    }
    node = ir_node_new(graph, &shape, NULL, 0);
    map_put(graph->arena, &graph->constants, key, node);
    return node;
}

IrNode *ir_node_new(IrGraph *graph, const IrNode *shape, IrNode *const *inputs, uint32_t count) {
    IrNode *node = arena_allocate(graph->arena, sizeof *node + count * sizeof(IrNode *));
    *node = *shape;
    node->inputs = (IrNodes){(IrNode **)(node + 1), count, count};
    for (uint32_t i = 0; i < count; i++)
        node->inputs.items[i] = inputs[i];
    node->number = graph->node_count++;
    node->block = NULL;
    node->replacement = NULL;
    return node;
}

void ir_append(IrGraph *graph, IrBlock *block, IrNode *node) {
    assert(node->op != IR_CONSTANT && node->op != IR_OBJECT_CONSTANT && node->op != IR_PARAMETER);
    IrNodes *list = node->op == IR_PHI ? &block->phis : &block->nodes;
    VECTOR_PUSH(graph->arena, *list, node);
    node->block = block;
}

void ir_replace(IrNode *node, IrNode *replacement) {
    assert(ir_current(replacement) != node);
    node->replacement = replacement;
}

IrNode *ir_unrefined(IrNode *node) {
    node = ir_current(node);
    while (node->op == IR_REFINE)
        node = ir_current(node->inputs.items[0]);
    return node;
}

IrNode *ir_only_input(IrNode *phi) {
    assert(phi->op == IR_PHI);
    IrNode *only = NULL;
    VECTOR_EACH(input, phi->inputs) {
        IrNode *value = ir_current(input);
        if (value == phi || value == only) continue;
        if (only) return NULL;
        only = value;
    }
    return only;
}

/* Programs ask for huge arrays in order to see them refused, even when they use none of them. */
static bool may_be_too_long(const IrNode *node) {
    enum { SURELY_FITS = 1024 };
    if (node->op != IR_NEW_ARRAY && node->op != IR_NEW_ARRAY_OF) return false;
    const IrNode *length = ir_current(VECTOR_LAST(node->inputs));
    return length->op != IR_CONSTANT || length->bits > SURELY_FITS;
}

uint32_t ir_traits(const IrGraph *graph, const IrNode *node) {
    if (node->op == IR_CALL && graph->oracle) {
        uint32_t flags = IR_ASK(graph->oracle, method, node->element).flags;
        if (flags & AOTC_METHOD_PURE) return IR_PURE;
        if (flags & AOTC_METHOD_LEAF) return IR_UPDATES;
        if (flags & AOTC_METHOD_BOXES) return IR_THROWS | IR_SAFEPOINT;
    }
    bool has_effect = node->order != AOTC_PLAIN || may_be_too_long(node);
    return ir_ops[node->op].traits | (has_effect ? IR_EFFECT : 0);
}

bool ir_is_boxing(const IrGraph *graph, const IrNode *node) {
    return node->op == IR_CALL && node->inputs.count == 1 &&
           (IR_ASK(graph->oracle, method, node->element).flags & AOTC_METHOD_BOXES);
}

void ir_add_edge(IrGraph *graph, IrBlock *from, IrBlock *to) {
    VECTOR_PUSH(graph->arena, from->successors, to);
    VECTOR_PUSH(graph->arena, to->predecessors, from);
}

uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *from) {
    VECTOR_EACH(predecessor, block->predecessors)
        if (predecessor == from) return predecessor_index;
    diagnostics_internal_error("block %u is no predecessor of %u", from->number, block->number);
}

/* The last edge takes the place of the one that goes, in the phis too. */
static void drop_incoming_edge(IrBlock *block, const IrBlock *from) {
    uint32_t index = ir_predecessor_index(block, from);
    block->predecessors.items[index] = VECTOR_POP(block->predecessors);
    VECTOR_EACH(phi, block->phis)
        phi->inputs.items[index] = VECTOR_POP(phi->inputs);
}

void ir_keep_successor(IrBlock *block, uint32_t index) {
    assert(index < block->successors.count);
    VECTOR_EACH(successor, block->successors)
        if (successor_index != index) drop_incoming_edge(successor, block);
    block->successors.items[0] = block->successors.items[index];
    block->successors.count = 1;
    block->keys.count = block->chances.count = 0;

    IrNode *terminator = ir_terminator(block);
    assert(ir_ops[terminator->op].traits & IR_TERMINATOR);
    if (terminator->op == IR_TRY && block->nodes.count > 1)
        block->nodes.items[block->nodes.count - 2]->covered = false;
    terminator->op = IR_GOTO;
    terminator->inputs.count = 0;
}

void ir_cut_block(IrGraph *graph, IrBlock *block, uint32_t count) {
    assert(count <= block->nodes.count);
    VECTOR_EACH(successor, block->successors)
        drop_incoming_edge(successor, block);
    block->successors.count = 0;
    block->keys.count = block->chances.count = 0;
    block->nodes.count = count;
    IrNode shape = {.op = IR_UNREACHABLE, .kind = KIND_VOID};
    ir_append(graph, block, ir_node_new(graph, &shape, NULL, 0));
}

IrBlock *ir_split_block(IrGraph *graph, IrBlock *block, uint32_t index) {
    assert(index <= block->nodes.count);
    IrBlock *rest = ir_add_block(graph);
    for (uint32_t i = index; i < block->nodes.count; i++)
        ir_append(graph, rest, block->nodes.items[i]);
    block->nodes.count = index;
    ir_move_exits(block, rest);
    return rest;
}

void ir_move_exits(IrBlock *from, IrBlock *to) {
    assert(from != to);
    to->successors = from->successors;
    to->keys = from->keys;
    to->chances = from->chances;
    memset(&from->successors, 0, sizeof from->successors);
    memset(&from->keys, 0, sizeof from->keys);
    memset(&from->chances, 0, sizeof from->chances);
    VECTOR_EACH(successor, to->successors)
        successor->predecessors.items[ir_predecessor_index(successor, from)] = to;
}
