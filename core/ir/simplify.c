/* Folds a whole graph, in reverse postorder, cutting off the code that turns out to be dead. */
#include "ir/fold.h"

uint32_t ir_successor_for(const IrBlock *block, int64_t value) {
    if (ir_terminator(block)->op == IR_IF) return value ? 0 : 1;
    VECTOR_EACH(key, block->keys)
        if (key == value) return key_index;
    return block->keys.count;
}

/* Each of these returns true when it has changed something. */

bool ir_simplify_phi(const IrOracle *oracle, IrNode *phi) {
    IrNode *only = ir_only_input(phi);
    if (only) {
        ir_replace(phi, only);
        return true;
    }
    IrStamp before = phi->stamp;
    phi->stamp = ir_stamp_intersection(oracle, ir_stamp_of_phi(oracle, phi), before);
    phi->stamp = ir_stamp_sharpened(oracle, phi->stamp);
    return !ir_stamp_equals(before, phi->stamp);
}

bool ir_cut_after(IrGraph *graph, IrBlock *block, uint32_t index) {
    uint32_t kept = index + 1;
    if (block->nodes.items[index]->covered) {
        block = block->successors.items[0];
        kept = 0;
    }
    if (block->nodes.items[kept]->op == IR_UNREACHABLE) return false;
    ir_cut_block(graph, block, kept);
    return true;
}

bool ir_simplify_terminator(IrBlock *block) {
    const IrNode *terminator = ir_terminator(block);
    int64_t value;
    if (terminator->op == IR_TRY && block->nodes.items[block->nodes.count - 2]->replacement)
        ir_keep_successor(block, 0);
    else if ((terminator->op == IR_IF || terminator->op == IR_SWITCH) &&
             ir_is_constant(ir_current(terminator->inputs.items[0]), &value))
        ir_keep_successor(block, ir_successor_for(block, value));
    else
        return false;
    return true;
}

static bool simplify_block(IrGraph *graph, IrBlock *block) {
    bool changed = false;
    VECTOR_EACH(phi, block->phis)
        changed |= ir_simplify_phi(graph->oracle, phi);
    for (uint32_t i = 0; i + 1 < block->nodes.count; i++) {
        IrNode *node = block->nodes.items[i];
        IrNode *folded = ir_fold(graph, node);
        if (folded != node) {
            ir_replace(node, folded);
            changed = true;
        } else if (ir_never_continues(graph, node)) {
            changed |= ir_cut_after(graph, block, i);
        }
    }
    return ir_simplify_terminator(block) || changed;
}

static bool simplify_once(IrGraph *graph) {
    bool *is_live = ARENA_ARRAY(graph->arena, bool, graph->blocks.count);
    bool changed = false;
    is_live[0] = true;
    VECTOR_EACH(block, graph->blocks) {
        if (is_live[block->number]) {
            changed |= simplify_block(graph, block);
            VECTOR_EACH(successor, block->successors)
                is_live[successor->number] = true;
        } else if (block->predecessors.count == 0) {
            ir_cut_block(graph, block, 0); /* so that the phis after it fold in this round */
        }
    }
    return changed;
}

void ir_simplify(IrGraph *graph) {
    VECTOR_EACH(parameter, graph->parameters)
        parameter->stamp = ir_stamp_sharpened(graph->oracle, parameter->stamp);
    for (bool changed = true; changed;) {
        changed = simplify_once(graph);
        ir_graph_clean(graph);
    }
}
