/* The references that lie outside the heap. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_ROOTS_H
#define AOTC_RUNTIME_HEAP_ROOTS_H

#include "runtime/heap/objects.h"

/* The slots that are known to hold references, and so may be updated. */
void roots_visit_precise(SlotVisitor *visit, void *context);

struct Thread;
typedef void Pinner(Ref object, void *context);

/* In bytes. */
typedef struct {
    size_t total;
    size_t dormant; /* of parked stacks that have not run, and still refer to young objects */
} StacksScanned;

/* These call `pin` with every object that a stack or a register may refer to, perhaps many times:
 * with the large ones, and those of the young spaces or else of the old one. */
StacksScanned roots_pin_young(Pinner *pin, void *context);
void roots_pin_old(Pinner *pin, void *context);

/* The same for every space: of one thread, or with NULL of all parked stacks. */
void roots_pin_all(const struct Thread *thread, Pinner *pin, void *context);

/* Stands for the frames before a thread's first, which hold no reference. */
extern const FrameListing roots_first_listing;
/* Takes the caller's listing out of the thread. NULL unless it covers every frame. */
const FrameListing *roots_take_listing(void);

#endif
