/* Chooses the objects that an image holds, gives them their places, and writes their bytes. */
#ifndef AOTC_IMAGE_IMAGE_HEAP_H
#define AOTC_IMAGE_IMAGE_HEAP_H

#include "hosted/universe.h"
#include "runtime/layout.h"

typedef struct {
    const HostedUniverse *universe;
    Arena *arena;
    VECTOR(const HostedObject *) objects; /* once placed, in the order of their places */
    bool *is_kept;                        /* by object id */
    Ref *places;                          /* by object id */
    uint64_t size;                        /* up to the end of the last object */
} ImageHeap;

ImageHeap image_heap_start(const HostedUniverse *universe, Arena *arena);
/* Makes a root of the object with this hosted id, unless that is 0. */
void image_heap_keep(ImageHeap *heap, IrId object);
/* Adds what the roots refer to, and fills `places` and `size`. */
void image_heap_place(ImageHeap *heap);

/* These write aotc_image_heap, with its padding, and aotc_image_card_objects. */
void image_heap_write(const ImageHeap *heap, uint32_t page_size, Buffer *out);
void image_heap_write_cards(const ImageHeap *heap, Buffer *out);

#endif
