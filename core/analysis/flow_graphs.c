/* Copies what the flow analysis needs of a graph into cells, which take a third of the memory. */
#include "analysis/flow.h"

#include "ir/encoding.h"
#include "ir/loops.h"

/* A longer method that never returns may well do a program's work before it throws. */
enum { THROWER_NODE_LIMIT = 100 };

typedef struct {
    Flow *flow;
    FlowMethod *method;
    const IrGraph *graph;
    IrDominators dominators;
    const IrBlock **non_null_from; /* by node number: the latest block from which it is so */
} Translation;

/* ---- Where null is ruled out ---- */

static bool is_non_null_in(const Translation *work, IrNode *value, const IrBlock *block) {
    const IrBlock *from = work->non_null_from[ir_unrefined(value)->number];
    return from && ir_dominates(&work->dominators, from, block);
}

static void note_non_null(const Translation *work, IrNode *value, const IrBlock *block) {
    if (!is_non_null_in(work, value, block))
        work->non_null_from[ir_unrefined(value)->number] = block;
}

/* The reference that the edge is taken only with an object in; or NULL. */
static IrNode *non_null_on_edge(const IrBlock *from, const IrBlock *to) {
    const IrNode *branch = ir_terminator(from);
    if (branch->op != IR_IF || from->successors.items[0] == from->successors.items[1]) return NULL;
    const IrNode *test = branch->inputs.items[0];
    bool holds = to == from->successors.items[0];
    if (test->op == IR_INSTANCE_OF) return holds ? ir_unrefined(test->inputs.items[0]) : NULL;
    if (test->op != IR_COMPARE) return NULL;
    const IrNode *right = test->inputs.items[1];
    bool tests_null = right->op == IR_CONSTANT && right->kind == KIND_REFERENCE;
    return tests_null && holds == (test->bits != IR_EQUAL) ? ir_unrefined(test->inputs.items[0])
                                                           : NULL;
}

static void mark_input(Cell *cell, uint32_t index) {
    if (index < 32) cell->non_null_inputs |= UINT32_C(1) << index;
}

/* ---- Cells ---- */

static Cell *translate_node(const Translation *work, const IrNode *node, FlowBlock *block) {
    Cell *cells = work->method->cells, *cell = &cells[node->number];
    cell->op = (uint8_t)node->op;
    cell->kind = (uint8_t)node->kind;
    cell->access = (uint8_t)node->access;
    cell->bits = node->op == IR_DISPATCH ? 0 : node->bits;
    cell->element = node->element;
    cell->declared_type = node->stamp.type;
    cell->is_non_null = node->stamp.non_null;
    cell->is_covered = node->covered;
    cell->block = block;
    cell->line = work->graph->positions.items[node->position].line;
    cell->input_count = node->inputs.count;
    cell->inputs = ARENA_ARRAY(work->flow->arena, Cell *, node->inputs.count);
    VECTOR_EACH(input, node->inputs) {
        Cell *source = cell->inputs[input_index] = &cells[input->number];
        int64_t bits;
        if (input->block || !ir_is_constant(input, &bits)) continue;
        *source = (Cell){.op = (uint8_t)input->op, .kind = (uint8_t)input->kind};
        source->value = flow_constant(work->flow, input->kind, bits);
    }
    return cell;
}

static void translate_exit(const Translation *work, const IrBlock *from, uint32_t index) {
    const IrBlock *to = from->successors.items[index];
    FlowExit *exit = &work->method->blocks[from->number].exits[index];
    exit->target = &work->method->blocks[to->number];
    exit->key = index < from->keys.count ? from->keys.items[index] : 0;
    if (to->phis.count == 0) return;
    exit->phi_input = ir_predecessor_index(to, from);
    const IrNode *tested = non_null_on_edge(from, to);
    VECTOR_EACH(phi, to->phis) {
        IrNode *input = phi->inputs.items[exit->phi_input];
        if (ir_unrefined(input) == tested || is_non_null_in(work, input, from))
            mark_input(&work->method->cells[phi->number], exit->phi_input);
    }
}

static void translate_nodes(const Translation *work, const IrBlock *source, FlowBlock *block) {
    if (source->predecessors.count == 1) {
        IrNode *tested = non_null_on_edge(source->predecessors.items[0], source);
        if (tested) note_non_null(work, tested, source);
    }
    VECTOR_EACH(phi, source->phis)
        translate_node(work, phi, block);
    VECTOR_EACH(node, source->nodes) {
        Cell *cell = translate_node(work, node, block);
        VECTOR_EACH(input, node->inputs)
            if (input->kind == KIND_REFERENCE && is_non_null_in(work, input, source))
                mark_input(cell, input_index);
        if (node->op == IR_CHECK_NULL)
            note_non_null(work, node->inputs.items[0], ir_home_block(node));
    }
}

/* A decoded graph's nodes are numbered in order: parameters, constants, and then each block's. */
static void translate_block(const Translation *work, const IrBlock *source) {
    FlowMethod *method = work->method;
    FlowBlock *block = &method->blocks[source->number];
    *block = (FlowBlock){
        .method = method,
        .first = source->number ? block[-1].end : method->cells,
        .end = &method->cells[ir_terminator(source)->number + 1],
        .exits = ARENA_ARRAY(work->flow->arena, FlowExit, source->successors.count),
        .exit_count = source->successors.count,
    };
    translate_nodes(work, source, block);
    for (uint32_t index = 0; index < block->exit_count; index++)
        translate_exit(work, source, index);
}

static bool only_throws(const IrGraph *graph) {
    if (graph->node_count > THROWER_NODE_LIMIT) return false;
    VECTOR_EACH(block, graph->blocks) {
        if (ir_terminator(block)->op == IR_RETURN) return false;
        VECTOR_EACH(successor, block->successors)
            if (ir_is_back_edge(block, successor)) return false;
    }
    return true;
}

void flow_translate(Flow *flow, FlowMethod *method) {
    Arena *scratch = flow->scratch;
    const IrGraph *graph = ir_decode(method->facts->graph, scratch, NULL);
    Translation work = {flow, method, graph, ir_dominators(graph, scratch),
                        ARENA_ARRAY(scratch, const IrBlock *, graph->node_count)};
    method->cells = ARENA_ARRAY(flow->arena, Cell, graph->node_count);
    method->blocks = ARENA_ARRAY(flow->arena, FlowBlock, graph->blocks.count);
    method->only_throws = only_throws(graph);
    VECTOR_EACH(parameter, graph->parameters)
        translate_node(&work, parameter, method->blocks);
    VECTOR_EACH(block, graph->blocks)
        translate_block(&work, block);
    flow_judge_allocations(flow, graph, &work.dominators, method->cells);
    arena_reset(scratch);
}
