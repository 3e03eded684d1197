/* Partial escape analysis, after Stadler, Würthinger and Mössenböck.
 *
 * An object starts *virtual*: it is only the values of its members, and its locking goes. It is
 * *materialised*, by an allocation and stores, just where something needs it, which may be on a
 * rare path or nowhere. Small arrays that are indexed by constants count as objects, and so do
 * boxes.
 *
 *     Key key = new Key(x, y);                   if (x == last.x && y == last.y)
 *     if (key.x == last.x && key.y == last.y)        return cached;
 *         return cached;                    =>   Key key = new Key(x, y);
 *     last = key;                                last = key;
 *
 * At the allocation, the state becomes {key: x, y}. The loads are answered from it. The store to
 * `last` is the first use that needs an address, so the allocation is put there, and a hit in the
 * cache allocates nothing.
 *
 * A run goes through the graph once, assuming that no loop changes or needs a virtual object, and
 * only notes its edits. When it meets a wrong assumption, or a place where nothing may be
 * allocated, it adds a *constraint*, and another run follows. Constraints only accumulate, so the
 * runs come to an end. */
#include "opt/escape/escape.h"

#include "ir/fold.h"
#include "opt/edit.h"
#include "opt/passes.h"
#include "opt/tradeoff.h"

enum {
    LONGEST_ARRAY = 16,
    MOST_LIVE_OBJECTS = 64,
    MOST_RUNS = 16,
    MOST_MATERIALIZATIONS_WHEN_HOT = 12
};
enum { MOST_HELD_BY_LOCAL = 16 };
/* Of the time that an object was allocated before: more is not worth more code. */
#define MOST_COST 0.8F

/* ---- Nodes ---- */

static void remove_node(Escape *escape, IrNode *node, IrNode *value) {
    if (!value) value = ir_constant(escape->graph, node->kind, 0);
    escape_add_edit(escape, (EscapeEdit){.kind = EDIT_REPLACE, .node = node, .value = value});
}

static EscapeValue value_of(const Escape *escape, IrNode *node) {
    Candidate *object = escape_alias(escape, node);
    return (EscapeValue){object ? NULL : node, object};
}

/* NULL unless the node's input is a virtual object. */
static EscapeState *virtual_input(const Escape *escape, const EscapePlace *place,
                                  const IrNode *node, uint32_t index) {
    if (index >= node->inputs.count) return NULL;
    EscapeState *state =
        escape_state(&place->heap, escape_alias(escape, node->inputs.items[index]));
    return state && !state->materialized ? state : NULL;
}

static bool start_object(Escape *escape, EscapePlace *place, IrNode *node) {
    Candidate *object = escape->by_origin[node->number];
    if (!object || object->is_pinned || place->heap.count >= MOST_LIVE_OBJECTS) return false;
    object->allocation = node;
    escape_add_alias(escape, node, object);
    EscapeState state = {.object = object};
    if (node->op == IR_CALL) {
        IrNode *value = node->inputs.items[0];
        escape_store(escape, &state, (EscapeSlot){0, value->kind, {.node = value}});
    }
    VECTOR_PUSH(escape->graph->arena, place->heap, state);
    return true;
}

/* False for an access that does not fit the object, or whose index is not known. */
static bool name_slot(const IrNode *access, const IrNode *allocation, EscapeSlot *slot) {
    int64_t index;
    *slot = (EscapeSlot){.member = access->element, .access = access->access};
    if (allocation->op == IR_CALL) {
        *slot = (EscapeSlot){.access = allocation->inputs.items[0]->kind};
        return access->op == IR_LOAD_FIELD && access->kind == slot->access;
    }
    if (access->element) return allocation->op == IR_NEW;
    if (allocation->op != IR_NEW_ARRAY || !ir_is_constant(access->inputs.items[1], &index))
        return false;
    slot->member = (uint32_t)index;
    return index >= 0 && index < allocation->inputs.items[0]->bits;
}

/* What the object has ordered, by a final or a volatile field or by its lock, must be seen by any
 * thread that comes to see it. A loop may lead from here to a place where it has been made. */
static void freeze(Escape *escape, Candidate *object) {
    escape->run.must_rerun |= !object->is_frozen && object->materializations > 0;
    object->is_frozen = true;
}

