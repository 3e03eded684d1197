/* Makes OutOfMemoryError on the heap's reserve, and throws it. */
#include "runtime/heap/out_of_memory.h"

#include "runtime/fatal.h"
#include "runtime/heap/dump.h"
#include "runtime/interface.h"
#include "runtime/options.h"
#include "runtime/threads/stack.h"

#include <stdio.h>
#include <unistd.h>

Ref out_of_memory_spare;

/* Abandons the error that the thread was making. */
static _Noreturn void throw_spare(void) {
    stack_set_making_error(false);
    Ref spare = {__atomic_load_n(&out_of_memory_spare.bits, __ATOMIC_ACQUIRE)};
    if (ref_is_null(spare)) fatal_error("out of memory, even for an OutOfMemoryError; raise -Xmx");
    aotc_throw(spare);
}

static void act_on_options(const char *message) {
    if (runtime_options.dumps_without_memory) heap_dump_for_error(message);
    if (!runtime_options.exits_without_memory) return;
    dprintf(STDOUT_FILENO, "Terminating due to java.lang.OutOfMemoryError: %s\n", message);
    _exit(3);
}

void out_of_memory_throw(bool length_past_limit) {
    act_on_options(length_past_limit ? "Requested array size exceeds VM limit" : "Java heap space");
    if (thread_self->is_making_error) throw_spare();
    stack_set_making_error(true);
    Ref error = aotc_java_new_out_of_memory(length_past_limit);
    uint32_t none = 0;
    if (!length_past_limit)
        __atomic_compare_exchange_n(&out_of_memory_spare.bits, &none, error.bits, false,
                                    __ATOMIC_RELEASE, __ATOMIC_RELAXED);
    stack_set_making_error(false);
    aotc_throw(error);
}
