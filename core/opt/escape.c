/* Replaces each object that never leaves its graph by the values of its fields, and drops its
 * locking. Small arrays that are indexed only by constants count as objects.
 *
 * An object that is stored in another is freed in a later round, once the other has gone. */
#include "opt/edit.h"
#include "opt/passes.h"

enum {
    LONGEST_ARRAY = 16,
    MOST_ROUNDS = 4,
    MOST_BLOCKS_SEARCHED = 2000000, /* for all loads together, at worst */
};

/* One field or element of one object. */
typedef struct {
    IrNode *object;
    uint32_t member;
    Kind kind;
} Slot;

typedef struct {
    Slot slot;
    IrNode *phi;
} OpenPhi;

typedef struct {
    IrGraph *graph;
    bool *is_local;  /* by node number */
    uint32_t *loads; /* by node number: how many read the object */
    /* From a slot and a block, to its value after the stores seen there; and on entering it. */
    Map stored, entering;
    IrNodes open_loads; /* those that no store in their own block answers */
    VECTOR(OpenPhi) open_phis;
} Replacer;

/* ---- Which objects stay local ---- */

static bool is_candidate(const IrNode *node) {
    int64_t length;
    if (node->op != IR_NEW_ARRAY) return node->op == IR_NEW;
    return ir_is_constant(opt_input(node, 0), &length) && length >= 0 && length <= LONGEST_ARRAY;
}

static bool has_constant_index(const IrNode *access, const IrNode *array) {
    int64_t index;
    return array->op == IR_NEW_ARRAY && ir_is_constant(opt_input(access, 1), &index) &&
           index >= 0 && index < opt_input(array, 0)->bits;
}

static bool can_do_without(const IrNode *user, uint32_t index, const IrNode *object) {
    switch (user->op) {
    case IR_REFINE:
    case IR_COMPARE:
    case IR_FREEZE:
    case IR_MONITOR_ENTER:
    case IR_MONITOR_EXIT: return true;
    case IR_LOAD_FIELD:
    case IR_STORE_FIELD: return index == 0 && object->op == IR_NEW;
    case IR_LOAD_ELEMENT:
    case IR_STORE_ELEMENT: return index == 0 && has_constant_index(user, object);
    default: return false;
    }
}

static bool is_load(const IrNode *node) {
    return node->op == IR_LOAD_FIELD || node->op == IR_LOAD_ELEMENT;
}

static void judge_uses(Replacer *replacer, IrNodes users) {
    VECTOR_EACH(user, users) {
        VECTOR_EACH(input, user->inputs) {
            const IrNode *object = ir_unrefined(input);
            if (!replacer->is_local[object->number]) continue;
            replacer->is_local[object->number] = can_do_without(user, input_index, object);
            replacer->loads[object->number] += is_load(user);
        }
    }
}

static bool find_local_objects(Replacer *replacer) {
    IrGraph *graph = replacer->graph;
    IrNodes candidates = {0};
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (is_candidate(node)) VECTOR_PUSH(graph->arena, candidates, node);
    if (candidates.count == 0) return false;

    replacer->is_local = ARENA_ARRAY(graph->arena, bool, graph->node_count);
    replacer->loads = ARENA_ARRAY(graph->arena, uint32_t, graph->node_count);
    VECTOR_EACH(object, candidates)
        replacer->is_local[object->number] = true;
    VECTOR_EACH(block, graph->blocks) {
        judge_uses(replacer, block->phis);
        judge_uses(replacer, block->nodes);
    }

    uint64_t work = 0;
    bool found = false;
    VECTOR_EACH(object, candidates) {
        if (!replacer->is_local[object->number]) continue;
        work += (uint64_t)replacer->loads[object->number] * graph->blocks.count;
        found |= replacer->is_local[object->number] = work <= MOST_BLOCKS_SEARCHED;
    }
    return found;
}

/* ---- The values of slots, found on demand as Braun and others do for variables ---- */

static Slot slot_of(const IrNode *access) {
    uint32_t member = access->element ? access->element : (uint32_t)opt_input(access, 1)->bits;
    return (Slot){ir_unrefined(access->inputs.items[0]), member, kind_widened(access->access)};
}

