/* Lets C catch a Java exception, where that must not unwind the frames beyond. */
#ifndef AOTC_RUNTIME_UNWIND_THROW_H
#define AOTC_RUNTIME_UNWIND_THROW_H

#include <setjmp.h>

/* It lies in the frame of a function that has called _setjmp on `target`. An exception that would
 * leave that frame jumps there instead, and stays in the thread's context. */
typedef struct ThrowCatcher {
    struct ThrowCatcher *outer;
    jmp_buf target;
} ThrowCatcher;

/* The innermost, or NULL. A continuation must stay mounted while it has one. */
extern _Thread_local ThrowCatcher *throw_catcher;

#endif
