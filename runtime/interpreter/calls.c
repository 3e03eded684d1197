/* Moves arguments between the interpreter's slots and the C calling convention. */
#include "runtime/interpreter/calls.h"

#include "classes/kind.h"
#include "runtime/interpreter/execute.h"
#include "runtime/member_table.h"
#include "targets/foreign.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* ---- Selection ---- */

enum { SMALLEST_TABLE = 8 };

static void put_row(Dispatch *table, const void *key, LateMethod *target) {
    uint32_t index = calls_hash(key) & table->mask;
    while (table->rows[index].key)
        index = (index + 1) & table->mask;
    table->rows[index].target = target;
    atomic_store_explicit(&table->rows[index].key, key, memory_order_release);
    table->count++;
}

static Dispatch *grown(Dispatch *table) {
    uint32_t size = table ? 2 * (table->mask + 1) : SMALLEST_TABLE;
    Dispatch *larger = calloc(1, sizeof *larger + size * sizeof larger->rows[0]);
    if (!larger) arena_out_of_memory();
    *larger = (Dispatch){table, size - 1, 0};
    for (uint32_t i = 0; table && i <= table->mask; i++)
        if (table->rows[i].key) put_row(larger, table->rows[i].key, table->rows[i].target);
    return larger;
}

/* Both the key and the target are of the type's supertypes, so they outlive its table. */
static LateMethod *remember(uint32_t type, const void *key, int64_t selected) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    LateMethod *target = (LateMethod *)(intptr_t)selected;
    pthread_mutex_lock(&lock);
    Dispatch *table = late_types.links[type].dispatch;
    if (!table || 2 * table->count > table->mask) table = grown(table);
    put_row(table, key, target);
    late_types.links[type].dispatch = table;
    pthread_mutex_unlock(&lock);
    return target;
}

void calls_forget_dispatch(Dispatch *table) {
    for (Dispatch *next; table; table = next) {
        next = table->outgrown;
        free(table);
    }
}

LateMethod *calls_select(Ref receiver, const LateMethod *method) {
    uint32_t type = object_header(receiver)->type;
    LateMethod *known = calls_recall(type, method);
    return known ? known
                 : remember(type, method,
                            aotc_java_late_select(method->owner->type, (int32_t)method->number,
                                                  receiver));
}

static uint32_t owner_of_listed(uint32_t index) {
    uint32_t low = 0, high = aotc_member_class_count;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        *(aotc_member_classes[middle].first_member <= index ? &low : &high) = middle;
    }
    return aotc_member_classes[low].type;
}

/* Without a receiver, type 0 remembers the answer. */
static LateMethod *select_listed(Ref receiver, uint32_t index) {
    uint32_t type = object_header(receiver)->type;
    const ListedMember *member = &aotc_members[index];
    LateMethod *known = late_types.links ? calls_recall(type, member) : NULL;
    return known
               ? known
               : remember(type, member,
                          aotc_java_late_select(owner_of_listed(index), member->number, receiver));
}

/* ---- Registers and the stack ---- */

typedef struct {
    ForeignFrame *frame;
    uint32_t integers, floats, words;
} Places;

static uint64_t *next_place(Places *places, char kind) {
    bool is_real = kind_is_floating((Kind)kind);
    if (is_real && places->floats < COUNT_OF(places->frame->floats))
        return &places->frame->floats[places->floats++];
    if ((!is_real || FOREIGN_FLOATS_BORROW) && places->integers < FOREIGN_INTEGER_COUNT)
        return &places->frame->integers[places->integers++];
    return &places->frame->stack[places->words++];
}

static size_t width_of(char kind) {
    return kind_size((Kind)kind) == sizeof(int64_t) ? 2 : 1;
}

/* Fills the upper half as every target's registers may have it, and as a Slot must. */
static Slot widened(char kind, uint64_t bits) {
    switch (kind) {
    case KIND_FLOAT: return (Slot)(bits | ~(uint64_t)UINT32_MAX);
    case KIND_BOOLEAN:
    case KIND_BYTE: return (int8_t)bits;
    case KIND_CHAR: return (uint16_t)bits;
    case KIND_SHORT: return (int16_t)bits;
    default: return width_of(kind) == 2 ? (Slot)bits : (int32_t)bits;
    }
}

static Slot call_with_frame(const LateMethod *method, const Slot *arguments) {
    uint64_t words[sizeof(ForeignFrame) / sizeof(uint64_t) + method->argument_slots + 1];
    Places places = {.frame = (ForeignFrame *)words};
    for (const char *kind = method->shape + 1; *kind; arguments += width_of(*kind++))
        *next_place(&places, *kind) = (uint64_t)widened(*kind, (uint64_t)*arguments);
    places.frame->stack_count = places.words + places.words % 2;
    foreign_call(places.frame, (intptr_t)method->entry);
    return widened(method->shape[0],
                   *next_place(&(Places){.frame = places.frame}, method->shape[0]));
}

