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
    /* It stores into an object that has met no safepoint yet, and so needs no card. */
    bool fills_new_object;
    /* It is the first to read an object, its first input, that is then locked for certain. */
    bool precedes_lock;
    /* It goes back to the header of a loop that indexes by a step that is no constant. Unrolled,
     * such a loop would take a register for each copy. */
    bool ends_strided_trip;
} NodeFacts;

typedef struct {
    NodeFacts *nodes; /* by node number */
    bool *is_cold;    /* by block number, as ir_cold_blocks has it */
} GraphFacts;

/* Unless LLVM is to `optimize` the code, the facts about nodes are left zero. */
GraphFacts graph_facts_find(const IrGraph *graph, bool optimize);

#endif
