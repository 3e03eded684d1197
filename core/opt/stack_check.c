/* Puts a stack check at the entry of each method that can be part of a cycle of calls. */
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

static bool needs_check(const IrGraph *graph) {
    uint32_t flags = opt_method_flags(graph, graph->method);
    if (flags & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE)) return false;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (may_recurse(graph, node, flags)) return true;
    return false;
}

bool opt_place_stack_check(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    if (!needs_check(graph)) return false;
    opt_insert(graph, graph->blocks.items[0], 0, IR_CHECK_STACK, 0);
    return true;
}
