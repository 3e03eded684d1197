/* Reads the table of call sites that LLVM writes for a function with landing pads (its LSDA). */
#ifndef AOTC_RUNTIME_UNWIND_CALL_SITES_H
#define AOTC_RUNTIME_UNWIND_CALL_SITES_H

#include <stdbool.h>
#include <stdint.h>

/* Finds the call that covers `offset`, and gives its landing pad, or 0 when it has none. Both are
 * counted from the function's start. False means that nothing at `offset` was meant to throw. */
bool call_sites_find(const uint8_t *table, uintptr_t offset, uintptr_t *landing_pad);

#endif
