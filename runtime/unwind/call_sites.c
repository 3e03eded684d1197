/* Reads a function's table of call sites, in the format of .gcc_except_table. */
#include "runtime/unwind/call_sites.h"

#include "runtime/fatal.h"
#include "runtime/unwind/encoding.h"

bool call_sites_find(const uint8_t *table, uintptr_t offset, uintptr_t *landing_pad) {
    if (*table++ != ENCODING_OMITTED) fatal_fault("landing pads lie outside their function");
    if (*table++ != ENCODING_OMITTED) encoding_read_leb128(&table, false); /* the caught types */
    uint8_t encoding = *table++;
    uintptr_t size = encoding_read_leb128(&table, false);
    for (const uint8_t *end = table + size; table < end;) {
        uintptr_t start = encoding_read(&table, encoding);
        uintptr_t length = encoding_read(&table, encoding);
        *landing_pad = encoding_read(&table, encoding);
        encoding_read_leb128(&table, false); /* the action, which is always to clean up */
        if (offset - start < length) return true;
    }
    return false;
}
