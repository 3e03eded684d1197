/* Small edits and questions that several passes share. */
#include "opt/edit.h"

#include "ir/fold.h"

bool opt_only_inspects(const IrNode *node) {
    switch (node->op) {
    case IR_REFINE:
    case IR_COMPARE:
    case IR_LENGTH:
    case IR_CLASS_OF:
    case IR_IS_LATE:
    case IR_INSTANCE_OF:
    case IR_CHECK_NULL:
    case IR_CHECK_CAST:
    case IR_CHECK_STORE:
    case IR_FREEZE:
    case IR_HOLD_LOCAL:
    case IR_MONITOR_ENTER:
    case IR_MONITOR_EXIT: return true;
    default: return false;
    }
}

bool opt_fold(IrGraph *graph, IrNode *node) {
    if (ir_ops[node->op].traits & IR_TERMINATOR) return false;
    IrNode *folded = ir_fold(graph, node);
    if (folded != node) ir_replace(node, folded);
    return folded != node;
}

void opt_settle(IrGraph *graph) {
    ir_graph_clean(graph);
    ir_simplify(graph);
}

IrNode *opt_refine(IrGraph *graph, IrBlock *block, IrNode *value, IrStamp stamp) {
    if (value->kind != KIND_REFERENCE || value->op == IR_CONSTANT) return value;
    stamp = ir_stamp_intersection(graph->oracle, value->stamp, stamp);
    if (ir_stamp_equals(stamp, value->stamp)) return value;
    IrNode shape = {.op = IR_REFINE, .kind = KIND_REFERENCE, .stamp = stamp};
    IrNode *refine = ir_node_new(graph, &shape, &value, 1);
    ir_append(graph, block, refine);
    return refine;
}

static void rewrite(IrGraph *graph, IrNode *node, IrOp op, Kind access, IrNode *input) {
    node->op = op;
    node->access = access;
    node->order = AOTC_PLAIN;
    node->element = 0;
    node->covered = false;
    node->inputs.count = 0;
    VECTOR_PUSH(graph->arena, node->inputs, input);
}

void opt_forward(IrGraph *graph, IrNode *node, IrNode *value) {
    assert(node->kind == value->kind);
    if (node->kind == KIND_REFERENCE)
        rewrite(graph, node, IR_REFINE, 0, value);
    else
        ir_replace(node, value);
}

void opt_forward_stored(IrGraph *graph, IrNode *load, IrNode *value) {
    if (load->access != load->kind)
        rewrite(graph, load, IR_NARROW, load->access, value);
    else
        opt_forward(graph, load, value);
}

void opt_insert(IrGraph *graph, IrBlock *block, uint32_t index, IrOp op, uint32_t position) {
    assert(index <= block->nodes.count);
    IrNode shape = {.op = op, .kind = KIND_VOID, .position = position};
    IrNode *node = ir_node_new(graph, &shape, NULL, 0);
    ir_append(graph, block, node);
    for (uint32_t place = block->nodes.count - 1; place > index; place--)
        block->nodes.items[place] = block->nodes.items[place - 1];
    block->nodes.items[index] = node;
}

/* Adds an edge whose phi inputs are those of the block's predecessor `model`. */
static void add_edge_like(IrGraph *graph, IrBlock *from, IrBlock *to, uint32_t model) {
    assert(model < to->predecessors.count);
    ir_add_edge(graph, from, to);
    VECTOR_EACH(phi, to->phis)
        VECTOR_PUSH(graph->arena, phi->inputs, phi->inputs.items[model]);
}

void opt_cover(IrGraph *graph, IrBlock *block, uint32_t index, IrBlock *handler, uint32_t model) {
    IrNode *node = block->nodes.items[index];
    IrBlock *rest = ir_split_block(graph, block, index + 1);
    node->covered = true;
    opt_insert(graph, block, block->nodes.count, IR_TRY, node->position);
    ir_add_edge(graph, block, rest);
    add_edge_like(graph, block, handler, model);
}

bool opt_is_offset(IrNode *value, const IrNode *base, int64_t *offset) {
    *offset = 0;
    value = ir_current(value);
    if (value == base) return true;
    if (value->op != IR_ADD && value->op != IR_SUBTRACT) return false;
    if (opt_input(value, 0) != base || !ir_is_constant(opt_input(value, 1), offset)) return false;
    if (value->op == IR_SUBTRACT) *offset = (int32_t)(0U - (uint32_t)*offset);
    return value->kind == KIND_INT;
}
