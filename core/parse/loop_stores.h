/* Finds the locals that each loop may change, so that the others need no phi at its header. */
#ifndef AOTC_PARSE_LOOP_STORES_H
#define AOTC_PARSE_LOOP_STORES_H

#include "parse/control_flow.h"

typedef struct {
    const uint16_t *locals; /* with repeats */
    uint32_t count;
    uint32_t end; /* no block of the loop has this order, or a later one */
} LoopStores;

/* By the order of the loops' headers. An answer may hold more locals than it must. */
LoopStores *loop_stores_of(Arena *arena, const Code *code, const ControlFlow *flow);

#endif
