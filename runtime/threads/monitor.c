/* Java's monitors.
 *
 * A thin lock is one bit of the object's status. Its owner and depth are in the owner's own list,
 * so the identity hash never has to make way. A lock inflates by gaining waiters in a table that
 * is keyed by the object's Ref. The waiting thread's stack pins the object, and so keeps the key
 * true. Each waiter belongs to its thread, so nothing is left to reclaim when the last one goes.
 *
 * While threads are queued to enter, either STATUS_CONTENDED is set, or one that has been resumed
 * is on its way to set it again. A release therefore wakes at most one thread at a time. Virtual
 * threads that have unmounted come last, as those before them may be holding up every carrier. */
#include "runtime/fatal.h"
#include "runtime/interface.h"
#include "runtime/status.h"
#include "runtime/threads/continuation.h"
#include "runtime/threads/parking.h"
#include "runtime/threads/spinning.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum {
    BUCKET_BITS = 12,
    /* In pauses. */
    FIRST_BACKOFF = 8,
    LAST_BACKOFF = 256,
};

typedef enum { WAITER_WAITING, WAITER_ENTERING, WAITER_UNMOUNTED, WAITER_RESUMED } WaiterState;

/* On its thread's stack, unless that is a continuation's and may be evicted. */
typedef struct Waiter {
    Ref object;
    Ref virtual_thread; /* if it unmounts, and then there is no `thread` */
    Thread *thread;
    _Atomic WaiterState state;
    TAILQ_ENTRY(Waiter) link;
} Waiter;

/* The lock is never held across a safepoint, so a running thread may wait for it. */
typedef struct {
    pthread_mutex_t lock;
    TAILQ_HEAD(, Waiter) queues[WAITER_RESUMED]; /* by the state of their waiters */
} Bucket;

/* All zero, which is also glibc's PTHREAD_MUTEX_INITIALIZER, so that start-up touches none. */
static Bucket buckets[1 << BUCKET_BITS];

/* ---- Queues ---- */

static Bucket *lock_bucket(Ref object) {
    Bucket *bucket = &buckets[object.bits * 0x9e3779b9U >> (32 - BUCKET_BITS)];
    pthread_mutex_lock(&bucket->lock);
    return bucket;
}

static void unlock_bucket(Bucket *bucket) {
    pthread_mutex_unlock(&bucket->lock);
}

static void enqueue(Bucket *bucket, Waiter *waiter, WaiterState state) {
    if (TAILQ_EMPTY(&bucket->queues[state])) TAILQ_INIT(&bucket->queues[state]);
    TAILQ_INSERT_TAIL(&bucket->queues[state], waiter, link);
    waiter->state = state;
}

static Waiter *dequeue(Bucket *bucket, Ref object, WaiterState state) {
    Waiter *waiter = TAILQ_FIRST(&bucket->queues[state]);
    while (waiter && waiter->object.bits != object.bits)
        waiter = TAILQ_NEXT(waiter, link);
    if (waiter) TAILQ_REMOVE(&bucket->queues[state], waiter, link);
    return waiter;
}

static void resume_unmounted(Waiter *waiter) {
    Ref virtual_thread = waiter->virtual_thread;
    waiter->state = WAITER_RESUMED;
    continuation_unblock(virtual_thread);
}

__attribute__((noinline)) static void resume_one(Ref object) {
    __atomic_fetch_and(&object_header(object)->status, ~(uint32_t)STATUS_CONTENDED,
                       __ATOMIC_ACQ_REL);
    Bucket *bucket = lock_bucket(object);
    Waiter *waiter = dequeue(bucket, object, WAITER_ENTERING);
    Thread *thread = waiter ? waiter->thread : NULL;
    if (waiter)
        waiter->state = WAITER_RESUMED; /* and from here on it may be gone */
    else if ((waiter = dequeue(bucket, object, WAITER_UNMOUNTED)))
        resume_unmounted(waiter);
    unlock_bucket(bucket);
    if (thread) parking_send(thread, PARKING_RESUME);
}

/* Also returns at the deadline, and on any of the `other` signals. */
static void await_resumption(Waiter *waiter, uint32_t other, const struct timespec *deadline) {
    while (waiter->state != WAITER_RESUMED) {
        if (parking_await(PARKING_RESUME | other, deadline) != PARKING_RESUME) return;
        parking_take(PARKING_RESUME);
    }
}

/* ---- The lock bit ---- */

static uint32_t *status_of(Ref object) {
    return &object_header(object)->status;
}

