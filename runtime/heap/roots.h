/* The references that lie outside the heap. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_ROOTS_H
#define AOTC_RUNTIME_HEAP_ROOTS_H

#include "runtime/heap/objects.h"

/* The slots that are known to hold references, and so may be updated. */
void roots_visit_precise(SlotVisitor *visit, void *context);

/* Calls `pin` with every object from `floor` up that a stack or a register may refer to, perhaps
 * many times. Returns the bytes of stack that it read. */
size_t roots_visit_ambiguous(size_t floor, void (*pin)(Ref object, void *context), void *context);

/* Stands for the frames before a thread's first, which hold no reference. */
extern const FrameListing roots_first_listing;
/* Takes the caller's listing out of the thread. NULL unless it covers every frame. */
const FrameListing *roots_take_listing(void);

#endif
