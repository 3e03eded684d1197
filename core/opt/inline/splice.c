/* Moves a callee's blocks into its caller, and wires its returns and its exceptions. */
#include "opt/inline/splice.h"

#include "opt/edit.h"

typedef struct {
    IrGraph *graph;
    IrNode *call;
    IrGraph *callee;
    IrBlock *tail;       /* starts with the call; where returns go */
    uint32_t *positions; /* by the callee's index */

    IrBlock *handler;     /* of a covered call */
    uint32_t call_edge;   /* the call's place among the handler's predecessors */
    IrBlock *after_catch; /* where throws go, once there is one; its last phi is the exception */
} Splice;

static void end_block(IrGraph *graph, IrBlock *block, IrOp op, uint32_t position) {
    opt_insert(graph, block, block->nodes.count, op, position);
}

static void chain_positions(Splice *splice, bool adds_frame) {
    IrGraph *graph = splice->graph;
    uint32_t site = splice->call->position;
    splice->positions = ARENA_ARRAY(graph->arena, uint32_t, splice->callee->positions.count);
    VECTOR_EACH(position, splice->callee->positions) {
        bool is_own = position.caller == IR_NO_CALLER;
        position.caller = is_own ? site : splice->positions[position.caller];
        splice->positions[position_index] =
            is_own && !adds_frame ? site : ir_add_position(graph, position);
    }
}

static void adopt_node(Splice *splice, IrNode *node) {
    node->number = splice->graph->node_count++;
    node->position = splice->positions[node->position];
    VECTOR_EACH(input, node->inputs) {
        int64_t bits;
        if (ir_is_constant(input, &bits))
            node->inputs.items[input_index] = ir_constant(splice->graph, input->kind, bits);
    }
}

static void adopt_blocks(Splice *splice) {
    IrGraph *graph = splice->graph;
    VECTOR_EACH(block, splice->callee->blocks) {
        block->number = graph->blocks.count;
        VECTOR_PUSH(graph->arena, graph->blocks, block);
        VECTOR_EACH(phi, block->phis)
            adopt_node(splice, phi);
        VECTOR_EACH(node, block->nodes)
            adopt_node(splice, node);
    }
}

static void enter_callee(Splice *splice) {
    IrGraph *graph = splice->graph;
    IrBlock *head = splice->call->block;
    uint32_t index = head->nodes.count - 1;
    while (head->nodes.items[index] != splice->call)
        index--;
    splice->tail = ir_split_block(graph, head, index);
    VECTOR_EACH(parameter, splice->callee->parameters) {
        IrNode *argument = opt_input(splice->call, parameter_index);
        ir_replace(parameter, opt_refine(graph, head, argument, parameter->stamp));
    }
    end_block(graph, head, IR_GOTO, splice->call->position);
    ir_add_edge(graph, head, splice->callee->blocks.items[0]);
}

/* Turns a return or a throw into a goto, and gives its operand. */
static IrNode *redirect_exit(IrGraph *graph, IrBlock *block, IrBlock *to) {
    IrNode *exit = ir_terminator(block);
    IrNode *operand = exit->inputs.count ? exit->inputs.items[0] : NULL;
    exit->op = IR_GOTO;
    exit->inputs.count = 0;
    ir_add_edge(graph, block, to);
    return operand;
}

static IrNode *wire_returns(Splice *splice) {
    IrGraph *graph = splice->graph;
    Kind kind = splice->call->kind;
    IrNodes results = {0};
    VECTOR_EACH(block, splice->callee->blocks) {
        if (ir_terminator(block)->op != IR_RETURN) continue;
        VECTOR_PUSH(graph->arena, results, redirect_exit(graph, block, splice->tail));
    }
    if (kind == KIND_VOID || results.count == 0) return ir_constant(graph, kind, 0);
    if (results.count == 1) return results.items[0];
    IrNode shape = {.op = IR_PHI, .kind = kind, .stamp = splice->call->stamp};
    IrNode *phi = ir_node_new(graph, &shape, results.items, results.count);
    ir_append(graph, splice->tail, phi);
    return phi;
}

/* Leaves a copy of a phi or a catch in the handler. The node itself, which has the users, becomes a
 * phi after the catch. */
static void move_after_catch(Splice *splice, IrNode *node) {
    IrGraph *graph = splice->graph;
    IrNode *copy = ir_node_new(graph, node, node->inputs.items, node->inputs.count);
    ir_append(graph, splice->handler, copy);
    node->op = IR_PHI;
    node->inputs.count = 0;
    VECTOR_PUSH(graph->arena, node->inputs, copy);
    ir_append(graph, splice->after_catch, node);
}

/* Only tries may lead to a catch, so a throw joins the handler just after it. */
static void open_handler(Splice *splice) {
    IrBlock *handler = splice->handler;
    splice->after_catch = ir_split_block(splice->graph, handler, 1);
    IrNodes phis = handler->phis;
    IrNode *caught = VECTOR_POP(handler->nodes);
    handler->phis = (IrNodes){0};
    VECTOR_EACH(phi, phis)
        move_after_catch(splice, phi);
    move_after_catch(splice, caught);
    end_block(splice->graph, handler, IR_GOTO, caught->position);
    ir_add_edge(splice->graph, handler, splice->after_catch);
}

static void wire_throw(Splice *splice, IrBlock *block) {
    if (!splice->after_catch) open_handler(splice);
    IrNode *exception = redirect_exit(splice->graph, block, splice->after_catch);
    IrNodes incoming = splice->handler->phis;
    VECTOR_EACH(phi, splice->after_catch->phis) {
        IrNode *value = phi_index < incoming.count
                            ? incoming.items[phi_index]->inputs.items[splice->call_edge]
                            : exception;
        VECTOR_PUSH(splice->graph->arena, phi->inputs, value);
    }
}

static void cover_nodes(Splice *splice, IrBlock *block) {
    IrGraph *graph = splice->graph;
    for (uint32_t index = block->nodes.count; index-- > 0;) {
        IrNode *node = block->nodes.items[index];
        if (!node->covered && (ir_traits(graph, node) & IR_THROWS))
            opt_cover(graph, block, index, splice->handler, splice->call_edge);
    }
}

static void wire_exceptions(Splice *splice) {
    assert(ir_terminator(splice->tail)->op == IR_TRY);
    splice->handler = splice->tail->successors.items[1];
    splice->call_edge = ir_predecessor_index(splice->handler, splice->tail);
    VECTOR_EACH(block, splice->callee->blocks) {
        if (ir_terminator(block)->op == IR_THROW) wire_throw(splice, block);
        cover_nodes(splice, block);
    }
    ir_keep_successor(splice->tail, 0);
}

void opt_splice(IrGraph *graph, IrNode *call, IrGraph *callee, bool adds_frame) {
    assert(ir_is_call(call) && call->inputs.count == callee->parameters.count);
    Splice splice = {.graph = graph, .call = call, .callee = callee};
    chain_positions(&splice, adds_frame);
    adopt_blocks(&splice);
    enter_callee(&splice);
    IrNode *result = wire_returns(&splice);
    if (call->covered) wire_exceptions(&splice);
    call->covered = false;
    opt_forward(graph, call, result);
}
