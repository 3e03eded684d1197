/* Threads branches through the merges that inlining leaves behind.
 *
 * An inlined `return a < b && c` merges a 0 and a condition, and a lookup merges null and what it
 * found; the caller then tests again. The edges that decide such a test get a copy of its block
 * without it, and the later passes see what really holds there. */
#include "ir/fold.h"
#include "ir/loops.h"
#include "opt/copying.h"
#include "opt/edit.h"
#include "opt/passes.h"
#include "opt/weight.h"

enum {
    HEAVIEST_COPY = 10, /* with one for each phi */
    DEEPEST_TEST = 3,
    MOST_BLOCKS_SEARCHED = 4000000, /* for the values of all copies together, at worst */
};

/* Edges past a loop's header would make it irreducible. */
static bool may_copy(const IrBlock *block) {
    if (block->phis.count == 0 || ir_terminator(block)->op != IR_IF) return false;
    VECTOR_EACH(from, block->predecessors)
        if (ir_is_back_edge(from, block)) return false;
    int32_t weight = (int32_t)block->phis.count;
    VECTOR_EACH(node, block->nodes)
        weight += node->op == IR_CATCH ? HEAVIEST_COPY : opt_node_weight(node);
    return weight <= HEAVIEST_COPY;
}

/* What the node would fold to if the block had only this edge in. */
static IrNode *value_by_edge(IrGraph *graph, const IrBlock *block, IrNode *node, uint32_t edge,
                             uint32_t depth) {
    if (node->block != block) return node;
    if (node->op == IR_PHI) return node->inputs.items[edge];
    if (depth == DEEPEST_TEST || (ir_ops[node->op].traits & ~IR_COMMUTES) != IR_PURE) return node;
    IrNode *probe = ir_node_new(graph, node, node->inputs.items, node->inputs.count);
    VECTOR_EACH(input, node->inputs)
        probe->inputs.items[input_index] = value_by_edge(graph, block, input, edge, depth + 1);
    return ir_fold(graph, probe);
}

/* A copy of a block, and the successor that it is sure to take. */
typedef struct {
    IrBlock *copy;
    uint32_t successor;
} Thread;

typedef struct {
    OptCopier copier;
    VECTOR(Thread) threads;
    int64_t fuel;
} Threader;

static void thread_block(Threader *threader, IrBlock *block) {
    IrGraph *graph = threader->copier.graph;
    IrBlocks sources[2] = {{0}};
    VECTOR_EACH(from, block->predecessors) {
        IrNode *test = opt_input(ir_terminator(block), 0);
        int64_t outcome;
        if (ir_is_constant(value_by_edge(graph, block, test, from_index, 0), &outcome))
            VECTOR_PUSH(graph->arena, sources[ir_successor_for(block, outcome)], from);
    }
    for (uint32_t successor = 0; successor < COUNT_OF(sources); successor++) {
        if (sources[successor].count == 0) continue;
        IrBlock *copy =
            opt_copy_region(&threader->copier, (IrBlocks){&block, 1, 1}, sources[successor]);
        VECTOR_PUSH(graph->arena, threader->threads, (Thread){copy, successor});
        threader->fuel -= (int64_t)block->phis.count * graph->blocks.count;
    }
}

/* From last to first, so that no block has gained edges when its own are judged. */
bool opt_thread_branches(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Threader threader = {.copier.graph = graph, .fuel = MOST_BLOCKS_SEARCHED};
    uint32_t node_count = graph->node_count;
    for (uint32_t number = graph->blocks.count; number-- > 0 && threader.fuel > 0;)
        if (may_copy(graph->blocks.items[number]))
            thread_block(&threader, graph->blocks.items[number]);
    if (threader.threads.count == 0) {
        if (graph->node_count != node_count) ir_graph_clean(graph);
        return false;
    }
    opt_finish_copies(&threader.copier);
    VECTOR_EACH(thread, threader.threads)
        ir_keep_successor(thread.copy, thread.successor);
    opt_settle(graph);
    return true;
}