static void list_materialized_referents(Escape *escape, const EscapeHeap *heap, EscapeValue value,
                                        IrNodes *referents) {
    const EscapeState *state = escape_state(heap, value.object);
    IrNode *materialized = state ? state->materialized : value.node;
    int64_t bits;
    if (materialized && materialized->kind == KIND_REFERENCE &&
        !ir_is_constant(materialized, &bits))
        VECTOR_PUSH(escape->graph->arena, *referents, materialized);
    if (materialized || !state) return;
    assert(value.object);
    if (value.object->mark == escape->mark) return;
    value.object->mark = escape->mark;
    value.object->is_held = true;
    VECTOR_EACH(slot, state->slots)
        list_materialized_referents(escape, heap, slot.value, referents);
}

/* Nothing can see the death of a virtual object, so a local holds the materialised ones that it
 * leads to. If that comes to be untrue, by a store or by its being materialised, the object is
 * pinned. */
static bool absorb_hold(Escape *escape, EscapePlace *place, IrNode *node) {
    IrNodes held = {0};
    bool has_virtual = false;
    escape->mark++;
    VECTOR_EACH(input, node->inputs) {
        has_virtual |= virtual_input(escape, place, node, input_index) != NULL;
        list_materialized_referents(escape, &place->heap, value_of(escape, input), &held);
    }
    if (!has_virtual || held.count > MOST_HELD_BY_LOCAL) return false;
    if (held.count == 0)
        VECTOR_PUSH(escape->graph->arena, held, ir_constant(escape->graph, KIND_REFERENCE, 0));
    VECTOR_PUSH(escape->graph->arena, place->code,
                ir_node_new(escape->graph, node, held.items, held.count));
    remove_node(escape, node, NULL);
    return true;
}

static bool absorb_access(Escape *escape, EscapeState *state, IrNode *node) {
    EscapeSlot slot;
    if (!name_slot(node, state->object->allocation, &slot)) return false;
    if (node->kind == KIND_VOID) {
        slot.value = value_of(escape, VECTOR_LAST(node->inputs));
        if (state->object->is_held && node->access == KIND_REFERENCE)
            escape_pin(escape, state->object);
        escape_store(escape, state, slot);
        if (node->order != AOTC_PLAIN) freeze(escape, state->object);
        remove_node(escape, node, NULL);
        return true;
    }
    EscapeValue value = escape_load(escape, state, slot);
    if (value.object)
        escape_add_alias(escape, node, value.object);
    else
        escape_add_edit(escape,
                        (EscapeEdit){.kind = EDIT_FORWARD, .node = node, .value = value.node});
    escape->run.has_removed_work = true;
    return true;
}

/* Asks the folding rules, as if the node's objects were fresh from their allocations. */
static bool absorb_question(Escape *escape, IrNode *node) {
    IrNode *probe = ir_node_new(escape->graph, node, node->inputs.items, node->inputs.count);
    VECTOR_EACH(input, node->inputs) {
        const Candidate *object = escape_alias(escape, input);
        if (object) probe->inputs.items[input_index] = (IrNode *)object->allocation;
    }
    int64_t bits;
    IrNode *answer = ir_fold(escape->graph, probe);
    if (!ir_is_constant(answer, &bits)) return false;
    remove_node(escape, node, answer);
    return escape->run.has_removed_work = true;
}

static void use_input(Escape *escape, EscapePlace *place, IrNode *node, uint32_t index) {
    Candidate *object = escape_alias(escape, node->inputs.items[index]);
    if (!object) return;
    escape_materialize(escape, place, object);
    IrNode *materialized = escape_state(&place->heap, object)->materialized;
    escape_add_edit(escape, (EscapeEdit){EDIT_INPUT, node, materialized, index, NULL});
}

static bool is_virtual_box(const EscapeState *state) {
    return state && state->object->allocation->op == IR_CALL;
}

/* Nothing else can be a virtual object, unless that is a box of a small number. */
static bool absorb_comparison(Escape *escape, EscapePlace *place, IrNode *node) {
    const EscapeState *left = virtual_input(escape, place, node, 0);
    const EscapeState *right = virtual_input(escape, place, node, 1);
    if (!left && !right) return false;
    if (left == right || (left && !is_virtual_box(left)) || (right && !is_virtual_box(right))) {
        bool holds = (left == right) == (node->bits == IR_EQUAL);
        remove_node(escape, node, ir_constant(escape->graph, KIND_INT, holds));
        return escape->run.has_removed_work = true;
    }
    uint32_t index = left ? 0 : 1;
    const EscapeState *box = left ? left : right;
    if (!escape_alias(escape, node->inputs.items[!index]) && absorb_question(escape, node))
        return true;
    use_input(escape, place, node, !index);
    if (box->materialized) return false;
    box->object->is_compared = true;
    escape_add_edit(escape, (EscapeEdit){EDIT_COMPARE_BOX, node, box->slots.items[0].value.node,
                                         index, box->object->allocation});
    return escape->run.has_removed_work = true;
}

