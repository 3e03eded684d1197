/* The young collection. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_YOUNG_H
#define AOTC_RUNTIME_HEAP_YOUNG_H

#include <stddef.h>

/* All in bytes. */
typedef struct {
    size_t aged;      /* copied to a survivor space */
    size_t promoted;  /* copied to the old space */
    size_t scanned;   /* of stacks, cards, and pinned and large objects */
    size_t rescanned; /* of parked stacks that have not run since the last collection */
} YoungWork;

/* Objects from eden are aged until they fill `survivor_size` bytes. With 0, all that is
 * copied becomes old. The old space's tail must have room for everything young. */
YoungWork young_collect(size_t survivor_size);

#endif
