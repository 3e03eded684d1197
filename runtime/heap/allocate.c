/* Allocation's slow path: takes zeroed memory for an object, and a chunk for the next ones. */
#include "runtime/heap/allocate.h"

#include "runtime/heap/cards.h"
#include "runtime/heap/collect.h"
#include "runtime/heap/large.h"
#include "runtime/heap/out_of_memory.h"
#include "runtime/heap/policy.h"
#include "runtime/status.h"
#include "runtime/threads/safepoint.h"

enum {
    /* Chunks start small, so that idle threads waste little. */
    CHUNK_SMALLEST = 1 << 10,
    CHUNK_LARGEST = 64 << 10,
    /* A larger object gets a piece of its own, and the thread keeps its chunk. */
    CHUNK_OBJECT_LIMIT = CHUNK_LARGEST / 16,
    /* A chunk is zeroed this much at a time, and the next part is fetched while that is filled. */
    ZEROED_AHEAD = 2 << 10,
};

typedef struct {
    uint32_t type;
    size_t size;
    /* The answer. The memory may go on beyond the object, as the thread's next chunk. */
    Range memory;
    bool is_zero;
} Request;

static size_t footprint(const Request *request) {
    return request->size >= LARGE_OBJECT_SIZE ? large_footprint(request->size) : request->size;
}

static size_t next_chunk_size(void) {
    size_t *size = &thread_self->chunk_size;
    return *size = MIN(MAX(*size * 2, CHUNK_SMALLEST), CHUNK_LARGEST);
}

/* For when pinned objects fill eden. Compiled code takes a new object to need no card marks. */
static Range take_from_old(size_t size) {
    Range memory = space_take(&heap.old, size, size);
    cards_dirty(memory);
    return memory;
}

/* Takes at most `budget` bytes, unless the object itself is larger. */
static void take(Request *request, size_t budget) {
    size_t size = request->size;
    if (size >= LARGE_OBJECT_SIZE) {
        bool has_references = type_has_references(&aotc_types[request->type]);
        request->memory = large_take(size, has_references, &request->is_zero);
        request->memory.end = request->memory.begin + size;
        return;
    }
    size_t wanted = size > CHUNK_OBJECT_LIMIT ? size : MIN(next_chunk_size(), budget);
    request->memory = space_take(&heap.eden, size, MAX(wanted, size));
    if (range_size(request->memory) == 0) request->memory = take_from_old(size);
    request->is_zero = heap.young_collections == 0; /* it is as the system gave it */
    bitmap_set(heap.starts, request->memory.begin);
}

static bool take_within_budget(Request *request) {
    size_t budget = policy_budget();
    if (footprint(request) > budget) return false;
    take(request, budget);
    policy_spend(range_size(request->memory));
    return true;
}

/* The memory is taken before other threads resume, so that none of them can get there first. */
static void collect_and_take(void *argument) {
    Request *request = argument;
    if (take_within_budget(request)) return; /* another thread has just collected */
    size_t size = footprint(request);
    if (!collect_for(size)) {
        policy_grant_grace();
        if (!thread_self->is_making_error || !policy_has_reserve(size)) return;
    }
    if (!take_within_budget(request)) take(request, 0);
}

void allocate_retire_chunk(Thread *thread) {
    size_t zeroed = thread->context->allocation_end * WORD_SIZE;
    memset(aotc_heap_base + zeroed, 0, thread->chunk_end - zeroed);
    thread->allocated -= thread->chunk_end - thread->context->allocation_top * WORD_SIZE;
    thread->context->allocation_top = thread->context->allocation_end = thread->chunk_end = 0;
}

/* Shortens the walks of space_find. The bits of a chunk's outer cards are also its neighbours'. */
static void record_start(size_t offset) {
    if (offset - thread_self->chunk_begin >= CARD_SIZE &&
        thread_self->chunk_end - offset >= CARD_SIZE)
        bitmap_set(heap.starts, offset);
}

/* Zeroes the thread's chunk to a little beyond `needed`, unless it ends before that. A loop that
 * allocates has no poll but this one, and a collection there leaves the thread without a chunk. */
static bool zero_more(size_t needed) {
    aotc_poll();
    size_t chunk_end = thread_self->chunk_end, begin = aotc_thread.allocation_end * WORD_SIZE;
    if (needed > chunk_end) return false;
    size_t end = MIN(needed - needed % CACHE_LINE_SIZE + ZEROED_AHEAD, chunk_end);
    memset(aotc_heap_base + begin, 0, end - begin);
    aotc_thread.allocation_end = end / WORD_SIZE;
    record_start(aotc_thread.allocation_top * WORD_SIZE);
    for (size_t next = 0; next < ZEROED_AHEAD; next += CACHE_LINE_SIZE)
        __builtin_prefetch(aotc_heap_base + end + next);
    return true;
}

__attribute__((noinline)) static Ref allocate_slowly(uint32_t type, size_t size) {
    Request request = {.type = type, .size = size};
    pthread_mutex_lock(&heap.lock);
    bool is_taken = take_within_budget(&request);
    pthread_mutex_unlock(&heap.lock);
    if (!is_taken) safepoint_stop_world(collect_and_take, &request);
    Range memory = request.memory;
    if (range_size(memory) == 0) out_of_memory_throw(false);

    if (!request.is_zero) memset(aotc_heap_base + memory.begin, 0, size);
    thread_self->allocated += range_size(memory);
    if (range_size(memory) > size) {
        allocate_retire_chunk(thread_self);
        aotc_thread.allocation_top = aotc_thread.allocation_end = (memory.begin + size) / WORD_SIZE;
        thread_self->chunk_begin = memory.begin;
        thread_self->chunk_end = memory.end;
    }
    Ref object = ref_at_offset(memory.begin);
    if (size >= LARGE_OBJECT_SIZE) object_header(object)->status = STATUS_YOUNG_LARGE;
    return object;
}

static Ref allocate(uint32_t type, size_t size) {
    uint64_t top = aotc_thread.allocation_top, next = top + size / WORD_SIZE;
    Ref object = {(uint32_t)top};
    if (next <= aotc_thread.allocation_end || zero_more(next * WORD_SIZE))
        aotc_thread.allocation_top = next;
    else
        object = allocate_slowly(type, size);
    object_header(object)->type = type;
    return object;
}

/* The fences keep a thread that gets the Ref through a race from seeing what was there before. */

Ref aotc_allocate_instance(uint32_t type) {
    Ref object = allocate(type, aotc_types[type].size);
    atomic_thread_fence(memory_order_release);
    return object;
}

Ref aotc_allocate_array(uint32_t type, int32_t length) {
    if (length > LAYOUT_ARRAY_LENGTH_LIMIT) out_of_memory_throw(true);
    Ref array = allocate(type, array_size_for(&aotc_types[type], length));
    ((ArrayHeader *)object_header(array))->length = length;
    atomic_thread_fence(memory_order_release);
    return array;
}
