/* Finds the roots: precisely in statics and in the threads' records, conservatively on stacks. */
#include "runtime/heap/roots.h"

#include "runtime/heap/large.h"
#include "runtime/heap/out_of_memory.h"
#include "runtime/heap/references.h"
#include "runtime/threads/thread.h"

void roots_visit_precise(SlotVisitor *visit, void *context) {
    visit(&out_of_memory_spare, context);
    references_visit_roots(visit, context);
    for (uint32_t i = 0; i < aotc_static_reference_count; i++)
        visit(&aotc_static_references[i], context);
    for (Thread *thread = thread_list(); thread; thread = thread->next) {
        visit(&thread->starting_object, context);
        for (size_t i = 0; i < thread->monitors.count; i++)
            visit(&thread->monitors.items[i].object, context);
        if (!thread->context) continue;
        visit(&thread->context->exception, context);
        visit(&thread->context->java_thread, context);
    }
}

typedef struct {
    size_t floor;
    void (*pin)(Ref object, void *context);
    void *context;
} StackScan;

static Ref find_object(size_t offset) {
    if (large_holds(offset)) return large_find(offset);
    if (offset >= heap.old.begin) return space_find(&heap.old, offset);
    if (offset >= heap.eden.end) return space_find(&heap.survivors[1], offset);
    return space_find(offset >= heap.eden.begin ? &heap.eden : &heap.survivors[0], offset);
}

HEAP_INLINE void consider(const StackScan *scan, size_t offset) {
    if (offset - scan->floor >= heap.end - scan->floor) return;
    Ref object = find_object(offset);
    if (!ref_is_null(object)) scan->pin(object, scan->context);
}

/* A blocked thread goes on using the C frames at the top of its stack. Whatever is read there can
 * only pin more than is needed. */
__attribute__((no_sanitize("address", "thread"))) static void
scan_words(const StackScan *scan, const volatile uintptr_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uintptr_t word = words[i];
        if ((word ^ LAYOUT_LOOSE_HOLD) <= UINT32_MAX) {
            heap.has_loose_holds = true;
            if (heap.is_short_of_memory) continue;
            word ^= LAYOUT_LOOSE_HOLD;
        }
        consider(scan, word - (uintptr_t)aotc_heap_base);
        consider(scan, word);
        consider(scan, ref_offset((Ref){(uint32_t)word}));
        consider(scan, ref_offset((Ref){(uint32_t)(word >> 32)}));
    }
}

const FrameListing roots_first_listing;

const FrameListing *roots_take_listing(void) {
    const FrameListing *listing = aotc_thread.listing, *first = listing;
    aotc_thread.listing = NULL;
    while (first && first != &roots_first_listing)
        first = first->caller;
    return first ? listing : NULL;
}

/* What is listed is pinned too, since the frames go on with their own copies. */
static void scan_listings(const StackScan *scan, const FrameListing *listing) {
    for (; listing; listing = listing->caller)
        for (uint32_t i = 0; i < listing->count; i++)
            consider(scan, ref_offset(listing->references[i]));
}

size_t roots_visit_ambiguous(size_t floor, void (*pin)(Ref object, void *context), void *context) {
    StackScan scan = {floor, pin, context};
    size_t total = 0;
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        scan_listings(&scan, thread->listing);
        if (!thread->context || thread->listing) continue;
        size_t size = thread->stack_end - thread->stack_pointer;
        scan_words(&scan, thread->saved_words, THREAD_SAVED_WORDS);
        scan_words(&scan, (const uintptr_t *)thread->stack_pointer, size / sizeof(uintptr_t));
        total += size;
    }
    return total;
}
