/* Switches between a carrier's stack and a continuation's, and keeps the virtual threads that a
 * monitor has unblocked until Java schedules them. */
#include "runtime/threads/continuation.h"

#include "runtime/interface.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"
#include "runtime/threads/stack.h"

#include <string.h>
#include <sys/param.h>

/* ---- On the carrier's stack ---- */

static void run_to_end(void);

int32_t aotc_continuation_reserve(void) {
    return stack_pool_reserve();
}

int64_t aotc_continuation_new(Ref virtual_thread, int32_t carries_monitors) {
    Continuation *continuation = stack_pool_take();
    continuation->context = native_first_context(continuation->stack_end, run_to_end);
    continuation->virtual_thread = virtual_thread;
    continuation->carries_monitors = carries_monitors;
    return (intptr_t)continuation;
}

static void use_stack(Thread *thread, uintptr_t end, size_t size) {
    thread->stack_size = size;
    stack_attach(thread, end);
}

/* Nothing here is a safepoint, so the collector sees each stack as either mounted or parked. */
int32_t aotc_continuation_run(int64_t handle, Ref object) {
    Continuation *continuation = (Continuation *)(intptr_t)handle;
    if (continuation->context.frame_pointer != 0) stack_pool_claim(continuation);

    Thread *thread = thread_self;
    LIST_PUSH(&thread->monitors, ((HeldMonitor){REF_NULL, 0}));
    Mount mount = {thread->mount, continuation, object, .stack_end = thread->stack_end,
                   .monitor_count = thread->monitors.count};
    size_t stack_size = thread->stack_size;
    uintptr_t foreign_call = aotc_thread.foreign_call;
    thread->mount = &mount;
    aotc_thread.foreign_call = 0;
    use_stack(thread, continuation->stack_end, stack_continuation_size());

    native_switch(&mount.context, &continuation->context);

    use_stack(thread, mount.stack_end, stack_size);
    aotc_thread.foreign_call = foreign_call;
    thread->mount = mount.outer;
    thread->monitors.count = mount.monitor_count - 1;
    if (mount.outcome == CONTINUATION_FINISHED)
        stack_pool_give_back(continuation);
    else
        stack_pool_park(continuation);
    return mount.outcome;
}

/* ---- On the continuation's stack ---- */

__attribute__((noinline)) static void take_monitors_back(const HeldMonitor *held, size_t count) {
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(&thread_self->monitors, held[i]);
}

/* Its monitors wait in this frame, which keeps them alive and in place. */
__attribute__((noinline)) static void leave(int32_t outcome) {
    Thread *thread = thread_self;
    Mount *mount = thread->mount;
    size_t count = thread->monitors.count - mount->monitor_count;
    HeldMonitor held[MAX(count, 1)];
    for (size_t i = 0; i < count; i++)
        held[i] = thread->monitors.items[mount->monitor_count + i];
    mount->outcome = outcome;
    native_switch(&mount->continuation->context, &mount->context);
    take_monitors_back(held, count);
}

/* The first frame, where unwinders and debuggers stop. It pins the virtual thread. */
static void run_to_end(void) {
    __asm__ volatile(".cfi_undefined " NATIVE_RETURN_COLUMN);
    Ref virtual_thread = thread_self->mount->continuation->virtual_thread;
    blocking_hold(&virtual_thread);
    aotc_java_run_continuation(thread_self->mount->object);
    blocking_hold(&virtual_thread);
    leave(CONTINUATION_FINISHED);
    __builtin_trap();
}

int32_t aotc_continuation_obstacle(void) {
    const Thread *thread = thread_self;
    const Mount *mount = thread->mount;
    if (!mount) return 0;
    if (mount->pins > 0) return PINNED_BY_REQUEST;
    if (aotc_thread.foreign_call || thread->is_making_error) return PINNED_BY_C;
    bool holds_monitors = thread->monitors.count > mount->monitor_count;
    return holds_monitors && !mount->continuation->carries_monitors ? PINNED_BY_MONITOR : 0;
}

static bool charge_frames(void) {
    Continuation *continuation = thread_self->mount->continuation;
    return stack_pool_charge(continuation,
                             continuation->stack_end - (uintptr_t)__builtin_frame_address(0));
}

int32_t aotc_continuation_yield(void) {
    int32_t obstacle = aotc_continuation_obstacle();
    if (obstacle) return obstacle;
    if (!charge_frames()) return PINNED_BY_NO_MEMORY;
    leave(CONTINUATION_YIELDED);
    return 0;
}

int32_t aotc_continuation_add_pins(int32_t change) {
    Mount *mount = thread_self->mount;
    if (mount && mount->pins + change < 0) return false;
    if (mount) mount->pins += change;
    return true;
}

/* ---- Blocking ---- */

static struct {
    pthread_mutex_t lock;
    LIST_OF(Ref) threads; /* roots; the first `taken` are null */
    size_t taken;
    _Atomic uint32_t are_there;
} unblocked = {.lock = PTHREAD_MUTEX_INITIALIZER};

Ref continuation_unmountable_thread(void) {
    const Mount *mount = thread_self->mount;
    bool can = mount && mount->continuation->carries_monitors &&
               aotc_continuation_obstacle() == 0 && charge_frames();
    return can ? mount->continuation->virtual_thread : REF_NULL;
}

int32_t aotc_continuation_can_unmount(void) {
    return !ref_is_null(continuation_unmountable_thread());
}

void continuation_block(void) {
    leave(CONTINUATION_BLOCKED);
}

void continuation_unblock(Ref virtual_thread) {
    pthread_mutex_lock(&unblocked.lock);
    LIST_PUSH(&unblocked.threads, virtual_thread);
    bool were_there = atomic_exchange(&unblocked.are_there, true);
    pthread_mutex_unlock(&unblocked.lock);
    if (!were_there) futex_wake(&unblocked.are_there);
}

/* Only one thread calls it. */
Ref aotc_continuation_take_unblocked(void) {
    blocking_enter();
    while (!unblocked.are_there)
        futex_wait(&unblocked.are_there, false, NULL);
    blocking_leave();

    pthread_mutex_lock(&unblocked.lock);
    Ref *all = unblocked.threads.items, thread = all[unblocked.taken];
    all[unblocked.taken++] = REF_NULL;
    if (2 * unblocked.taken >= unblocked.threads.count) {
        unblocked.threads.count -= unblocked.taken;
        memmove(all, all + unblocked.taken, unblocked.threads.count * sizeof *all);
        unblocked.taken = 0;
    }
    unblocked.are_there = unblocked.threads.count > 0;
    pthread_mutex_unlock(&unblocked.lock);
    return thread;
}

void continuation_visit_roots(void (*visit)(Ref *slot, void *context), void *context) {
    for (size_t i = 0; i < unblocked.threads.count; i++)
        visit(&unblocked.threads.items[i], context);
}
