/* Puts a poll on each cycle that could otherwise keep the collector waiting.
 *
 * A call does not count as a poll, since its callee may have no stack check. An allocation does,
 * since it soon takes its slow path. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

static bool reaches_safepoint(const IrBlock *block) {
    VECTOR_EACH(node, block->nodes)
        if (node->op == IR_POLL || (ir_ops[node->op].traits & IR_FRESH)) return true;
    return false;
}

static bool needs_poll(const IrDominators *dominators, const IrLoop *loop) {
    if (loop->is_irreducible) return true;
    VECTOR_EACH(block, loop->latches) {
        for (; !reaches_safepoint(block); block = ir_immediate_dominator(dominators, block))
            if (block == loop->header) return true;
    }
    return false;
}

/* The latch is the better place: a loop that makes no trips then pays nothing. */
static void add_poll(IrGraph *graph, const IrLoops *loops, const IrLoop *loop) {
    IrBlock *block = loop->latches.items[0];
    uint32_t index = block->nodes.count - 1;
    if (loop->latches.count > 1 || ir_terminator(block)->op == IR_TRY ||
        loops->of_block[block->number] != loop) {
        block = loop->header;
        index = block->nodes.items[0]->op == IR_CATCH;
    }
    opt_insert(graph, block, index, IR_POLL, block->nodes.items[index]->position);
}

bool opt_place_polls(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrLoops loops = ir_loops(graph, graph->arena);
    if (loops.all.count == 0 || opt_is_leaf(graph, graph->method)) return false;
    IrDominators dominators = ir_dominators(graph, graph->arena);
    bool changed = false;
    VECTOR_EACH(loop, loops.all) {
        if (map_get(&optimizer->short_loops, MAP_KEY(loop->header, 0))) continue;
        if (!needs_poll(&dominators, loop)) continue;
        add_poll(graph, &loops, loop);
        changed = true;
    }
    return changed;
}