/* A refine that contradicts its object is on a dead path, which must not add to its members. */
static bool absorb_refine(Escape *escape, IrNode *node) {
    Candidate *object = escape_alias(escape, node->inputs.items[0]);
    IrId type = object ? object->allocation->stamp.type : 0;
    if (!object ||
        (node->stamp.type && !IR_ASK(escape->graph->oracle, is_subtype, type, node->stamp.type)))
        return false;
    escape_add_alias(escape, node, object);
    return true;
}

/* A box may be a shared one, which other threads can lock. */
static bool absorb_locking(Escape *escape, EscapeState *state, IrNode *node) {
    if (is_virtual_box(state) || (node->op == IR_MONITOR_EXIT && state->locks == 0)) return false;
    freeze(escape, state->object);
    state->locks += node->op == IR_MONITOR_ENTER ? 1 : -1;
    remove_node(escape, node, NULL);
    return escape->run.has_removed_work = true;
}

/* True when the node needs no object to be materialised. */
static bool absorb(Escape *escape, EscapePlace *place, IrNode *node) {
    EscapeState *state = virtual_input(escape, place, node, 0);
    switch (node->op) {
    case IR_NEW:
    case IR_NEW_ARRAY:
    case IR_CALL: return start_object(escape, place, node);
    case IR_REFINE: return absorb_refine(escape, node);
    case IR_COMPARE: return absorb_comparison(escape, place, node);
    case IR_LOAD_FIELD:
    case IR_LOAD_ELEMENT:
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: return state && absorb_access(escape, state, node);
    case IR_HOLD_LOCAL: return absorb_hold(escape, place, node);
    case IR_MONITOR_ENTER:
    case IR_MONITOR_EXIT: return state && absorb_locking(escape, state, node);
    case IR_FREEZE:
        if (!state) return false;
        remove_node(escape, node, NULL);
        freeze(escape, state->object);
        return true;
    default:
        return opt_only_inspects(node) && (state || virtual_input(escape, place, node, 1)) &&
               absorb_question(escape, node);
    }
}

static void materialize_before_try(Escape *escape, EscapePlace *place) {
    VECTOR_EACH(state, place->heap)
        if (map_get(&escape->materialized_before_try, MAP_KEY(place->block, state.object)))
            escape_materialize(escape, place, state.object);
}

static void visit_node(Escape *escape, EscapePlace *place, IrNode *node) {
    place->position = node->position;
    if (place->heap.count > 0)
        place->kind = node->covered                               ? PLACE_TRIED
                      : escape_is_guarded(escape, node->position) ? PLACE_GUARDED
                                                                  : PLACE_OPEN;
    if (node->covered) materialize_before_try(escape, place);
    if (!absorb(escape, place, node))
        for (uint32_t index = 0; index < node->inputs.count; index++)
            use_input(escape, place, node, index);
    VECTOR_PUSH(escape->graph->arena, place->code, node);
}

/* ---- Runs ---- */

static void visit_block(Escape *escape, IrBlock *block) {
    EscapePlace *place = &escape->run.ends[block->number];
    *place = (EscapePlace){.heap = escape_merge(escape, block),
                           .block = block,
                           .heat = escape->heats.of_block[block->number]};
    VECTOR_RESERVE(escape->graph->arena, place->code, block->nodes.count);
    VECTOR_EACH(node, block->nodes)
        visit_node(escape, place, node);
}

/* An object that is materialised about as often as before is only worth moving to one place. And a
 * loop's phi that is materialised in most trips would only put each allocation off by a trip. */
static bool is_profitable(const Escape *escape, const Candidate *object) {
    const IrBlock *block = object->origin->block;
    float heat = escape->heats.of_block[block->number];
    const IrLoop *loop = escape->heats.loops.of_block[block->number];
    if (object->origin->op == IR_PHI && loop && loop->header == block && object->cost > heat / 2)
        return false;
    if (object->is_held && object->materializations > 0) return false;
    if (object->materializations + object->is_compared <= 1) return true;
    uint32_t most = opt_tradeoff(escape->graph, heat) >= OPT_TRADEOFF_IN_LOOP
                        ? MOST_MATERIALIZATIONS_WHEN_HOT
                        : 1;
    return object->materializations <= most && object->cost <= heat * MOST_COST;
}

