/* Spans of bytes, and a buffer that grows in an arena. */
#ifndef AOTC_SUPPORT_BYTES_H
#define AOTC_SUPPORT_BYTES_H

#include "support/arena.h"

#include <stdint.h>

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Starts as {.arena = arena}. Once anything is appended, a NUL follows the data. */
typedef struct {
    Arena *arena;
    uint8_t *data;
    size_t size, capacity;
} Buffer;

/* Makes room for `size` more bytes, so that adding those copies nothing. */
void buffer_reserve(Buffer *buffer, size_t size);
/* Adds `size` zeroed bytes and returns them. */
void *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_append_uleb128(Buffer *buffer, uint64_t value);
void buffer_append_sleb128(Buffer *buffer, int64_t value);
const char *buffer_text(const Buffer *buffer);

/* These read trusted data, and move the cursor past it. */
static inline uint64_t bytes_read_uleb128(const uint8_t **cursor) {
    uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t group = *(*cursor)++;
        value |= (uint64_t)(group & 0x7f) << shift;
        if (group < 0x80) return value;
    }
}

static inline int64_t bytes_read_sleb128(const uint8_t **cursor) {
    const uint8_t *start = *cursor;
    uint64_t value = bytes_read_uleb128(cursor);
    size_t width = 7 * (size_t)(*cursor - start);
    if (width < 64 && ((*cursor)[-1] & 0x40)) value |= UINT64_MAX << width;
    return (int64_t)value;
}

/* Quick and the same on every host, but not for keys that must never collide. */
uint64_t bytes_hash(const void *bytes, size_t size);

#endif
