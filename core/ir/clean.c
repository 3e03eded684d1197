/* Brings an edited graph back to the clean form that graph.h describes. */
#include "ir/graph.h"

/* ---- Blocks ---- */

static bool covers_a_throw(const IrGraph *graph, const IrBlock *block) {
    if (block->nodes.count < 2) return false;
    const IrNode *node = block->nodes.items[block->nodes.count - 2];
    return node->covered && !node->replacement && (ir_traits(graph, node) & IR_THROWS);
}

static bool is_idle_try(const IrGraph *graph, const IrBlock *block) {
    return ir_terminator(block)->op == IR_TRY && !covers_a_throw(graph, block);
}

typedef struct {
    IrBlock *block;
    uint32_t unvisited; /* successors go last to first, so that the first ends up next in order */
} Visit;

static Visit begin_visit(const IrGraph *graph, IrBlock *block, bool *reached) {
    reached[block->number] = true;
    if (is_idle_try(graph, block)) ir_keep_successor(block, 0);
    return (Visit){block, block->successors.count};
}

static void drop_unreached_edges(IrBlock *block, const bool *reached) {
    uint32_t kept = 0;
    VECTOR_EACH(predecessor, block->predecessors) {
        if (!reached[predecessor->number]) continue;
        VECTOR_EACH(phi, block->phis)
            phi->inputs.items[kept] = phi->inputs.items[predecessor_index];
        block->predecessors.items[kept++] = predecessor;
    }
    block->predecessors.count = kept;
    VECTOR_EACH(phi, block->phis)
        phi->inputs.count = kept;
}

static void order_blocks(IrGraph *graph) {
    uint32_t count = graph->blocks.count, first = count, depth = 0;
    bool *reached = ARENA_ARRAY(graph->arena, bool, count);
    Visit *stack = ARENA_ARRAY(graph->arena, Visit, count);

    /* The walk follows edges alone, so the order can be written over the old list, from its end. */
    stack[depth++] = begin_visit(graph, graph->blocks.items[0], reached);
    while (depth > 0) {
        Visit *visit = &stack[depth - 1];
        if (visit->unvisited == 0) {
            graph->blocks.items[--first] = stack[--depth].block;
            continue;
        }
        IrBlock *next = visit->block->successors.items[--visit->unvisited];
        if (!reached[next->number]) stack[depth++] = begin_visit(graph, next, reached);
    }

    graph->blocks.count = count - first;
    for (uint32_t i = 0; i < graph->blocks.count; i++) {
        graph->blocks.items[i] = graph->blocks.items[first + i];
        drop_unreached_edges(graph->blocks.items[i], reached);
    }
    VECTOR_EACH(block, graph->blocks)
        block->number = block_index;
}

/* Appends to each block those that only it leads to. They are left empty, and out of the list. */
static void merge_blocks(IrGraph *graph) {
    uint32_t kept = 0;
    VECTOR_EACH(block, graph->blocks) {
        if (block->nodes.count == 0) continue;
        while (ir_terminator(block)->op == IR_GOTO) {
            IrBlock *next = block->successors.items[0];
            if (next->predecessors.count != 1) break;
            block->nodes.count--;
            VECTOR_EACH(node, next->nodes)
                ir_append(graph, block, node);
            next->nodes.count = 0;
            ir_move_exits(next, block);
        }
        block->number = kept;
        graph->blocks.items[kept++] = block;
    }
    graph->blocks.count = kept;
}

/* ---- Nodes ---- */

static void replace_trivial_phis(IrGraph *graph) {
    for (bool changed = true; changed;) {
        changed = false;
        VECTOR_EACH(block, graph->blocks) {
            VECTOR_EACH(phi, block->phis) {
                IrNode *value = phi->replacement ? NULL : ir_only_input(phi);
                if (!value) continue;
                ir_replace(phi, value);
                changed = true;
            }
        }
    }
}

typedef struct {
    bool *is_live; /* by node number */
    IrNodes nodes;
} Liveness;

static void mark_live(Liveness *liveness, IrNode *node) {
    if (liveness->is_live[node->number]) return;
    liveness->is_live[node->number] = true;
    liveness->nodes.items[liveness->nodes.count++] = node;
}

static Liveness find_live_nodes(IrGraph *graph) {
    Liveness liveness = {.is_live = ARENA_ARRAY(graph->arena, bool, graph->node_count)};
    liveness.nodes.items = ARENA_ARRAY(graph->arena, IrNode *, graph->node_count);
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (!node->replacement && (ir_traits(graph, node) & IR_EFFECT))
                mark_live(&liveness, node);
    VECTOR_EACH(node, liveness.nodes) {
        VECTOR_EACH(input, node->inputs) {
            node->inputs.items[input_index] = ir_current(input);
            mark_live(&liveness, node->inputs.items[input_index]);
        }
    }
    return liveness;
}

static void keep_live(IrNodes *nodes, const bool *is_live) {
    uint32_t kept = 0;
    VECTOR_EACH(node, *nodes)
        if (is_live[node->number]) nodes->items[kept++] = node;
    nodes->count = kept;
}

/* Returns true when a try has lost the node that it covered, so that edges must go too. */
static bool sweep(IrGraph *graph, const bool *is_live) {
    bool has_idle_try = false;
    VECTOR_EACH(block, graph->blocks) {
        keep_live(&block->phis, is_live);
        keep_live(&block->nodes, is_live);
        has_idle_try |= is_idle_try(graph, block);
    }
    return has_idle_try;
}

static void number_nodes(IrGraph *graph, IrNodes live) {
    uint32_t count = 0;
    VECTOR_EACH(parameter, graph->parameters)
        parameter->number = count++;

    graph->constants = (Map){0};
    VECTOR_EACH(node, live) {
        int64_t bits;
        if (!ir_is_constant(node, &bits)) continue;
        node->number = count++;
        map_put(graph->arena, &graph->constants, (MapKey){node->kind, (uint64_t)bits}, node);
    }

    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            phi->number = count++;
        VECTOR_EACH(node, block->nodes)
            node->number = count++;
    }
    graph->node_count = count;
}

void ir_graph_clean(IrGraph *graph) {
    Liveness liveness;
    do {
        order_blocks(graph);
        replace_trivial_phis(graph);
        liveness = find_live_nodes(graph);
    } while (sweep(graph, liveness.is_live));
    merge_blocks(graph);
    number_nodes(graph, liveness.nodes);
}
