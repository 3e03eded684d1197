/* Follows each use of a reference backwards to its definition, one value at a time. */
#include "ir/liveness.h"

struct IrLiveness {
    Arena *arena;
    const bool *wanted;
    IrNodes *at_exit; /* by block number */
    Map is_at_entry, is_at_exit;
    IrBlocks pending;
};

static bool is_tracked(const IrLiveness *liveness, const IrNode *value) {
    if (liveness->wanted) return liveness->wanted[value->number];
    return value->kind == KIND_REFERENCE && (value->block || value->op == IR_PARAMETER);
}

/* False when the pair was in the set already. */
static bool add_pair(Arena *arena, Map *set, const void *place, IrNode *value) {
    if (map_get(set, MAP_KEY(place, value))) return false;
    map_put(arena, set, MAP_KEY(place, value), value);
    return true;
}

static void mark_exit(IrLiveness *liveness, IrBlock *block, IrNode *value) {
    if (!add_pair(liveness->arena, &liveness->is_at_exit, block, value)) return;
    VECTOR_PUSH(liveness->arena, liveness->at_exit[block->number], value);
    VECTOR_PUSH(liveness->arena, liveness->pending, block);
}

static void mark_use(IrLiveness *liveness, IrBlock *block, IrNode *value) {
    VECTOR_PUSH(liveness->arena, liveness->pending, block);
    while (liveness->pending.count > 0) {
        block = VECTOR_POP(liveness->pending);
        if (block == value->block ||
            !add_pair(liveness->arena, &liveness->is_at_entry, block, value))
            continue;
        VECTOR_EACH(predecessor, block->predecessors)
            mark_exit(liveness, predecessor, value);
    }
}

const IrLiveness *ir_liveness(const IrGraph *graph, const bool *wanted) {
    IrLiveness *liveness = ARENA_NEW(graph->arena, IrLiveness);
    liveness->arena = graph->arena;
    liveness->wanted = wanted;
    liveness->at_exit = ARENA_ARRAY(graph->arena, IrNodes, graph->blocks.count);
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis) {
            VECTOR_EACH(input, phi->inputs) {
                if (!is_tracked(liveness, input)) continue;
                mark_exit(liveness, block->predecessors.items[input_index], input);
                mark_use(liveness, block->predecessors.items[input_index], input);
            }
        }
        VECTOR_EACH(node, block->nodes)
            VECTOR_EACH(input, node->inputs)
                if (is_tracked(liveness, input)) mark_use(liveness, block, input);
    }
    return liveness;
}

bool ir_is_live_into(const IrLiveness *liveness, const IrNode *value, const IrBlock *block) {
    return map_get(&liveness->is_at_entry, MAP_KEY(block, value)) != NULL;
}

/* Within a block, numbers follow the order of the nodes. */
static void add_if_before(const IrLiveness *liveness, IrNodes *live, IrNode *value,
                          const IrNode *node) {
    if (!is_tracked(liveness, value) ||
        (value->block == node->block && value->number >= node->number))
        return;
    VECTOR_EACH(known, *live)
        if (known == value) return;
    VECTOR_PUSH(liveness->arena, *live, value);
}

IrNodes ir_references_live_after(const IrLiveness *liveness, const IrNode *node) {
    IrNodes live = {0};
    VECTOR_EACH(value, liveness->at_exit[node->block->number])
        add_if_before(liveness, &live, value, node);
    VECTOR_EACH(later, node->block->nodes)
        if (later->number > node->number)
            VECTOR_EACH(input, later->inputs)
                add_if_before(liveness, &live, input, node);
    return live;
}
