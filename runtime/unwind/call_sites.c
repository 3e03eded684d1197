/* Reads a function's table of call sites, in the format of .gcc_except_table. */
#include "runtime/unwind/call_sites.h"

#include "runtime/fatal.h"

#include <string.h>

/* DW_EH_PE_ values. Where the linker relaxes code, as on RISC-V, offsets have a fixed width. */
enum { ENCODING_ULEB128 = 0x01, ENCODING_UDATA4 = 0x03, ENCODING_OMITTED = 0xff };

static uintptr_t read_uleb128(const uint8_t **cursor) {
    uintptr_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        uint8_t byte = *(*cursor)++;
        value |= (uintptr_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
}

static uintptr_t read_offset(const uint8_t **cursor, uint8_t encoding) {
    if (encoding == ENCODING_ULEB128) return read_uleb128(cursor);
    if (encoding != ENCODING_UDATA4) fatal_fault("call sites have encoding %#x", encoding);
    uint32_t value;
    memcpy(&value, *cursor, sizeof value);
    *cursor += sizeof value;
    return value;
}

bool call_sites_find(const uint8_t *table, uintptr_t offset, uintptr_t *landing_pad) {
    if (*table++ != ENCODING_OMITTED) fatal_fault("landing pads lie outside their function");
    if (*table++ != ENCODING_OMITTED) read_uleb128(&table); /* where caught types would be */
    uint8_t encoding = *table++;
    uintptr_t size = read_uleb128(&table);
    for (const uint8_t *end = table + size; table < end;) {
        uintptr_t start = read_offset(&table, encoding);
        uintptr_t length = read_offset(&table, encoding);
        *landing_pad = read_offset(&table, encoding);
        read_uleb128(&table); /* the action, which is always to clean up */
        if (offset - start < length) return true;
    }
    return false;
}
