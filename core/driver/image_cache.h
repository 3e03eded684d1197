/* Remembers the last image of each command, and gives it back while no input has changed. */
#ifndef AOTC_DRIVER_IMAGE_CACHE_H
#define AOTC_DRIVER_IMAGE_CACHE_H

#include "driver/arguments.h"
#include "support/file_cache.h"

#include <time.h>

struct Build;

/* It lasts through all attempts at a build. */
typedef struct {
    Arena *arena;
    struct timespec start;
    FileCache *files; /* NULL if the build does more than make an image */
    FileCacheKey key;
    bool is_consulted;
} ImageCache;

ImageCache image_cache_start(Arena *arena);
/* Once the class path is open. True if it has written the image, and repeated its warnings. */
bool image_cache_restore(ImageCache *cache, const struct Build *build);
/* After a build that has succeeded. */
void image_cache_store(const ImageCache *cache, const struct Build *build);

#endif
