/* Finds what a user most likely meant by a name that is not known. */
#ifndef AOTC_SUPPORT_NEAREST_H
#define AOTC_SUPPORT_NEAREST_H

#include "support/arena.h"

/* Starts as {.arena = arena, .typed = name}. */
typedef struct {
    Arena *arena;
    const char *typed;
    const char *best; /* NULL while nothing has come near enough to be worth saying */
    size_t distance;
} Nearest;

/* How many characters must be added, dropped, changed or swapped with the next. Only the first 255
 * of each text count. */
size_t nearest_distance(const char *first, const char *second);

/* Of equally near candidates, the first stays. */
void nearest_offer(Nearest *nearest, const char *candidate);
/* The same for a dotted name, which is near as well when only its start is missing or wrong. */
void nearest_offer_qualified(Nearest *nearest, const char *candidate);
/* "the nearest match is ...", or else `otherwise`. */
const char *nearest_advice(const Nearest *nearest, const char *otherwise);

#endif
