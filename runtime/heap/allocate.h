/* The chunks of eden that threads allocate from. runtime/layout.h has the calls that allocate. */
#ifndef AOTC_RUNTIME_HEAP_ALLOCATE_H
#define AOTC_RUNTIME_HEAP_ALLOCATE_H

#include "runtime/threads/thread.h"

/* Leaves the rest of the thread's chunk as zero words. By the thread, or with the world stopped. */
void allocate_retire_chunk(Thread *thread);

#endif