static MapKey key_of(Slot slot, const IrBlock *block) {
    return (MapKey){(uint64_t)slot.object->number << 32 | slot.member, block->number};
}

static IrNode *open_phi(Replacer *replacer, Slot slot, IrBlock *block) {
    IrGraph *graph = replacer->graph;
    IrNode *phi = ir_node_new(graph, &(IrNode){.op = IR_PHI, .kind = slot.kind}, NULL, 0);
    ir_append(graph, block, phi);
    map_put(graph->arena, &replacer->entering, key_of(slot, block), phi);
    VECTOR_PUSH(graph->arena, replacer->open_phis, (OpenPhi){slot, phi});
    return phi;
}

/* The value before the block's own stores. The allocation dominates the block, so every way back
 * ends there. */
static IrNode *value_before(Replacer *replacer, Slot slot, IrBlock *block) {
    while (block != slot.object->block) {
        if (block->predecessors.count > 1) {
            IrNode *phi = map_get(&replacer->entering, key_of(slot, block));
            return phi ? phi : open_phi(replacer, slot, block);
        }
        block = block->predecessors.items[0];
        IrNode *value = map_get(&replacer->stored, key_of(slot, block));
        if (value) return value;
    }
    return ir_constant(replacer->graph, slot.kind, 0);
}

static void close_phis(Replacer *replacer) {
    VECTOR_EACH(open, replacer->open_phis) {
        VECTOR_EACH(from, open.phi->block->predecessors) {
            IrNode *value = map_get(&replacer->stored, key_of(open.slot, from));
            VECTOR_PUSH(replacer->graph->arena, open.phi->inputs,
                        value ? value : value_before(replacer, open.slot, from));
        }
    }
}

/* ---- Rewriting ---- */

static bool is_local(const Replacer *replacer, const IrNode *user, uint32_t index) {
    const IrNode *object = ir_unrefined(user->inputs.items[index]);
    return (object->op == IR_NEW || object->op == IR_NEW_ARRAY) &&
           replacer->is_local[object->number];
}

static void rewrite_access(Replacer *replacer, IrNode *node) {
    IrGraph *graph = replacer->graph;
    MapKey key = key_of(slot_of(node), node->block);
    if (!is_load(node)) {
        map_put(graph->arena, &replacer->stored, key, VECTOR_LAST(node->inputs));
        ir_replace(node, ir_constant(graph, KIND_VOID, 0));
    } else if (map_get(&replacer->stored, key)) {
        opt_forward_stored(graph, node, map_get(&replacer->stored, key));
    } else {
        VECTOR_PUSH(graph->arena, replacer->open_loads, node);
    }
}

/* No other value can be a local object, since it is never stored or merged. */
static void rewrite_comparison(IrGraph *graph, IrNode *node) {
    bool is_same = ir_unrefined(node->inputs.items[0]) == ir_unrefined(node->inputs.items[1]);
    ir_replace(node, ir_constant(graph, KIND_INT, is_same == (node->bits == IR_EQUAL)));
}

static void rewrite_node(Replacer *replacer, IrNode *node) {
    if (node->inputs.count == 0 || node->op == IR_REFINE) return;
    if (node->op == IR_COMPARE) {
        if (is_local(replacer, node, 0) || is_local(replacer, node, 1))
            rewrite_comparison(replacer->graph, node);
    } else if (!is_local(replacer, node, 0)) {
        return;
    } else if (!node->access) { /* it locks, unlocks or freezes */
        ir_replace(node, ir_constant(replacer->graph, KIND_VOID, 0));
    } else {
        rewrite_access(replacer, node);
    }
}

/* The allocations are then unused, and go when the graph is cleaned. */
static bool replace_once(IrGraph *graph) {
    Replacer replacer = {.graph = graph};
    if (!find_local_objects(&replacer)) return false;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            rewrite_node(&replacer, node);
    VECTOR_EACH(load, replacer.open_loads)
        opt_forward_stored(graph, load, value_before(&replacer, slot_of(load), load->block));
    close_phis(&replacer);
    opt_settle(graph);
    return true;
}

bool opt_replace_scalars(Optimizer *optimizer) {
    uint32_t rounds = 0;
    while (rounds < MOST_ROUNDS && replace_once(optimizer->graph))
        rounds++;
    return rounds > 0;
}
