/* Runs zlib's deflater over Java's arrays. Only an image that calls these needs the library. */
#include "runtime/natives/posix.h"

#include <stdlib.h>

/* zlib's z_stream and functions, declared here because cross sysroots have no zlib.h. */
typedef struct {
    const uint8_t *input;
    unsigned input_left;
    unsigned long input_total;
    uint8_t *output;
    unsigned output_left;
    unsigned long output_total;
    const char *message;
    void *internals[4];
    int data_type;
    unsigned long checksum, reserved;
} Stream;

int deflateInit2_(Stream *stream, int level, int method, int window_bits, int memory_level,
                  int strategy, const char *version, int size);
int deflate(Stream *stream, int flush);
int deflateParams(Stream *stream, int level, int strategy);
int deflateSetDictionary(Stream *stream, const uint8_t *bytes, unsigned count);

/* zlib compares only the major version. */
#define ZLIB_VERSION "1"

enum { DEFLATED = 8, MEMORY_LEVEL = 8, WINDOW_BITS = 15 };

Stream *aotc_zlib_new(void) {
    return calloc(1, sizeof(Stream));
}

int32_t aotc_zlib_start_deflating(Stream *stream, int32_t is_raw, int32_t level, int32_t strategy) {
    return deflateInit2_(stream, level, DEFLATED, is_raw ? -WINDOW_BITS : WINDOW_BITS, MEMORY_LEVEL,
                         strategy, ZLIB_VERSION, sizeof *stream);
}

void aotc_zlib_set_sizes(Stream *stream, int32_t input, int32_t output) {
    stream->input_left = (unsigned)input;
    stream->output_left = (unsigned)output;
}

/* `settings` is java.util.zip.Deflater's: a bit for a change, two of strategy, then the level. */
int32_t aotc_zlib_deflate(Stream *stream, Ref from, int64_t from_offset, Ref to, int64_t to_offset,
                          int32_t flush, int32_t settings) {
    stream->input = posix_place(from, from_offset);
    stream->output = posix_place(to, to_offset);
    return BLOCKING_CALL(settings & 1 ? deflateParams(stream, settings >> 3, settings >> 1 & 3)
                                      : deflate(stream, flush),
                         from, to);
}

int32_t aotc_zlib_deflate_with(Stream *stream, Ref dictionary, int64_t offset, int32_t count) {
    return deflateSetDictionary(stream, posix_place(dictionary, offset), (unsigned)count);
}

int32_t aotc_zlib_input_left(const Stream *stream) {
    return (int32_t)stream->input_left;
}

int32_t aotc_zlib_output_left(const Stream *stream) {
    return (int32_t)stream->output_left;
}

int32_t aotc_zlib_checksum(const Stream *stream) {
    return (int32_t)stream->checksum;
}

const char *aotc_zlib_message(const Stream *stream) {
    return stream->message;
}
