/* Keeps the records in a ring. Java reads them while it runs, when no collection can. */
#include "runtime/heap/history.h"

#include "runtime/object.h"
#include "runtime/threads/blocking.h"
#include "runtime/threads/futex.h"

#include <string.h>

enum { RING_SIZE = 256 };

static CollectionRecord ring[RING_SIZE], latest_of_kind[2];
static _Atomic uint32_t count;
static _Atomic bool has_reader;

void history_add(CollectionRecord record) {
    ring[count % RING_SIZE] = latest_of_kind[record.is_full] = record;
    count++;
    if (has_reader) futex_wake(&count);
}

int32_t aotc_history_count(void) {
    return (int32_t)count;
}

void aotc_history_latest(int32_t is_full, Ref slots) {
    memcpy(array_data(slots), &latest_of_kind[is_full], sizeof(CollectionRecord));
}

/* Waits for the record of this number, or takes the oldest that is left. Returns the next number.
 */
int32_t aotc_history_await(int32_t wanted, Ref slots) {
    uint32_t number = (uint32_t)wanted;
    has_reader = true;
    while (count == number)
        BLOCKING_CALL((futex_wait(&count, number, NULL), 0), slots);
    if (count - number > RING_SIZE) number = count - RING_SIZE;
    memcpy(array_data(slots), &ring[number % RING_SIZE], sizeof(CollectionRecord));
    return (int32_t)(number + 1);
}
