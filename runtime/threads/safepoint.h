/* Stops all Java threads at places where the collector may run. */
#ifndef AOTC_RUNTIME_THREADS_SAFEPOINT_H
#define AOTC_RUNTIME_THREADS_SAFEPOINT_H

#include "runtime/threads/thread.h"

/* The bits of Thread.state. A running thread that nobody wants to stop has none. */
enum {
    SAFEPOINT_BLOCKED = 1 << 0,     /* its registers are saved, and it leaves the heap alone */
    SAFEPOINT_STOP = 1 << 1,        /* it must block, or stay blocked */
    SAFEPOINT_WAITING = 1 << 2,     /* it sleeps until the world resumes */
    SAFEPOINT_INTERRUPTED = 1 << 3, /* a signal handler has left it an operation */
};

typedef void SafepointOperation(void *argument);

/* Guards the list of threads, and keeps collections out. Locking is a safepoint. */
void safepoint_lock_world(void);
void safepoint_unlock_world(void);

/* Makes calls of foreign code cheaper, and stopping the world a little dearer. */
void safepoint_expect_foreign_calls(void);

/* What a bridge does, for one in C. Collections run freely between the two. The caller's frame
 * holds all callee-saved registers. */
void safepoint_enter_foreign(ForeignCall *call, void *frame_pointer);
void safepoint_leave_foreign(const ForeignCall *call);

/* Runs `operation` while every other thread is blocked. If the caller is a Java thread, its own
 * stack and registers can be scanned like theirs. */
void safepoint_stop_world(SafepointOperation *operation, void *argument);

/* From a signal handler in a process with one thread: runs `operation` while that is blocked, which
 * may be at once. */
void safepoint_interrupt_only_thread(SafepointOperation *operation);

#endif
