/* Stack sizes and limits, and the errors that are made on a thread's reserves. */
#ifndef AOTC_RUNTIME_THREADS_STACK_H
#define AOTC_RUNTIME_THREADS_STACK_H

#include "runtime/threads/thread.h"

/* The bytes that Java frames get when Java asks for `requested`, or for 0, the default. */
size_t stack_size_for(int64_t requested);
/* With the reserves. */
size_t stack_mapping_size(const Thread *thread);
/* Whether the stack that the kernel gave the process can serve the thread. */
bool stack_of_process_suffices(const Thread *thread);

/* The addresses that a continuation's stack takes, and how many of them its Java frames get. */
size_t stack_continuation_span(void);
size_t stack_continuation_size(void);
/* How much of a stack that the runtime has not made is left for frames. */
size_t stack_size_within(size_t whole);

/* Sets the limits of the calling thread, whose `stack_size` is that of the stack. No safepoint. */
void stack_attach(Thread *thread, uintptr_t end);

/* Polls, and throws unless the stack has so many bytes left. */
void stack_check(size_t room);

/* Opens or closes the calling thread's reserves of stack and heap. */
void stack_set_making_error(bool is_making_error);

#endif
