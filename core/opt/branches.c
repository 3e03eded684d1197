/* Threads branches through the merges that booleans leave behind.
 *
 * An inlined `return a < b && c` merges a 0 and a condition, which the caller then tests
 * again. An edge that brings a constant to such a test goes straight to where the test would send
 * it, and the later passes see the condition that really holds there. */
#include "ir/arithmetic.h"
#include "ir/fold.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

static void count_uses_in(IrNodes users, uint32_t *uses) {
    VECTOR_EACH(user, users)
        VECTOR_EACH(input, user->inputs)
            uses[input->number]++;
}

static uint32_t *count_uses(const IrGraph *graph) {
    uint32_t *uses = ARENA_ARRAY(graph->arena, uint32_t, graph->node_count);
    VECTOR_EACH(block, graph->blocks) {
        count_uses_in(block->phis, uses);
        count_uses_in(block->nodes, uses);
    }
    return uses;
}

/* Whether the block does nothing but branch on its one phi, or on a comparison of it with a
 * constant, and nothing else needs either. Edges past a loop's header would make it irreducible. */
static bool only_tests_phi(const IrBlock *block, const uint32_t *uses) {
    if (block->phis.count != 1 || ir_terminator(block)->op != IR_IF) return false;
    VECTOR_EACH(from, block->predecessors)
        if (ir_is_back_edge(from, block)) return false;
    const IrNode *phi = block->phis.items[0], *test = opt_input(ir_terminator(block), 0);
    if (uses[phi->number] != 1 || uses[test->number] != 1) return false;
    if (block->nodes.count == 1) return test == phi;
    return block->nodes.count == 2 && test == block->nodes.items[0] && test->op == IR_COMPARE &&
           opt_input(test, 0) == phi && opt_input(test, 1)->op == IR_CONSTANT;
}

/* Where the block sends this value of its phi, or NULL when that is not known. */
static IrBlock *destination(const IrBlock *block, const IrNode *value) {
    const IrNode *test = opt_input(ir_terminator(block), 0);
    int64_t operands[2];
    if (!ir_is_constant(value, &operands[0])) return NULL;
    int64_t outcome = operands[0];
    if (test->op == IR_COMPARE) {
        operands[1] = opt_input(test, 1)->bits;
        if (!ir_compute(test, operands, &outcome)) return NULL;
    }
    return block->successors.items[ir_successor_for(block, outcome)];
}

static bool thread_edge(IrGraph *graph, IrBlock *block, uint32_t index) {
    IrNode *phi = block->phis.items[0];
    IrBlock *from = block->predecessors.items[index];
    IrBlock *to = destination(block, phi->inputs.items[index]);
    if (!to || ir_terminator(from)->op != IR_GOTO) return false;
    block->predecessors.items[index] = VECTOR_POP(block->predecessors);
    phi->inputs.items[index] = VECTOR_POP(phi->inputs);
    from->successors.count = 0;
    opt_add_edge_like(graph, from, to, ir_predecessor_index(to, block));
    return true;
}

/* From last to first, so that no block has gained edges when its own are judged. */
bool opt_thread_branches(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    const uint32_t *uses = count_uses(graph);
    bool changed = false;
    for (uint32_t number = graph->blocks.count; number-- > 0;) {
        IrBlock *block = graph->blocks.items[number];
        if (!only_tests_phi(block, uses)) continue;
        for (uint32_t index = block->predecessors.count; index-- > 0;)
            changed |= thread_edge(graph, block, index);
    }
    if (changed) opt_settle(graph);
    return changed;
}
