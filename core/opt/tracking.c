/* A memory is a short list of contents, which never change, so that its copies can share them. */
#include "opt/tracking.h"

#include "ir/fold.h"

enum { MOST_OBJECTS = 160, MOST_SLOTS = 32 };

typedef struct {
    uint32_t id;
    bool is_immutable;
    OptKnown value;
} Slot;

typedef struct OptContents {
    const OptObject *object;
    bool is_private; /* and then a member without a slot is zero */
    float leaked;    /* the heat of the places that have let it out */
    VECTOR(Slot) slots;
} Contents;

static bool is_null(OptKnown value) {
    return value.is_constant && value.bits == 0;
}

OptKnown opt_known_union(const IrOracle *oracle, OptKnown first, OptKnown second) {
    OptKnown both = {.origin = first.origin < second.origin ? first.origin : second.origin};
    both.is_constant = first.is_constant && second.is_constant && first.bits == second.bits;
    both.bits = both.is_constant ? first.bits : 0;
    both.object = first.object == second.object ? first.object : NULL;
    both.stamp = ir_stamp_union(oracle, is_null(first) ? second.stamp : first.stamp,
                                is_null(second) ? first.stamp : second.stamp);
    both.stamp.non_null &= !is_null(first) && !is_null(second);
    return both;
}

/* ---- Contents ---- */

/* The newest objects are the busiest. */
static const Contents **find(const OptMemory *memory, const OptObject *object) {
    for (uint32_t index = object ? memory->objects.count : 0; index-- > 0;)
        if (memory->objects.items[index]->object == object) return &memory->objects.items[index];
    return NULL;
}

/* Puts a copy in the place of the contents, with no slots and room for one more than they had. */
static Contents *renew(const OptMemory *memory, const Contents **place) {
    Contents *contents = arena_copy(memory->arena, *place, sizeof *contents);
    contents->slots.capacity = contents->slots.count + 1;
    contents->slots.items = ARENA_ARRAY(memory->arena, Slot, contents->slots.capacity);
    contents->slots.count = 0;
    *place = contents;
    return contents;
}

static bool read_slot(const Contents *contents, uint32_t id, OptKnown *value) {
    VECTOR_EACH(slot, contents->slots) {
        if (slot.id != id) continue;
        *value = slot.value;
        return true;
    }
    *value = (OptKnown){.is_constant = contents->is_private, .origin = contents->object->depth};
    return contents->is_private;
}

OptMemory opt_memory_copy(const OptMemory *memory) {
    OptMemory copy = {.arena = memory->arena};
    VECTOR_RESERVE(copy.arena, copy.objects, memory->objects.count);
    VECTOR_EACH(contents, memory->objects)
        copy.objects.items[copy.objects.count++] = contents;
    return copy;
}

void opt_memory_add(OptMemory *memory, const OptObject *object, bool will_escape) {
    if (memory->objects.count == MOST_OBJECTS) memory->objects.count = 0;
    Contents *contents = ARENA_NEW(memory->arena, Contents);
    *contents = (Contents){
        .object = object, .is_private = !object->is_box, .leaked = will_escape ? object->heat : 0};
    VECTOR_PUSH(memory->arena, memory->objects, contents);
}

static bool is_local(const Contents *contents) {
    return contents->leaked < contents->object->heat / 2;
}

bool opt_memory_is_local(const OptMemory *memory, const OptObject *object) {
    const Contents **place = find(memory, object);
    return place && is_local(*place);
}

/* ---- Accesses ---- */

bool opt_memory_load(const OptMemory *memory, OptMember member, OptKnown *value) {
    const Contents **place = find(memory, member.object);
    return place && read_slot(*place, member.id, value);
}

/* True when that is news. */
static bool release(OptMemory *memory, const OptObject *object, float heat) {
    const Contents **place = find(memory, object);
    if (!place || (!(*place)->is_private && (*place)->leaked >= heat)) return false;
    const Contents *old = *place;
    Contents *contents = renew(memory, place);
    contents->is_private = false;
    if (contents->leaked < heat) contents->leaked = heat;
    VECTOR_EACH(slot, old->slots)
        if (slot.is_immutable) VECTOR_PUSH(memory->arena, contents->slots, slot);
    VECTOR_EACH(slot, old->slots)
        release(memory, slot.value.object, heat);
    return true;
}

void opt_memory_release(OptMemory *memory, const OptObject *object, float heat) {
    release(memory, object, heat);
}

void opt_memory_store(OptMemory *memory, OptMember member, OptKnown value, float heat) {
    const Contents **place = find(memory, member.object);
    if (place && (*place)->slots.count >= MOST_SLOTS) release(memory, member.object, 0);
    if (!place || !(*place)->is_private)
        release(memory, value.object, place && is_local(*place) ? 0 : heat);
    if (!place || !((*place)->is_private || member.is_immutable)) return;

    const Contents *old = *place;
    Contents *contents = renew(memory, place);
    VECTOR_EACH(slot, old->slots)
        if (slot.id != member.id) VECTOR_PUSH(memory->arena, contents->slots, slot);
    if (contents->slots.count < MOST_SLOTS)
        VECTOR_PUSH(memory->arena, contents->slots, (Slot){member.id, member.is_immutable, value});
}

/* ---- Merging ---- */

/* The other memory's contents for the same object, which are mostly at the same index; or NULL. */
static const Contents *counterpart(const OptMemory *other, const Contents *own, uint32_t index) {
    if (index < other->objects.count && other->objects.items[index]->object == own->object)
        return other->objects.items[index];
    const Contents **place = find(other, own->object);
    return place ? *place : NULL;
}

/* Releases what the merged memory could not follow. True when there was any. */
static bool reconcile(OptMemory *memory, const OptMemory *other) {
    bool changed = false;
    VECTOR_EACH(own, memory->objects) {
        const Contents *theirs = counterpart(other, own, own_index);
        if (!theirs || theirs == own || !own->is_private) continue;
        if (!theirs->is_private) changed |= release(memory, own->object, 0);
        VECTOR_EACH(slot, own->slots) {
            OptKnown value;
            read_slot(theirs, slot.id, &value);
            if (value.object != slot.value.object) changed |= release(memory, slot.value.object, 0);
        }
    }
    return changed;
}

static bool has_slot(const Contents *contents, uint32_t id) {
    VECTOR_EACH(slot, contents->slots)
        if (slot.id == id) return true;
    return false;
}

static void merge_slots(const IrOracle *oracle, Arena *arena, Contents *merged, const Contents *own,
                        const Contents *theirs) {
    VECTOR_EACH(slot, own->slots) {
        OptKnown value;
        if (has_slot(merged, slot.id) || !read_slot(theirs, slot.id, &value)) continue;
        slot.value = opt_known_union(oracle, slot.value, value);
        VECTOR_PUSH(arena, merged->slots, slot);
    }
}

void opt_memory_merge(const IrOracle *oracle, OptMemory *memory, OptMemory *other) {
    while (reconcile(memory, other) || reconcile(other, memory)) {
    }
    uint32_t kept = 0;
    VECTOR_EACH(own, memory->objects) {
        const Contents *theirs = counterpart(other, own, own_index);
        if (!theirs) continue;
        const Contents **place = &memory->objects.items[kept++];
        *place = own;
        if (theirs == own) continue;
        Contents *merged = renew(memory, place);
        if (merged->leaked < theirs->leaked) merged->leaked = theirs->leaked;
        merge_slots(oracle, memory->arena, merged, own, theirs);
        merge_slots(oracle, memory->arena, merged, theirs, own);
    }
    memory->objects.count = kept;
}
