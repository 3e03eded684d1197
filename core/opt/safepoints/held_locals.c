/* Removes the hold_local nodes that make no difference. parse/held_locals.c says what they are for.
 */
#include "opt/passes.h"

static void remove_hold(IrGraph *graph, IrNode *hold) {
    ir_replace(hold, ir_constant(graph, KIND_VOID, 0));
}

/* A method that runs often is compiled on `java` too, and lets go of a local after its last use. */
bool opt_drop_frequent_holds(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    if (IR_ASK(graph->oracle, method, graph->method).runs_once) return false;
    bool changed = false;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes) {
            if (node->op != IR_HOLD_LOCAL) continue;
            remove_hold(graph, node);
            changed = true;
        }
    if (changed) ir_graph_clean(graph);
    return changed;
}

static MapKey local_of(const IrGraph *graph, const IrNode *hold) {
    return MAP_KEY(graph->positions.items[hold->position].method, hold->bits);
}

static bool holds_something(const IrNode *hold) {
    int64_t bits;
    return hold->inputs.count > 1 || !ir_is_constant(hold->inputs.items[0], &bits);
}

static bool can_observe_death(const IrNode *node) {
    return ir_is_call(node) || node->op == IR_INITIALIZE || node->op == IR_MONITOR_ENTER ||
           (node->order != AOTC_PLAIN && node->op != IR_FREEZE);
}

/* A local need hold nothing if it is set again before anything could tell that its object has died.
 * It must still let go of what it held before. */
static bool empty_superseded(IrGraph *graph, const IrBlock *block, Map *locals_in_use) {
    bool changed = false;
    Map set_later = {0};
    for (uint32_t index = block->nodes.count; index-- > 0;) {
        IrNode *node = block->nodes.items[index];
        if (can_observe_death(node)) set_later = (Map){0};
        if (node->op != IR_HOLD_LOCAL) continue;
        MapKey local = local_of(graph, node);
        if (holds_something(node) && map_get(&set_later, local)) {
            node->inputs.count = 1;
            node->inputs.items[0] = ir_constant(graph, KIND_REFERENCE, 0);
            changed = true;
        }
        map_put(graph->arena, &set_later, local, node);
        if (holds_something(node)) map_put(graph->arena, locals_in_use, local, node);
    }
    return changed;
}

bool opt_drop_idle_holds(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Map locals_in_use = {0};
    bool changed = false;
    VECTOR_EACH(block, graph->blocks)
        changed |= empty_superseded(graph, block, &locals_in_use);
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes) {
            if (node->op != IR_HOLD_LOCAL || map_get(&locals_in_use, local_of(graph, node)))
                continue;
            remove_hold(graph, node);
            changed = true;
        }
    if (changed) ir_graph_clean(graph);
    return changed;
}
