/* Makes old, where they lie, the young objects that parked stacks pin.
 *
 * A pinned object cannot be promoted, and a stack that refers to a young one must be scanned by
 * every young collection. So when that has cost enough, all pinned objects *settle*: the young
 * spaces shrink to an eden in the widest stretch between them, and they are old by their address.
 *
 *     before   | survivors 0  a | eden b c  d                 e      | survivors 1 | old
 *     after    |              a        b c  d | eden        | e                    | old
 *
 * Cards track what settled objects refer to. They are neither moved nor freed until a full
 * collection, which makes them young again first. All only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_SETTLED_H
#define AOTC_RUNTIME_HEAP_SETTLED_H

#include "runtime/heap/heap.h"

static inline bool settled_exist(void) {
    return heap.settled.extents.count > 0;
}

/* The bytes of the pages that the pinned young objects lie in. */
size_t settled_footprint_of_pins(void);

/* These two follow a young collection that left only pinned objects. The first is false, and does
 * nothing, if there is no room between those for an eden. */
bool settled_add_pins(void);
void settled_dissolve(void);

void settled_visit(void (*visit)(Ref object, void *context), void *context);

#endif
