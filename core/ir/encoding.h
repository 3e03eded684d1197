/* Graphs as compact bytes, which is how they rest between stages. */
#ifndef AOTC_IR_ENCODING_H
#define AOTC_IR_ENCODING_H

#include "ir/graph.h"

/* The graph must be clean. */
Bytes ir_encode(const IrGraph *graph, Arena *arena);
/* Gives a clean graph equal to the one encoded. It asks the oracle nothing. */
IrGraph *ir_decode(Bytes encoding, Arena *arena, const IrOracle *oracle);

#endif
