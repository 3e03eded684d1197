/* Records of the latest collections, for the management beans. */
#ifndef AOTC_RUNTIME_HEAP_HISTORY_H
#define AOTC_RUNTIME_HEAP_HISTORY_H

#include <stdint.h>

/* As the slots of aotc.management.Collection. */
typedef struct {
    int64_t is_full;
    int64_t was_requested; /* by System.gc */
    int64_t id;            /* from 1, among those of its kind */
    int64_t start, end;    /* by machine_nanoseconds */
    int64_t used_before, used_after;
} CollectionRecord;

/* While the world is stopped. */
void history_add(CollectionRecord record);

#endif
