/* The optimiser: what is done to a method's graph before LLVM sees it. */
#ifndef AOTC_OPT_OPT_H
#define AOTC_OPT_OPT_H

#include "ir/verify.h"

typedef enum {
    OPT_NONE,    /* -O0 -g: every call stays a call, for the debugger */
    OPT_QUICK,   /* -O0 */
    OPT_FRUGAL,  /* -O2, for code that is unlikely to run: only what makes it smaller */
    OPT_COMPACT, /* -Os: as tuned, but no loop is copied */
    OPT_TUNED,   /* -O2 */
} OptLevel;

/* A pass from outside, which inspects the graph itself. It takes a clean graph and leaves it clean.
 */
typedef struct {
    void *context;
    void (*run)(void *context, IrGraph *graph, const IrInspection *inspection); /* or NULL */
} OptExtension;

/* Takes a clean graph and leaves it clean, with its stack check and its polls in place, so it must
 * not be optimised or inlined again. Callees come from the oracle, and may be called no more.
 *
 * It touches only the graph and its arena, so threads may optimise different graphs at once. */
void opt_optimize(IrGraph *graph, OptLevel level, OptExtension extension,
                  const IrInspection *inspection);

#endif
