/* A stretch of the heap that is filled from its low end, around the objects that stayed in it. */
#ifndef AOTC_RUNTIME_HEAP_SPACE_H
#define AOTC_RUNTIME_HEAP_SPACE_H

#include "runtime/heap/memory.h"
#include "runtime/list.h"
#include "runtime/object.h"

typedef LIST_OF(Range) RangeList;

/* Everything below `top` is an object, a zero word, or in one of the gaps. */
typedef struct {
    size_t begin, end;
    size_t top;
    RangeList gaps;  /* in order; one that has been used up stays, empty */
    size_t next_gap; /* those before it have been passed over */
    Range taken;     /* covers all that was taken since the space was emptied */
    size_t used;
    size_t touched; /* nothing from here up has been written since it was released */
} Space;

Space space_new(Range range);

/* Takes at least `needed` bytes and at most `wanted`, or else returns an empty range. */
Range space_take(Space *space, size_t needed, size_t wanted);
/* Takes back the unused end of a range, if that was the last to be taken. */
bool space_give_back(Space *space, Range rest);

/* To rebuild a space, empty it and then keep what stays, in order. */
void space_empty(Space *space);
void space_keep(Space *space, Range range);
/* While rebuilding: nothing below `offset` is to be taken. */
void space_pass_over(Space *space, size_t offset);

/* Gives free memory back to the system, apart from the first `retained` bytes of it. */
void space_release(Space *space, size_t retained);
/* Poisons the free memory within the range. */
void space_poison(const Space *space, Range range);

/* Outside eden: the last object that starts at or before `offset` and may reach it, or null. */
Ref space_last_start(const Space *space, size_t offset);
/* The object that has a byte at `offset`, or null. */
Ref space_find(const Space *space, size_t offset);

#endif
