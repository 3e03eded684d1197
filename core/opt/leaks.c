/* Finds the values that a graph plainly lets out. */
#include "opt/leaks.h"

static bool lets_out(const IrNode *user, uint32_t index, uint32_t ways) {
    switch (user->op) {
    case IR_PHI:
    case IR_THROW:
    case IR_STORE_STATIC: return true;
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: return index + 1 == user->inputs.count;
    case IR_RETURN: return (ways & OPT_LEAKS_BY_RETURN) != 0;
    case IR_CALL:
    case IR_DISPATCH: return (ways & OPT_LEAKS_BY_CALL) != 0;
    default: return false;
    }
}

static void mark_leaks(IrNodes users, uint32_t ways, bool *leaks) {
    VECTOR_EACH(user, users)
        VECTOR_EACH(input, user->inputs)
            if (lets_out(user, input_index, ways)) leaks[ir_unrefined(input)->number] = true;
}

bool *opt_find_leaks(const IrGraph *graph, uint32_t ways) {
    bool *leaks = ARENA_ARRAY(graph->arena, bool, graph->node_count);
    VECTOR_EACH(block, graph->blocks) {
        mark_leaks(block->phis, ways, leaks);
        mark_leaks(block->nodes, ways, leaks);
    }
    return leaks;
}
