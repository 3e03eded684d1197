/* The tracing of a full collection. */
#ifndef AOTC_RUNTIME_HEAP_MARK_H
#define AOTC_RUNTIME_HEAP_MARK_H

#include "runtime/heap/heap.h"

/* Takes an old or large object as a root, and ignores any other. */
void mark_root(Ref object);

/* Marks all that the roots and the pinned young objects reach, and processes java.lang.ref's
 * references. Each word of an old object gets its bit in `heap.live`, and a large one STATUS_KEPT.
 */
void mark_finish(bool clears_soft);

#endif
