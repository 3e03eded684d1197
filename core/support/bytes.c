/* Buffers, LEB128 and hashing. */
#include "support/bytes.h"

#include <endian.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

void buffer_reserve(Buffer *buffer, size_t size) {
    if (size < buffer->capacity - buffer->size) return;
    size_t capacity = buffer->capacity == 0 ? 64 : buffer->capacity * 2;
    if (capacity <= buffer->size + size) capacity = buffer->size + size + 1;
    buffer->data = arena_grow(buffer->arena, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void *buffer_extend(Buffer *buffer, size_t size) {
    buffer_reserve(buffer, size);
    uint8_t *added = buffer->data + buffer->size;
    buffer->size += size;
    /* A caller may have lowered the size to use the buffer again. */
    return memset(added, 0, size + 1);
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    void *added = buffer_extend(buffer, size);
    if (size > 0) memcpy(added, bytes, size);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) return;
    va_start(arguments, format);
    vsnprintf(buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

static void append_group(Buffer *buffer, uint64_t bits, bool more_follow) {
    buffer_reserve(buffer, 1);
    buffer->data[buffer->size++] = (uint8_t)((bits & 0x7f) | (more_follow ? 0x80 : 0));
    buffer->data[buffer->size] = 0;
}

void buffer_append_uleb128(Buffer *buffer, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        append_group(buffer, value, true);
    append_group(buffer, value, false);
}

void buffer_append_sleb128(Buffer *buffer, int64_t value) {
    for (; value < -0x40 || value >= 0x40; value >>= 7)
        append_group(buffer, (uint64_t)value, true);
    append_group(buffer, (uint64_t)value, false);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->size > 0 ? (const char *)buffer->data : "";
}

static uint64_t mix(uint64_t state, uint64_t word) {
    state = (state ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return state ^ (state >> 32);
}

uint64_t bytes_hash(const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    uint64_t state = mix(0, size);
    uint64_t word = 0;
    for (; size >= sizeof word; next += sizeof word, size -= sizeof word) {
        memcpy(&word, next, sizeof word);
        state = mix(state, le64toh(word));
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | *next++;
    return mix(mix(state, word), 0);
}
