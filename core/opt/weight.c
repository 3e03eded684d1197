/* Estimates of how much code a graph becomes. */
#include "opt/weight.h"

#include "opt/edit.h"

int32_t opt_node_weight(const IrNode *node) {
    switch (node->op) {
    case IR_REFINE:
    case IR_GOTO:
    case IR_RETURN:
    case IR_UNREACHABLE:
    case IR_FENCE:
    case IR_FREEZE:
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
    case IR_DISPATCH: return 5 + (int32_t)node->inputs.count;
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

int32_t opt_loop_weight(const IrLoop *loop) {
    int32_t weight = 0;
    VECTOR_EACH(block, loop->blocks)
        VECTOR_EACH(node, block->nodes)
            weight += opt_node_weight(node);
    return weight;
}

static void add_node(OptWeight *weight, const IrNode *node, bool is_cold) {
    int32_t own = opt_node_weight(node);
    weight->total += own;
    weight->of_calls += opt_is_call(node) ? own : 0;
    weight->of_cold_blocks += is_cold ? own : 0;
    weight->warm_calls += opt_is_call(node) && !is_cold;
    weight->allocates |= (node->op == IR_NEW || node->op == IR_NEW_ARRAY) && !is_cold;
    weight->dispatches += node->op == IR_DISPATCH;
    weight->throwing_nodes += (ir_ops[node->op].traits & IR_THROWS) && !node->covered;
}

OptWeight opt_weigh(const IrGraph *graph) {
    OptWeight weight = {0};
    const bool *cold = ir_cold_blocks(graph, graph->arena);
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(node, block->nodes)
            add_node(&weight, node, cold[block->number]);
        VECTOR_EACH(to, block->successors)
            weight.has_loop |= ir_is_back_edge(block, to);
    }
    return weight;
}
