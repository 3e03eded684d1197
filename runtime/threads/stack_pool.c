/* Hands out the stacks of continuations, and evicts the oldest when too many have pages. */
#include "runtime/threads/stack_pool.h"

#include "runtime/fatal.h"
#include "runtime/heap/collect.h"
#include "runtime/heap/heap.h"
#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/threads/packed_frames.h"
#include "runtime/threads/stack.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

enum {
    /* In stacks. Each block is as large as all before it, within these. */
    SMALLEST_BLOCK = 16,
    LARGEST_BLOCK = 16384,
    /* Addresses that stay free, so that carriers can still start once stacks have run out. One
     * arena of malloc takes half of it. */
    HEADROOM = 128 << 20,

    /* A stack with pages takes at least two, one of them of page table. So this many bytes of the
     * heap's limit for each makes them a sixty-fourth of it. */
    HEAP_PER_RESIDENT = 512 << 10,
    FEWEST_RESIDENTS = 256,
    MOST_RESIDENTS = 16384,
    STRESS_RESIDENTS = 8,
    /* So many go at once, which takes under a millisecond and interrupts other processors once. */
    EVICTION_BATCH = 256,

    /* The charge is not changed for less, so that most yields write nothing that is shared. */
    CHARGE_UNIT = 256,
};

typedef struct Block {
    struct Block *next;
    uintptr_t base;
    size_t count, taken;
    Continuation records[];
} Block;

static struct {
    /* Neither is held across a safepoint. The second is taken first, and lasts for an eviction. */
    pthread_mutex_t lock, eviction_lock;
    Block *blocks; /* the newest first */
    size_t capacity, reserved;
    Continuation *free;                /* the latest first, as that still has its pages */
    LIST_OF(Continuation *) residents; /* those with pages, the oldest first from `oldest` on */
    size_t oldest, resident_limit, heap_limit;
    _Atomic size_t resident_count;
    _Atomic(Continuation *) listed;
    uintptr_t *scratch; /* where a visitor sees evicted frames */
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .eviction_lock = PTHREAD_MUTEX_INITIALIZER};

static uintptr_t *home_of(const Continuation *continuation) {
    return (uintptr_t *)continuation->context.stack_pointer;
}

static size_t word_count(const Continuation *continuation) {
    return (continuation->stack_end - continuation->context.stack_pointer) / sizeof(uintptr_t);
}

/* ---- Addresses ---- */

/* Anywhere if `address` is 0. A huge page would make each stack take 2 MiB. */
static uintptr_t map_stacks(uintptr_t address, size_t size) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED : 0);
    void *mapping = mmap((void *)address, size, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (mapping == MAP_FAILED) return 0;
    madvise(mapping, size, MADV_NOHUGEPAGE);
    return (uintptr_t)mapping;
}

static bool add_block(size_t count) {
    size_t span = stack_continuation_span(), size = (count + 1) * span;
    Block *block = calloc(1, sizeof *block + count * sizeof *block->records);
    uintptr_t base = block ? map_stacks(0, HEADROOM + size) : 0;
    if (!base) {
        free(block);
        return false;
    }
    munmap((void *)base, HEADROOM);
    base += HEADROOM;
    *block = (Block){pool.blocks, roundup(base, span), count, 0};
    pool.blocks = block;
    pool.capacity += count;
    return true;
}

static bool grow(void) {
    if (!pool.scratch) {
        pool.heap_limit = (size_t)aotc_heap_limit();
        size_t limit = MAX(pool.heap_limit / HEAP_PER_RESIDENT, FEWEST_RESIDENTS);
        pool.resident_limit =
            runtime_options.stress ? STRESS_RESIDENTS : MIN(limit, MOST_RESIDENTS);
        pool.scratch = (uintptr_t *)map_stacks(0, stack_continuation_span());
        if (!pool.scratch) return false;
    }
    for (size_t count = MIN(MAX(pool.capacity, SMALLEST_BLOCK), LARGEST_BLOCK); count; count /= 2)
        if (add_block(count)) return true;
    return false;
}

bool stack_pool_reserve(void) {
    pthread_mutex_lock(&pool.lock);
    bool has_room = pool.reserved < pool.capacity || grow();
    pool.reserved += has_room;
    pthread_mutex_unlock(&pool.lock);
    return has_room;
}

