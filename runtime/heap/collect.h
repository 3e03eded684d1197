/* Runs collections. Only while the world is stopped. */
#ifndef AOTC_RUNTIME_HEAP_COLLECT_H
#define AOTC_RUNTIME_HEAP_COLLECT_H

#include <stdbool.h>
#include <stddef.h>

/* Collects as much as the policy asks, or as it takes to make room for `size` bytes. False when
 * even a full collection has left too little. */
bool collect_for(size_t size);

/* For what counts towards the limit without being allocated. Stops the world itself, and tells
 * whether there is room to go on. */
bool collect_to_fit_limit(void);

/* Readies the heap for walk_heap, after a full collection if only live objects are wanted. */
void collect_before_walk(bool wants_only_live);

/* Collects everything, and gives all free memory back to the system. */
void collect_and_trim(void);

#endif
