/* --dump-graph: each step of a method goes to standard error, and to a text and a Graphviz file. */
#ifndef AOTC_DRIVER_GRAPH_DUMPS_H
#define AOTC_DRIVER_GRAPH_DUMPS_H

#include "driver/build.h"

/* Makes the folder, or clears it of an earlier build's dumps. False after an error. */
bool graph_dumps_start(const Build *build);
/* An IrDumper, whose context is the Build. */
void graph_dumps_add(void *context, const IrGraph *graph, const char *step);

#endif
