/* Graphs as text. */
#ifndef AOTC_IR_PRINT_H
#define AOTC_IR_PRINT_H

#include "ir/graph.h"

void ir_print(const IrGraph *graph, Buffer *out);

#endif
