/* Throws Java exceptions. Every landing pad takes every exception, so there is nothing to search
 * for: the unwinding stops at the first pad that it meets. The tables are read once for each call
 * that an exception ever leaves, and after that a frame costs a few loads. */
#include "runtime/unwind/throw.h"

#include "runtime/fatal.h"
#include "runtime/layout.h"
#include "runtime/unwind/call_sites.h"
#include "runtime/unwind/frame_rules.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    BUCKET_BITS = 9,
    /* Above these, a saved return address may carry a signature. */
    ADDRESS_BITS = 48,
};

/* It never changes once it is in a bucket. */
typedef struct CallSite {
    uintptr_t return_address;
    uintptr_t landing_pad; /* or 0 */
    const struct CallSite *next;
    FrameRule rule;
} CallSite;

static _Atomic(const CallSite *) buckets[1 << BUCKET_BITS];

_Thread_local ThrowCatcher *throw_catcher;

static CallSite read_call_site(uintptr_t return_address) {
    FrameDescription frame;
    if (!frame_rules_describe(return_address - 1, &frame) ||
        !frame.rule.saved_at[NATIVE_RETURN_ADDRESS])
        fatal_fault(
            "an exception passed the bottom of its thread's stack, or a frame of unknown form");
    uintptr_t pad = 0;
    if (frame.call_sites &&
        !call_sites_find(frame.call_sites, return_address - 1 - frame.function, &pad))
        fatal_fault("an exception left a call that was compiled never to throw");
    return (CallSite){return_address, pad ? frame.function + pad : 0, NULL, frame.rule};
}

/* `spare` serves when there is no memory to remember the call site in. */
static const CallSite *find_call_site(uintptr_t return_address, CallSite *spare) {
    _Atomic(const CallSite *) *bucket =
        &buckets[(uint32_t)return_address * 0x9e3779b9U >> (32 - BUCKET_BITS)];
    const CallSite *first = atomic_load_explicit(bucket, memory_order_acquire);
    for (const CallSite *known = first; known; known = known->next)
        if (known->return_address == return_address) return known;

    *spare = read_call_site(return_address);
    CallSite *site = malloc(sizeof *site);
    if (!site) return spare;
    *site = *spare;
    do {
        site->next = first;
    } while (!atomic_compare_exchange_weak(bucket, &first, site));
    return site;
}

__attribute__((no_sanitize("address"))) static void leave_frame(uintptr_t *registers,
                                                                const FrameRule *rule) {
    uintptr_t stack_pointer = registers[rule->base] + (uintptr_t)rule->distance;
    for (unsigned i = 0; i < NATIVE_STACK_POINTER; i++) {
        const uintptr_t *saved = (const uintptr_t *)(stack_pointer + (uintptr_t)rule->saved_at[i]);
        registers[i] = *(rule->saved_at[i] ? saved : &registers[i]);
    }
    registers[NATIVE_RETURN_ADDRESS] &= ((uintptr_t)1 << ADDRESS_BITS) - 1;
    registers[NATIVE_STACK_POINTER] = stack_pointer;
}

/* It never returns, and so could not take AddressSanitizer's marks off its frame. */
__attribute__((no_sanitize("address"))) void aotc_throw(Ref exception) {
    aotc_thread.exception = exception;
    NativeRegisters registers = {0};
    native_capture(&registers);
    CallSite spare;
    const CallSite *site;
    uintptr_t catcher = (uintptr_t)throw_catcher, *values = registers.values;
    while (!(site = find_call_site(values[NATIVE_RETURN_ADDRESS], &spare))->landing_pad) {
        uintptr_t below = values[NATIVE_STACK_POINTER];
        leave_frame(values, &site->rule);
        if (below <= catcher && catcher < values[NATIVE_STACK_POINTER])
            _longjmp(throw_catcher->target, 1);
    }
    values[NATIVE_RETURN_ADDRESS] = site->landing_pad;
    values[NATIVE_STACK_POINTER] += site->rule.arguments_size;
    if (aotc_thread.foreign_call <= values[NATIVE_STACK_POINTER]) aotc_thread.foreign_call = 0;
    native_resume(&registers);
}