void aotc_late_arrange(Ref kinds, Ref values, Ref frame) {
    Places places = {.frame = array_data(frame)};
    const uint64_t *value = array_data(values);
    for (const char *kind = array_data(kinds); *kind; kind++)
        *next_place(&places, *kind) = (uint64_t)widened(*kind, *value++);
    places.frame->stack_count = places.words + places.words % 2;
}

Slot calls_run_outside(const LateMethod *method, const Slot *arguments) {
    Slot result = 0;
    if (method->routine >= 0) {
        aotc_java_late_run(late_object(late_mirror(method), method->routine), (intptr_t)arguments,
                           (intptr_t)&result);
    } else if (method->takes_only_words) {
        result = ((Slot(*)(Slot, Slot, Slot, Slot, Slot, Slot))method->entry)(
            arguments[0], arguments[1], arguments[2], arguments[3], arguments[4], arguments[5]);
    } else {
        return call_with_frame(method, arguments);
    }
    return widened(method->shape[0], (uint64_t)result);
}

/* ---- From compiled code ---- */

__asm__(FOREIGN_FUNCTION(LAYOUT_LATE_ENTRY, FOREIGN_ENTRY(FOREIGN_JUST "calls_receive")));

void late_entry(void) __asm__(LAYOUT_LATE_ENTRY);

intptr_t aotc_find_target(Ref receiver, const int32_t *row, uint32_t member) {
    uint32_t type = object_header(receiver)->type;
    if (!type_is_late(type)) return (intptr_t)row + row[type];
    aotc_thread.late_callee = member;
    return (intptr_t)late_entry;
}

/* Its callers need not check the stack, and a late type may have inherited their own code. */
void calls_receive(ForeignFrame *frame) {
    uint32_t callee = aotc_thread.late_callee;
    if ((uintptr_t)frame < aotc_thread.stack_limit) aotc_stack_check_failed();
    Ref receiver = callee & LAYOUT_LATE_EXACT ? REF_NULL : slot_reference((Slot)frame->integers[0]);
    LateMethod *method = select_listed(receiver, callee & ~LAYOUT_LATE_EXACT);

    Slot arguments[method->argument_slots + CALLS_WORD_COUNT], *next = arguments;
    Places places = {.frame = frame};
    for (const char *kind = method->shape + 1; *kind; next += width_of(*kind++))
        *next = widened(*kind, *next_place(&places, *kind));
    Slot result = execute_call(method, arguments);
    frame->integers[0] = frame->floats[0] = (uint64_t)widened(method->shape[0], (uint64_t)result);
}

/* ---- From reflection ---- */

/* A box has one field, and is padded to a whole word. */
static inline Slot unboxed(char kind, Ref argument) {
    if (kind == KIND_REFERENCE) return slot_of_reference(argument);
    const void *value = object_field(argument, sizeof(ObjectHeader));
    return kind == KIND_INT ? *(const int32_t *)value : widened(kind, *(const uint64_t *)value);
}

__attribute__((noinline)) static Slot invoke_any(LateMethod *method, Ref receiver,
                                                 const Ref *arguments) {
    Slot slots[method->argument_slots + CALLS_WORD_COUNT], *next = slots;
    memset(slots, 0, CALLS_WORD_COUNT * sizeof(Slot));
    bool has_receiver = !(method->flags & METHOD_IS_STATIC);
    if (has_receiver) *next++ = slot_of_reference(receiver);
    for (const char *kind = method->shape + 1 + has_receiver; *kind; next += width_of(*kind++))
        *next = unboxed(*kind, *arguments++);
    return method->entry ? calls_run_outside(method, slots) : execute_call(method, slots);
}

/* Getters and setters are most of what reflection calls. */
static inline bool is_like_accessor(const LateMethod *method) {
    return method->entry && method->takes_only_words && method->argument_slots <= 2 &&
           !(method->flags & METHOD_IS_STATIC);
}

/* Only the bits of the result's own size count. */
__attribute__((always_inline)) static inline Slot invoke(LateMethod *method, bool dispatches,
                                                         Ref receiver, Ref array, int32_t first) {
    if (dispatches) {
        LateMethod *known = calls_recall(object_header(receiver)->type, method);
        method = known ? known : calls_select(receiver, method);
    }
    const Ref *arguments = (const Ref *)array_data(array) + first;
    if (!is_like_accessor(method)) return invoke_any(method, receiver, arguments);
    Slot value = method->argument_slots == 2 ? unboxed(method->shape[2], arguments[0]) : 0;
    return ((Slot(*)(Slot, Slot))method->entry)(slot_of_reference(receiver), value);
}

int64_t aotc_late_invoke(int64_t handle, int32_t dispatches, Ref receiver, Ref arguments,
                         int32_t first) {
    return invoke((LateMethod *)(intptr_t)handle, dispatches, receiver, arguments, first);
}

Ref aotc_late_invoke_for_object(int64_t handle, int32_t dispatches, Ref receiver, Ref arguments,
                                int32_t first) {
    LateMethod *method = (LateMethod *)(intptr_t)handle;
    Slot result = invoke(method, dispatches, receiver, arguments, first);
    return method->shape[0] == KIND_VOID ? REF_NULL : slot_reference(result);
}