/* Sets `bits` if the lock bit is `expected`. */
static bool set_if(Ref object, uint32_t expected, uint32_t bits) {
    uint32_t *word = status_of(object);
    uint32_t status = __atomic_load_n(word, __ATOMIC_RELAXED);
    while ((status & STATUS_LOCKED) == expected) {
        if (__atomic_compare_exchange_n(word, &status, status | bits, true, __ATOMIC_ACQ_REL,
                                        __ATOMIC_RELAXED))
            return true;
    }
    return false;
}

/* Until a second thread has been made, locking needs no atomic instruction. After that, the write
 * comes first: to read the word would fetch its cache line twice. */
static bool try_to_acquire(Ref object) {
    uint32_t *word = status_of(object);
    if (aotc_thread.is_alone) {
        uint32_t status = *word;
        *word = status | STATUS_LOCKED;
        return !(status & STATUS_LOCKED);
    }
    if (__atomic_fetch_or(word, STATUS_LOCKED, __ATOMIC_ACQ_REL) & STATUS_LOCKED) return false;
    if (!(__atomic_load_n(word, __ATOMIC_RELAXED) & STATUS_WAS_LOCKED))
        __atomic_fetch_or(word, STATUS_WAS_LOCKED, __ATOMIC_RELAXED);
    return true;
}

static bool enqueue_if_locked(Waiter *waiter, WaiterState state) {
    Bucket *bucket = lock_bucket(waiter->object);
    bool is_locked = set_if(waiter->object, STATUS_LOCKED, STATUS_CONTENDED);
    if (is_locked) enqueue(bucket, waiter, state);
    unlock_bucket(bucket);
    return is_locked;
}

__attribute__((noinline)) static void sleep_while_locked(Ref object, bool was_queued) {
    Waiter waiter = {.object = object, .thread = thread_self};
    thread_self->blocked_count += !was_queued;
    thread_self->entering = object.bits;
    if (enqueue_if_locked(&waiter, WAITER_ENTERING)) await_resumption(&waiter, 0, NULL);
}

static Waiter *new_waiter(Ref object, Ref virtual_thread) {
    Waiter *waiter = malloc(sizeof *waiter);
    if (!waiter) fatal_error("no memory for a virtual thread to wait for a monitor");
    *waiter = (Waiter){.object = object, .virtual_thread = virtual_thread};
    return waiter;
}

/* False if the caller cannot unmount. */
__attribute__((noinline)) static bool unmount_while_locked(Ref object) {
    Ref virtual_thread = continuation_unmountable_thread();
    if (ref_is_null(virtual_thread)) return false;
    Waiter *waiter = new_waiter(object, virtual_thread);
    if (enqueue_if_locked(waiter, WAITER_UNMOUNTED))
        while (waiter->state != WAITER_RESUMED)
            continuation_block();
    free(waiter);
    return true;
}

/* Looks ever more rarely, since each look takes the cache line from the owner. */
static bool acquire_spinning(Ref object, uint32_t bits) {
    for (unsigned pauses = FIRST_BACKOFF; !set_if(object, 0, bits); pauses *= 2) {
        if (thread_processors < 2 || pauses > LAST_BACKOFF) return false;
        spinning_pause(pauses);
    }
    return true;
}

/* Returns the caller's thread, which for a virtual one may now be another carrier. */
__attribute__((noinline)) static Thread *end_entering(void) {
    atomic_store_explicit(&thread_self->entering, 0, memory_order_relaxed);
    return thread_self;
}

static Thread *acquire(Ref object, bool was_queued) {
    for (; !acquire_spinning(object, STATUS_LOCKED | (was_queued ? STATUS_CONTENDED : 0));
         was_queued = true)
        if (!unmount_while_locked(object)) sleep_while_locked(object, was_queued);
    return end_entering();
}

static void release(Ref object) {
    uint32_t *word = status_of(object);
    if (aotc_thread.is_alone)
        *word -= STATUS_LOCKED;
    else if (__atomic_fetch_sub(word, STATUS_LOCKED, __ATOMIC_ACQ_REL) & STATUS_CONTENDED)
        resume_one(object);
}

/* ---- Ownership ---- */

static HeldMonitor *find_held(Thread *thread, Ref object) {
    size_t first = thread->mount ? thread->mount->monitor_count : 0;
    for (size_t i = thread->monitors.count; i-- > first;)
        if (thread->monitors.items[i].object.bits == object.bits) return &thread->monitors.items[i];
    return NULL;
}

int32_t aotc_monitor_is_held(Ref object) {
    return find_held(thread_self, object) != NULL;
}

