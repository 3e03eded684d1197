/* Decides when to collect, and how large the generations are. Under the heap's lock, or with the
 * world stopped. */
#ifndef AOTC_RUNTIME_HEAP_POLICY_H
#define AOTC_RUNTIME_HEAP_POLICY_H

#include "runtime/heap/young.h"

#include <stdbool.h>

void policy_start(void);

/* ---- Allocation ---- */

/* How much may be taken before the next collection. */
size_t policy_budget(void);
void policy_spend(size_t size);
/* Whether `size` more bytes fit under the limit, and leave the program enough to go on with. */
bool policy_has_room(size_t size);
/* After an allocation has failed: whether the reserve has `size` bytes. */
bool policy_has_reserve(size_t size);
/* Lets the program allocate a little of the reserve, so that it can handle the error. */
void policy_grant_grace(void);

/* ---- Collections ---- */

/* The argument for young_collect. */
size_t policy_survivor_size(void);
bool policy_wants_full(void);
/* Whether the last full collection left so much that soft references should go. */
bool policy_is_nearly_full(void);
/* `allocators` counts the threads that filled eden. */
void policy_after_young(YoungWork work, unsigned allocators);
/* `yet_to_settle` is the footprint of the objects that were settled, and for now are young. */
void policy_after_full(size_t yet_to_settle);

/* Counts the bytes of dormant stacks that a young collection has scanned. */
void policy_note_rescans(size_t size);
bool policy_wants_settling(void);
void policy_after_settling(void);

/* ---- Idle programs ---- */

bool policy_is_worth_trimming(void);
/* For how long there must have been no collection. */
unsigned policy_idle_seconds(void);
/* After a full collection: starts again from the smallest eden, and keeps no free memory. */
void policy_trim(void);

/* ---- Figures ---- */

size_t policy_limit(void);
/* What the heap may grow to before its next full collection. */
size_t policy_committed(void);

#endif
