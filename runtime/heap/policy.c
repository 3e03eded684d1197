/* Sizes the generations from the work that collections do, and not from the time that it takes, so
 * that a busy machine changes nothing. */
#include "runtime/heap/policy.h"

#include "runtime/heap/large.h"
#include "runtime/heap/late_types.h"
#include "runtime/heap/settled.h"
#include "runtime/machine.h"
#include "runtime/options.h"

#include <sys/param.h>

enum {
    /* Eden starts within the cache. It doubles while a collection's work is more than a share of
     * it, and halves when that has long been negligible. Unless the share is urgent, the program
     * must first have filled it several times, so that a short one stays small. */
    EDEN_SMALLEST = 1 << 20,
    EDEN_ALWAYS_ALLOWED = 32 << 20,
    EDEN_LARGEST = 256 << 20,
    EDEN_URGENT_SHARE = 2,
    EDEN_GROWTH_SHARE = 32,
    EDEN_GROWTH_PATIENCE = 8,
    EDEN_SHRINK_SHARE = 512,
    EDEN_SHRINK_PATIENCE = 16,
    /* Scanning a byte costs about this much less than copying one. */
    SCAN_DISCOUNT = 4,
    /* Stopping and resuming a thread costs about as much as copying this. */
    THREAD_COST = 64 << 10,

    /* When aging frees little, this many collections promote at once. */
    AGING_PAUSE = 6,

    /* Scanning this much of dormant stacks takes about as long as a small young collection. */
    RESCANS_IGNORED = 64 << 10,

    /* Of the pages of dead large objects, for the next ones. */
    LARGE_ALWAYS_RETAINED = 16 << 20,

    OLD_SMALLEST_GROWTH = 16 << 20,
    OLD_LARGEST_DOUBLED = 64 << 20,
    /* An old generation that has stopped growing may be all garbage. It is collected after a second
     * for each this many bytes, which costs about a hundredth of the time. */
    OLD_SIZE_PER_SECOND = 8 << 20,
    OLD_SMALLEST_STALE = 32 << 20,
    IDLE_SHORTEST_SECONDS = 10,

    /* With less room than this after a full collection, the program would do little but collect. */
    ROOM_TO_GO_ON = 128 << 10,
    /* Beyond the limit, for making and handling OutOfMemoryError. */
    RESERVE = 2 << 20,
    GRACE = 64 << 10,

    /* Under stress the budget starts tiny and grows with all that has been allocated, so that a
     * short program collects everywhere and a long one still ends. */
    STRESS_SMALLEST_BUDGET = 256,
    STRESS_LARGEST_BUDGET = 512 << 10,
    STRESS_BUDGET_SHARE = 2048,
    STRESS_FULL_INTERVAL = 5,
    STRESS_FULL_SHARE = 4,
};

static struct {
    size_t limit; /* 0 until it is needed, as finding it takes system calls */
    size_t budget, grace;
    size_t eden_size;
    size_t live, full_threshold; /* of the old generation */
    size_t last_aged;
    size_t rescanned; /* of dormant stacks, since there last were none */
    unsigned idle_collections, aging_pause, young_since_full;
    size_t allocated, allocated_at_full;
    uint64_t time_of_full;
} policy;

static uint64_t seconds(void) {
    return machine_nanoseconds() / 1000000000;
}

static size_t old_generation_size(void) {
    return heap.old.used + heap.large.used_by_old + heap.settled.footprint + late_types.footprint;
}

static size_t usual_limit(void) {
    const OptionValues *options = &runtime_options;
    size_t memory = options->assumed_memory ? options->assumed_memory : machine_memory();
    size_t limit =
        machine_usual_heap_limit(memory, options->largest_heap_share, options->smallest_heap_share);
    limit = MAX(limit, options->initial_heap_size);
    return MAX(limit, OPTION_HEAP_LIMIT_MINIMUM) & ~(size_t)(WORD_SIZE - 1);
}

size_t policy_limit(void) {
    if (policy.limit > 0) return policy.limit;
    size_t limit = runtime_options.heap_limit ? runtime_options.heap_limit : usual_limit();
    return policy.limit = MIN(limit, heap.end - heap.old.begin - RESERVE);
}

