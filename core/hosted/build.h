/* What the files that build the hosted universe share. */
#ifndef AOTC_HOSTED_BUILD_H
#define AOTC_HOSTED_BUILD_H

#include "hosted/universe.h"

typedef struct {
    HostedUniverse *universe;
    AnalysisUniverse *analysis;
    Arena *arena, *scratch;
} UniverseBuilder;

/* Numbers the types, and relates them to each other. This comes first. */
void build_types(const UniverseBuilder *builder);
/* Gives the types their layouts and initialisers, once all other elements have their ids. */
void build_type_details(const UniverseBuilder *builder);

#endif
