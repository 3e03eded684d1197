/* Moves each `new` down to its first use.
 *
 * Java allocates before it evaluates a constructor's arguments. Allocating after them keeps the
 * object out of their calls' frames, and leaves it so new that its stores need no card marks. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

typedef struct {
    IrGraph *graph;
    IrDominators dominators;
    IrBlock **targets; /* by node number: where a `new` is still to be placed, or NULL */
    IrNodes *arrivals; /* by block number */
} Sinker;

static void note_uses(Sinker *sinker, IrNodes users) {
    VECTOR_EACH(user, users) {
        VECTOR_EACH(input, user->inputs) {
            if (input->op != IR_NEW) continue;
            IrBlock *block = user->block, **target = &sinker->targets[input->number];
            if (user->op == IR_PHI) block = block->predecessors.items[input_index];
            if (!*target) *target = block;
            while (!ir_dominates(&sinker->dominators, *target, block))
                *target = ir_immediate_dominator(&sinker->dominators, *target);
        }
    }
}

/* By block number: how many blocks before it take a lock or have a handler. The allocation is not
 * covered, so it must not be moved to where there may be something to undo. */
static uint32_t *count_guarded_blocks(const IrGraph *graph) {
    uint32_t *counts = ARENA_ARRAY(graph->arena, uint32_t, graph->blocks.count + 1);
    VECTOR_EACH(block, graph->blocks) {
        bool is_guarded = false;
        VECTOR_EACH(node, block->nodes)
            is_guarded |= node->op == IR_TRY || node->op == IR_MONITOR_ENTER;
        counts[block_index + 1] = counts[block_index] + is_guarded;
    }
    return counts;
}

static void choose_targets(Sinker *sinker, IrNodes objects) {
    const IrGraph *graph = sinker->graph;
    IrLoops loops = ir_loops(graph, graph->arena);
    const uint32_t *guarded = count_guarded_blocks(graph);
    bool is_reducible = true;
    VECTOR_EACH(loop, loops.all)
        is_reducible &= !loop->is_irreducible;
    VECTOR_EACH(object, objects) {
        IrBlock *target = sinker->targets[object->number];
        uint32_t origin = object->block->number;
        while (loops.of_block[target->number] != loops.of_block[origin])
            target = ir_immediate_dominator(&sinker->dominators, target);
        bool may_move = is_reducible && guarded[origin] == guarded[target->number + 1];
        sinker->targets[object->number] = may_move ? target : NULL;
        if (may_move) VECTOR_PUSH(graph->arena, sinker->arrivals[target->number], object);
    }
}

static void place(Sinker *sinker, IrBlock *block, IrNodes candidates) {
    VECTOR_EACH(object, candidates) {
        if (sinker->targets[object->number] != block) continue;
        sinker->targets[object->number] = NULL;
        ir_append(sinker->graph, block, object);
    }
}

static void relist_block(Sinker *sinker, IrBlock *block) {
    IrNodes nodes = block->nodes;
    block->nodes = (IrNodes){0};
    VECTOR_EACH(node, nodes) {
        if (sinker->targets[node->number]) continue;
        place(sinker, block, node->inputs);
        if (node_index + 1 == nodes.count) place(sinker, block, sinker->arrivals[block->number]);
        ir_append(sinker->graph, block, node);
    }
}

bool opt_sink_allocations(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrNodes objects = {0};
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_NEW) VECTOR_PUSH(graph->arena, objects, node);
    if (objects.count == 0) return false;

    Sinker sinker = {graph, ir_dominators(graph, graph->arena),
                     ARENA_ARRAY(graph->arena, IrBlock *, graph->node_count),
                     ARENA_ARRAY(graph->arena, IrNodes, graph->blocks.count)};
    VECTOR_EACH(block, graph->blocks) {
        note_uses(&sinker, block->phis);
        note_uses(&sinker, block->nodes);
    }
    choose_targets(&sinker, objects);
    VECTOR_EACH(block, graph->blocks)
        relist_block(&sinker, block);
    ir_graph_clean(graph);
    return true;
}
