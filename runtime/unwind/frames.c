/* Stack traces: walks the frame pointers. */
#include "runtime/unwind/frames.h"

#include "runtime/interface.h"
#include "runtime/object.h"
#include "runtime/threads/safepoint.h"
#include "targets/native.h"

typedef struct {
    uintptr_t caller_frame_pointer, return_address;
} FrameRecord;

static const FrameRecord *record_at(uintptr_t frame_pointer) {
    return (const FrameRecord *)(frame_pointer - NATIVE_FRAME_RECORD_DISTANCE);
}

/* The C library, which starts each thread, keeps no frame pointers. So the outermost link can hold
 * anything, and is followed only further up the same stack, where no Java frame is. */
static const FrameRecord *caller_of(const FrameRecord *record, uintptr_t stack_end) {
    const FrameRecord *caller = record_at(record->caller_frame_pointer);
    uintptr_t address = (uintptr_t)caller;
    bool is_above = address > (uintptr_t)record && address <= stack_end - sizeof(FrameRecord);
    return is_above && address % _Alignof(FrameRecord) == 0 ? caller : NULL;
}

/* Counts up to `limit` return addresses, and stores them unless `addresses` is NULL. */
static int32_t walk(uintptr_t frame_pointer, uintptr_t stack_end, int64_t *addresses,
                    int32_t limit) {
    const FrameRecord *record = record_at(frame_pointer);
    int32_t count = 0;
    for (; record && count < limit; count++) {
        if (addresses) addresses[count] = (int64_t)record->return_address;
        record = caller_of(record, stack_end);
    }
    return count;
}

/* It is inlined so that both of its callers start from their own frame, and agree. */
__attribute__((always_inline)) static inline int32_t walk_own(int64_t *addresses, int32_t limit) {
    int32_t count =
        walk((uintptr_t)__builtin_frame_address(0), thread_stack_end(), addresses, limit);
    __asm__ volatile(""); /* a tail call would give up the frame */
    return count;
}

int32_t aotc_stack_capture(Ref addresses) {
    return walk_own(array_data(addresses), array_length(addresses));
}

int32_t aotc_stack_depth(int32_t limit) {
    return walk_own(NULL, limit);
}

int32_t frames_of_blocked(const Thread *thread, int64_t *addresses, int32_t limit) {
    if (thread->frame_pointer == 0) return 0;
    return walk(thread->frame_pointer, thread->stack_end, addresses, limit);
}

typedef struct {
    Ref thread, addresses;
    int32_t count;
} Capture;

static void capture_stopped(void *argument) {
    Capture *capture = argument;
    for (const Thread *thread = thread_list(); thread; thread = thread->next) {
        if (!thread->context || thread->context->java_thread.bits != capture->thread.bits) continue;
        capture->count = frames_of_blocked(thread, array_data(capture->addresses),
                                           array_length(capture->addresses));
    }
}

int32_t aotc_stack_capture_of(Ref thread, Ref addresses) {
    Capture capture = {thread, addresses, 0};
    safepoint_stop_world(capture_stopped, &capture);
    return capture.count;
}
