/* Expands a deflated stream (RFC 1951), bare or in zlib's wrapper (RFC 1950), piece by piece.
 *
 * It serves java.util.zip and the image's own packed data, since a target may have no zlib. It
 * reads and writes as much at each step as zlib does, and refuses the same with the same words, as
 * programs can see all that. */
#ifndef AOTC_RUNTIME_INFLATE_INFLATER_H
#define AOTC_RUNTIME_INFLATE_INFLATER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Inflater Inflater;

typedef struct {
    size_t read, written;
    bool is_finished, needs_dictionary;
} InflaterProgress;

/* NULL when there is no memory. The caller frees it. */
Inflater *inflater_new(bool is_raw);
void inflater_reset(Inflater *inflater);

/* Goes on until the input, the output or the stream ends. It changes no output beyond what it has
 * written. */
InflaterProgress inflater_run(Inflater *inflater, const uint8_t *input, size_t input_size,
                              uint8_t *output, size_t output_size);

/* Why the stream is invalid, or NULL. */
const char *inflater_fault(const Inflater *inflater);
/* Of the output so far, or of the dictionary that is needed. 0 for a bare stream. */
uint32_t inflater_checksum(const Inflater *inflater);
/* False if a wrapped stream is not waiting for this one. */
bool inflater_use_dictionary(Inflater *inflater, const uint8_t *bytes, size_t size);

#endif
