/* The stacks of continuations, and where their frames are while they do not run.
 *
 * Frames are scanned conservatively, so they can never change their address. Each continuation
 * therefore has a range of addresses to itself, in a few large mappings. Only some thousands of
 * those have pages. The others are *evicted*: their frames are in a packed copy, and go back to the
 * same addresses when they next run. */
#ifndef AOTC_RUNTIME_THREADS_STACK_POOL_H
#define AOTC_RUNTIME_THREADS_STACK_POOL_H

#include "runtime/object.h"
#include "targets/native.h"

#include <stdatomic.h>

typedef enum { STACK_FREE, STACK_RUNNING, STACK_PARKED, STACK_EVICTED } StackState;

typedef enum { PAGES_NONE, PAGES_HELD, PAGES_GOING } Paging;

/* A record is never freed. A later continuation reuses it, with its addresses. */
typedef struct Continuation {
    NativeContext context; /* where it last left its stack */
    uintptr_t stack_end;
    union {
        void *copy; /* while it is evicted */
        struct Continuation *next_free;
    };
    struct Continuation *next_listed;
    uint32_t charged;   /* the bytes that count against the heap's limit */
    Ref virtual_thread; /* or null; its stack pins it */
    _Atomic uint8_t state;
    _Atomic uint8_t pages; /* Paging */
    bool carries_monitors;
    bool is_listed;  /* as one that may refer to young objects */
    bool is_dormant; /* it has not run since a collection scanned it */
} Continuation;

/* None of these is a safepoint. */

bool stack_pool_reserve(void);
/* Takes a reservation. The result is running, on an empty stack. */
Continuation *stack_pool_take(void);
/* From parked or evicted to running, with the frames in place. */
void stack_pool_claim(Continuation *continuation);
/* Counts that many bytes of frames as kept. False if they pass the heap's limit. It may collect. */
bool stack_pool_charge(Continuation *continuation, size_t size);
/* These two are from running, once the carrier has left the stack. They may evict others. */
void stack_pool_park(Continuation *continuation);
void stack_pool_give_back(Continuation *continuation);

/* ---- The frames of those that do not run ---- */

/* `words` are the frames, wherever they are: they belong at the context's stack pointer. */
typedef bool FramesVisitor(const Continuation *continuation, const uintptr_t *words, size_t count,
                           void *context);

/* Does nothing for one that runs. The caller keeps it from being resumed meanwhile. */
void stack_pool_visit(Continuation *continuation, FramesVisitor *visit, void *context);

/* The rest only while the world is stopped. */
void stack_pool_visit_all(FramesVisitor *visit, void *context);
/* Visits those that have run since a visitor here last returned false for them. */
void stack_pool_visit_listed(FramesVisitor *visit, void *context);
void stack_pool_list_all(void);

#endif
