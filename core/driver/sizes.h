/* Whose bytes an image is made of. */
#ifndef AOTC_DRIVER_SIZES_H
#define AOTC_DRIVER_SIZES_H

#include "driver/build.h"

/* A class, a resource, or a part that no class owns. */
typedef struct {
    const char *source; /* a jar, a directory or a module */
    const char *package, *name;
    uint64_t code, data;
} SizeItem;

typedef VECTOR(SizeItem *) SizeItems;

/* After stage 8. They add up to the size of the file, and are sorted by their three names. */
SizeItems sizes_measure(const Build *build);

#endif
