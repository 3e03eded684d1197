/* All that an image holds apart from code: its heap, and the tables of runtime/layout.h. */
#ifndef AOTC_IMAGE_IMAGE_H
#define AOTC_IMAGE_IMAGE_H

#include "image/modules.h"

/* A further symbol, inside a datum. */
typedef struct {
    const char *symbol;
    uint32_t offset;
} DatumLabel;

/* The int32_t at `offset` is the distance from `origin`, in the same datum, to a method's code. */
typedef struct {
    uint32_t offset, origin;
    const HostedMethod *method;
} CodeDistance;

typedef struct {
    const char *symbol;
    const char *section; /* NULL for the usual one */
    bool is_writable;
    uint32_t alignment;
    Buffer contents;
    size_t blank_size; /* of one that has no contents, and starts as zeros */
    VECTOR(DatumLabel) labels;
    VECTOR(CodeDistance) distances;
} Datum;

typedef struct {
    const JavaField *source;
    const char *symbol;
} ImageStatic;

typedef struct {
    Arena *arena;
    const HostedUniverse *universe;
    VECTOR(Datum *) data;
    VECTOR(ImageStatic) statics;
    const HostedObject *const *objects;
    uint32_t object_count;
    uint64_t heap_size; /* in bytes */
} Image;

typedef struct {
    const char *const *defaults; /* run-time options, such as "-Xmx1g" */
    uint32_t default_count;
    bool debug_info; /* the application's statics get a place even where no code uses them */
    uint32_t page_size;
} ImageOptions;

Datum *image_add_datum(Image *image, const char *symbol, uint32_t alignment);

/* Stage 7, once the modules are compiled. The result lasts as long as the program. */
Image *image_lay_out(Program *program, const AnalysisUniverse *analysis, const CodeModules *modules,
                     const ImageOptions *options);

#endif
