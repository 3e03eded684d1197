/* The shortest chains of calls from the main method to what is reachable. */
#ifndef AOTC_ANALYSIS_CHAINS_H
#define AOTC_ANALYSIS_CHAINS_H

#include "analysis/universe.h"

typedef struct Chains Chains;

/* It may be asked of an analysis that has failed half way. What the main method does not lead to
 * gets the reason that analysis found first. */
Chains *chains_find(AnalysisUniverse *universe, const JavaMethod *main, Arena *arena);

/* The last step to a reachable element; that to the main method is an entry point. A type's is to
 * its allocation, if it has one. Following the steps' methods always comes to an end. */
Reason chains_to_method(const Chains *chains, const JavaMethod *method);
Reason chains_to_type(const Chains *chains, const JavaType *type);

#endif
