/* Checks a clean graph against the rules of graph.h and ops.h. */
#ifndef AOTC_IR_VERIFY_H
#define AOTC_IR_VERIFY_H

#include "ir/graph.h"

/* The first broken rule, or NULL. */
const char *ir_verify(const IrGraph *graph);

typedef void IrDumper(void *context, const IrGraph *graph, const char *step);

/* What the compiler does with a graph after each step. Any thread may use it. */
typedef struct {
    bool verify;           /* a broken graph is an internal error */
    const char *dump_glob; /* graphs of the methods that match go to `dump`; or NULL */
    IrDumper *dump;
    void *context;
} IrInspection;

void ir_inspect(const IrInspection *inspection, const IrGraph *graph, const char *step);

#endif
