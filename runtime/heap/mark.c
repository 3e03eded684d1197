/* Marks the old generation. A work item is the place of an object that had no mark when it was
 * found, and may have one by now. The leader starts alone, as in evacuate.c. */
#include "runtime/heap/mark.h"

#include "runtime/heap/bitmap.h"
#include "runtime/heap/large.h"
#include "runtime/heap/references.h"
#include "runtime/heap/work.h"
#include "runtime/status.h"

static bool clears_soft_now;

/* ---- Scanning ---- */

HEAP_INLINE void push_target(Ref *slot, void *stack) {
    size_t offset = ref_offset(*slot);
    uint64_t marks = __atomic_load_n(&heap.live[card_of(offset)], __ATOMIC_RELAXED);
    work_push_if(stack, offset, (offset >= heap.old.begin) & !(marks & bitmap_bit(offset)));
}

static void trace_slot(Ref *slot, void *stack) {
    work_reserve(stack, 1);
    push_target(slot, stack);
}

__attribute__((noinline)) static void discover(WorkStack *stack, Ref reference) {
    Tracer tracer = {.trace = trace_slot, .context = stack, .clears_soft = clears_soft_now};
    references_discover(reference, &tracer);
}

__attribute__((noinline)) static void keep_class(WorkStack *stack, Ref object) {
    trace_slot(&aotc_types[object_header(object)->type].class_object, stack);
}

HEAP_INLINE void scan(WorkStack *stack, Ref object) {
    uint32_t type = object_header(object)->type;
    if (type_is_late(type)) WORK_CALL(keep_class, stack, object);
    if (references_include(type))
        WORK_CALL(discover, stack, object);
    else
        work_scan(stack, object, &aotc_types[type], RANGE_OF_ALL, push_target);
}

/* ---- Marking ---- */

/* Returns the bits as they were. */
HEAP_INLINE uint64_t add_marks(size_t card, uint64_t bits, bool is_parallel) {
    uint64_t *marks = &heap.live[card], before = __atomic_load_n(marks, __ATOMIC_RELAXED);
    if (is_parallel)
        return before & bits ? before : __atomic_fetch_or(marks, bits, __ATOMIC_RELAXED);
    *marks = before | bits;
    return before;
}

/* False if the object was marked already. */
HEAP_INLINE bool mark(Ref object, bool is_parallel) {
    if (large_holds(ref_offset(object))) {
        uint32_t *status = &object_header(object)->status;
        return !(__atomic_fetch_or(status, STATUS_KEPT, __ATOMIC_RELAXED) & STATUS_KEPT);
    }
    Range range = object_range(object);
    size_t card = card_of(range.begin), last = card_of(range.end - 1);
    uint64_t head = ~bitmap_bits_before(range.begin), tail = bitmap_bits_through(range.end - 1);
    if (add_marks(card, card == last ? head & tail : head, is_parallel) & bitmap_bit(range.begin))
        return false;
    while (card++ < last)
        add_marks(card, card == last ? tail : UINT64_MAX, is_parallel);
    return true;
}

HEAP_INLINE bool step(unsigned worker, bool is_parallel) {
    WorkStack stack = *work_stack(worker);
    WorkQueue queue = {.items = (WorkItem[WORK_QUEUE_SIZE]){0}};
    for (WorkItem item; work_next(&stack, &queue, &item, push_target, object_prefetch);)
        if (mark(ref_at_offset(item), is_parallel)) scan(&stack, ref_at_offset(item));
    *work_stack(worker) = stack;
    return stack.top > stack.bottom;
}

static bool step_alone(unsigned worker) {
    return step(worker, false);
}

static bool step_in_crew(unsigned worker) {
    return step(worker, true);
}

/* ---- The leader ---- */

static void drain(void *unused) {
    (void)unused;
    if (work_alone(step_alone, true)) work_share(step_in_crew);
}

static bool is_reached(Ref object, void *unused) {
    (void)unused;
    size_t offset = ref_offset(object);
    if (large_holds(offset)) return object_header(object)->status & STATUS_KEPT;
    return offset < heap.old.begin || bitmap_test(heap.live, offset);
}

void mark_root(Ref object) {
    trace_slot(&object, work_stack(CREW_LEADER));
}

void mark_finish(bool clears_soft) {
    WorkStack *stack = work_stack(CREW_LEADER);
    clears_soft_now = clears_soft;
    for (size_t i = 0; i < heap.pinned.count; i++)
        scan(stack, ref_at_offset(heap.pinned.items[i].begin));
    drain(NULL);
    references_process(&(Tracer){trace_slot, drain, is_reached, stack, clears_soft});
    late_types_sweep(is_reached);
}
