/* The system calls behind aotc.jdk.Posix, which documents them.
 *
 * Each returns its result, or minus errno. A path is a byte[] that ends in a NUL. Constants have
 * the values of x86_64 Linux, as those that are compiled into the JDK's classes do. */
#ifndef AOTC_RUNTIME_NATIVES_POSIX_H
#define AOTC_RUNTIME_NATIVES_POSIX_H

#include "runtime/threads/blocking.h"

#include <errno.h>
#include <unistd.h>

static inline int64_t posix_result(int64_t value) {
    return value < 0 ? -errno : value;
}

/* Makes a call that may block, with the Refs after it pinned. A signal ends it with -EINTR. */
#define POSIX_INTERRUPTIBLE(call, ...) posix_result((int64_t)BLOCKING_CALL(call, __VA_ARGS__))

/* The same, but a signal starts it again. */
#define POSIX_CALL(call, ...) POSIX_INTERRUPTIBLE(TEMP_FAILURE_RETRY(call), __VA_ARGS__)

/* Opens a file in memory with these contents. As a system call, it returns -1 and sets errno. */
int posix_memory_file(const char *name, const void *bytes, size_t size);

/* A place in an object, or an address when the object is null. */
static inline void *posix_place(Ref base, int64_t offset) {
    return ref_is_null(base) ? (void *)offset : object_field(base, (size_t)offset);
}

#endif
