/* The runtime's record of a Java thread, and the list of all of them. */
#ifndef AOTC_RUNTIME_THREADS_THREAD_H
#define AOTC_RUNTIME_THREADS_THREAD_H

#include "runtime/heap/handles.h"
#include "runtime/list.h"
#include "runtime/object.h"

#include <pthread.h>
#include <stdatomic.h>

/* Room for the callee-saved registers of any CPU, and for the frame that they are spilled to. */
enum { THREAD_SAVED_WORDS = 48 };

typedef struct {
    Ref object;
    uint32_t depth;
} HeldMonitor;

/* A record is never freed, so that a handle to it stays valid. A later thread reuses it. While the
 * thread carries a continuation, the stack and the latest monitors are that one's. */
typedef struct Thread {
    /* As in ThreadPrefix. The pointers are where the thread last blocked. */
    _Atomic uint32_t state;     /* safepoint.c */
    _Atomic bool is_in_foreign; /* likewise */
    ForeignCall *foreign;       /* the innermost, or NULL */
    uintptr_t stack_pointer, frame_pointer;

    _Atomic uint32_t signals;      /* parking.c */
    LIST_OF(HeldMonitor) monitors; /* roots, the most recent last; a null one starts a mount's */
    /* The Refs of the monitors that it waits for, or null. Its stack pins them. */
    _Atomic uint32_t entering;
    Ref waiting_on;
    unsigned spins_to_skip, spin_backoff; /* parking.c */

    ThreadContext *context; /* NULL until the thread runs */
    Ref object;             /* a root: its own Thread, which may not be the current one */
    struct Mount *mount;    /* the innermost continuation that it carries, or NULL */

    /* The stack grows down from its end. The limit is what `context` has between requests. */
    size_t stack_size;
    uintptr_t stack_end, stack_limit;
    bool is_making_error; /* and so may use the reserves of stack and heap */

    uintptr_t saved_words[THREAD_SAVED_WORDS]; /* from when it last blocked */
    const FrameListing *listing; /* of all its frames, while it is in aotc_collect; or NULL */

    /* What foreign code has of it. All are roots, and the objects of `pins` do not move. */
    HandleList local_handles, pins;
    Ref pending_exception;

    /* What it allocates from, which is zeroed only up to the context's allocation_end. */
    size_t chunk_begin, chunk_end;
    size_t chunk_size; /* how much it last asked for */
    struct Thread *next, *previous;

    /* Only for the management beans. The bytes allocated include what is left of its chunk. */
    uint64_t allocated, blocked_count;
    clockid_t clock;
} Thread;

_Static_assert(offsetof(Thread, is_in_foreign) == offsetof(ThreadPrefix, is_in_foreign) &&
                   offsetof(Thread, frame_pointer) == offsetof(ThreadPrefix, frame_pointer),
               "compiled code relies on the prefix");

extern _Thread_local Thread *thread_self __asm__("aotc_thread_record");

/* How many threads can run at once. It is 0 until just before the program starts its second. */
extern unsigned thread_processors;

/* The first of the threads, linked by `next`. Only while the world is locked or stopped. */
Thread *thread_list(void);

/* Runs `body` as the first Java thread, on another stack if the process's own is too small. */
void thread_run_main(void (*body)(void));

/* Must come before there is a second Java thread. False if there is no memory for that. */
bool thread_expect_others(void);

/* Makes a Java thread of one that foreign code has started. It is then running, and has no Thread
 * object yet. False if there is no memory. */
bool thread_attach_foreign(void);
/* Releases its monitors too. */
void thread_detach_foreign(void);

/* Starts one of the runtime's own threads, which runs no Java code and never ends. */
bool thread_spawn_own(void *(*body)(void *), void *argument);

/* An address above all of this thread's Java frames. */
static inline uintptr_t thread_stack_end(void) {
    return thread_self->stack_end;
}

#endif
