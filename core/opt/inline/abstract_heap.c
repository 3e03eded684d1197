/* What the inliner knows of objects' fields as it evaluates a callee.
 *
 * A heap is a short list of objects' states, which never change, so that its copies can share them.
 */
#include "opt/inline/abstract_heap.h"

#include "ir/fold.h"

enum { MOST_OBJECTS = 160, MOST_SLOTS = 32 };

typedef struct {
    uint32_t id;
    bool is_immutable;
    AbstractValue value;
} Slot;

typedef struct ObjectState {
    const AbstractObject *object;
    bool is_private;   /* and then a member without a slot is zero */
    float escape_heat; /* the heat of the places where it escapes */
    VECTOR(Slot) slots;
} ObjectState;

static bool is_null(AbstractValue value) {
    return value.is_constant && value.bits == 0;
}

AbstractValue abstract_value_join(const IrOracle *oracle, AbstractValue first,
                                  AbstractValue second) {
    AbstractValue both = {.origin = first.origin < second.origin ? first.origin : second.origin};
    both.is_constant = first.is_constant && second.is_constant && first.bits == second.bits;
    both.bits = both.is_constant ? first.bits : 0;
    both.object = first.object == second.object ? first.object : NULL;
    both.stamp = ir_stamp_union(oracle, is_null(first) ? second.stamp : first.stamp,
                                is_null(second) ? first.stamp : second.stamp);
    both.stamp.non_null &= !is_null(first) && !is_null(second);
    return both;
}

/* ---- States ---- */

/* The newest objects are the busiest. */
static const ObjectState **find(const AbstractHeap *memory, const AbstractObject *object) {
    for (uint32_t index = object ? memory->objects.count : 0; index-- > 0;)
        if (memory->objects.items[index]->object == object) return &memory->objects.items[index];
    return NULL;
}

/* Puts a copy in the place of the state, with no slots and capacity for one more than it had. */
static ObjectState *renew(const AbstractHeap *memory, const ObjectState **place) {
    ObjectState *state = arena_copy(memory->arena, *place, sizeof *state);
    state->slots.capacity = state->slots.count + 1;
    state->slots.items = ARENA_ARRAY(memory->arena, Slot, state->slots.capacity);
    state->slots.count = 0;
    *place = state;
    return state;
}

static bool read_slot(const ObjectState *state, uint32_t id, AbstractValue *value) {
    VECTOR_EACH(slot, state->slots) {
        if (slot.id != id) continue;
        *value = slot.value;
        return true;
    }
    *value = (AbstractValue){.is_constant = state->is_private, .origin = state->object->depth};
    return state->is_private;
}

AbstractHeap abstract_heap_copy(const AbstractHeap *memory) {
    AbstractHeap copy = {.arena = memory->arena};
    VECTOR_RESERVE(copy.arena, copy.objects, memory->objects.count);
    VECTOR_EACH(state, memory->objects)
        copy.objects.items[copy.objects.count++] = state;
    return copy;
}

void abstract_heap_add(AbstractHeap *memory, const AbstractObject *object, bool will_escape) {
    if (memory->objects.count == MOST_OBJECTS) memory->objects.count = 0;
    ObjectState *state = ARENA_NEW(memory->arena, ObjectState);
    *state = (ObjectState){.object = object,
                           .is_private = !object->is_box,
                           .escape_heat = will_escape ? object->heat : 0};
    VECTOR_PUSH(memory->arena, memory->objects, state);
}

static bool is_local(const ObjectState *state) {
    return state->escape_heat < state->object->heat / 2;
}

bool abstract_heap_is_local(const AbstractHeap *memory, const AbstractObject *object) {
    const ObjectState **place = find(memory, object);
    return place && is_local(*place);
}

/* ---- Accesses ---- */

bool abstract_heap_load(const AbstractHeap *memory, AbstractMember member, AbstractValue *value) {
    const ObjectState **place = find(memory, member.object);
    return place && read_slot(*place, member.id, value);
}

