/* The workers' stacks, and a pool through which they share them.
 *
 * A stack is private, so pushing and popping take no atomic instruction. Between steps, a worker
 * that sees an idle one gives up the bottom half of its stack, where the largest pieces are. */
#include "runtime/heap/work.h"

#include "runtime/machine.h"
#include "runtime/options.h"
#include "runtime/threads/spinning.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SLICE = 1 << 20,

    /* Sharing adds an atomic instruction to each item. Between two workers, that pays when an item
     * takes this long, as it does when its object is not in the cache. */
    SLOW_ITEM_NANOSECONDS = 12,
    STEPS_IN_SAMPLE = 64,
};

static struct {
    _Alignas(CACHE_LINE_SIZE) WorkStack stack;
} workers[CREW_SIZE_LIMIT];

/* All changes are under the lock. The work is done when no worker is busy and nothing is pooled. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    WorkStack items;
    WorkStep *step;
    _Alignas(CACHE_LINE_SIZE) _Atomic unsigned busy, idle;
    _Atomic bool has_items;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

/* ---- Stacks ---- */

static size_t count_of(const WorkStack *stack) {
    return (size_t)(stack->top - stack->bottom);
}

void work_grow(WorkStack *stack, size_t more) {
    size_t count = count_of(stack), capacity = count + more;
    WorkItem *items = list_grow(stack->bottom, &capacity, sizeof *items);
    *stack = (WorkStack){items, items + count, items + capacity};
}

void work_push_slices(WorkStack *stack, Range elements) {
    while (range_size(elements) > 0) {
        size_t count = MIN(range_size(elements) / sizeof(Ref), LONGEST_SLICE);
        elements.end -= count * sizeof(Ref);
        work_reserve(stack, 1);
        *stack->top++ = elements.end | count << WORK_COUNT_SHIFT;
    }
}

WorkStack *work_stack(unsigned worker) {
    return &workers[worker].stack;
}

static void release(WorkStack *stack) {
    free(stack->bottom);
    *stack = (WorkStack){0};
}

void work_release(void) {
    for (unsigned worker = 0; worker < CREW_SIZE_LIMIT; worker++)
        release(work_stack(worker));
    release(&pool.items);
}

/* ---- Sharing ---- */

static void move_bottom(WorkStack *to, WorkStack *from, size_t count) {
    work_reserve(to, count);
    to->top = mempcpy(to->top, from->bottom, count * sizeof(WorkItem));
    from->top -= count;
    memmove(from->bottom, from->bottom + count, count_of(from) * sizeof(WorkItem));
    pool.has_items = count_of(&pool.items) > 0;
}

static void give(WorkStack *stack) {
    pthread_mutex_lock(&pool.lock);
    move_bottom(&pool.items, stack, count_of(stack) / 2);
    pthread_mutex_unlock(&pool.lock);
    pthread_cond_broadcast(&pool.changed);
}

static bool has_news(void) {
    return pool.has_items || pool.busy == 0;
}

/* Waits for items, and returns false when there will be none. */
static bool take(WorkStack *stack) {
    pthread_mutex_lock(&pool.lock);
    pool.idle++;
    if (--pool.busy == 0) pthread_cond_broadcast(&pool.changed);
    pthread_mutex_unlock(&pool.lock);
    SPIN_UNTIL(has_news(), SPINNING_WORTH_A_SLEEP);

    pthread_mutex_lock(&pool.lock);
    while (!has_news())
        pthread_cond_wait(&pool.changed, &pool.lock);
    bool has_work = pool.has_items;
    unsigned sharers = pool.idle--;
    if (has_work) {
        pool.busy++;
        move_bottom(stack, &pool.items, howmany(count_of(&pool.items), sharers));
    }
    pthread_mutex_unlock(&pool.lock);
    return has_work;
}

static void work(unsigned worker, void *unused) {
    (void)unused;
    WorkStack *stack = work_stack(worker);
    pthread_mutex_lock(&pool.lock);
    pool.busy += worker != CREW_LEADER;
    pthread_mutex_unlock(&pool.lock);
    do {
        while (pool.step(worker))
            if (pool.idle > 0 && !pool.has_items && count_of(stack) > 1) give(stack);
    } while (take(stack));
}

static bool is_worth_sharing(uint64_t sample_nanoseconds) {
    return sample_nanoseconds * (crew_size() - 1) >
           (uint64_t)STEPS_IN_SAMPLE * WORK_STEP * SLOW_ITEM_NANOSECONDS;
}

/* Under stress, the crew is called early, and at varying points. */
bool work_alone(WorkStep *step, bool may_share) {
    size_t sample = runtime_options.stress ? heap.young_collections % 8 + 1 : STEPS_IN_SAMPLE;
    uint64_t start = machine_nanoseconds();
    for (size_t steps = 1; step(CREW_LEADER); steps++) {
        if (!may_share || steps % sample != 0) continue;
        uint64_t now = machine_nanoseconds();
        if (runtime_options.stress || is_worth_sharing(now - start)) return true;
        start = now;
    }
    return false;
}

void work_share(WorkStep *step) {
    pool.step = step;
    pool.busy = 1;
    crew_run(work, NULL);
}
