/* Carries the objects of escape analysis through merges and round loops.
 *
 * An object stays virtual if it is so on every edge, and its members get phis. Otherwise it is made
 * materialised on the edges where it is not yet, unless nothing will use it again. */
#include "opt/escape/escape.h"

typedef struct {
    Escape *escape;
    IrBlock *block;
    bool is_header;
    VECTOR(EscapeEdge *) edges; /* those being merged */
    VECTOR(Candidate *) live;
} Merge;

/* ---- Edges ---- */

static bool is_repeated(const IrBlock *from, const IrBlock *to) {
    uint32_t count = 0;
    VECTOR_EACH(successor, from->successors)
        count += successor == to;
    return count > 1;
}

static EscapeEdge *open_edge(Escape *escape, IrBlock *to, uint32_t index) {
    IrBlock *from = to->predecessors.items[index];
    const IrNode *exit = ir_terminator(from);
    EscapeEdge *edge = ARENA_NEW(escape->graph->arena, EscapeEdge);
    *edge = (EscapeEdge){to, index, escape->run.ends[from->number]};
    EscapePlace *place = &edge->place;
    place->code = (IrNodes){0};
    if (place->heap.count == 0) return edge;

    place->heap = escape_copy_heap(escape, place->heap);
    bool is_guarded = escape_is_guarded(escape, exit->position) ||
                      escape_is_guarded(escape, to->nodes.items[0]->position);
    if (exit->op == IR_GOTO) {
        place->kind = is_guarded ? PLACE_GUARDED : PLACE_OPEN;
    } else {
        bool can_split = exit->op == IR_IF && !is_guarded && !is_repeated(from, to);
        place->kind = can_split ? PLACE_OPEN : PLACE_BARRED;
        place->heat *= ir_chance(&escape->heats, from, from->successors.items[0] != to);
    }
    VECTOR_PUSH(escape->graph->arena, escape->run.edges, edge);
    return edge;
}

static bool is_own_phi(const Merge *merge, const Candidate *object) {
    return object->origin->op == IR_PHI && object->origin->block == merge->block;
}

/* The state, on the edge, of what becomes the object. It may be NULL on a back edge. */
static EscapeState *state_on(const Merge *merge, const EscapeEdge *edge, const Candidate *object) {
    if (is_own_phi(merge, object))
        object = escape_alias(merge->escape, object->origin->inputs.items[edge->index]);
    return escape_state(&edge->place.heap, object);
}

/* What is allocated under a try does not exist when that allocation fails. */
static IrNode *node_on(const Merge *merge, const EscapeEdge *edge, EscapeValue value) {
    if (!value.object) return value.node;
    const EscapeState *state = escape_state(&edge->place.heap, value.object);
    if (state->tried_in == edge->place.block && merge->block->nodes.items[0]->op == IR_CATCH)
        escape_pin(merge->escape, value.object);
    return state->materialized;
}

static bool is_same(EscapeValue first, EscapeValue second) {
    return first.node == second.node && first.object == second.object;
}

static bool has_member(EscapeSlots slots, uint32_t member) {
    VECTOR_EACH(slot, slots)
        if (slot.member == member) return true;
    return false;
}

static void add_members(Arena *arena, EscapeSlots *members, EscapeSlots slots) {
    VECTOR_EACH(slot, slots)
        if (!has_member(*members, slot.member)) VECTOR_PUSH(arena, *members, slot);
}

/* Each member that is set on some edge, with its value if all agree on it, or else with none. */
static EscapeSlots compare_slots(const Merge *merge, const Candidate *object) {
    Escape *escape = merge->escape;
    EscapeSlots first = state_on(merge, merge->edges.items[0], object)->slots, members = {0};
    bool is_shared = !merge->is_header;
    VECTOR_EACH(edge, merge->edges)
        is_shared &= state_on(merge, edge, object)->slots.items == first.items;
    if (is_shared) return first;

    VECTOR_EACH(edge, merge->edges)
        add_members(escape->graph->arena, &members, state_on(merge, edge, object)->slots);
    if (merge->is_header) add_members(escape->graph->arena, &members, object->varying);
    VECTOR_EACH(member, members) {
        bool agree = !merge->is_header || !has_member(object->varying, member.member);
        VECTOR_EACH(edge, merge->edges)
            agree &=
                is_same(escape_load(escape, state_on(merge, edge, object), member), member.value);
        if (!agree) members.items[member_index].value = (EscapeValue){0};
    }
    return members;
}