__attribute__((noinline)) static void enter_slowly(Thread *thread, Ref object) {
    HeldMonitor *held = find_held(thread, object);
    if (held) {
        held->depth++;
        return;
    }
    thread = acquire(object, false);
    LIST_PUSH(&thread->monitors, ((HeldMonitor){object, 1}));
}

/* A lock that is entered again is most often the latest, and that needs no atomic instruction. */
void aotc_monitor_enter(Ref object) {
    Thread *thread = thread_self;
    size_t count = thread->monitors.count;
    if (count > 0 && thread->monitors.items[count - 1].object.bits == object.bits) {
        thread->monitors.items[count - 1].depth++;
    } else if (count < thread->monitors.capacity && try_to_acquire(object)) {
        thread->monitors.items[count] = (HeldMonitor){object, 1};
        thread->monitors.count = count + 1;
    } else {
        enter_slowly(thread, object);
    }
}

__attribute__((noinline)) static void exit_out_of_order(Thread *thread, Ref object) {
    HeldMonitor *held = find_held(thread, object);
    if (!held) fatal_error("a thread left a monitor that it had not entered");
    if (--held->depth > 0) return;
    HeldMonitor *last = &thread->monitors.items[--thread->monitors.count];
    memmove(held, held + 1, (size_t)(last - held) * sizeof *held);
    release(object);
}

void aotc_monitor_exit(Ref object) {
    Thread *thread = thread_self;
    size_t count = thread->monitors.count;
    if (count == 0 || thread->monitors.items[count - 1].object.bits != object.bits) {
        exit_out_of_order(thread, object);
    } else if (--thread->monitors.items[count - 1].depth == 0) {
        thread->monitors.count = count - 1;
        release(object);
    }
}

/* ---- Wait and notify ---- */

/* A notified thread sleeps on until the monitor is released, as it could do nothing sooner. A
 * virtual one is resumed at once, since only Java can change its state. */
void aotc_monitor_notify(Ref object, int32_t all) {
    if (aotc_thread.is_alone) return; /* each class's initialisation would touch another page */
    Bucket *bucket = lock_bucket(object);
    for (Waiter *waiter; (waiter = dequeue(bucket, object, WAITER_WAITING));) {
        if (waiter->thread) {
            waiter->thread->entering = object.bits;
            enqueue(bucket, waiter, WAITER_ENTERING);
            set_if(object, STATUS_LOCKED, STATUS_CONTENDED);
        } else {
            resume_unmounted(waiter);
        }
        if (!all) break;
    }
    unlock_bucket(bucket);
}

/* Takes the waiter off whichever queue it is on, and returns the state that it had reached. */
static WaiterState withdraw(Waiter *waiter) {
    Bucket *bucket = lock_bucket(waiter->object);
    WaiterState state = waiter->state;
    if (state != WAITER_RESUMED) TAILQ_REMOVE(&bucket->queues[state], waiter, link);
    unlock_bucket(bucket);
    return state;
}

/* The monitor stays in the thread's list meanwhile, and so keeps its depth. */
static void begin_wait(Waiter *waiter) {
    Bucket *bucket = lock_bucket(waiter->object);
    enqueue(bucket, waiter, WAITER_WAITING);
    unlock_bucket(bucket);
    release(waiter->object);
}

int32_t aotc_monitor_wait(Ref object, int64_t nanoseconds) {
    Waiter waiter = {.object = object, .thread = thread_self};
    aotc_continuation_add_pins(1);
    begin_wait(&waiter);
    thread_self->waiting_on = object;

    struct timespec deadline = parking_deadline(nanoseconds);
    await_resumption(&waiter, PARKING_WAKE, nanoseconds ? &deadline : NULL);
    bool was_notified = withdraw(&waiter) != WAITER_WAITING;
    if (!was_notified) parking_take(PARKING_WAKE);
    acquire(object, was_notified);
    thread_self->waiting_on = REF_NULL;
    aotc_continuation_add_pins(-1);
    return was_notified;
}

int64_t aotc_monitor_begin_wait(Ref object) {
    Waiter *waiter = new_waiter(object, thread_self->mount->continuation->virtual_thread);
    begin_wait(waiter);
    return (intptr_t)waiter;
}

int32_t aotc_monitor_was_notified(int64_t waiter) {
    return ((const Waiter *)(intptr_t)waiter)->state != WAITER_WAITING;
}

int32_t aotc_monitor_end_wait(Ref object, int64_t waiter) {
    bool was_notified = withdraw((Waiter *)(intptr_t)waiter) != WAITER_WAITING;
    free((void *)(intptr_t)waiter);
    acquire(object, false);
    return was_notified;
}