/* ---- Eviction ---- */

/* False if the stack must keep its pages. */
static bool save_frames(Continuation *continuation) {
    uint8_t state = STACK_PARKED;
    if (!atomic_compare_exchange_strong(&continuation->state, &state, STACK_EVICTED))
        return state == STACK_FREE;
    continuation->copy = packed_frames_make(home_of(continuation), word_count(continuation),
                                            continuation->stack_end);
    if (!continuation->copy) continuation->state = STACK_PARKED;
    return continuation->copy != NULL;
}

static int compare_addresses(const void *first, const void *second) {
    uintptr_t a = (*(Continuation *const *)first)->stack_end;
    uintptr_t b = (*(Continuation *const *)second)->stack_end;
    return (a > b) - (a < b);
}

/* MADV_DONTNEED does most of the work without holding up other threads' page faults. Only a new
 * mapping is sure to free the page tables too. It merges with the old one around it, so the count
 * of mappings stays small. Neighbours go in one call. */
static void drop_pages(Continuation **stacks, size_t count) {
    size_t span = stack_continuation_span();
    qsort((void *)stacks, count, sizeof *stacks, compare_addresses);
    for (size_t next = 0; next < count;) {
        uintptr_t end = stacks[next++]->stack_end, begin = end - span;
        for (; next < count && stacks[next]->stack_end == end + span; next++)
            end += span;
        madvise((void *)begin, end - begin, MADV_DONTNEED);
        if (!map_stacks(begin, end - begin)) fatal_error("cannot free virtual threads' stacks");
    }
    for (size_t i = 0; i < count; i++)
        atomic_store_explicit(&stacks[i]->pages, PAGES_NONE, memory_order_release);
}

/* Takes the oldest off the list of residents. Those that run go to its end again. */
static size_t choose_victims(Continuation **victims) {
    size_t count = 0;
    for (size_t left = MIN(EVICTION_BATCH, pool.resident_count / 2); left > 0; left--) {
        Continuation *oldest = pool.residents.items[pool.oldest++];
        if (save_frames(oldest)) {
            oldest->pages = PAGES_GOING;
            victims[count++] = oldest;
        } else {
            LIST_PUSH(&pool.residents, oldest);
        }
    }
    pool.resident_count -= count;
    if (pool.oldest >= pool.resident_count) {
        Continuation **all = pool.residents.items;
        memmove((void *)all, (const void *)(all + pool.oldest), pool.resident_count * sizeof *all);
        pool.residents.count = pool.resident_count;
        pool.oldest = 0;
    }
    return count;
}

/* It comes after a run, so that whatever that has woken can go on meanwhile. A carrier waits for
 * another's eviction only when those do not keep up. */
static void evict_if_crowded(void) {
    size_t count = atomic_load_explicit(&pool.resident_count, memory_order_relaxed);
    if (count <= pool.resident_limit) return;
    if (count > pool.resident_limit + 2 * EVICTION_BATCH)
        pthread_mutex_lock(&pool.eviction_lock);
    else if (pthread_mutex_trylock(&pool.eviction_lock) != 0)
        return;
    Continuation *victims[EVICTION_BATCH];
    pthread_mutex_lock(&pool.lock);
    count = choose_victims(victims);
    pthread_mutex_unlock(&pool.lock);
    drop_pages(victims, count);
    pthread_mutex_unlock(&pool.eviction_lock);
}

/* For one that has just been made to run under the lock, which this releases. */
static void give_pages_and_unlock(Continuation *continuation) {
    bool had_pages = continuation->pages == PAGES_HELD;
    if (!had_pages) {
        LIST_PUSH(&pool.residents, continuation);
        pool.resident_count++;
    }
    pthread_mutex_unlock(&pool.lock);
    if (had_pages) return;
    if (continuation->pages == PAGES_GOING) {
        pthread_mutex_lock(&pool.eviction_lock);
        pthread_mutex_unlock(&pool.eviction_lock);
    }
    continuation->pages = PAGES_HELD;
}

/* ---- A continuation's life ---- */

