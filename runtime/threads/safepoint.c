/* Cooperative safepoints. A thread that polls and one that calls blocking C do the same thing:
 * they save their registers and say so in their state. All hand-overs go through that one word. */
#include "runtime/threads/safepoint.h"

#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"
#include "runtime/threads/spinning.h"

#include <linux/membarrier.h>
#include <pthread.h>

static pthread_mutex_t world_lock = PTHREAD_MUTEX_INITIALIZER;

static SafepointOperation *interruption;

/* Of the threads that ran when the world was last stopped. If not, spinning would hold them up. */
static _Atomic bool all_have_processors;

static void set_request(Thread *thread, bool requested) {
    if (!thread->context) return;
    __atomic_store_n(&thread->context->poll_requested, requested, __ATOMIC_RELEASE);
    __atomic_store_n(&thread->context->stack_limit, requested ? UINTPTR_MAX : thread->stack_limit,
                     __ATOMIC_RELEASE);
}

/* A running thread reaches its next poll, and most young collections end, sooner than the kernel
 * could wake a thread. */
static bool spin_until(_Atomic uint32_t *state, uint32_t bit, uint32_t expected) {
    return SPIN_UNTIL((*state & bit) == expected, all_have_processors ? SPINNING_WORTH_A_SLEEP : 0);
}

/* ---- The side of the thread that is stopped ---- */

/* Copies the caller's frame, which holds the spilled registers and will soon be overwritten. */
__attribute__((noinline, no_sanitize("address"))) static void save_frame(Thread *thread) {
    const volatile uintptr_t *frame = __builtin_frame_address(0);
    thread->stack_pointer = (uintptr_t)frame;
    for (size_t i = 0; i < THREAD_SAVED_WORDS; i++)
        thread->saved_words[i] = frame[i];
}

__attribute__((noinline, cold)) static void answer_request(Thread *thread, uint32_t state) {
    if (state & SAFEPOINT_INTERRUPTED) {
        int saved_errno = errno;
        set_request(thread, false);
        atomic_fetch_and(&thread->state, ~(uint32_t)SAFEPOINT_INTERRUPTED);
        interruption(NULL);
        errno = saved_errno;
    }
    if (state & SAFEPOINT_STOP) futex_wake(&thread->state);
}

static void block(Thread *thread, uintptr_t frame_pointer) {
    thread->frame_pointer = frame_pointer;
    uint32_t state = atomic_fetch_or(&thread->state, SAFEPOINT_BLOCKED);
    if (state != 0) answer_request(thread, state);
}

__attribute__((noinline, no_sanitize("address", "undefined"))) void
blocking_enter_from(void *frame_pointer) {
    __builtin_unwind_init(); /* spills every callee-saved register */
    Thread *thread = thread_self;
    save_frame(thread);
    block(thread, (uintptr_t)frame_pointer);
}

void blocking_return(void) {
    _Atomic uint32_t *word = &thread_self->state;
    uint32_t state = SAFEPOINT_BLOCKED, next = 0;
    while (!atomic_compare_exchange_weak(word, &state, next))
        next = state & SAFEPOINT_STOP ? state | SAFEPOINT_WAITING : 0;
    if (next == 0 || spin_until(word, SAFEPOINT_WAITING, 0)) return;
    while ((state = atomic_load(word)) & SAFEPOINT_WAITING)
        futex_wait(word, state, NULL);
}

void aotc_poll(void) {
    if (atomic_load(&thread_self->state) == 0) return;
    blocking_enter();
    blocking_leave();
}

void safepoint_interrupt_only_thread(SafepointOperation *operation) {
    if (atomic_load(&thread_self->state) & SAFEPOINT_BLOCKED) {
        operation(NULL);
        return;
    }
    interruption = operation;
    atomic_fetch_or(&thread_self->state, SAFEPOINT_INTERRUPTED);
    set_request(thread_self, true);
}

/* ---- Foreign code ----
 *
 * A thread that is in foreign code counts as blocked, but says so without an atomic instruction: it
 * stores `is_in_foreign`, and then loads its state. One that stops the world stores the state, and
 * then loads `is_in_foreign`. The fence that both need between the two comes from that side alone,
 * through membarrier. If the state is not zero, the thread blocks in the usual way. */

/* Cleared with the world locked, once membarrier is known to work. */
uint32_t aotc_foreign_needs_fence = true;

static bool needs_fence(void) {
    return __atomic_load_n(&aotc_foreign_needs_fence, __ATOMIC_RELAXED);
}

