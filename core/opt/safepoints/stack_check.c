/* Puts a stack check in each method that can be part of a cycle of calls.
 *
 * It goes as late as it can, so that paths without calls need neither a check nor a frame. But the
 * error must come only where Java could throw it: at a call, or before anything has changed. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

/* A method that only calls what never returns needs no check, unless it never returns itself: a
 * cycle through it then has another that checks. */
static bool may_recurse(const IrGraph *graph, const IrNode *node, uint32_t own_flags) {
    if (ir_is_late_dispatch(node)) return false; /* the interpreter's entry checks */
    if (node->op != IR_CALL) return node->op == IR_DISPATCH || node->op == IR_INITIALIZE;
    uint32_t flags = opt_method_flags(graph, node->element);
    if (flags & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE)) return false;
    return !(flags & AOTC_METHOD_NO_RETURN) || (own_flags & AOTC_METHOD_NO_RETURN);
}

static IrNodes find_calls(const IrGraph *graph) {
    IrNodes calls = {0};
    uint32_t flags = opt_method_flags(graph, graph->method);
    if (opt_is_leaf(graph, graph->method)) return calls;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (may_recurse(graph, node, flags)) VECTOR_PUSH(graph->arena, calls, node);
    return calls;
}

/* The last block outside loops that every path to a call goes through. */
static IrBlock *find_common_block(const IrGraph *graph, IrNodes calls) {
    IrDominators dominators = ir_dominators(graph, graph->arena);
    IrLoops loops = ir_loops(graph, graph->arena);
    IrBlock *block = calls.items[0]->block;
    VECTOR_EACH(call, calls)
        while (!ir_dominates(&dominators, block, call->block) || loops.of_block[block->number])
            block = ir_immediate_dominator(&dominators, block);
    return block;
}

static bool nothing_changes_before(const IrGraph *graph, const IrBlock *block) {
    for (uint32_t number = 0; number < block->number; number++) {
        VECTOR_EACH(node, graph->blocks.items[number]->nodes) {
            uint32_t traits = ir_ops[node->op].traits;
            if ((traits & IR_EFFECT) && traits != IR_CHECK && traits != IR_ENDS) return false;
        }
    }
    return block->nodes.items[0]->op != IR_CATCH;
}

/* The check is not covered, so it may stand before a call only if that is not covered either. */
bool opt_place_stack_check(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrNodes calls = find_calls(graph);
    if (calls.count == 0) return false;
    const IrNode *first = calls.items[0];
    IrBlock *block = find_common_block(graph, calls);
    if (block->number > 0 && block == first->block && !first->covered) {
        uint32_t index = 0;
        while (block->nodes.items[index] != first)
            index++;
        opt_insert(graph, block, index, IR_CHECK_STACK, first->position);
    } else {
        if (!nothing_changes_before(graph, block)) block = graph->blocks.items[0];
        opt_insert(graph, block, 0, IR_CHECK_STACK, 0);
    }
    return true;
}
