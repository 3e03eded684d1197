/* Stack traces, for the rest of the runtime. All are safe in a signal handler. */
#ifndef AOTC_RUNTIME_UNWIND_FRAMES_H
#define AOTC_RUNTIME_UNWIND_FRAMES_H

#include "runtime/threads/continuation.h"

/* These store up to `limit` return addresses, and return how many. The first is for what a blocked
 * thread runs, and the second for the thread itself, below any virtual one that it carries. */
int32_t frames_of_blocked(const Thread *thread, int64_t *addresses, int32_t limit);
int32_t frames_of_carrier(const Thread *thread, int64_t *addresses, int32_t limit);
int32_t frames_of_parked(const Continuation *continuation, const uintptr_t *words,
                         int64_t *addresses, int32_t limit);
/* Those from a frame pointer of the running thread on. */
int32_t frames_from(uintptr_t frame_pointer, int64_t *addresses, int32_t limit);

/* In a trace, a negative number stands in for the return address of an interpreted method. The
 * interpreter fills this in before it first runs. */
typedef struct {
    uintptr_t begin, size; /* of the code that has such frames */
    /* The frame is read at `displacement` from where it belongs. */
    int64_t (*identify)(uintptr_t frame_pointer, uintptr_t displacement);
    bool (*describe)(int64_t identity, int64_t *slots);
} InterpretedFrames;

extern InterpretedFrames frames_interpreted;

/* As aotc_stack_describe. */
bool frames_describe(int64_t address, int32_t index, int64_t *slots);
/* The same for any instruction of compiled code, without lines, and without what is inlined
 * briefly.
 */
bool frames_describe_instruction(uintptr_t address, int32_t index, int64_t *slots);

/* One of the frame table's functions. */
typedef struct {
    uintptr_t address;
    const uint8_t *plan; /* past its count of advances */
    const uint8_t *advances;
    const uint8_t *call_sites; /* or NULL */
} PlannedFunction;

/* Finds the one that an address lies in. */
bool frames_find_function(uintptr_t address, PlannedFunction *function);

static inline bool frames_is_in_interpreter(uintptr_t address) {
    return address - frames_interpreted.begin < frames_interpreted.size;
}

#endif
