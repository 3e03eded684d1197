/* Answers an option of GraalVM's native-image with aotc's way to do the same. */
#ifndef AOTC_DRIVER_NATIVE_IMAGE_H
#define AOTC_DRIVER_NATIVE_IMAGE_H

#include "support/arena.h"

/* NULL unless it is such an option, and none of aotc's. */
const char *native_image_advice(Arena *arena, const char *word);

#endif
