/* The states of the objects that escape analysis follows, and how a virtual one is materialised. */
#include "opt/escape/escape.h"

/* ---- States ---- */

Candidate *escape_alias(const Escape *escape, const IrNode *node) {
    return node->number < escape->node_count ? escape->run.aliases[node->number] : NULL;
}

void escape_add_alias(Escape *escape, IrNode *node, Candidate *object) {
    escape->run.aliases[node->number] = object;
    VECTOR_PUSH(escape->graph->arena, object->aliases, node);
}

EscapeState *escape_state(const EscapeHeap *heap, const Candidate *object) {
    for (uint32_t index = object ? heap->count : 0; index-- > 0;)
        if (heap->items[index].object == object) return &heap->items[index];
    return NULL;
}

EscapeHeap escape_copy_heap(const Escape *escape, EscapeHeap heap) {
    if (heap.count == 0) return (EscapeHeap){0};
    return (EscapeHeap){
        arena_copy(escape->graph->arena, heap.items, heap.count * sizeof(EscapeState)), heap.count,
        heap.count};
}

EscapeValue escape_load(Escape *escape, const EscapeState *state, EscapeSlot slot) {
    VECTOR_EACH(known, state->slots)
        if (known.member == slot.member) return known.value;
    return (EscapeValue){.node = ir_constant(escape->graph, kind_widened(slot.access), 0)};
}

void escape_store(Escape *escape, EscapeState *state, EscapeSlot slot) {
    EscapeSlots slots = {ARENA_ARRAY(escape->graph->arena, EscapeSlot, state->slots.count + 1), 0,
                         state->slots.count + 1};
    VECTOR_EACH(known, state->slots)
        if (known.member != slot.member) slots.items[slots.count++] = known;
    slots.items[slots.count++] = slot;
    state->slots = slots;
}

/* ---- Constraints and edits ---- */

void escape_pin(Escape *escape, Candidate *object) {
    object->is_pinned = escape->run.must_rerun = true;
}

bool escape_constrain(Escape *escape, Map *constraints, const IrBlock *block, Candidate *object) {
    if (map_get(constraints, MAP_KEY(block, object))) return false;
    map_put(escape->graph->arena, constraints, MAP_KEY(block, object), object);
    return escape->run.must_rerun = true;
}

void escape_add_edit(Escape *escape, EscapeEdit edit) {
    VECTOR_PUSH(escape->graph->arena, escape->run.edits, edit);
}

/* ---- Where an object may be made ---- */

bool escape_is_guarded(const Escape *escape, uint32_t position) {
    const IrPosition *positions = escape->graph->positions.items;
    for (; position != IR_NO_CALLER; position = positions[position].caller)
        if (positions[position].is_guarded) return true;
    return false;
}

/* An allocation can fail, and a `finally` or a lock's release must then not be skipped. The try
 * just before has an edge to its handler, so the object is made there if it is older. */
static void avoid_place(Escape *escape, const EscapePlace *place, Candidate *object) {
    const IrBlock *before = place->block->number ? place->block->predecessors.items[0] : NULL;
    bool follows_try = place->kind == PLACE_GUARDED && before &&
                       ir_terminator(before)->op == IR_TRY &&
                       before->successors.items[0] == place->block;
    if (!follows_try || object->origin == before->nodes.items[before->nodes.count - 2] ||
        !escape_state(&escape->run.ends[before->number].heap, object))
        escape_pin(escape, object);
    else
        escape_constrain(escape, &escape->materialized_before_try, before, object);
}

/* ---- Making objects ---- */

/* A store that must wait for its value, which holds the object in turn. */
typedef struct {
    IrNode *holder;
    EscapeSlot slot;
} LateStore;

typedef struct {
    Escape *escape;
    EscapePlace *place;
    VECTOR(LateStore) late;
    VECTOR(const Candidate *) open;
    IrNode *frozen;
} Maker;

static IrNode *emit(const Maker *maker, IrNode shape, IrNode *const *inputs, uint32_t count) {
    IrGraph *graph = maker->escape->graph;
    IrNode *node = ir_node_new(graph, &shape, inputs, count);
    VECTOR_PUSH(graph->arena, maker->place->code, node);
    return node;
}

static void emit_store(Maker *maker, IrNode *holder, EscapeSlot slot) {
    IrGraph *graph = maker->escape->graph;
    IrNode *value = slot.value.node;
    if (!value) value = escape_state(&maker->place->heap, slot.value.object)->materialized;
    if (!value) VECTOR_PUSH(graph->arena, maker->late, (LateStore){holder, slot});
    if (!value || (value->op == IR_CONSTANT && value->bits == 0)) return;
    IrNode shape = {.op = holder->op == IR_NEW ? IR_STORE_FIELD : IR_STORE_ELEMENT,
                    .kind = KIND_VOID,
                    .access = slot.access,
                    .element = holder->op == IR_NEW ? slot.member : 0,
                    .position = maker->place->position};
    if (holder->op == IR_NEW)
        emit(maker, shape, (IrNode *[]){holder, value}, 2);
    else
        emit(maker, shape, (IrNode *[]){holder, ir_constant(graph, KIND_INT, slot.member), value},
             3);
}

static bool is_open(const Maker *maker, const Candidate *object) {
    VECTOR_EACH(open, maker->open)
        if (open == object) return true;
    return false;
}

/* What an object holds is made first, so that it is still the newest when it is filled, and its
 * stores need no card marks. */
static void make(Maker *maker, Candidate *object) {
    EscapePlace *place = maker->place;
    EscapeState *state = escape_state(&place->heap, object);
    if (!state || state->materialized || is_open(maker, object)) return;
    VECTOR_PUSH(maker->escape->graph->arena, maker->open, object);
    VECTOR_EACH(slot, state->slots)
        make(maker, slot.value.object);
    if (state->locks > 0 || (object->was_covered && place->kind == PLACE_OPEN))
        escape_pin(maker->escape, object);
    object->materializations++;
    object->cost += place->heat;

    IrNode shape = *object->allocation;
    shape.covered = place->kind == PLACE_TRIED;
    state->tried_in = shape.covered ? place->block : NULL;
    if (shape.op == IR_CALL) {
        state->materialized = emit(maker, shape, &state->slots.items[0].value.node, 1);
    } else {
        state->materialized = emit(maker, shape, shape.inputs.items, shape.inputs.count);
        VECTOR_EACH(slot, state->slots)
            emit_store(maker, state->materialized, slot);
    }
    state->slots = (EscapeSlots){0};
    if (object->is_frozen) maker->frozen = state->materialized;
}

bool escape_materialize(Escape *escape, EscapePlace *place, Candidate *object) {
    const EscapeState *state = escape_state(&place->heap, object);
    if (!state || state->materialized) return false;
    if (place->kind == PLACE_GUARDED || place->kind == PLACE_BARRED)
        avoid_place(escape, place, object);
    Maker maker = {.escape = escape, .place = place};
    make(&maker, object);
    VECTOR_EACH(store, maker.late)
        emit_store(&maker, store.holder, store.slot);
    IrNode fence = {.op = IR_FREEZE, .kind = KIND_VOID, .order = AOTC_RELEASE};
    fence.position = place->position;
    if (maker.frozen) emit(&maker, fence, &maker.frozen, 1);
    return true;
}
