/* Calls between interpreted and compiled code, and the choice of a method by its receiver. */
#ifndef AOTC_RUNTIME_INTERPRETER_CALLS_H
#define AOTC_RUNTIME_INTERPRETER_CALLS_H

#include "runtime/interpreter/ops.h"

#include <stdatomic.h>

/* So many arguments go in registers on every target. */
enum { CALLS_WORD_COUNT = 6 };

/* What a type has selected so far, by a key for each method that was called. Rows are only added.
 */
typedef struct Dispatch {
    struct Dispatch *outgrown; /* a thread may still be reading it */
    uint32_t mask, count;
    struct {
        _Atomic(const void *) key;
        LateMethod *target;
    } rows[];
} Dispatch;

static inline uint32_t calls_hash(const void *key) {
    return (uint32_t)((uintptr_t)key * UINT64_C(0x9e3779b97f4a7c15) >> 40);
}

/* NULL unless the type has been asked before. */
static inline LateMethod *calls_recall(uint32_t type, const void *key) {
    const Dispatch *table =
        atomic_load_explicit(&late_types.links[type].dispatch, memory_order_acquire);
    if (!table) return NULL;
    for (uint32_t index = calls_hash(key);; index++) {
        const void *known =
            atomic_load_explicit(&table->rows[index & table->mask].key, memory_order_acquire);
        if (known == key) return table->rows[index & table->mask].target;
        if (!known) return NULL;
    }
}

/* The same for a key that is the method, but it asks the linker if need be. That may throw. */
LateMethod *calls_select(Ref receiver, const LateMethod *method);
void calls_forget_dispatch(Dispatch *table);

/* For a method whose body is not bytecode. CALLS_WORD_COUNT slots must be readable. */
Slot calls_run_outside(const LateMethod *method, const Slot *arguments);

#endif
