/* Lets C code block, or run for long, without delaying a collection. */
#ifndef AOTC_RUNTIME_THREADS_BLOCKING_H
#define AOTC_RUNTIME_THREADS_BLOCKING_H

#include "runtime/object.h"

void blocking_enter_from(void *frame_pointer);
void blocking_return(void);

/* Collections run freely between these two, so the pair is a safepoint, and a native that uses it
 * is no leaf. In between, the thread may touch only the primitive contents of pinned objects, and
 * calls neither Java code nor the runtime. Both keep errno. One function calls both. They do not
 * nest, but C that wants to call back into Java may leave, call, and enter again. */
__attribute__((always_inline)) static inline void blocking_enter(void) {
    blocking_enter_from(__builtin_frame_address(0));
}

__attribute__((always_inline)) static inline void blocking_leave(void) {
    blocking_return();
    __asm__ volatile(""); /* no tail call, as other threads may be reading this frame */
}

/* The other way round, for a function that foreign code calls: between these two its thread runs.
 * The frame is that of a function which calls both. */
void blocking_begin_callback(void *frame_pointer);
void blocking_end_callback(void);

/* Evaluates `call` between the two, and gives its value. The Refs that follow it stay pinned; list
 * every one that the call touches or that is used afterwards:
 *
 *     ssize_t count = BLOCKING_CALL(read(descriptor, array_data(bytes), length), bytes);
 */
#define BLOCKING_CALL(call, ...)                                                                   \
    __extension__({                                                                                \
        const Ref blocking_pins[] = {REF_NULL, __VA_ARGS__};                                       \
        blocking_hold(blocking_pins);                                                              \
        blocking_enter();                                                                          \
        __auto_type blocking_result = (call);                                                      \
        blocking_leave();                                                                          \
        blocking_hold(blocking_pins);                                                              \
        blocking_result;                                                                           \
    })

/* Makes the C compiler keep Refs in the frame, where the collector finds them, up to this point. */
static inline void blocking_hold(const Ref *pins) {
    __asm__ volatile("" : : "r"(pins) : "memory");
}

#endif
