/* Gives conditions back their values.
 *
 * Bytecode can only branch on a condition, so `return a < b` is a diamond that merges a 1 and a 0,
 * and then cuts that to a boolean. Both go, and the comparison is left. */
#include "opt/edit.h"
#include "opt/passes.h"

enum { DEEPEST_PHI_SEARCH = 3 };

static bool is_zero_or_one(const IrNode *value, uint32_t depth) {
    switch (value->op) {
    case IR_CONSTANT: return value->bits == 0 || value->bits == 1;
    case IR_COMPARE:
    case IR_INSTANCE_OF:
    case IR_IS_SUBTYPE: return true;
    case IR_PHI:
        if (depth == DEEPEST_PHI_SEARCH || (depth > 0 && value->inputs.count > 4)) return false;
        VECTOR_EACH(input, value->inputs)
            if (!is_zero_or_one(ir_current(input), depth + 1)) return false;
        return true;
    default: return value->access == KIND_BOOLEAN;
    }
}

static bool drop_narrowing(const IrBlock *block) {
    bool changed = false;
    VECTOR_EACH(node, block->nodes) {
        if (node->op != IR_NARROW || !is_zero_or_one(opt_input(node, 0), 0)) continue;
        ir_replace(node, opt_input(node, 0));
        changed = true;
    }
    return changed;
}

/* Where an arm of a branch leads, if that is all it does; or NULL. */
static IrBlock *past_empty_arm(const IrBlock *arm) {
    bool is_empty = arm->predecessors.count == 1 && arm->nodes.items[0]->op == IR_GOTO;
    return is_empty ? arm->successors.items[0] : NULL;
}

static bool is_pair_of_bits(const IrNode *first, const IrNode *second) {
    return first->kind == KIND_INT && first->op == IR_CONSTANT && second->op == IR_CONSTANT &&
           is_zero_or_one(first, 0) && is_zero_or_one(second, 0);
}

/* The value, at the end of the block, that is `when_taken` if its branch is taken and else not. */
static IrNode *condition_of(IrGraph *graph, IrBlock *block, const IrNode *when_taken) {
    IrNode *branch = VECTOR_POP(block->nodes);
    IrNode shape = {.op = IR_COMPARE, .kind = KIND_INT};
    shape.bits = when_taken->bits ? IR_NOT_EQUAL : IR_EQUAL;
    IrNode *inputs[] = {opt_input(branch, 0), ir_constant(graph, KIND_INT, 0)};
    IrNode *condition = ir_node_new(graph, &shape, inputs, 2);
    ir_append(graph, block, condition);
    ir_append(graph, block, branch);
    return condition;
}

static bool close_diamond(IrGraph *graph, IrBlock *block) {
    if (ir_terminator(block)->op != IR_IF) return false;
    const IrBlock *taken = block->successors.items[0], *other = block->successors.items[1];
    const IrBlock *merge = past_empty_arm(taken);
    if (!merge || merge != past_empty_arm(other)) return false;
    uint32_t first = ir_predecessor_index(merge, taken),
             second = ir_predecessor_index(merge, other);
    VECTOR_EACH(phi, merge->phis) {
        const IrNode *left = opt_input(phi, first), *right = opt_input(phi, second);
        if (left != right && !is_pair_of_bits(left, right)) return false;
    }
    VECTOR_EACH(phi, merge->phis)
        if (opt_input(phi, first) != opt_input(phi, second))
            phi->inputs.items[first] = condition_of(graph, block, opt_input(phi, first));
    ir_keep_successor(block, 0);
    return true;
}

bool opt_recover_booleans(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    bool changed = false;
    VECTOR_EACH(block, graph->blocks)
        changed |= drop_narrowing(block);
    VECTOR_EACH(block, graph->blocks)
        changed |= close_diamond(graph, block);
    if (changed) opt_settle(graph);
    return changed;
}
