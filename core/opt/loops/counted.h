/* Recognises the innermost loops that count an int towards a limit, and whose trips are quick. */
#ifndef AOTC_OPT_LOOPS_COUNTED_H
#define AOTC_OPT_LOOPS_COUNTED_H

#include "ir/dominators.h"
#include "ir/loops.h"

/* The header changes nothing, and ends by comparing the counter with the limit. The counter cannot
 * wrap round the limit and go on. The limit may differ from trip to trip. */
typedef struct {
    const IrLoop *loop;
    IrNode *counter; /* a phi of the header */
    IrNode *limit;
    int64_t step;
    IrCondition goes_on; /* while this holds of the counter and the limit */
    uint32_t exit;       /* which of the header's successors leaves the loop */
    bool walks_array;    /* each trip indexes an array by the counter */
} OptCountedLoop;

/* A loop up to this weight that walks an array needs no poll: like a copy, it takes time only in
 * proportion to the array. */
enum { OPT_HEAVIEST_WHOLE_WALK = 150 };

/* Whether it is innermost, and neither calls, allocates nor synchronises. */
bool opt_has_quick_trips(const IrLoop *loop);
bool opt_is_counted(const IrDominators *dominators, const IrLoops *loops, const IrLoop *loop,
                    OptCountedLoop *counted);
/* INT64_MAX unless the counter's start and limit are constants. */
int64_t opt_most_trips(const OptCountedLoop *counted);

#endif