static void start_run(Escape *escape) {
    Arena *arena = escape->graph->arena;
    uint32_t block_count = escape->graph->blocks.count;
    escape->run = (EscapeRun){.aliases = ARENA_ARRAY(arena, Candidate *, escape->node_count),
                              .ends = ARENA_ARRAY(arena, EscapePlace, block_count),
                              .headers = ARENA_ARRAY(arena, EscapeHeap, block_count)};
    VECTOR_EACH(object, escape->candidates) {
        object->allocation = NULL;
        object->aliases.count = object->materializations = 0;
        object->cost = 0;
        object->is_compared = object->is_held = false;
    }
}

/* True when it has added no constraint. */
static bool run(Escape *escape) {
    start_run(escape);
    VECTOR_EACH(block, escape->graph->blocks)
        visit_block(escape, block);
    VECTOR_EACH(loop, escape->heats.loops.all)
        VECTOR_EACH(from, loop->header->predecessors)
            if (ir_is_back_edge(from, loop->header))
                escape_close_loop(escape, loop->header, from_index);
    if (escape->run.must_rerun) return false;
    VECTOR_EACH(object, escape->candidates) {
        if (!object->allocation) continue;
        if (!is_profitable(escape, object)) escape_pin(escape, object);
        escape->run.has_removed_work |= object->materializations == 0;
    }
    return !escape->run.must_rerun;
}

/* ---- Candidates ---- */

static bool is_candidate(const IrGraph *graph, const IrNode *node) {
    int64_t length;
    if (node->op == IR_NEW_ARRAY)
        return ir_is_constant(opt_input(node, 0), &length) && length >= 0 &&
               length <= LONGEST_ARRAY;
    return node->op == IR_NEW ||
           (ir_is_boxing(graph, node) && node->stamp.exact && node->bits != IR_LAST_RESORT);
}

static void add_candidate(Escape *escape, IrNode *origin) {
    Candidate *object = ARENA_NEW(escape->graph->arena, Candidate);
    *object = (Candidate){.origin = origin, .was_covered = origin->covered};
    escape->by_origin[origin->number] = object;
    VECTOR_PUSH(escape->graph->arena, escape->candidates, object);
}

static bool passes_on_input(const IrNode *node) {
    return node->op == IR_REFINE || node->op == IR_LOAD_FIELD || node->op == IR_LOAD_ELEMENT;
}

/* Returns, by node number, whether a value may be one of them. */
static const bool *find_candidates(Escape *escape) {
    bool *may_be = ARENA_ARRAY(escape->graph->arena, bool, escape->node_count);
    VECTOR_EACH(block, escape->graph->blocks) {
        VECTOR_EACH(phi, block->phis) {
            VECTOR_EACH(input, phi->inputs)
                may_be[phi->number] |= may_be[input->number];
            if (may_be[phi->number]) add_candidate(escape, phi);
        }
        VECTOR_EACH(node, block->nodes) {
            if (node->kind != KIND_REFERENCE) continue;
            if (is_candidate(escape->graph, node)) add_candidate(escape, node);
            may_be[node->number] = escape->by_origin[node->number] ||
                                   (passes_on_input(node) && may_be[node->inputs.items[0]->number]);
        }
    }
    return may_be;
}

bool opt_remove_allocations(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Escape escape = {.graph = graph,
                     .node_count = graph->node_count,
                     .by_origin = ARENA_ARRAY(graph->arena, Candidate *, graph->node_count)};
    const bool *may_be_candidate = find_candidates(&escape);
    if (escape.candidates.count == 0) return false;
    escape.heats = ir_heats(graph, opt_entry_heat(graph));
    VECTOR_EACH(loop, escape.heats.loops.all)
        if (loop->is_irreducible) return false;
    escape.liveness = ir_liveness(graph, may_be_candidate);

    bool is_settled = false;
    for (uint32_t count = 0; count < MOST_RUNS && !is_settled; count++)
        is_settled = run(&escape);
    if (is_settled) escape_apply(&escape);
    opt_settle(graph);
    return is_settled && escape.run.has_removed_work;
}
