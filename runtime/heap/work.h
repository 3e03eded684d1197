/* What a tracer has yet to visit: a stack for each worker, and the sharing of them. */
#ifndef AOTC_RUNTIME_HEAP_WORK_H
#define AOTC_RUNTIME_HEAP_WORK_H

#include "runtime/heap/crew.h"
#include "runtime/heap/objects.h"

/* A place in the heap, whose meaning is the tracer's; or a slice of an array's elements, which has
 * their count above its place. */
typedef uint64_t WorkItem;

enum {
    WORK_COUNT_SHIFT = 40,
    /* A longer array waits as a slice, so that it neither swells a stack nor falls to one worker.
     */
    WORK_SHORT_SLICE = 64,
    /* A worker looks up after this many items. */
    WORK_STEP = 512,
    WORK_QUEUE_SIZE = 16,
};

/* A loop works on a copy, which the C compiler keeps in registers. */
typedef struct {
    WorkItem *bottom, *top, *limit;
} WorkStack;

/* Calls a function that is not inlined, without giving it the address of that copy. */
#define WORK_CALL(function, stack, argument)                                                       \
    do {                                                                                           \
        WorkStack work_spilled = *(stack);                                                         \
        function(&work_spilled, argument);                                                         \
        *(stack) = work_spilled;                                                                   \
    } while (0)

void work_grow(WorkStack *stack, size_t more);

HEAP_INLINE void work_reserve(WorkStack *stack, size_t more) {
    if (__builtin_expect((size_t)(stack->limit - stack->top) < more, 0))
        WORK_CALL(work_grow, stack, more);
}

/* Into reserved room. Whether a reference is of interest is too hard to predict for a branch. */
HEAP_INLINE void work_push_if(WorkStack *stack, WorkItem item, bool is_wanted) {
    *stack->top = item;
    stack->top += is_wanted;
}

static inline bool work_is_slice(WorkItem item) {
    return item >> WORK_COUNT_SHIFT != 0;
}

void work_push_slices(WorkStack *stack, Range elements);

/* These two call `push` with the stack and a slot, and it may push one item. */

/* The last element goes first, so that they come off in order. */
HEAP_INLINE void work_scan_elements(WorkStack *stack, Range elements, SlotVisitor *push) {
    if (range_size(elements) > WORK_SHORT_SLICE * sizeof(Ref)) {
        WORK_CALL(work_push_slices, stack, elements);
        return;
    }
    work_reserve(stack, WORK_SHORT_SLICE);
    for (size_t offset = elements.end; offset > elements.begin;)
        push((Ref *)(aotc_heap_base + (offset -= sizeof(Ref))), stack);
}

HEAP_INLINE void work_scan(WorkStack *stack, Ref object, const TypeRecord *type, Range window,
                           SlotVisitor *push) {
    if (type->shape == SHAPE_INSTANCE) {
        work_reserve(stack, type->size / sizeof(Ref));
        instance_visit(object, type, push, stack);
    } else if (type->shape == SHAPE_REFERENCE_ARRAY) {
        work_scan_elements(stack, array_elements_in(object, window), push);
    }
}

/* Halves a slice until its first part is short, and returns that. The rest goes on the stack. */
HEAP_INLINE Range work_split(WorkStack *stack, WorkItem slice) {
    size_t begin = slice & (((WorkItem)1 << WORK_COUNT_SHIFT) - 1);
    size_t count = slice >> WORK_COUNT_SHIFT;
    work_reserve(stack, 64 - WORK_COUNT_SHIFT);
    while (count > WORK_SHORT_SLICE) {
        size_t rest = count / 2;
        count -= rest;
        *stack->top++ = (begin + count * sizeof(Ref)) | rest << WORK_COUNT_SHIFT;
    }
    return (Range){begin, begin + count * sizeof(Ref)};
}

/* Items wait here between the stack and their visit, while the processor fetches their objects.
 * That also lets it work on several visits at once, since none depends on the one before. */
typedef struct {
    unsigned head, tail;
    WorkItem *items; /* WORK_QUEUE_SIZE of them */
} WorkQueue;

/* Gives the next item of a step, or returns false at its end. Slices go to `push`, and `fetch`
 * hears of each other item as it joins the queue. */
HEAP_INLINE bool work_next(WorkStack *stack, WorkQueue *queue, WorkItem *next, SlotVisitor *push,
                           void (*fetch)(WorkItem item)) {
    while (queue->tail - queue->head < WORK_QUEUE_SIZE && queue->tail < WORK_STEP &&
           stack->top > stack->bottom) {
        WorkItem item = *--stack->top;
        if (__builtin_expect(work_is_slice(item), 0)) {
            work_scan_elements(stack, work_split(stack, item), push);
        } else {
            fetch(item);
            queue->items[queue->tail++ % WORK_QUEUE_SIZE] = item;
        }
    }
    if (queue->head == queue->tail) return false;
    *next = queue->items[queue->head++ % WORK_QUEUE_SIZE];
    return true;
}

/* Each worker's stack lasts from one collection to the next. */
WorkStack *work_stack(unsigned worker);
/* Frees what the stacks have grown to. They are empty. */
void work_release(void);

/* Takes at most WORK_STEP items from the worker's stack. False when it has nothing more to do. */
typedef bool WorkStep(unsigned worker);

/* Runs the leader's steps. Returns false when they are done, and true, if it may, once they have
 * proved many and slow enough to be worth sharing. */
bool work_alone(WorkStep *step, bool may_share);
/* Runs steps on the whole crew, and moves items from busy workers to idle ones, until none is left.
 */
void work_share(WorkStep *step);

#endif
