/* The collection of the old generation. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_FULL_H
#define AOTC_RUNTIME_HEAP_FULL_H

#include <stdbool.h>

/* Follows young_collect(0), so that the only young objects are pinned or large. */
void full_collect(bool clears_soft);

#endif
