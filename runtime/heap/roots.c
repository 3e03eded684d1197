/* Finds the roots: precisely in statics and in the threads' records, conservatively on stacks. */
#include "runtime/heap/roots.h"

#include "runtime/heap/bitmap.h"
#include "runtime/heap/large.h"
#include "runtime/heap/out_of_memory.h"
#include "runtime/heap/references.h"
#include "runtime/status.h"
#include "runtime/threads/continuation.h"

void roots_visit_precise(SlotVisitor *visit, void *context) {
    visit(&out_of_memory_spare, context);
    references_visit_roots(visit, context);
    continuation_visit_roots(visit, context);
    handles_visit(&handles_global, visit, context);
    for (uint32_t i = 0; i < aotc_static_reference_count; i++)
        visit(&aotc_static_references[i], context);
    for (Thread *thread = thread_list(); thread; thread = thread->next) {
        visit(&thread->object, context);
        visit(&thread->pending_exception, context);
        handles_visit(&thread->local_handles, visit, context);
        for (size_t i = 0; i < thread->monitors.count; i++)
            visit(&thread->monitors.items[i].object, context);
        if (!thread->context) continue;
        visit(&thread->context->exception, context);
        visit(&thread->context->java_thread, context);
    }
}

typedef struct {
    Range spaces; /* where objects are sought, apart from the large ones */
    Pinner *pin;
    void *context;
    bool met_young;
    StacksScanned scanned;
} StackScan;

static Ref find_object(size_t offset) {
    if (large_holds(offset)) return large_find(offset);
    /* Most are references, which need no search. A piece of eden may start with no object. */
    Ref exact = ref_at_offset(offset);
    if (bitmap_test(heap.starts, ref_offset(exact)) && object_header(exact)->type) return exact;
    if (offset >= heap.old.begin) return space_find(&heap.old, offset);
    if (offset >= heap.eden.end) return space_find(&heap.survivors[1], offset);
    return space_find(offset >= heap.eden.begin ? &heap.eden : &heap.survivors[0], offset);
}

__attribute__((noinline)) static void pin_object_at(StackScan *scan, size_t offset) {
    Ref object = find_object(offset);
    if (ref_is_null(object)) return;
    scan->pin(object, scan->context);
    scan->met_young |= !large_holds(offset) || (object_header(object)->status & STATUS_YOUNG_LARGE);
}

HEAP_INLINE void consider(StackScan *scan, size_t offset) {
    if (range_holds(scan->spaces, offset) || range_holds((Range){heap.old.end, heap.end}, offset))
        pin_object_at(scan, offset);
}

/* A blocked thread goes on using the C frames at the top of its stack. Whatever is read there can
 * only pin more than is needed. */
__attribute__((no_sanitize("address", "thread"))) static void
scan_words(StackScan *scan, const volatile uintptr_t *words, size_t count) {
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
static void scan_listings(StackScan *scan, const FrameListing *listing) {
    for (; listing; listing = listing->caller)
        for (uint32_t i = 0; i < listing->count; i++)
            consider(scan, ref_offset(listing->references[i]));
}

static void scan_stack(StackScan *scan, uintptr_t pointer, uintptr_t end) {
    scan_words(scan, (const uintptr_t *)pointer, (end - pointer) / sizeof(uintptr_t));
    scan->scanned.total += end - pointer;
}

static void scan_thread(StackScan *scan, const Thread *thread) {
    for (const Handle *pin = thread->pins.newest; pin; pin = pin->older)
        consider(scan, ref_offset(pin->object));
    scan_listings(scan, thread->listing);
    if (!thread->context || thread->listing) return;
    scan_words(scan, thread->saved_words, THREAD_SAVED_WORDS);
    scan_stack(scan, thread->stack_pointer, thread->stack_end);
    for (const Mount *mount = thread->mount; mount; mount = mount->outer)
        scan_stack(scan, mount->context.stack_pointer, mount->stack_end);
}

static void scan_threads(StackScan *scan) {
    for (const Thread *thread = thread_list(); thread; thread = thread->next)
        scan_thread(scan, thread);
}

static bool scan_parked(const Continuation *continuation, const uintptr_t *words, size_t count,
                        void *context) {
    StackScan *scan = context;
    scan->met_young = false;
    scan_words(scan, words, count);
    scan->scanned.total += count * sizeof *words;
    if (continuation->is_dormant && scan->met_young) scan->scanned.dormant += count * sizeof *words;
    return scan->met_young;
}

/* A parked stack that refers to nothing young cannot come to do so until it runs. */
StacksScanned roots_pin_young(Pinner *pin, void *context) {
    StackScan scan = {{heap_young_begin(), heap_young_end()}, pin, .context = context};
    scan_threads(&scan);
    stack_pool_visit_listed(scan_parked, &scan);
    return scan.scanned;
}

void roots_pin_all(const Thread *thread, Pinner *pin, void *context) {
    Range spaces[] = {{heap_young_begin(), heap_young_end()}, {heap.old.begin, heap.old.top}};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        StackScan scan = {spaces[i], pin, .context = context};
        if (thread)
            scan_thread(&scan, thread);
        else
            stack_pool_visit_all(scan_parked, &scan);
    }
}

void roots_pin_old(Pinner *pin, void *context) {
    StackScan scan = {{heap.old.begin, heap.old.top}, pin, .context = context};
    scan_threads(&scan);
    stack_pool_visit_all(scan_parked, &scan);
}
