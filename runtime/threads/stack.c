/* Stack limits and StackOverflowError.
 *
 * From the top, a stack holds the Java frames, a reserve on which errors are made, and a reserve
 * for all that runs unchecked: C, the collector, and Java methods that are on no call cycle. */
#include "runtime/threads/stack.h"

#include "runtime/fatal.h"
#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/threads/safepoint.h"

#include <sys/auxv.h>
#include <sys/param.h>
#include <sys/resource.h>

enum {
    DEFAULT_REQUEST = 2 << 20,
    SMALLEST_REQUEST = 128 << 10,
    LARGEST_REQUEST = 1 << 30,
    /* Inlining, and -O0, make some frames larger than the JVM's. */
    FRAME_GROWTH = 2,

    ERROR_RESERVE = 256 << 10,
    UNCHECKED_RESERVE = 256 << 10,
    /* What lies above the first frame: the C library's record of the thread, and its storage. */
    STARTUP_ALLOWANCE = 64 << 10,

    /* What one page of page table covers. A stack that has whole ones can give them back. */
    CONTINUATION_SPAN_UNIT = 2 << 20,
};

size_t stack_size_for(int64_t requested) {
    size_t size = requested > 0 ? (size_t)requested : runtime_options.stack_size;
    if (size == 0) size = DEFAULT_REQUEST;
    return FRAME_GROWTH * MIN(MAX(size, SMALLEST_REQUEST), LARGEST_REQUEST);
}

size_t stack_mapping_size(const Thread *thread) {
    return STARTUP_ALLOWANCE + thread->stack_size + ERROR_RESERVE + UNCHECKED_RESERVE;
}

size_t stack_size_within(size_t whole) {
    return whole - MIN(whole / 2, ERROR_RESERVE + UNCHECKED_RESERVE);
}

bool stack_of_process_suffices(const Thread *thread) {
    /* The program's name lies at the very top, above the arguments and the environment. */
    size_t used = getauxval(AT_EXECFN) - (uintptr_t)__builtin_frame_address(0);
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 && used < limit.rlim_cur &&
           stack_mapping_size(thread) <= limit.rlim_cur - used;
}

size_t stack_continuation_span(void) {
    size_t wanted = runtime_options.stack_size ? stack_size_for(0) : 0;
    return roundup(wanted + ERROR_RESERVE + UNCHECKED_RESERVE, CONTINUATION_SPAN_UNIT);
}

size_t stack_continuation_size(void) {
    return stack_continuation_span() - ERROR_RESERVE - UNCHECKED_RESERVE;
}

/* The new limit may overwrite a request to stop, which is then made again. */
static void set_limit(Thread *thread) {
    size_t size = thread->stack_size + (thread->is_making_error ? ERROR_RESERVE : 0);
    thread->stack_limit = thread->stack_end - size;
    __atomic_exchange_n(&aotc_thread.stack_limit, thread->stack_limit, __ATOMIC_SEQ_CST);
    if (atomic_load(&thread->state) & (SAFEPOINT_STOP | SAFEPOINT_INTERRUPTED))
        __atomic_store_n(&aotc_thread.stack_limit, UINTPTR_MAX, __ATOMIC_RELAXED);
}

void stack_attach(Thread *thread, uintptr_t end) {
    thread->stack_end = end;
    set_limit(thread);
}

void stack_set_making_error(bool is_making_error) {
    thread_self->is_making_error = is_making_error;
    set_limit(thread_self);
}

void aotc_stack_check_failed(void) {
    stack_check(0);
}

void aotc_check_stack(void) {
    if ((uintptr_t)__builtin_frame_address(0) < aotc_thread.stack_limit) stack_check(0);
}

void stack_check(size_t room) {
    aotc_poll();
    if ((uintptr_t)__builtin_frame_address(0) - room >= thread_self->stack_limit) return;
    if (thread_self->is_making_error) fatal_fault("the stack overflowed while an error was made");
    stack_set_making_error(true);
    Ref error = aotc_java_new_stack_overflow();
    stack_set_making_error(false);
    aotc_throw(error);
}
