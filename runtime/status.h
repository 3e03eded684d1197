/* The bits of an object's status word, below its identity hash.
 *
 * Running threads change the word atomically. A blocked thread never touches it, so the collector
 * uses plain accesses. */
#ifndef AOTC_RUNTIME_STATUS_H
#define AOTC_RUNTIME_STATUS_H

#include "runtime/layout.h"

enum {
    STATUS_LOCKED = 1 << 0,
    STATUS_CONTENDED = 1 << 1,   /* whoever unlocks it must resume a queued thread */
    STATUS_KEPT = 1 << 2,        /* during a collection: it is alive, and stays where it is */
    STATUS_YOUNG_LARGE = 1 << 3, /* a large object that a young collection may free */
    STATUS_WAS_LOCKED = 1 << 4,  /* at some time since the program had a second thread */
};

_Static_assert(STATUS_WAS_LOCKED < 1 << LAYOUT_HASH_SHIFT, "the flags overlap the hash");

#endif
