/* Recognises the innermost loops that count an int towards a limit, and whose trips are quick. */
#ifndef AOTC_OPT_COUNTED_H
#define AOTC_OPT_COUNTED_H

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

bool opt_is_counted(const IrDominators *dominators, const IrLoops *loops, const IrLoop *loop,
                    OptCountedLoop *counted);

#endif
