/* Estimates of how much code a graph becomes, in about machine instructions. */
#ifndef AOTC_OPT_WEIGHT_H
#define AOTC_OPT_WEIGHT_H

#include "ir/loops.h"

int32_t opt_node_weight(const IrNode *node);
/* Without its inner loops. */
int32_t opt_loop_weight(const IrLoop *loop);
int32_t opt_graph_weight(const IrGraph *graph);

#endif