/* Negative once the reserve is in use. Whatever the limit, the old space's tail must be able to
 * take everything young, or a collection could not finish. */
static ptrdiff_t room(void) {
    ptrdiff_t under_limit = (ptrdiff_t)policy_limit() - (ptrdiff_t)heap_used();
    ptrdiff_t tail = (ptrdiff_t)(heap.old.end - heap.old.top);
    ptrdiff_t promotable = (ptrdiff_t)(heap_young_used() + heap.settled.used);
    return MIN(under_limit, tail - promotable - CARD_SIZE - RESERVE);
}

static size_t room_or_zero(void) {
    return (size_t)MAX(room(), 0);
}

/* Until it has that size, the old generation is collected only when it has gone stale. */
static size_t old_share_of_initial_size(void) {
    return MIN(runtime_options.initial_heap_size, OPTION_HEAP_LIMIT_MAXIMUM) / 4 * 3;
}

void policy_start(void) {
    policy.eden_size = EDEN_SMALLEST;
    policy.budget = runtime_options.stress ? STRESS_SMALLEST_BUDGET : EDEN_SMALLEST;
    policy.full_threshold = MAX(OLD_SMALLEST_GROWTH, old_share_of_initial_size());
}

/* ---- Allocation ---- */

/* Any limit has room for the first budget, so a program that never collects never looks it up. */
size_t policy_budget(void) {
    if (heap.young_collections == 0) return policy.budget;
    return MIN(policy.budget, MAX(room_or_zero(), policy.grace)) & ~(size_t)(WORD_SIZE - 1);
}

void policy_spend(size_t size) {
    policy.budget -= MIN(policy.budget, size);
    policy.grace -= MIN(policy.grace, size);
    policy.allocated += size;
}

bool policy_has_room(size_t size) {
    return room_or_zero() >= size + ROOM_TO_GO_ON;
}

bool policy_has_reserve(size_t size) {
    return room() + RESERVE >= (ptrdiff_t)size;
}

void policy_grant_grace(void) {
    if (policy_has_reserve(RESERVE / 2)) policy.grace = GRACE;
}

/* ---- Collections ---- */

void policy_note_rescans(size_t size) {
    policy.rescanned = size > 0 ? policy.rescanned + size : 0;
}

/* Settling strands the free memory in the objects' pages, which allocation would otherwise go on
 * filling. It is due once the scans that it would have saved have read as many bytes. */
bool policy_wants_settling(void) {
    if (runtime_options.stress) return policy.rescanned > 0;
    return policy.rescanned > RESCANS_IGNORED &&
           policy.rescanned + heap_young_used() >= settled_footprint_of_pins();
}

size_t policy_survivor_size(void) {
    if (policy.aging_pause > 0 || settled_exist() || policy_wants_settling()) return 0;
    return MIN(policy.eden_size / 4, policy_limit() / 32);
}

static bool is_old_generation_stale(void) {
    size_t size = old_generation_size();
    return size >= OLD_SMALLEST_STALE &&
           seconds() - policy.time_of_full > size / OLD_SIZE_PER_SECOND;
}

bool policy_is_nearly_full(void) {
    return policy.live > policy_limit() / 4 * 3;
}

bool policy_wants_full(void) {
    if (old_generation_size() > policy.full_threshold || is_old_generation_stale()) return true;
    return runtime_options.stress && policy.young_since_full >= STRESS_FULL_INTERVAL &&
           policy.allocated - policy.allocated_at_full >= heap.old.used / STRESS_FULL_SHARE;
}

static size_t largest_eden(void) {
    size_t size = MIN(MAX(EDEN_ALWAYS_ALLOWED, policy.live / 4), EDEN_LARGEST);
    size_t capacity = heap.eden.end - heap.eden.begin;
    return MAX(MIN(size, MIN(policy_limit() / 4, capacity / 2)), EDEN_SMALLEST);
}

static void resize_eden(size_t size) {
    size = MIN(MAX(size, EDEN_SMALLEST), largest_eden());
    if (size < policy.eden_size) {
        space_release(&heap.eden, size);
        space_release(&heap.survivors[0], size / 4);
        space_release(&heap.survivors[1], size / 4);
    }
    policy.eden_size = size;
    policy.idle_collections = 0;
}

