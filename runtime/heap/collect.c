/* Runs collections, with their checks and their log. */
#include "runtime/heap/collect.h"

#include "runtime/heap/allocate.h"
#include "runtime/heap/full.h"
#include "runtime/heap/heap.h"
#include "runtime/heap/history.h"
#include "runtime/heap/idle.h"
#include "runtime/heap/policy.h"
#include "runtime/heap/references.h"
#include "runtime/heap/roots.h"
#include "runtime/heap/settled.h"
#include "runtime/heap/verify.h"
#include "runtime/interface.h"
#include "runtime/machine.h"
#include "runtime/options.h"
#include "runtime/threads/safepoint.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>
#include <unistd.h>

typedef enum { COLLECT_YOUNG, COLLECT_FULL, COLLECT_ON_REQUEST, COLLECT_SOFT_TOO } Extent;

static double milliseconds(void) {
    return (double)machine_nanoseconds() / 1e6;
}

static void log_collection(bool is_full, size_t used_before, double start) {
    dprintf(STDERR_FILENO, "[gc %" PRIu64 "] %s %zuK->%zuK, old %zuK, %zu pinned, %.3f ms\n",
            heap.young_collections, is_full ? "full" : "young", used_before >> 10,
            heap_used() >> 10, heap.old.used >> 10, heap.pinned.count, milliseconds() - start);
}

static void record_collection(Extent extent, size_t used_before, double start) {
    bool is_full = extent != COLLECT_YOUNG;
    history_add((CollectionRecord){
        .is_full = is_full,
        .was_requested = extent == COLLECT_ON_REQUEST,
        .id = (int64_t)(is_full ? heap.full_collections
                                : heap.young_collections - heap.full_collections),
        .start = (int64_t)(start * 1e6),
        .end = (int64_t)machine_nanoseconds(),
        .used_before = (int64_t)used_before,
        .used_after = (int64_t)heap_used(),
    });
    uint64_t *total = is_full ? &heap.full_nanoseconds : &heap.young_nanoseconds;
    *total += (uint64_t)((milliseconds() - start) * 1e6);
    heap.peak_used = MAX(heap.peak_used, used_before);
    heap.used_after_collection = heap_used();
    heap.reclaimed += (int64_t)used_before - (int64_t)heap_used();
}

/* Returns how many threads have allocated since the last collection. */
static unsigned retire_chunks(void) {
    unsigned count = 0;
    for (Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!thread->context) continue;
        count += thread->context->allocation_end != 0;
        allocate_retire_chunk(thread);
        thread->chunk_size /= 2;
    }
    return count;
}

/* After a young collection that has promoted all that it could. */
static void settle_if_due(void) {
    if (policy_wants_settling() && settled_add_pins()) policy_after_settling();
}

static void collect_old(bool clears_soft) {
    bool had_settled = settled_exist();
    if (had_settled) {
        settled_dissolve();
        policy_note_rescans(young_collect(0).rescanned);
    }
    heap.full_collections++;
    full_collect(clears_soft);
    settle_if_due();
    policy_after_full(had_settled ? settled_footprint_of_pins() : 0);
}

static void collect(Extent extent) {
    bool is_full = extent != COLLECT_YOUNG;
    int saved_errno = errno;
    size_t used_before = heap_used();
    double start = milliseconds();
    unsigned allocators = retire_chunks();
    if (runtime_options.verify) verify_heap("before a collection");

    heap.young_collections++;
    heap.has_loose_holds = false;
    size_t survivor_size = is_full ? 0 : policy_survivor_size();
    policy_after_young(young_collect(survivor_size), allocators);
    if (is_full)
        collect_old(extent == COLLECT_SOFT_TOO || policy_is_nearly_full());
    else if (survivor_size == 0)
        settle_if_due();

    if (runtime_options.verify) verify_heap("after a collection");
    record_collection(extent, used_before, start);
    if (runtime_options.log) log_collection(is_full, used_before, start);
    if (policy_is_worth_trimming()) idle_watch();
    errno = saved_errno;
}

bool collect_for(size_t size) {
    if (!policy_wants_full()) {
        collect(COLLECT_YOUNG);
        if (policy_has_room(size)) return true;
    }
    collect(COLLECT_FULL);
    if (!policy_has_room(size) && references_kept_soft()) collect(COLLECT_SOFT_TOO);
    if (!policy_has_room(size) && heap.has_loose_holds && size < policy_limit()) {
        heap.is_short_of_memory = true;
        collect(COLLECT_SOFT_TOO);
        heap.is_short_of_memory = false;
    }
    return policy_has_room(size);
}

static void collect_if_past_limit(void *fits) {
    *(bool *)fits = heap_used() <= policy_limit() || collect_for(0);
}

bool collect_to_fit_limit(void) {
    bool fits;
    safepoint_stop_world(collect_if_past_limit, &fits);
    return fits;
}

void collect_before_walk(bool wants_only_live) {
    if (wants_only_live)
        collect(COLLECT_ON_REQUEST);
    else
        retire_chunks();
}

void collect_and_trim(void) {
    collect(COLLECT_FULL);
    policy_trim();
}

static void collect_everything(void *unused) {
    (void)unused;
    collect(COLLECT_ON_REQUEST);
}

void aotc_collect(void) {
    thread_self->listing = roots_take_listing();
    safepoint_stop_world(collect_everything, NULL);
    thread_self->listing = NULL;
}

/* ---- Figures for java.lang.Runtime ---- */

static int64_t read_figure(size_t (*figure)(void)) {
    pthread_mutex_lock(&heap.lock);
    size_t value = figure();
    pthread_mutex_unlock(&heap.lock);
    return (int64_t)value;
}

static size_t used_within_limit(void) {
    return MIN(heap_used(), policy_limit());
}

int64_t aotc_heap_limit(void) {
    return read_figure(policy_limit);
}

int64_t aotc_heap_initial_size(void) {
    size_t limit = (size_t)aotc_heap_limit();
    return (int64_t)MIN(runtime_options.initial_heap_size, limit);
}

int64_t aotc_heap_committed(void) {
    return read_figure(policy_committed);
}

int64_t aotc_heap_used(void) {
    return read_figure(used_within_limit);
}
