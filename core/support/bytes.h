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
uint64_t bytes_read_uleb128(const uint8_t **cursor);
int64_t bytes_read_sleb128(const uint8_t **cursor);

/* Quick and the same on every host, but not for keys that must never collide. */
uint64_t bytes_hash(const void *bytes, size_t size);

#endif
