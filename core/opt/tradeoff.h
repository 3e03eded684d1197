/* The trade-off of size for speed at each heat. */
#ifndef AOTC_OPT_TRADEOFF_H
#define AOTC_OPT_TRADEOFF_H

#include "ir/heat.h"

/* The weight that may be spent to save an instruction in a loop of an ordinary method. */
#define OPT_TRADEOFF_IN_LOOP 3.0F
/* The least at which code is copied so that more of it can be inlined. */
#define OPT_TRADEOFF_TO_DUPLICATE 8.0F

/* How often the graph's method is entered. */
float opt_entry_heat(const IrGraph *graph);
/* The weight that may be spent to save one instruction each time that code of this heat runs. */
float opt_tradeoff(const IrGraph *graph, float heat);

#endif
