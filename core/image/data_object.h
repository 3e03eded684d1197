/* Writes an image's data as an object file. LLVM would take some hundred bytes of memory for each
 * word that the linker must fill, and four copies of the rest. */
#ifndef AOTC_IMAGE_DATA_OBJECT_H
#define AOTC_IMAGE_DATA_OBJECT_H

#include "image/image.h"
#include "targets/target.h"

/* The image's data lose their contents to the result. */
Bytes data_object_write(const Image *image, const Target *target, Arena *arena);

#endif
