/* Graphs as text. */
#ifndef AOTC_IR_PRINT_H
#define AOTC_IR_PRINT_H

#include "ir/graph.h"

/* Values are numbered as they appear, and constants stand where they are used. */
void ir_print(const IrGraph *graph, Buffer *out);
/* The graph as a step has left it, with a heading: as that text, and in Graphviz's language. */
void ir_print_step(const IrGraph *graph, const char *step, Buffer *out);
void ir_draw_step(const IrGraph *graph, const char *step, Buffer *out);

/* The words that it uses. */
const char *ir_kind_name(Kind kind);
const char *ir_order_name(aotc_order order);
const char *ir_outcomes_name(IrCondition condition); /* of less, equal and greater alone */

#endif
