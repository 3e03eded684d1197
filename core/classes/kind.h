/* The kinds of value that the JVM tells apart. Each is its own descriptor character. */
#ifndef AOTC_CLASSES_KIND_H
#define AOTC_CLASSES_KIND_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    KIND_VOID = 'V',
    KIND_BOOLEAN = 'Z',
    KIND_BYTE = 'B',
    KIND_CHAR = 'C',
    KIND_SHORT = 'S',
    KIND_INT = 'I',
    KIND_LONG = 'J',
    KIND_FLOAT = 'F',
    KIND_DOUBLE = 'D',
    KIND_REFERENCE = 'L',
} Kind;

/* Bytes in a field or an array element. */
static inline uint32_t kind_size(Kind kind) {
    switch (kind) {
    case KIND_VOID: return 0;
    case KIND_BOOLEAN:
    case KIND_BYTE: return 1;
    case KIND_CHAR:
    case KIND_SHORT: return 2;
    case KIND_LONG:
    case KIND_DOUBLE: return 8;
    default: return 4;
    }
}

/* The computational type (JVMS 2.11.1): what is narrower than int becomes int. */
static inline Kind kind_widened(Kind kind) {
    return kind_size(kind) == 1 || kind_size(kind) == 2 ? KIND_INT : kind;
}

static inline bool kind_is_floating(Kind kind) {
    return kind == KIND_FLOAT || kind == KIND_DOUBLE;
}

#endif
