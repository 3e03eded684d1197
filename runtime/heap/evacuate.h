/* The tracing of a young collection: copies what is reached, and updates the slots that led to it.
 */
#ifndef AOTC_RUNTIME_HEAP_EVACUATE_H
#define AOTC_RUNTIME_HEAP_EVACUATE_H

#include "runtime/heap/heap.h"

/* The objects that lie in a stretch of dirty cards. */
typedef struct {
    Ref first; /* the last that starts at or before the cards, or null */
    uint32_t card, count;
} DirtyCards;

/* The objects in `condemned` move unless they are kept. Those from eden go to the survivor space,
 * until that holds `survivor_size` bytes, and all others to the old one. */
void evacuate_begin(Range condemned, size_t survivor_size);

/* Leaves a young object in place, and alive. Comes before anything is copied. */
void evacuate_keep(Ref object);
/* Takes the references in cards as roots. They have been cleaned, and become dirty if they must. */
void evacuate_add_cards(DirtyCards cards);
/* Updates a root at once. Returns whether it refers to a young object afterwards. */
bool evacuate_root(Ref *slot);

/* Copies all that the roots reach, and processes java.lang.ref's references. */
void evacuate_finish(void);

#endif
