/* Moves a graph from the analysis universe to the hosted one. */
#ifndef AOTC_HOSTED_TRANSPLANT_H
#define AOTC_HOSTED_TRANSPLANT_H

#include "hosted/universe.h"

/* The method's graph, clean, with hosted ids. The oracle is the hosted one. */
IrGraph *transplant_graph(const HostedUniverse *universe, const IrOracle *oracle,
                          const HostedMethod *method, Arena *arena);

#endif
