/* Estimates of how much code a graph becomes, in about machine instructions. */
#ifndef AOTC_OPT_WEIGHT_H
#define AOTC_OPT_WEIGHT_H

#include "ir/loops.h"

typedef struct {
    int32_t total;
    int32_t of_calls; /* the part that further inlining may remove */
    int32_t of_cold_blocks;
    int32_t dispatches, warm_calls, throwing_nodes;
    bool has_loop;
    bool allocates; /* in a warm block */
} OptWeight;

int32_t opt_node_weight(const IrNode *node);
/* Without its inner loops. */
int32_t opt_loop_weight(const IrLoop *loop);
OptWeight opt_weigh(const IrGraph *graph);

#endif