/* False when it had escaped already. */
static bool release(AbstractHeap *memory, const AbstractObject *object, float heat) {
    const ObjectState **place = find(memory, object);
    if (!place || (!(*place)->is_private && (*place)->escape_heat >= heat)) return false;
    const ObjectState *old = *place;
    ObjectState *state = renew(memory, place);
    state->is_private = false;
    if (state->escape_heat < heat) state->escape_heat = heat;
    VECTOR_EACH(slot, old->slots)
        if (slot.is_immutable) VECTOR_PUSH(memory->arena, state->slots, slot);
    VECTOR_EACH(slot, old->slots)
        release(memory, slot.value.object, heat);
    return true;
}

void abstract_heap_escape(AbstractHeap *memory, const AbstractObject *object, float heat) {
    release(memory, object, heat);
}

void abstract_heap_store(AbstractHeap *memory, AbstractMember member, AbstractValue value,
                         float heat) {
    const ObjectState **place = find(memory, member.object);
    if (place && (*place)->slots.count >= MOST_SLOTS) release(memory, member.object, 0);
    if (!place || !(*place)->is_private)
        release(memory, value.object, place && is_local(*place) ? 0 : heat);
    if (!place || !((*place)->is_private || member.is_immutable)) return;

    const ObjectState *old = *place;
    ObjectState *state = renew(memory, place);
    VECTOR_EACH(slot, old->slots)
        if (slot.id != member.id) VECTOR_PUSH(memory->arena, state->slots, slot);
    if (state->slots.count < MOST_SLOTS)
        VECTOR_PUSH(memory->arena, state->slots, (Slot){member.id, member.is_immutable, value});
}

/* ---- Merging ---- */

/* The other heap's state for the same object, which are mostly at the same index; or NULL. */
static const ObjectState *counterpart(const AbstractHeap *other, const ObjectState *own,
                                      uint32_t index) {
    if (index < other->objects.count && other->objects.items[index]->object == own->object)
        return other->objects.items[index];
    const ObjectState **place = find(other, own->object);
    return place ? *place : NULL;
}

/* Releases what the merged memory could not follow. True when there was any. */
static bool reconcile(AbstractHeap *memory, const AbstractHeap *other) {
    bool changed = false;
    VECTOR_EACH(own, memory->objects) {
        const ObjectState *theirs = counterpart(other, own, own_index);
        if (!theirs || theirs == own || !own->is_private) continue;
        if (!theirs->is_private) changed |= release(memory, own->object, 0);
        VECTOR_EACH(slot, own->slots) {
            AbstractValue value;
            read_slot(theirs, slot.id, &value);
            if (value.object != slot.value.object) changed |= release(memory, slot.value.object, 0);
        }
    }
    return changed;
}

static bool has_slot(const ObjectState *state, uint32_t id) {
    VECTOR_EACH(slot, state->slots)
        if (slot.id == id) return true;
    return false;
}

static void merge_slots(const IrOracle *oracle, Arena *arena, ObjectState *merged,
                        const ObjectState *own, const ObjectState *theirs) {
    VECTOR_EACH(slot, own->slots) {
        AbstractValue value;
        if (has_slot(merged, slot.id) || !read_slot(theirs, slot.id, &value)) continue;
        slot.value = abstract_value_join(oracle, slot.value, value);
        VECTOR_PUSH(arena, merged->slots, slot);
    }
}

void abstract_heap_merge(const IrOracle *oracle, AbstractHeap *memory, AbstractHeap *other) {
    while (reconcile(memory, other) || reconcile(other, memory)) {
    }
    uint32_t kept = 0;
    VECTOR_EACH(own, memory->objects) {
        const ObjectState *theirs = counterpart(other, own, own_index);
        if (!theirs) continue;
        const ObjectState **place = &memory->objects.items[kept++];
        *place = own;
        if (theirs == own) continue;
        ObjectState *merged = renew(memory, place);
        if (merged->escape_heat < theirs->escape_heat) merged->escape_heat = theirs->escape_heat;
        merge_slots(oracle, memory->arena, merged, own, theirs);
        merge_slots(oracle, memory->arena, merged, theirs, own);
    }
    memory->objects.count = kept;
}
