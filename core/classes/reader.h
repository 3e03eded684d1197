/* A cursor over untrusted big-endian data. Reading past its end, like any other fault, escapes to
 * reader_run, so no caller tests a length. */
#ifndef AOTC_CLASSES_READER_H
#define AOTC_CLASSES_READER_H

#include "support/bytes.h"

#include <stdbool.h>

typedef struct {
    const uint8_t *next, *end;
    const char *subject; /* for messages: "the file", "a Code attribute" */
    struct ReaderEscape *escape;
} Reader;

/* Calls `read` on `contents`. Returns NULL, or what is wrong with them. */
const char *reader_run(Arena *arena, Bytes contents, const char *subject,
                       void (*read)(Reader *reader, void *context), void *context);
_Noreturn void reader_fail(const Reader *reader, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static inline Reader reader_nested(const Reader *outer, Bytes contents, const char *subject) {
    return (Reader){contents.data, contents.data + contents.size, subject, outer->escape};
}

static inline Bytes reader_bytes(Reader *reader, size_t size) {
    if (size > (size_t)(reader->end - reader->next))
        reader_fail(reader, "%s ends too soon", reader->subject);
    reader->next += size;
    return (Bytes){reader->next - size, size};
}

static inline uint64_t reader_number(Reader *reader, size_t size) {
    Bytes bytes = reader_bytes(reader, size);
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | bytes.data[i];
    return value;
}

static inline uint8_t reader_u1(Reader *reader) {
    return (uint8_t)reader_number(reader, 1);
}

static inline uint16_t reader_u2(Reader *reader) {
    return (uint16_t)reader_number(reader, 2);
}

static inline uint32_t reader_u4(Reader *reader) {
    return (uint32_t)reader_number(reader, 4);
}

static inline void reader_finish(const Reader *reader) {
    if (reader->next != reader->end)
        reader_fail(reader, "%s has extra bytes at its end", reader->subject);
}

#endif
