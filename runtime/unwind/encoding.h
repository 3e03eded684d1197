/* Reads the numbers that unwinding tables are written in. Each call moves the cursor on. */
#ifndef AOTC_RUNTIME_UNWIND_ENCODING_H
#define AOTC_RUNTIME_UNWIND_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The DW_EH_PE_ value that says that no number follows. */
enum { ENCODING_OMITTED = 0xff };

/* A signed one comes modulo 2^64. */
static inline uint64_t encoding_read_leb128(const uint8_t **cursor, bool is_signed) {
    uint64_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = *(*cursor)++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        shift += 7;
    } while (byte & 0x80);
    return is_signed && shift < 64 ? value - ((uint64_t)(byte >> 6) << shift) : value;
}

uint64_t encoding_read_fixed(const uint8_t **cursor, size_t size);
/* Reads a number or an address in a DW_EH_PE_ encoding. */
uintptr_t encoding_read(const uint8_t **cursor, uint8_t encoding);

#endif
