/* Lets C catch a Java exception, where that must not unwind the frames beyond. */
#ifndef AOTC_RUNTIME_UNWIND_THROW_H
#define AOTC_RUNTIME_UNWIND_THROW_H

#include "runtime/threads/thread.h"

#include <setjmp.h>

/* It lies in the frame of a function that has called _setjmp on `target`. An exception that would
 * leave that frame jumps there instead, and stays in the thread's context. */
typedef struct ThrowCatcher {
    struct ThrowCatcher *outer;
    jmp_buf target;
} ThrowCatcher;

/* The innermost, or NULL. A continuation must stay mounted while it has one. */
extern _Thread_local ThrowCatcher *throw_catcher;

static inline void throw_end_catching(const ThrowCatcher *catcher) {
    throw_catcher = catcher->outer;
    if (ref_is_null(aotc_thread.exception)) return;
    thread_self->pending_exception = aotc_thread.exception;
    aotc_thread.exception = REF_NULL;
}

/* From here on, an exception becomes the pending one, and the function returns the given value. */
#define THROW_CATCH(...)                                                                           \
    __attribute__((cleanup(throw_end_catching))) ThrowCatcher catcher;                             \
    catcher.outer = throw_catcher;                                                                 \
    throw_catcher = &catcher;                                                                      \
    if (_setjmp(catcher.target)) return __VA_ARGS__

#endif
