/* Puts a thread to sleep until another sends it a signal. A signal stays until it is taken. */
#ifndef AOTC_RUNTIME_THREADS_PARKING_H
#define AOTC_RUNTIME_THREADS_PARKING_H

#include "runtime/threads/thread.h"

#include <time.h>

enum {
    PARKING_PERMIT = 1 << 0, /* of LockSupport */
    PARKING_WAKE = 1 << 1,   /* an interrupt */
    PARKING_RESUME = 1 << 2, /* a monitor has been released */
};

struct timespec parking_deadline(int64_t nanoseconds);

/* Blocks until any of the `wanted` signals is there, and returns those that are, or 0 once the
 * deadline has passed. The deadline may be NULL. */
uint32_t parking_await(uint32_t wanted, const struct timespec *deadline);
/* Clears signals of the calling thread. */
void parking_take(uint32_t signals);
void parking_send(Thread *thread, uint32_t signal);

#endif
