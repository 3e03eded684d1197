/* What the management beans ask about the heap, the threads, the process and the machine. */
#include "runtime/heap/cards.h"
#include "runtime/heap/heap.h"
#include "runtime/options.h"
#include "runtime/threads/safepoint.h"

#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 1000000000 };

/* As aotc.management.Figure. */
typedef enum {
    FIGURE_YOUNG_COLLECTIONS,
    FIGURE_YOUNG_TIME,
    FIGURE_FULL_COLLECTIONS,
    FIGURE_FULL_TIME,
    FIGURE_USED_AFTER_COLLECTION,
    FIGURE_PEAK_USED,
    FIGURE_RECLAIMED,
    FIGURE_CODE_SIZE,
    FIGURE_PROCESS_ID,
    FIGURE_PROCESS_TIME,
    FIGURE_DESCRIPTOR_LIMIT,
    FIGURE_TIME_SINCE_BOOT,
    FIGURE_CLOCK_TICK,
    FIGURE_TOTAL_MEMORY,
    FIGURE_FREE_MEMORY,
    FIGURE_TOTAL_SWAP,
    FIGURE_FREE_SWAP,
    FIGURE_CONFIGURED_PROCESSORS,
    FIGURE_ONLINE_PROCESSORS,
} Figure;

/* The linker defines both. */
extern const char image_start[] __asm__("__executable_start"), code_end[] __asm__("etext");

static int64_t time_on(clockid_t clock) {
    struct timespec time;
    return clock_gettime(clock, &time) == 0 ? (int64_t)time.tv_sec * SECOND + time.tv_nsec : -1;
}

static int64_t descriptor_limit(void) {
    struct rlimit limit;
    return getrlimit(RLIMIT_NOFILE, &limit) == 0 ? (int64_t)limit.rlim_cur : -1;
}

static int64_t memory_figure(Figure figure) {
    struct sysinfo machine = {0};
    sysinfo(&machine);
    uint64_t units[] = {machine.totalram, machine.freeram, machine.totalswap, machine.freeswap};
    return (int64_t)(units[figure - FIGURE_TOTAL_MEMORY] * machine.mem_unit);
}

/* Only a collection changes the heap's figures, and none starts while this thread runs. A full one
 * begins with a young one, which does not count by itself. */
int64_t aotc_management_figure(int32_t figure) {
    switch ((Figure)figure) {
    case FIGURE_YOUNG_COLLECTIONS: return (int64_t)(heap.young_collections - heap.full_collections);
    case FIGURE_YOUNG_TIME: return (int64_t)heap.young_nanoseconds;
    case FIGURE_FULL_COLLECTIONS: return (int64_t)heap.full_collections;
    case FIGURE_FULL_TIME: return (int64_t)heap.full_nanoseconds;
    case FIGURE_USED_AFTER_COLLECTION: return (int64_t)heap.used_after_collection;
    case FIGURE_PEAK_USED: return (int64_t)heap.peak_used;
    case FIGURE_RECLAIMED: return heap.reclaimed;
    case FIGURE_CODE_SIZE: return (int64_t)((uintptr_t)code_end - (uintptr_t)image_start);
    case FIGURE_PROCESS_ID: return getpid();
    case FIGURE_PROCESS_TIME: return time_on(CLOCK_PROCESS_CPUTIME_ID);
    case FIGURE_DESCRIPTOR_LIMIT: return descriptor_limit();
    case FIGURE_TIME_SINCE_BOOT: return time_on(CLOCK_BOOTTIME);
    case FIGURE_CLOCK_TICK: return SECOND / sysconf(_SC_CLK_TCK);
    case FIGURE_CONFIGURED_PROCESSORS: return sysconf(_SC_NPROCESSORS_CONF);
    case FIGURE_ONLINE_PROCESSORS: return sysconf(_SC_NPROCESSORS_ONLN);
    default: return memory_figure((Figure)figure);
    }
}

void aotc_management_reset_peak(void) {
    heap.peak_used = 0;
}

int32_t aotc_management_logs_collections(void) {
    return runtime_options.log;
}

void aotc_management_log_collections(int32_t is_on) {
    runtime_options.log = is_on;
}

/* ---- Threads, by their handles ---- */

/* Linux numbers a thread's clock of user time one below that of all its time. */
int64_t aotc_management_thread_time(int64_t handle, int32_t is_user_only) {
    const Thread *thread = (const Thread *)(intptr_t)handle;
    return thread->context ? time_on(thread->clock - is_user_only) : 0;
}

/* Another thread's context may vanish, so all of its last chunk counts. */
int64_t aotc_management_thread_allocated(int64_t handle) {
    const Thread *thread = (const Thread *)(intptr_t)handle;
    uint64_t unused = thread_self->chunk_end - aotc_thread.allocation_top * WORD_SIZE;
    return (int64_t)(thread->allocated - (thread == thread_self ? unused : 0));
}

int64_t aotc_management_thread_blocked_count(int64_t handle) {
    return (int64_t)((const Thread *)(intptr_t)handle)->blocked_count;
}

typedef struct {
    Ref array;
    int32_t count;
} Listing;

static void list_object(Listing *listing, Ref object) {
    if (listing->count < array_length(listing->array))
        ((Ref *)array_data(listing->array))[listing->count] = object;
    listing->count++;
}

static void list_monitors(void *argument) {
    Listing *listing = argument;
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!thread->context || ref_is_null(thread->object)) continue;
        list_object(listing, thread->object);
        list_object(listing, (Ref){thread->entering});
        list_object(listing, thread->waiting_on);
        for (size_t i = thread->monitors.count; i-- > 0;)
            if (!ref_is_null(thread->monitors.items[i].object) &&
                thread->monitors.items[i].object.bits != thread->waiting_on.bits)
                list_object(listing, thread->monitors.items[i].object);
        list_object(listing, REF_NULL);
    }
    size_t start = ref_offset(listing->array);
    cards_dirty((Range){start, start + object_size(listing->array)});
}

/* For each thread, the newest first, fills an Object[] with the thread, the monitor that it is
 * entering, the one that it waits on, those that it holds, and null. Returns the length needed. */
int32_t aotc_management_monitors(Ref array) {
    Listing listing = {array, 0};
    safepoint_stop_world(list_monitors, &listing);
    return listing.count;
}
