/* The stack of a thread that a signal has stopped at any instruction. */
#ifndef AOTC_RUNTIME_UNWIND_INTERRUPTED_H
#define AOTC_RUNTIME_UNWIND_INTERRUPTED_H

#include <stdint.h>
#include <ucontext.h>

/* As frames_of_blocked, from that thread's handler. */
int32_t interrupted_frames(const mcontext_t *state, int64_t *addresses, int32_t limit);
/* Where the thread goes on. */
uintptr_t interrupted_instruction(const mcontext_t *state);

#endif
