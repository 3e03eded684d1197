/* Reads LEB128, and the pointer encodings of the Linux Standard Base, section 10.5. */
#include "runtime/unwind/encoding.h"

#include "runtime/fatal.h"

#include <string.h>

enum {
    FORMAT_ADDRESS = 0x00,
    FORMAT_ULEB128 = 0x01,
    FORMAT_UDATA4 = 0x03,
    FORMAT_UDATA8 = 0x04,
    FORMAT_SDATA4 = 0x0b,
    FORMAT_SDATA8 = 0x0c,

    FLAG_RELATIVE = 0x10,
    FLAG_INDIRECT = 0x80,
};

/* Every target is little-endian. */
uint64_t encoding_read_fixed(const uint8_t **cursor, size_t size) {
    uint64_t value = 0;
    memcpy(&value, *cursor, size);
    *cursor += size;
    return value;
}

static uint64_t read_format(const uint8_t **cursor, unsigned format) {
    switch (format) {
    case FORMAT_ULEB128: return encoding_read_leb128(cursor, false);
    case FORMAT_UDATA4: return encoding_read_fixed(cursor, 4);
    case FORMAT_SDATA4: return (uint64_t)(int32_t)encoding_read_fixed(cursor, 4);
    case FORMAT_ADDRESS:
    case FORMAT_UDATA8:
    case FORMAT_SDATA8: return encoding_read_fixed(cursor, 8);
    default: fatal_fault("an unwinding table has the unknown encoding %#x", format);
    }
}

uintptr_t encoding_read(const uint8_t **cursor, uint8_t encoding) {
    if (encoding == ENCODING_OMITTED) return 0;
    uintptr_t place = (uintptr_t)*cursor;
    uintptr_t value = read_format(cursor, encoding & ~(unsigned)(FLAG_RELATIVE | FLAG_INDIRECT));
    if (value == 0) return 0;
    if (encoding & FLAG_RELATIVE) value += place;
    return encoding & FLAG_INDIRECT ? *(const uintptr_t *)value : value;
}
