/* Reads the bits of an input that comes in pieces, lowest first. */
#ifndef AOTC_RUNTIME_INFLATE_BIT_READER_H
#define AOTC_RUNTIME_INFLATE_BIT_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *next, *end;
    uint64_t bits; /* those above the count are zeros, or the ones that will come there */
    uint32_t count;
} BitReader;

/* Afterwards it has at least 56 bits, or all of the piece. Targets are little-endian. */
static inline void bits_refill(BitReader *reader) {
    enum { FULL = 56 };
    uint64_t word;
    if (__builtin_expect(reader->end - reader->next >= (ptrdiff_t)sizeof word, 1)) {
        memcpy(&word, reader->next, sizeof word);
        reader->bits |= word << reader->count;
        reader->next += (63 - reader->count) / 8;
        reader->count |= FULL;
        return;
    }
    for (; reader->count < FULL && reader->next < reader->end; reader->count += 8)
        reader->bits |= (uint64_t)*reader->next++ << reader->count;
}

static inline bool bits_are_there(BitReader *reader, uint32_t count) {
    bits_refill(reader);
    return reader->count >= count;
}

static inline uint32_t bits_peek(const BitReader *reader, uint32_t skipped, uint32_t count) {
    return (uint32_t)(reader->bits >> skipped & ((UINT64_C(1) << count) - 1));
}

static inline void bits_drop(BitReader *reader, uint32_t count) {
    reader->bits >>= count;
    reader->count -= count;
}

static inline uint32_t bits_take(BitReader *reader, uint32_t count) {
    uint32_t taken = bits_peek(reader, 0, count);
    bits_drop(reader, count);
    return taken;
}

static inline void bits_align(BitReader *reader) {
    bits_drop(reader, reader->count % 8);
}

/* Gives back the whole bytes that it has read ahead, of the piece that begins at `start`. */
static inline void bits_unread(BitReader *reader, const uint8_t *start) {
    size_t count = reader->count / 8, taken = (size_t)(reader->next - start);
    if (count > taken) count = taken;
    reader->next -= count;
    reader->count -= 8 * (uint32_t)count;
    reader->bits &= (UINT64_C(1) << reader->count) - 1;
}

#endif