static Continuation *take_record(void) {
    Continuation *record = pool.free;
    if (record) {
        pool.free = record->next_free;
        return record;
    }
    Block *block = pool.blocks;
    while (block->taken == block->count)
        block = block->next;
    record = &block->records[block->taken++];
    record->stack_end = block->base + block->taken * stack_continuation_span();
    return record;
}

Continuation *stack_pool_take(void) {
    pthread_mutex_lock(&pool.lock);
    Continuation *continuation = take_record();
    continuation->state = STACK_RUNNING;
    give_pages_and_unlock(continuation);
    return continuation;
}

/* It is seen as evicted before its copy is made, but that happens under the lock. */
void stack_pool_claim(Continuation *continuation) {
    uint8_t state = STACK_PARKED;
    if (atomic_compare_exchange_strong(&continuation->state, &state, STACK_RUNNING)) return;
    pthread_mutex_lock(&pool.lock);
    bool was_evicted = atomic_exchange(&continuation->state, STACK_RUNNING) == STACK_EVICTED;
    give_pages_and_unlock(continuation);
    if (!was_evicted) return;
    packed_frames_expand(continuation->copy, home_of(continuation), word_count(continuation),
                         continuation->stack_end);
    free(continuation->copy);
}

static void set_charge(Continuation *continuation, size_t size) {
    size_t change = size - continuation->charged;
    continuation->charged = (uint32_t)size;
    atomic_fetch_add_explicit(&heap.parked_size, change, memory_order_relaxed);
}

bool stack_pool_charge(Continuation *continuation, size_t size) {
    size_t before = continuation->charged;
    size = roundup(size, CHARGE_UNIT);
    if (size <= before && size >= before / 2) return true;
    set_charge(continuation, size);
    if (size < before || heap_used() <= pool.heap_limit || collect_to_fit_limit()) return true;
    set_charge(continuation, before);
    return false;
}

static void list(Continuation *continuation) {
    if (continuation->is_listed) return;
    continuation->is_listed = true;
    continuation->next_listed = atomic_exchange(&pool.listed, continuation);
}

void stack_pool_park(Continuation *continuation) {
    continuation->is_dormant = false;
    list(continuation);
    atomic_store_explicit(&continuation->state, STACK_PARKED, memory_order_release);
    evict_if_crowded();
}

void stack_pool_give_back(Continuation *continuation) {
    if (continuation->charged > 0) set_charge(continuation, 0);
    pthread_mutex_lock(&pool.lock);
    continuation->state = STACK_FREE;
    continuation->next_free = pool.free;
    pool.free = continuation;
    pool.reserved--;
    pthread_mutex_unlock(&pool.lock);
    evict_if_crowded();
}

/* ---- Visiting ---- */

static bool visit_frames(const Continuation *continuation, FramesVisitor *visit, void *context) {
    uint8_t state = continuation->state;
    if (state != STACK_PARKED && state != STACK_EVICTED) return false;
    size_t count = word_count(continuation);
    if (state == STACK_PARKED) return visit(continuation, home_of(continuation), count, context);
    packed_frames_expand(continuation->copy, pool.scratch, count, continuation->stack_end);
    return visit(continuation, pool.scratch, count, context);
}

void stack_pool_visit(Continuation *continuation, FramesVisitor *visit, void *context) {
    pthread_mutex_lock(&pool.lock);
    visit_frames(continuation, visit, context);
    pthread_mutex_unlock(&pool.lock);
}

void stack_pool_visit_all(FramesVisitor *visit, void *context) {
    for (const Block *block = pool.blocks; block; block = block->next)
        for (size_t i = 0; i < block->taken; i++)
            visit_frames(&block->records[i], visit, context);
}

void stack_pool_visit_listed(FramesVisitor *visit, void *context) {
    Continuation *kept = NULL, *next = NULL;
    for (Continuation *each = pool.listed; each; each = next) {
        next = each->next_listed;
        each->is_listed = visit_frames(each, visit, context);
        each->is_dormant = true;
        if (!each->is_listed) continue;
        each->next_listed = kept;
        kept = each;
    }
    pool.listed = kept;
}

void stack_pool_list_all(void) {
    for (Block *block = pool.blocks; block; block = block->next)
        for (size_t i = 0; i < block->taken; i++)
            list(&block->records[i]);
}
