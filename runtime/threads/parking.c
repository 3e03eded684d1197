/* Parking, sleeping and waking, on one futex for each thread. */
#include "runtime/threads/parking.h"

#include "runtime/interface.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"
#include "runtime/threads/spinning.h"

#include <sys/param.h>

enum {
    NANOSECONDS_PER_SECOND = 1000000000,
    /* To answer at once would only make two threads fight over each item of their queue. */
    PAUSES_BETWEEN_LOOKS = 64,
    LONGEST_SPIN_BACKOFF = 255,
};

/* Set beside the signals while the thread may be in the kernel. */
enum { ASLEEP = 1 << 30 };

struct timespec parking_deadline(int64_t nanoseconds) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (nanoseconds <= 0) return now;
    int64_t fraction = now.tv_nsec + nanoseconds % NANOSECONDS_PER_SECOND;
    return (struct timespec){
        now.tv_sec + nanoseconds / NANOSECONDS_PER_SECOND + fraction / NANOSECONDS_PER_SECOND,
        fraction % NANOSECONDS_PER_SECOND,
    };
}

/* Threads that hand work to and fro answer sooner than the kernel could wake them. A thread that
 * spins in vain skips that for ever more of its waits. */
static bool spin_for(Thread *thread, uint32_t wanted) {
    if (thread_processors < 2 || wanted == PARKING_WAKE) return false;
    if (thread->spins_to_skip > 0) {
        thread->spins_to_skip--;
        return false;
    }
    for (unsigned spent = 0; spent < SPINNING_WORTH_A_SLEEP; spent += PAUSES_BETWEEN_LOOKS) {
        spinning_pause(PAUSES_BETWEEN_LOOKS);
        if (!(thread->signals & wanted)) continue;
        thread->spin_backoff /= 2;
        return true;
    }
    thread->spins_to_skip = thread->spin_backoff;
    thread->spin_backoff = MIN(2 * thread->spin_backoff + 1, LONGEST_SPIN_BACKOFF);
    return false;
}

static void sleep_for(_Atomic uint32_t *word, uint32_t wanted, const struct timespec *deadline) {
    uint32_t signals = atomic_fetch_or(word, ASLEEP) | ASLEEP;
    while (!(signals & wanted) && futex_wait(word, signals, deadline))
        signals = atomic_load(word);
    atomic_fetch_and(word, ~(uint32_t)ASLEEP);
}

uint32_t parking_await(uint32_t wanted, const struct timespec *deadline) {
    Thread *thread = thread_self;
    if (!(thread->signals & wanted)) {
        blocking_enter();
        if (!spin_for(thread, wanted)) sleep_for(&thread->signals, wanted, deadline);
        blocking_leave();
    }
    return thread->signals & wanted;
}

void parking_take(uint32_t signals) {
    atomic_fetch_and(&thread_self->signals, ~signals);
}

void parking_send(Thread *thread, uint32_t signal) {
    uint32_t before = atomic_fetch_or(&thread->signals, signal);
    if ((before & ASLEEP) && !(before & signal)) futex_wake(&thread->signals);
}

void aotc_thread_park(int64_t nanoseconds) {
    if (nanoseconds == 0) {
        parking_take(parking_await(PARKING_PERMIT, NULL));
        return;
    }
    struct timespec deadline = parking_deadline(nanoseconds);
    parking_take(parking_await(PARKING_PERMIT, &deadline));
}

void aotc_thread_unpark(int64_t handle) {
    parking_send((Thread *)(intptr_t)handle, PARKING_PERMIT);
}

void aotc_thread_sleep(int64_t nanoseconds) {
    struct timespec deadline = parking_deadline(nanoseconds);
    parking_take(parking_await(PARKING_WAKE, &deadline));
}

void aotc_thread_wake(int64_t handle) {
    parking_send((Thread *)(intptr_t)handle, PARKING_WAKE);
}

void aotc_thread_forget_wake(void) {
    parking_take(PARKING_WAKE);
}
