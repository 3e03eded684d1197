/* Sleeps on a word of memory. Both calls keep errno. */
#ifndef AOTC_RUNTIME_THREADS_FUTEX_H
#define AOTC_RUNTIME_THREADS_FUTEX_H

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* Sleeps if the word holds `expected`, and may return early. False when the deadline, which is on
 * CLOCK_MONOTONIC and may be NULL, has passed. */
static inline bool futex_wait(_Atomic uint32_t *word, uint32_t expected,
                              const struct timespec *deadline) {
    int saved = errno;
    bool timed_out = syscall(SYS_futex, word, FUTEX_WAIT_BITSET_PRIVATE, expected, deadline, NULL,
                             FUTEX_BITSET_MATCH_ANY) != 0 &&
                     errno == ETIMEDOUT;
    errno = saved;
    return !timed_out;
}

static inline void futex_wake(_Atomic uint32_t *word) {
    int saved = errno;
    syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, INT_MAX);
    errno = saved;
}

#endif