void safepoint_expect_foreign_calls(void) {
    if (!needs_fence()) return;
    safepoint_lock_world();
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0)
        __atomic_store_n(&aotc_foreign_needs_fence, false, __ATOMIC_RELAXED);
    safepoint_unlock_world();
}

/* Follows a change of `is_in_foreign`. */
static bool must_block(Thread *thread) {
    if (needs_fence())
        atomic_thread_fence(memory_order_seq_cst);
    else
        atomic_signal_fence(memory_order_seq_cst);
    return atomic_load_explicit(&thread->state, memory_order_acquire) != 0;
}

void aotc_foreign_entered(void) {
    Thread *thread = thread_self;
    if (must_block(thread)) block(thread, thread->frame_pointer);
}

/* A collection may be reading its stack, so it blocks where it was. */
__attribute__((noinline, cold)) static void await_resumption(Thread *thread) {
    block(thread, thread->frame_pointer);
    blocking_return();
}

void aotc_foreign_left(void) {
    if (must_block(thread_self)) await_resumption(thread_self);
}

static void go_foreign(Thread *thread, ForeignCall *call) {
    call->callback = 0;
    thread->stack_pointer = call->stack_pointer;
    thread->frame_pointer = call->frame_pointer;
    atomic_store_explicit(&thread->is_in_foreign, true, memory_order_release);
    aotc_foreign_entered();
}

static void come_back(Thread *thread) {
    atomic_store_explicit(&thread->is_in_foreign, false, memory_order_release);
    aotc_foreign_left();
}

void safepoint_enter_foreign(ForeignCall *call, void *frame_pointer) {
    Thread *thread = thread_self;
    *call = (ForeignCall){thread->foreign, (uintptr_t)call, (uintptr_t)frame_pointer, 0};
    thread->foreign = call;
    go_foreign(thread, call);
}

void safepoint_leave_foreign(const ForeignCall *call) {
    come_back(thread_self);
    thread_self->foreign = call->outer;
}

void blocking_begin_callback(void *frame_pointer) {
    come_back(thread_self);
    thread_self->foreign->callback = (uintptr_t)frame_pointer;
}

void blocking_end_callback(void) {
    go_foreign(thread_self, thread_self->foreign);
}

/* ---- The side of the thread that stops the others ---- */

void safepoint_lock_world(void) {
    if (thread_self) blocking_enter();
    pthread_mutex_lock(&world_lock);
    if (thread_self) blocking_leave();
}

void safepoint_unlock_world(void) {
    pthread_mutex_unlock(&world_lock);
}

static void await_blocked(Thread *thread) {
    if (thread->is_in_foreign) return;
    if (spin_until(&thread->state, SAFEPOINT_BLOCKED, SAFEPOINT_BLOCKED)) return;
    for (uint32_t state; !((state = atomic_load(&thread->state)) & SAFEPOINT_BLOCKED);)
        futex_wait(&thread->state, state, NULL);
}

static void stop_others(void) {
    unsigned running = 1;
    for (Thread *thread = thread_list(); thread; thread = thread->next) {
        if (thread == thread_self) continue;
        if (atomic_fetch_or(&thread->state, SAFEPOINT_STOP) & SAFEPOINT_BLOCKED) continue;
        set_request(thread, true);
        running++;
    }
    all_have_processors = running <= thread_processors;
    if (running > 1 && !needs_fence())
        syscall(SYS_membarrier, MEMBARRIER_CMD_PRIVATE_EXPEDITED, 0, 0);
    atomic_thread_fence(memory_order_seq_cst);
    for (Thread *thread = thread_list(); thread; thread = thread->next)
        if (thread != thread_self) await_blocked(thread);
}

/* A waiting thread is made to run here, and not left to race for it, so that it makes progress
 * even between collections that come back to back. */
static void resume(Thread *thread) {
    set_request(thread, false);
    uint32_t state = SAFEPOINT_BLOCKED | SAFEPOINT_STOP, next = SAFEPOINT_BLOCKED;
    while (!atomic_compare_exchange_weak(&thread->state, &state, next))
        next = state & SAFEPOINT_WAITING ? 0 : state & SAFEPOINT_BLOCKED;
    if (state & SAFEPOINT_WAITING) futex_wake(&thread->state);
}

void safepoint_stop_world(SafepointOperation *operation, void *argument) {
    /* Registers are saved from this frame, which stays on the stack while they are scanned. */
    if (thread_self) blocking_enter();
    pthread_mutex_lock(&world_lock);
    if (thread_self) blocking_leave();
    stop_others();
    operation(argument);
    for (Thread *thread = thread_list(); thread; thread = thread->next)
        if (thread != thread_self) resume(thread);
    pthread_mutex_unlock(&world_lock);
}
