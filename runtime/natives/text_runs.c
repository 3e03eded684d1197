/* The natives of aotc.jdk.ByteRuns and CharRuns. */
#include "runtime/object.h"
#include "targets/widest.h"

#include <stdbool.h>
#include <string.h>

int32_t aotc_bytes_find(Ref array, int32_t wanted, int32_t start, int32_t end) {
    const uint8_t *bytes = array_data(array);
    const uint8_t *found = memchr(bytes + start, wanted, (size_t)(end - start));
    return found ? (int32_t)(found - bytes) : -1;
}

/* The two ends of a text that is sought, in units of one or two bytes. */
typedef struct {
    uint16_t first, last;
    int32_t distance;
} Ends;

VECTOR_LOOP bool has_ends_at(const void *text, ptrdiff_t at, Ends ends, bool is_wide) {
    const uint8_t *bytes = text;
    const uint16_t *chars = text;
    return is_wide ? (chars[at] == ends.first) & (chars[at + ends.distance] == ends.last)
                   : (bytes[at] == (uint8_t)ends.first) &
                         (bytes[at + ends.distance] == (uint8_t)ends.last);
}

VECTOR_LOOP int32_t find_ends(const void *text, ptrdiff_t at, ptrdiff_t end, Ends ends,
                              bool is_wide) {
    enum { STRETCH = 32 };
    for (; at + STRETCH <= end; at += STRETCH) {
        uint8_t hits = 0;
        for (ptrdiff_t i = 0; i < STRETCH; i++)
            hits |= has_ends_at(text, at + i, ends, is_wide);
        if (hits) break;
    }
    for (; at < end; at++)
        if (has_ends_at(text, at, ends, is_wide)) return (int32_t)at;
    return -1;
}

VECTOR_LOOP int32_t find(const void *text, int32_t start, int32_t end, Ends ends, bool is_wide) {
    return is_wide ? find_ends(text, start, end, ends, true)
                   : find_ends(text, start, end, ends, false);
}

FOR_EACH_WIDTH(int32_t, find, (const void *text, int32_t start, int32_t end, Ends ends, bool wide),
               (text, start, end, ends, wide))

int32_t aotc_text_find_ends(Ref text, int32_t is_wide, int32_t start, int32_t end, int32_t first,
                            int32_t last, int32_t distance) {
    Ends ends = {(uint16_t)first, (uint16_t)last, distance};
    return find_widest(array_data(text), start, end, ends, is_wide);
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
