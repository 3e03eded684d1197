/* Attaches threads that foreign code has started, and lets any thread enter Java from C. */
#include "runtime/threads/attachment.h"

#include "runtime/fatal.h"
#include "runtime/interface.h"
#include "runtime/start.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/safepoint.h"
#include "runtime/unwind/throw.h"

#include <limits.h>
#include <stdlib.h>

static pthread_key_t exit_key;
static _Atomic bool is_prepared;

/* Stands for the code that started an attached thread. */
static _Thread_local ForeignCall first_call;

/* ---- Attaching ---- */

static bool completes(void (*step)(const void *data), const void *data) {
    THROW_CATCH(false);
    step(data);
    return true;
}

bool attachment_begin(void (*make_object)(const void *data), const void *data) {
    if (!thread_attach_foreign()) return false;
    first_call = (ForeignCall){.stack_pointer = thread_stack_end(),
                               .callback = (uintptr_t)__builtin_frame_address(0)};
    thread_self->foreign = &first_call;
    if (!completes(make_object, data)) {
        thread_detach_foreign();
        return false;
    }
    blocking_end_callback();
    pthread_setspecific(exit_key, (void *)1);
    return true;
}

static void end_thread_object(const void *unused) {
    (void)unused;
    aotc_java_detach_thread(thread_self->pending_exception);
}

bool attachment_end(void) {
    if (!thread_self) return true;
    if (thread_self->foreign != &first_call || first_call.callback) return false;
    blocking_begin_callback(__builtin_frame_address(0));
    completes(end_thread_object, NULL);
    thread_detach_foreign();
    return true;
}

/* The stack of a thread that ends while attached could not be scanned. This waits for the last
 * round of destructors, since those of the foreign code may call Java. */
static void detach_at_exit(void *round) {
    if ((uintptr_t)round < PTHREAD_DESTRUCTOR_ITERATIONS && thread_self)
        pthread_setspecific(exit_key, (void *)((uintptr_t)round + 1));
    else
        attachment_end();
}

static void prepare_once(void) {
    is_prepared = pthread_key_create(&exit_key, detach_at_exit) == 0;
}

bool attachment_prepare(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (is_prepared) return true;
    if (!thread_expect_others()) return false;
    safepoint_expect_foreign_calls();
    pthread_once(&once, prepare_once);
    return is_prepared;
}

/* ---- Entering ---- */

static void make_daemon(const void *unused) {
    (void)unused;
    aotc_java_attach_thread(REF_NULL, REF_NULL, true);
}

static void make_first_daemon(const void *unused) {
    aotc_java_start_library();
    make_daemon(unused);
}

/* An executable has started before any foreign code runs. */
static void start_if_library(void) {
    if (aotc_heap_base) return;
    start_library();
    if (!attachment_prepare() || !attachment_begin(make_first_daemon, NULL))
        fatal_error("no memory to start the Java library");
}

__attribute__((noinline, cold)) static void attach_unasked(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_if_library);
    if (!thread_self && !attachment_begin(make_daemon, NULL))
        fatal_error("no memory to attach a thread that has called Java");
}

int32_t aotc_foreign_arrive(void *frame_pointer) {
    if (!thread_self) attach_unasked();
    if (atomic_load_explicit(&thread_self->is_in_foreign, memory_order_relaxed)) {
        blocking_begin_callback(frame_pointer);
        return true;
    }
    if (atomic_load_explicit(&thread_self->state, memory_order_relaxed) & SAFEPOINT_BLOCKED)
        fatal_fault("C has called Java on a thread that is blocking");
    return false;
}

void aotc_foreign_depart(void) {
    blocking_end_callback();
}

void aotc_foreign_abandon(void) {
    Ref exception = aotc_thread.exception;
    aotc_thread.exception = REF_NULL;
    aotc_java_report_uncaught(exception);
    fatal_error("an exception left an exported method, and foreign code cannot take it");
}

void aotc_foreign_expect_entries(void) {
    if (!attachment_prepare()) fatal_error("no memory to prepare for foreign threads");
}
