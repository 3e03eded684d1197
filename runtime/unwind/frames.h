/* Stack traces, for the rest of the runtime. Both are safe in a signal handler. */
#ifndef AOTC_RUNTIME_UNWIND_FRAMES_H
#define AOTC_RUNTIME_UNWIND_FRAMES_H

#include "runtime/threads/thread.h"

/* Stores up to `limit` return addresses of a thread that is blocked, and returns how many. */
int32_t frames_of_blocked(const Thread *thread, int64_t *addresses, int32_t limit);
/* As aotc_stack_describe. */
bool frames_describe(int64_t address, int32_t index, int64_t *slots);

#endif
