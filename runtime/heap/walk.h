/* Visits every object of the heap, dead ones too. Only while the world is stopped, and once the
 * threads' chunks are retired. */
#ifndef AOTC_RUNTIME_HEAP_WALK_H
#define AOTC_RUNTIME_HEAP_WALK_H

#include "runtime/heap/objects.h"

typedef struct {
    void (*visit)(Ref object, void *context);
    void (*visit_blank)(size_t offset, void *context); /* a zero word between objects; or NULL */
    void *context;
} HeapWalker;

void walk_heap(const HeapWalker *walker);

#endif