static bool is_agreed(EscapeSlot slot) {
    return slot.value.node || slot.value.object;
}

/* ---- Phis ---- */

static bool is_alike(const IrNode *first, const IrNode *second) {
    return first->op == second->op && first->element == second->element &&
           (first->op != IR_NEW_ARRAY || first->inputs.items[0] == second->inputs.items[0]);
}

/* The object that a phi has on every edge, or a candidate of its own if those may be merged. */
static Candidate *classify_phi(const Merge *merge, const IrNode *phi) {
    Candidate *own = merge->escape->by_origin[phi->number], *first = NULL;
    bool is_one = !merge->is_header, are_alike = own && !own->is_pinned;
    VECTOR_EACH(edge, merge->edges) {
        Candidate *object = escape_alias(merge->escape, phi->inputs.items[edge->index]);
        if (!object) return NULL;
        if (!first) first = object;
        is_one &= object == first;
        are_alike &= is_alike(object->allocation, first->allocation);
    }
    if (!first || is_one || !are_alike) return is_one ? first : NULL;
    own->allocation = first->allocation;
    return own;
}

static Candidate *own_object(const Merge *merge, const IrNode *phi) {
    Candidate *object = escape_alias(merge->escape, phi);
    return object && object->origin == phi ? object : NULL;
}

/* Whether the phi can take over its input on this edge, which nothing else may then have. */
static bool can_take_over(const Merge *merge, const EscapeEdge *edge, const Candidate *object) {
    const EscapeState *source = state_on(merge, edge, object);
    if (!source || source->materialized || source->locks > 0 ||
        !is_alike(source->object->allocation, object->allocation))
        return false;
    if (source->object->mark == merge->escape->mark && !is_own_phi(merge, source->object))
        return false;
    VECTOR_EACH(phi, merge->block->phis)
        if (phi != object->origin && own_object(merge, phi) &&
            escape_alias(merge->escape, phi->inputs.items[edge->index]) == source->object)
            return false;
    return true;
}

static void inherit(Escape *escape, Candidate *object, const Candidate *source, bool is_late) {
    bool is_new =
        (source->is_frozen && !object->is_frozen) || (source->was_covered && !object->was_covered);
    object->is_held |= source->is_held;
    object->is_frozen |= source->is_frozen;
    object->was_covered |= source->was_covered;
    escape->run.must_rerun |= is_new && is_late;
}

static bool demote_a_phi(const Merge *merge) {
    VECTOR_EACH(phi, merge->block->phis) {
        Candidate *object = own_object(merge, phi);
        VECTOR_EACH(edge, merge->edges) {
            if (!object || can_take_over(merge, edge, object)) continue;
            merge->escape->run.aliases[phi->number] = NULL;
            object->allocation = NULL;
            return true;
        }
    }
    return false;
}

static bool realize_phi_inputs(const Merge *merge, EscapeEdge *edge) {
    bool changed = false;
    VECTOR_EACH(phi, merge->block->phis)
        if (!escape_alias(merge->escape, phi))
            changed |=
                escape_materialize(merge->escape, &edge->place,
                                   escape_alias(merge->escape, phi->inputs.items[edge->index]));
    return changed;
}

static void rewrite_phi_inputs(const Merge *merge, const EscapeEdge *edge) {
    VECTOR_EACH(phi, merge->block->phis) {
        Candidate *object = escape_alias(merge->escape, phi->inputs.items[edge->index]);
        if (!object || escape_alias(merge->escape, phi)) continue;
        IrNode *materialized = node_on(merge, edge, (EscapeValue){.object = object});
        escape_add_edit(merge->escape,
                        (EscapeEdit){EDIT_INPUT, phi, materialized, edge->index, NULL});
    }
}

/* Its inputs are for the caller to fill in. */
static IrNode *new_phi(const Merge *merge, Kind kind) {
    IrGraph *graph = merge->escape->graph;
    IrNode *phi = ir_node_new(graph, &(IrNode){.op = IR_PHI, .kind = kind}, NULL, 0);
    uint32_t count = merge->block->predecessors.count;
    phi->inputs = (IrNodes){ARENA_ARRAY(graph->arena, IrNode *, count), count, count};
    phi->block = merge->block;
    VECTOR_PUSH(graph->arena, merge->escape->run.phis, phi);
    return phi;
}

