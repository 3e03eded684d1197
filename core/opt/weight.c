/* Estimates of how much code a graph becomes. */
#include "opt/weight.h"

int32_t opt_node_weight(const IrNode *node) {
    switch (node->op) {
    case IR_REFINE:
    case IR_GOTO:
    case IR_RETURN:
    case IR_UNREACHABLE:
    case IR_FENCE:
    case IR_FREEZE:
    case IR_HOLD_LOCAL:
    case IR_KEEP_ALIVE: return 0;
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: return node->access == KIND_REFERENCE ? 2 : 1;
    case IR_CHECK_NULL:
    case IR_CHECK_BOUNDS:
    case IR_CHECK_DIVISOR:
    case IR_CHECK_SIZE:
    case IR_INSTANCE_OF:
    case IR_THROW:
    case IR_CATCH: return 2;
    case IR_CHECK_CAST:
    case IR_CHECK_STORE:
    case IR_INITIALIZE: return 4;
    case IR_CALL: return 3 + (int32_t)node->inputs.count;
    /* A late one lies out of the way, and a closed image would not have it. */
    case IR_DISPATCH: return ir_is_late_dispatch(node) ? 2 : 5 + (int32_t)node->inputs.count;
    case IR_NEW:
    case IR_NEW_ARRAY:
    case IR_NEW_ARRAY_OF:
    case IR_CLONE:
    case IR_COPY_ELEMENTS:
    case IR_MONITOR_ENTER:
    case IR_MONITOR_EXIT: return 8;
    case IR_SWITCH: return (int32_t)node->block->successors.count;
    default: return 1;
    }
}

static int32_t weight_of(IrBlocks blocks) {
    int32_t weight = 0;
    VECTOR_EACH(block, blocks)
        VECTOR_EACH(node, block->nodes)
            weight += opt_node_weight(node);
    return weight;
}

int32_t opt_loop_weight(const IrLoop *loop) {
    return weight_of(loop->blocks);
}

int32_t opt_graph_weight(const IrGraph *graph) {
    return weight_of(graph->blocks);
}