static void adapt_eden(size_t cost) {
    bool is_proven = policy.allocated >= EDEN_GROWTH_PATIENCE * policy.eden_size;
    if (cost > policy.eden_size / (is_proven ? EDEN_GROWTH_SHARE : EDEN_URGENT_SHARE))
        resize_eden(policy.eden_size * 2);
    else if (cost > policy.eden_size / EDEN_SHRINK_SHARE)
        policy.idle_collections = 0;
    else if (++policy.idle_collections == EDEN_SHRINK_PATIENCE)
        resize_eden(policy.eden_size / 2);
}

static void adapt_aging(YoungWork work) {
    bool was_futile = policy.last_aged > policy.eden_size / EDEN_GROWTH_SHARE &&
                      work.promoted > policy.last_aged / 4 * 3;
    if (policy.aging_pause > 0)
        policy.aging_pause--;
    else if (was_futile)
        policy.aging_pause = AGING_PAUSE;
    policy.last_aged = work.aged;
}

static size_t stress_budget(size_t scanned) {
    size_t budget = MIN(policy.allocated / STRESS_BUDGET_SHARE, STRESS_LARGEST_BUDGET);
    return STRESS_SMALLEST_BUDGET + MAX(budget, scanned / 64);
}

void policy_after_young(YoungWork work, unsigned allocators) {
    if (heap.young_collections == 1) {
        heap_use_huge_pages();
        policy.time_of_full = seconds();
    }
    size_t card_table_size = (heap.old.top - heap.old.begin + heap.large.used) / CARD_SIZE;
    policy_note_rescans(work.rescanned);
    adapt_aging(work);
    adapt_eden(work.aged + work.promoted + (work.scanned + card_table_size / 16) / SCAN_DISCOUNT +
               (size_t)(MAX(allocators, 1) - 1) * THREAD_COST);
    large_release(LARGE_ALWAYS_RETAINED + policy.eden_size + policy.live / 8);
    policy.budget = runtime_options.stress ? stress_budget(work.scanned) : policy.eden_size;
    policy.grace = 0;
    policy.young_since_full++;
}

void policy_after_settling(void) {
    policy.rescanned = 0;
    resize_eden(policy.eden_size);
    policy.budget = MIN(policy.budget, policy.eden_size);
}

static size_t old_growth_for(size_t live) {
    return MAX(MAX(live / 4 * 3, MIN(live, OLD_LARGEST_DOUBLED)), OLD_SMALLEST_GROWTH);
}

/* Near the limit, each full collection comes when most of the remaining room has gone. */
void policy_after_full(size_t yet_to_settle) {
    policy.live = old_generation_size() + yet_to_settle;
    size_t growth = MIN(old_growth_for(policy.live), room_or_zero() / 4 * 3);
    policy.full_threshold = MAX(policy.live + growth, old_share_of_initial_size());
    policy.young_since_full = 0;
    policy.time_of_full = seconds();
    policy.allocated_at_full = policy.allocated;

    resize_eden(policy.eden_size);
    policy.budget = MIN(policy.budget, policy.eden_size);
    space_release(&heap.old, growth);
    large_release(0);
}

/* ---- Idle programs ---- */

bool policy_is_worth_trimming(void) {
    return heap_used() + policy.eden_size > OLD_SMALLEST_STALE;
}

unsigned policy_idle_seconds(void) {
    return (unsigned)MAX(heap_used() / OLD_SIZE_PER_SECOND, IDLE_SHORTEST_SECONDS);
}

void policy_trim(void) {
    policy.eden_size = EDEN_SMALLEST;
    policy.budget = MIN(policy.budget, policy.eden_size);
    Space *spaces[] = {&heap.survivors[0], &heap.eden, &heap.survivors[1], &heap.old};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        space_release(spaces[i], 0);
}

/* ---- Figures ---- */

size_t policy_committed(void) {
    size_t size = MAX(policy.full_threshold + policy.eden_size, heap_used());
    return MIN(MAX(size, runtime_options.initial_heap_size), policy_limit());
}