/* ---- Forward edges ---- */

static void add_live(Merge *merge, Candidate *object) {
    if (!object || object->mark == merge->escape->mark) return;
    object->mark = merge->escape->mark;
    VECTOR_PUSH(merge->escape->graph->arena, merge->live, object);
}

static bool is_named_later(const Merge *merge, const Candidate *object) {
    VECTOR_EACH(alias, object->aliases)
        if (ir_is_live_into(merge->escape->liveness, alias, merge->block)) return true;
    return false;
}

static bool must_be_real(const Merge *merge, const Candidate *object) {
    VECTOR_EACH(edge, merge->edges)
        if (state_on(merge, edge, object)->materialized) return true;
    return map_get(&merge->escape->materialized_before_loop, MAP_KEY(merge->block, object)) != NULL;
}

static void find_live_objects(Merge *merge) {
    merge->escape->mark++;
    merge->live.count = 0;
    VECTOR_EACH(state, merge->edges.items[0]->place.heap)
        if (is_named_later(merge, state.object)) add_live(merge, state.object);
    VECTOR_EACH(phi, merge->block->phis)
        add_live(merge, escape_alias(merge->escape, phi));
    VECTOR_EACH(object, merge->live) {
        EscapeSlots slots = compare_slots(merge, object);
        VECTOR_EACH(slot, slots)
            add_live(merge, slot.value.object);
    }
}

static bool realize_differences(const Merge *merge, Candidate *object) {
    bool is_real = must_be_real(merge, object), changed = false;
    EscapeSlots slots = is_real ? (EscapeSlots){0} : compare_slots(merge, object);
    VECTOR_EACH(edge, merge->edges) {
        if (is_real) changed |= escape_materialize(merge->escape, &edge->place, object);
        VECTOR_EACH(slot, slots) {
            if (is_agreed(slot)) continue;
            EscapeValue value = escape_load(merge->escape, state_on(merge, edge, object), slot);
            changed |= escape_materialize(merge->escape, &edge->place, value.object);
        }
    }
    return changed;
}

/* True when the edges could not yet be merged. */
static bool reconcile(Merge *merge) {
    find_live_objects(merge);
    if (demote_a_phi(merge)) return true;
    bool changed = false;
    VECTOR_EACH(edge, merge->edges)
        changed |= realize_phi_inputs(merge, edge);
    VECTOR_EACH(object, merge->live)
        changed |= realize_differences(merge, object);
    return changed;
}

static IrNode *merge_real(const Merge *merge, Candidate *object) {
    IrNode *first = state_on(merge, merge->edges.items[0], object)->materialized;
    bool agree = true;
    VECTOR_EACH(edge, merge->edges)
        agree &= node_on(merge, edge, (EscapeValue){.object = object}) == first;
    if (agree) return first;
    IrNode *phi = new_phi(merge, KIND_REFERENCE);
    for (uint32_t index = 0; index < phi->inputs.count; index++)
        phi->inputs.items[index] = phi;
    VECTOR_EACH(edge, merge->edges)
        phi->inputs.items[edge->index] = state_on(merge, edge, object)->materialized;
    return phi;
}

static void fill_phi(const Merge *merge, const EscapeEdge *edge, const Candidate *object,
                     EscapeSlot slot) {
    EscapeValue value = escape_load(merge->escape, state_on(merge, edge, object), slot);
    slot.value.node->inputs.items[edge->index] = node_on(merge, edge, value);
}

static EscapeState merge_object(const Merge *merge, Candidate *object) {
    const EscapeState *first = state_on(merge, merge->edges.items[0], object);
    if (first->materialized)
        return (EscapeState){.object = object, .materialized = merge_real(merge, object)};
    EscapeState state = {object, .locks = first->locks, .slots = compare_slots(merge, object)};
    VECTOR_EACH(edge, merge->edges) {
        const EscapeState *source = state_on(merge, edge, object);
        if (source->locks != state.locks) escape_pin(merge->escape, object);
        inherit(merge->escape, object, source->object, false);
    }
    VECTOR_EACH(slot, state.slots) {
        if (is_agreed(slot)) continue;
        slot.value.node = new_phi(merge, kind_widened(slot.access));
        state.slots.items[slot_index] = slot;
        VECTOR_EACH(edge, merge->edges)
            fill_phi(merge, edge, object, slot);
    }
    return state;
}

