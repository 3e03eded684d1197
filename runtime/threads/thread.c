/* Starts and ends threads. */
#include "runtime/threads/thread.h"

#include "runtime/fatal.h"
#include "runtime/heap/allocate.h"
#include "runtime/interface.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/safepoint.h"
#include "runtime/threads/stack.h"
#include "runtime/unwind/dump.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>

enum { OWN_STACK_SIZE = 512 << 10 };

_Thread_local ThreadContext aotc_thread;
_Thread_local Thread *thread_self;
intptr_t aotc_thread_offset;

unsigned thread_processors;

/* Both under the world's lock. */
static Thread *living_threads, *spare_records;

static Thread main_thread;
static void (*main_body)(void);

Thread *thread_list(void) {
    return living_threads;
}

/* ---- Records, with the world locked ---- */

static void enlist(Thread *thread, Ref object, size_t stack_size) {
    *thread = (Thread){
        .state = SAFEPOINT_BLOCKED,
        .monitors = {thread->monitors.items, 0, thread->monitors.capacity},
        .object = object,
        .stack_size = stack_size,
        .next = living_threads,
    };
    if (living_threads) living_threads->previous = thread;
    living_threads = thread;
}

static void retire(Thread *thread) {
    if (thread->next) thread->next->previous = thread->previous;
    *(thread->previous ? &thread->previous->next : &living_threads) = thread->next;
    thread->next = spare_records;
    spare_records = thread;
}

static Thread *take_record(void) {
    Thread *thread = spare_records;
    if (!thread) return calloc(1, sizeof *thread);
    spare_records = thread->next;
    return thread;
}

/* ---- A thread's life ---- */

static void attach(Thread *thread, uintptr_t stack_end) {
    safepoint_lock_world();
    thread_self = thread;
    pthread_getcpuclockid(pthread_self(), &thread->clock);
    thread->context = &aotc_thread;
    if (!aotc_thread_offset)
        aotc_thread_offset = (char *)&aotc_thread - (char *)__builtin_thread_pointer();
    aotc_thread.is_alone = thread == &main_thread;
    stack_attach(thread, stack_end);
    aotc_thread.java_thread = thread->object;
    blocking_leave();
    safepoint_unlock_world();
}

static void detach(Thread *thread) {
    safepoint_lock_world();
    allocate_retire_chunk(thread);
    handles_free(&thread->local_handles);
    handles_free(&thread->pins);
    retire(thread);
    thread_self = NULL;
    aotc_thread = (ThreadContext){0};
    safepoint_unlock_world();
}

__attribute__((noinline)) static void *run(void *record) {
    attach(record, (uintptr_t)__builtin_frame_address(0));
    if (ref_is_null(aotc_thread.java_thread))
        main_body();
    else
        aotc_java_run_thread(aotc_thread.java_thread);
    detach(record);
    return NULL;
}

static bool spawn_sized(pthread_t *spawned, size_t stack_size, void *(*body)(void *),
                        void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    bool started = pthread_attr_setstacksize(&attributes, stack_size) == 0 &&
                   pthread_create(spawned, &attributes, body, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static bool spawn(Thread *thread, pthread_t *spawned) {
    return spawn_sized(spawned, stack_mapping_size(thread), run, thread);
}

/* It takes no signals, as the handlers count on the program's threads. */
bool thread_spawn_own(void *(*body)(void *), void *argument) {
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGPROF); /* or its time would count for another thread */
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t spawned;
    bool started = spawn_sized(&spawned, OWN_STACK_SIZE, body, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

void thread_run_main(void (*body)(void)) {
    main_body = body;
    enlist(&main_thread, REF_NULL, stack_size_for(0));
    pthread_t spawned;
    if (stack_of_process_suffices(&main_thread))
        run(&main_thread);
    else if (dump_prepare_for_threads() && spawn(&main_thread, &spawned))
        pthread_join(spawned, NULL);
    else
        fatal_error("no memory for the main thread's stack; try a smaller -Xss");
}

bool thread_expect_others(void) {
    if (main_body && !dump_prepare_for_threads()) return false;
    if (!thread_processors) thread_processors = (unsigned)aotc_processor_count();
    aotc_thread.is_alone = 0;
    return true;
}

static Thread *new_record(Ref object, size_t stack_size) {
    safepoint_lock_world();
    Thread *thread = take_record();
    if (thread) enlist(thread, object, stack_size);
    safepoint_unlock_world();
    return thread;
}

bool thread_attach_foreign(void) {
    pthread_attr_t attributes;
    void *stack;
    size_t size;
    if (pthread_getattr_np(pthread_self(), &attributes) != 0) return false;
    pthread_attr_getstack(&attributes, &stack, &size);
    pthread_attr_destroy(&attributes);
    Thread *thread = new_record(REF_NULL, stack_size_within(size));
    if (thread) attach(thread, (uintptr_t)stack + size);
    return thread != NULL;
}

void thread_detach_foreign(void) {
    Thread *thread = thread_self;
    while (thread->monitors.count > 0)
        aotc_monitor_exit(thread->monitors.items[thread->monitors.count - 1].object);
    detach(thread);
}

int64_t aotc_thread_start(Ref object, int64_t stack_size) {
    Thread *thread = thread_expect_others() ? new_record(object, stack_size_for(stack_size)) : NULL;
    if (!thread) return 0;

    pthread_t spawned;
    if (spawn(thread, &spawned)) {
        pthread_detach(spawned);
        return (intptr_t)thread;
    }
    safepoint_lock_world();
    retire(thread);
    safepoint_unlock_world();
    return 0;
}

int64_t aotc_thread_handle(void) {
    return (intptr_t)thread_self;
}

void aotc_thread_set_object(Ref thread) {
    aotc_thread.java_thread = thread_self->object = thread;
}

void aotc_thread_set_current(Ref thread) {
    aotc_thread.java_thread = thread;
}

int32_t aotc_thread_is_blocked(int64_t handle) {
    return ((Thread *)(intptr_t)handle)->entering != 0;
}

static void do_nothing(void *unused) {
    (void)unused;
}

void aotc_thread_handshake(void) {
    safepoint_stop_world(do_nothing, NULL);
}

void aotc_thread_yield(void) {
    blocking_enter();
    sched_yield();
    blocking_leave();
}
