/* Runs continuations on a thread, which is then their *carrier*.
 *
 * A function that yields may go on in another thread. The C compiler does not know that, and keeps
 * the address of a thread-local variable across calls. So after a yield, such a function touches
 * `thread_self` only through calls that are not inlined. */
#ifndef AOTC_RUNTIME_THREADS_CONTINUATION_H
#define AOTC_RUNTIME_THREADS_CONTINUATION_H

#include "runtime/threads/stack_pool.h"
#include "runtime/threads/thread.h"

/* One run of a continuation. It lies on the stack that the carrier has left for that. */
typedef struct Mount {
    struct Mount *outer;
    Continuation *continuation;
    Ref object;
    NativeContext context; /* where the carrier goes on */
    uintptr_t stack_end;   /* of the stack that it has left */
    size_t monitor_count;  /* those in the thread's list from here on are the continuation's */
    int32_t pins, outcome;
} Mount;

/* The virtual thread that runs, if it can leave its carrier to wait for a monitor; or null. */
Ref continuation_unmountable_thread(void);
/* Leaves the carrier until the virtual thread is unblocked, or for less long. */
void continuation_block(void);
/* No safepoint. */
void continuation_unblock(Ref virtual_thread);

/* Only while the world is stopped. */
void continuation_visit_roots(void (*visit)(Ref *slot, void *context), void *context);

#endif