static bool has_objects_coming(const Escape *escape, const IrBlock *block) {
    VECTOR_EACH(from, block->predecessors)
        if (escape->run.ends[from->number].heap.count > 0) return true;
    return false;
}

EscapeHeap escape_merge(Escape *escape, IrBlock *block) {
    EscapeHeap heap = {0};
    if (!has_objects_coming(escape, block)) return heap;
    Arena *arena = escape->graph->arena;
    Merge merge = {.escape = escape, .block = block};
    VECTOR_EACH(from, block->predecessors) {
        merge.is_header |= ir_is_back_edge(from, block);
        if (!ir_is_back_edge(from, block))
            VECTOR_PUSH(arena, merge.edges, open_edge(escape, block, from_index));
    }
    VECTOR_EACH(phi, block->phis)
        escape->run.aliases[phi->number] = classify_phi(&merge, phi);
    while (reconcile(&merge)) {
    }

    VECTOR_EACH(phi, block->phis)
        if (escape_alias(escape, phi)) escape_add_alias(escape, phi, escape_alias(escape, phi));
    VECTOR_EACH(edge, merge.edges)
        rewrite_phi_inputs(&merge, edge);
    VECTOR_EACH(object, merge.live)
        VECTOR_PUSH(arena, heap, merge_object(&merge, object));
    if (merge.is_header) escape->run.headers[block->number] = escape_copy_heap(escape, heap);
    return heap;
}

/* ---- Back edges ---- */

/* Whether it is one that the merge at the top of the loop has made for a member. */
static bool is_open_phi(const Merge *merge, EscapeSlot slot) {
    const IrNode *node = slot.value.node;
    return node && node->op == IR_PHI && node->block == merge->block &&
           node->number >= merge->escape->node_count;
}

static void note_varying(Escape *escape, Candidate *object, EscapeSlot slot) {
    escape->run.must_rerun = true;
    if (!has_member(object->varying, slot.member))
        VECTOR_PUSH(escape->graph->arena, object->varying, slot);
}

static void check_slots(const Merge *merge, const EscapeEdge *edge, EscapeState assumed) {
    Escape *escape = merge->escape;
    const EscapeState *state = state_on(merge, edge, assumed.object);
    VECTOR_EACH(slot, assumed.slots) {
        if (is_open_phi(merge, slot))
            fill_phi(merge, edge, assumed.object, slot);
        else if (!is_same(escape_load(escape, state, slot), slot.value))
            note_varying(escape, assumed.object, slot);
    }
    VECTOR_EACH(slot, state->slots)
        if (!has_member(assumed.slots, slot.member)) note_varying(escape, assumed.object, slot);
}

/* An object is not on the edge when what held it has changed, or has been materialised. */
static void check_object(const Merge *merge, const EscapeEdge *edge, EscapeState assumed) {
    Escape *escape = merge->escape;
    Candidate *object = assumed.object;
    const EscapeState *state = state_on(merge, edge, object);
    if (is_own_phi(merge, object) ? !can_take_over(merge, edge, object)
                                  : state && state->locks != assumed.locks) {
        escape_pin(escape, object);
    } else if (!state || state->materialized) {
        escape_constrain(escape, &escape->materialized_before_loop, merge->block, object);
    } else {
        inherit(escape, object, state->object, true);
        check_slots(merge, edge, assumed);
    }
}

void escape_close_loop(Escape *escape, IrBlock *header, uint32_t index) {
    Merge merge = {.escape = escape, .block = header, .is_header = true};
    EscapeEdge *edge = open_edge(escape, header, index);
    EscapeHeap assumptions = escape->run.headers[header->number];
    realize_phi_inputs(&merge, edge);
    rewrite_phi_inputs(&merge, edge);
    escape->mark++;
    VECTOR_EACH(assumed, assumptions) {
        assumed.object->mark = escape->mark;
        const EscapeState *state = state_on(&merge, edge, assumed.object);
        VECTOR_EACH(slot, assumed.slots)
            if (state && is_open_phi(&merge, slot))
                escape_materialize(escape, &edge->place, escape_load(escape, state, slot).object);
    }
    VECTOR_EACH(assumed, assumptions)
        if (!assumed.materialized) check_object(&merge, edge, assumed);
}
