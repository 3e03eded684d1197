/* Finds out which Maven artifacts a jar is, or holds. Stages 1 and 2. */
#ifndef AOTC_SBOM_COORDINATES_H
#define AOTC_SBOM_COORDINATES_H

#include "aotc/plugin.h"

typedef struct Coordinates {
    const char *group, *artifact, *version; /* only the artifact is always known */
    struct Coordinates *next;
} Coordinates;

/* The first is the jar itself. Any others have been copied into it. */
Coordinates *coordinates_of(aotc_build *build, aotc_entry *jar);
/* The value of a key in lines of KEY=VALUE, without quotes; or NULL. */
const char *coordinates_property(aotc_build *build, aotc_bytes file, const char *key);

#endif
