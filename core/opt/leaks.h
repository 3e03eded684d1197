/* A quick look at which values a graph lets out of its hands, to guide the inliner. */
#ifndef AOTC_OPT_LEAKS_H
#define AOTC_OPT_LEAKS_H

#include "ir/graph.h"

enum { OPT_LEAKS_BY_RETURN = 1, OPT_LEAKS_BY_CALL = 2 };

/* By node number: true for a value that is stored, merged or thrown, or used in these `ways`. */
bool *opt_find_leaks(const IrGraph *graph, uint32_t ways);

#endif
