/* What lowering must know of a whole graph before it starts on the nodes. */
#ifndef AOTC_LLVM_GRAPH_FACTS_H
#define AOTC_LLVM_GRAPH_FACTS_H

#include "ir/graph.h"

typedef struct {
    /* At a safepoint or a catch: the objects that are indexed before the next one. LLVM may by then
     * hold only an address derived from them, perhaps outside them, which pins nothing. */
    IrNodes bases_in_use;
    /* An array index or length comes from it. A racing load may look different to each of its uses
     * until it is frozen, and a check and its access must agree. */
    bool feeds_check;
} NodeFacts;

typedef struct {
    NodeFacts *nodes; /* by node number */
    bool *is_doomed;  /* by block number: it leads straight to a throw */
} GraphFacts;

/* Unless LLVM is to `optimize` the code, none of this matters, and all is left zero. */
GraphFacts graph_facts_find(const IrGraph *graph, bool optimize);

#endif
