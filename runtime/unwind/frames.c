/* Stack traces: walks the frame pointers. */
#include "runtime/unwind/frames.h"

#include "runtime/interface.h"
#include "runtime/object.h"
#include "runtime/threads/safepoint.h"
#include "targets/native.h"

typedef struct {
    uintptr_t caller_frame_pointer, return_address;
} FrameRecord;

/* The frames of one stack, from the innermost on. */
typedef struct {
    uintptr_t pointer, end;
    uintptr_t displacement;     /* from their addresses to a copy of them, or 0 */
    const ForeignCall *foreign; /* the innermost among them, or NULL */
} Frames;

/* The C library, which starts each thread, keeps no frame pointers. So the outermost link can hold
 * anything, and is followed only further up the same stack, where no Java frame is. */
static uintptr_t caller_of(const FrameRecord *record, uintptr_t address, uintptr_t stack_end) {
    uintptr_t caller = record->caller_frame_pointer - NATIVE_FRAME_RECORD_DISTANCE;
    bool is_above = caller > address && caller <= stack_end - sizeof(FrameRecord);
    return is_above && caller % _Alignof(FrameRecord) == 0 ? caller : 0;
}

/* A call that never returns may be the loop's last instruction. */
static int64_t identify_caller(const FrameRecord *record, uintptr_t displacement) {
    if (!frames_is_in_interpreter(record->return_address - 1))
        return (int64_t)record->return_address;
    return frames_interpreted.identify(record->caller_frame_pointer, displacement);
}

/* Counts up to `limit` return addresses, and stores them unless `addresses` is NULL. */
__attribute__((always_inline)) static inline int32_t walk(Frames frames, int64_t *addresses,
                                                          int32_t limit) {
    uintptr_t address = frames.pointer - NATIVE_FRAME_RECORD_DISTANCE;
    int32_t count = 0;
    const ForeignCall *foreign = frames.foreign;
    if (foreign && !foreign->callback) foreign = foreign->outer;
    for (; address && count < limit; count++) {
        if (foreign && address == foreign->callback - NATIVE_FRAME_RECORD_DISTANCE) {
            if (foreign->frame_pointer == 0) break;
            address = foreign->frame_pointer - NATIVE_FRAME_RECORD_DISTANCE;
            foreign = foreign->outer;
        }
        const FrameRecord *record = (const FrameRecord *)(address + frames.displacement);
        if (addresses) addresses[count] = identify_caller(record, frames.displacement);
        address = caller_of(record, address, frames.end);
    }
    return count;
}

static Frames frames_below(const Mount *mount) {
    return (Frames){mount->context.frame_pointer, mount->stack_end, 0, NULL};
}

/* A virtual thread's trace ends with its own stack. Any other continuation's goes on below. */
static int32_t walk_mounts(Frames frames, const Mount *mount, int64_t *addresses, int32_t limit) {
    int32_t count = walk(frames, addresses, limit);
    for (; mount && ref_is_null(mount->continuation->virtual_thread); mount = mount->outer)
        count += walk(frames_below(mount), addresses ? addresses + count : NULL, limit - count);
    return count;
}

/* It is inlined so that both of its callers start from their own frame, and agree. */
__attribute__((always_inline)) static inline int32_t walk_own(int64_t *addresses, int32_t limit) {
    Frames frames = {(uintptr_t)__builtin_frame_address(0), thread_stack_end(), 0,
                     thread_self->foreign};
    int32_t count = walk_mounts(frames, thread_self->mount, addresses, limit);
    __asm__ volatile(""); /* a tail call would give up the frame */
    return count;
}

int32_t aotc_stack_capture(Ref addresses) {
    return walk_own(array_data(addresses), array_length(addresses));
}

void aotc_stack_capture_nearest(Ref addresses) {
    Frames frames = {(uintptr_t)__builtin_frame_address(0), thread_stack_end(), 0,
                     thread_self->foreign};
    walk(frames, array_data(addresses), FRAMES_NEAREST);
}

int32_t aotc_stack_depth(int32_t limit) {
    return walk_own(NULL, limit);
}

int32_t frames_of_blocked(const Thread *thread, int64_t *addresses, int32_t limit) {
    if (thread->frame_pointer == 0) return 0;
    Frames frames = {thread->frame_pointer, thread->stack_end, 0, thread->foreign};
    return walk_mounts(frames, thread->mount, addresses, limit);
}

int32_t frames_from(uintptr_t frame_pointer, int64_t *addresses, int32_t limit) {
    Frames frames = {frame_pointer, thread_stack_end(), 0, thread_self->foreign};
    return walk(frames, addresses, limit);
}

int32_t frames_of_carrier(const Thread *thread, int64_t *addresses, int32_t limit) {
    const Mount *mount = thread->mount;
    while (mount && ref_is_null(mount->continuation->virtual_thread))
        mount = mount->outer;
    return mount ? walk_mounts(frames_below(mount), mount->outer, addresses, limit)
                 : frames_of_blocked(thread, addresses, limit);
}

int32_t frames_of_parked(const Continuation *continuation, const uintptr_t *words,
                         int64_t *addresses, int32_t limit) {
    const NativeContext *context = &continuation->context;
    Frames frames = {context->frame_pointer, continuation->stack_end,
                     (uintptr_t)words - context->stack_pointer, NULL};
    return walk(frames, addresses, limit);
}

typedef struct {
    Ref thread, addresses;
    int32_t count;
} Capture;

static void capture_stopped(void *argument) {
    Capture *capture = argument;
    int64_t *addresses = array_data(capture->addresses);
    int32_t limit = array_length(capture->addresses);
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!thread->context) continue;
        if (thread->object.bits == capture->thread.bits)
            capture->count = frames_of_carrier(thread, addresses, limit);
        else if (thread->mount && thread->context->java_thread.bits == capture->thread.bits)
            capture->count = frames_of_blocked(thread, addresses, limit);
    }
}

static bool capture_parked(const Continuation *continuation, const uintptr_t *words, size_t count,
                           void *argument) {
    (void)count;
    Capture *capture = argument;
    capture->count = frames_of_parked(continuation, words, array_data(capture->addresses),
                                      array_length(capture->addresses));
    return true;
}

int32_t aotc_continuation_capture(int64_t handle, Ref addresses) {
    Capture capture = {REF_NULL, addresses, 0};
    stack_pool_visit((Continuation *)(intptr_t)handle, capture_parked, &capture);
    return capture.count;
}

int32_t aotc_stack_capture_of(Ref thread, Ref addresses) {
    Capture capture = {thread, addresses, 0};
    safepoint_stop_world(capture_stopped, &capture);
    return capture.count;
}
