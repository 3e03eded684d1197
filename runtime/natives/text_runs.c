/* The natives of aotc.jdk.ByteRuns and CharRuns. */
#include "runtime/object.h"

#include <string.h>

int32_t aotc_bytes_find(Ref array, int32_t wanted, int32_t start, int32_t end) {
    const uint8_t *bytes = array_data(array);
    const uint8_t *found = memchr(bytes + start, wanted, (size_t)(end - start));
    return found ? (int32_t)(found - bytes) : -1;
}

/* The limit is one less than a power of two. */
int32_t aotc_chars_narrow(Ref source, int32_t from, Ref destination, int32_t to, int32_t count,
                          int32_t limit) {
    enum { STRETCH = 16 };
    const uint16_t *chars = (const uint16_t *)array_data(source) + from;
    uint8_t *bytes = (uint8_t *)array_data(destination) + to;
    const uint64_t excess = (uint16_t)~limit * UINT64_C(0x0001000100010001);
    ptrdiff_t done = 0;
    for (; done + STRETCH <= count; done += STRETCH) {
        uint64_t words[STRETCH / 4];
        memcpy(words, chars + done, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & excess) break;
        uint16_t __attribute__((vector_size(2 * STRETCH))) wide;
        memcpy(&wide, chars + done, sizeof wide);
        typedef uint8_t Narrow __attribute__((vector_size(STRETCH)));
        Narrow narrow = __builtin_convertvector(wide, Narrow);
        memcpy(bytes + done, &narrow, sizeof narrow);
    }
    for (; done < count && chars[done] <= limit; done++)
        bytes[done] = (uint8_t)chars[done];
    return (int32_t)done;
}

void aotc_chars_widen(Ref source, int32_t from, Ref destination, int32_t to, int32_t count) {
    const uint8_t *bytes = (const uint8_t *)array_data(source) + from;
    uint16_t *chars = (uint16_t *)array_data(destination) + to;
    for (ptrdiff_t i = 0; i < count; i++)
        chars[i] = bytes[i];
}
