/* Removes the locking of an object that is already locked, and joins a release to the acquisition
 * just after it. Inlining leaves both, in classes whose methods are all synchronized. */
#include "opt/edit.h"
#include "opt/passes.h"

enum { LONGEST_GAP = 16 };

/* A stack of locks. */
typedef struct Held Held;
struct Held {
    const IrNode *object;
    const Held *below;
};

static bool is_held(const Held *held, const IrNode *object) {
    while (held && held->object != object)
        held = held->below;
    return held != NULL;
}

static bool are_alike(const Held *first, const Held *second) {
    for (; first != second; first = first->below, second = second->below)
        if (!first || !second || first->object != second->object) return false;
    return true;
}

static bool is_locking(const IrNode *node) {
    return node->op == IR_MONITOR_ENTER || node->op == IR_MONITOR_EXIT;
}

/* False when a lock is released out of order. */
static bool follow_block(Arena *arena, const IrBlock *block, const Held **held, IrNodes *nested) {
    VECTOR_EACH(node, block->nodes) {
        if (!is_locking(node)) continue;
        const IrNode *object = ir_unrefined(node->inputs.items[0]);
        if (node->op == IR_MONITOR_EXIT) {
            if (!*held || (*held)->object != object) return false;
            *held = (*held)->below;
        }
        if (is_held(*held, object)) VECTOR_PUSH(arena, *nested, node);
        if (node->op == IR_MONITOR_ENTER)
            *held = arena_copy(arena, &(Held){object, *held}, sizeof(Held));
    }
    return true;
}

/* None, unless all paths to each block hold the same locks. */
static IrNodes find_nested_locking(const IrGraph *graph) {
    const Held **at_start = ARENA_ARRAY(graph->arena, const Held *, graph->blocks.count);
    bool *is_reached = ARENA_ARRAY(graph->arena, bool, graph->blocks.count);
    IrNodes nested = {0};
    VECTOR_EACH(block, graph->blocks) {
        const Held *held = at_start[block->number];
        if (!follow_block(graph->arena, block, &held, &nested)) return (IrNodes){0};
        VECTOR_EACH(to, block->successors) {
            if (is_reached[to->number] && !are_alike(held, at_start[to->number]))
                return (IrNodes){0};
            is_reached[to->number] = true;
            at_start[to->number] = held;
        }
    }
    return nested;
}

/* The acquisition that undoes the block's release `index`, with nothing between them that could
 * throw or wait; or NULL. */
static IrNode *find_relocking(const IrGraph *graph, const IrBlock *block, uint32_t index) {
    const IrNode *object = ir_unrefined(block->nodes.items[index]->inputs.items[0]);
    for (uint32_t next = index + 1; next < block->nodes.count && next <= index + LONGEST_GAP;
         next++) {
        IrNode *node = block->nodes.items[next];
        if (node->replacement) continue;
        if (node->op == IR_MONITOR_ENTER && ir_unrefined(node->inputs.items[0]) == object)
            return node;
        if (is_locking(node) || (ir_traits(graph, node) & (IR_THROWS | IR_SAFEPOINT))) break;
    }
    return NULL;
}

static bool join_locking(IrGraph *graph, const IrBlock *block) {
    bool changed = false;
    VECTOR_EACH(node, block->nodes) {
        if (node->op != IR_MONITOR_EXIT || node->replacement) continue;
        IrNode *again = find_relocking(graph, block, node_index);
        if (!again) continue;
        ir_replace(node, ir_constant(graph, KIND_VOID, 0));
        ir_replace(again, node->replacement);
        changed = true;
    }
    return changed;
}

bool opt_remove_locking(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrNodes nested = find_nested_locking(graph);
    bool changed = nested.count > 0;
    VECTOR_EACH(node, nested)
        ir_replace(node, ir_constant(graph, KIND_VOID, 0));
    VECTOR_EACH(block, graph->blocks)
        changed |= join_locking(graph, block);
    if (changed) ir_graph_clean(graph);
    return changed;
}
