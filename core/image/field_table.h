/* Names the fields of each type, so that any image can dump its heap: see TypeDescription. */
#ifndef AOTC_IMAGE_FIELD_TABLE_H
#define AOTC_IMAGE_FIELD_TABLE_H

#include "image/image.h"
#include "image/image_heap.h"

/* Both arrays are by field id. */
void field_table_write(Image *image, const ImageHeap *heap, const bool *has_static,
                       const uint32_t *static_offsets);

#endif
