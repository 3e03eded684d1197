/* Puts a stack check in each method that can be part of a cycle of calls.
 *
 * It goes at the entry, or else just before a call that comes first on every path with a call. The
 * other paths then need no check, and the error still comes only where Java could throw it. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

/* A method that only calls what never returns needs no check, unless it never returns itself: a
 * cycle through it then has another that checks. */
static bool may_recurse(const IrGraph *graph, const IrNode *node, uint32_t own_flags) {
    if (node->op != IR_CALL) return node->op == IR_DISPATCH || node->op == IR_INITIALIZE;
    uint32_t flags = opt_method_flags(graph, node->element);
    if (flags & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE)) return false;
    return !(flags & AOTC_METHOD_NO_RETURN) || (own_flags & AOTC_METHOD_NO_RETURN);
}

static IrNodes find_calls(const IrGraph *graph) {
    IrNodes calls = {0};
    uint32_t flags = opt_method_flags(graph, graph->method);
    if (flags & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE)) return calls;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (may_recurse(graph, node, flags)) VECTOR_PUSH(graph->arena, calls, node);
    return calls;
}

/* The check is not covered, so it may stand only before a call that is not either. */
static bool can_wait_for(const IrGraph *graph, IrNodes calls) {
    const IrNode *first = calls.items[0];
    if (first->block->number == 0 || first->covered) return false;
    IrDominators dominators = ir_dominators(graph, graph->arena);
    VECTOR_EACH(call, calls)
        if (!ir_dominates(&dominators, first->block, call->block)) return false;
    return ir_loops(graph, graph->arena).of_block[first->block->number] == NULL;
}

bool opt_place_stack_check(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrNodes calls = find_calls(graph);
    if (calls.count == 0) return false;
    if (!can_wait_for(graph, calls)) {
        opt_insert(graph, graph->blocks.items[0], 0, IR_CHECK_STACK, 0);
        return true;
    }
    const IrNode *first = calls.items[0];
    VECTOR_EACH(node, first->block->nodes) {
        if (node != first) continue;
        opt_insert(graph, first->block, node_index, IR_CHECK_STACK, first->position);
        break;
    }
    return true;
}
