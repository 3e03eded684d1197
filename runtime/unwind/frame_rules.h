/* What the unwinding tables say of a frame that is making a call. */
#ifndef AOTC_RUNTIME_UNWIND_FRAME_RULES_H
#define AOTC_RUNTIME_UNWIND_FRAME_RULES_H

#include "targets/native.h"

#include <stdbool.h>

/* Registers are indices into NativeRegisters. */
typedef struct {
    /* The caller's stack pointer is this frame's register `base`, plus `distance`. */
    unsigned base;
    int32_t distance;
    /* How far from that pointer each of the caller's registers is saved, or 0 if it is in place. */
    int32_t saved_at[NATIVE_STACK_POINTER];
    uint32_t arguments_size; /* what was pushed for the call */
} FrameRule;

typedef struct {
    FrameRule rule;
    uintptr_t function;
    const uint8_t *call_sites; /* NULL unless it has handlers, and those are Java's */
} FrameDescription;

/* `call` is any address within the instruction. False when the tables say nothing of it, or more
 * than this can read. */
bool frame_rules_describe(uintptr_t call, FrameDescription *description);

#endif
