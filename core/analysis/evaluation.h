/* One run of a class initialiser at build time, as the evaluator's two files see it.
 *
 * The run must give what it would give at any moment of the program. So it may change only its own
 * class and the objects that it has made, and read only those and what can never change. */
#ifndef AOTC_ANALYSIS_EVALUATION_H
#define AOTC_ANALYSIS_EVALUATION_H

#include "analysis/state.h"

typedef struct {
    HeapObject *object;
    JavaField *field;
    int64_t old_bits;
} CacheWrite;

struct Evaluation {
    AnalysisUniverse *universe;
    Heap *heap;
    Arena *arena; /* for this run alone */
    JavaType *type;

    uint64_t steps, allocated_bytes;
    uint32_t depth;
    VECTOR(int64_t) stack;
    VECTOR(CacheWrite) cache_writes;

    const IrGraph *graph; /* where the run is */
    const IrNode *node;
    const char *cause; /* why it gave up, or NULL */
};

/* Ends the run. Returns 0, to stand for any value. */
int64_t evaluation_give_up(Evaluation *evaluation, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Initialises another class, or gives up. */
bool evaluation_require(Evaluation *evaluation, JavaType *type);

/* Runs a node that allocates, reads or writes. Any other operation gives up. */
int64_t evaluation_access(Evaluation *evaluation, const IrNode *node, const int64_t *inputs);

#endif
