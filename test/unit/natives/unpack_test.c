/* The runtime's own inflater undoes whatever zlib makes, in all three kinds of block. */
#include "runtime/object.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Only Java code calls it, so no header declares it. */
void aotc_unpack(Ref from, int64_t from_offset, Ref to, int64_t to_offset);

enum { LONGEST = 100000, MEMORY_LEVEL = 8 };

static uint8_t plain[LONGEST], packed[2 * LONGEST], unpacked[LONGEST + 1];

/* Noise, and repeats of every length and distance. */
static void invent(size_t size, unsigned seed) {
    for (size_t next = 0; next < size;) {
        size_t distance = 1 + rand_r(&seed) % (1 << rand_r(&seed) % 16);
        size_t length = distance <= next ? rand_r(&seed) % (1 << rand_r(&seed) % 10) : 0;
        plain[next++] = (uint8_t)(rand_r(&seed) % (1 + rand_r(&seed) % 256));
        for (; length > 0 && next < size; length--, next++)
            plain[next] = plain[next - distance];
    }
}

static void check_round_trip(size_t size, int level, int strategy) {
    z_stream stream = {
        .next_in = plain, .avail_in = (uInt)size, .next_out = packed, .avail_out = sizeof packed};
    deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, MEMORY_LEVEL, strategy);
    CU_ASSERT_EQUAL(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);

    memset(unpacked, '?', sizeof unpacked);
    aotc_unpack(REF_NULL, (intptr_t)packed, REF_NULL, (intptr_t)unpacked);
    CU_ASSERT(memcmp(unpacked, plain, size) == 0);
    CU_ASSERT_EQUAL(unpacked[size], '?');
}

UNIT_TEST(what_zlib_deflates_comes_back) {
    for (unsigned size = 0; size <= LONGEST; size += 1 + size / 2) {
        invent(size, size);
        check_round_trip(size, Z_NO_COMPRESSION, Z_DEFAULT_STRATEGY);
        check_round_trip(size, Z_BEST_SPEED, Z_FIXED);
        check_round_trip(size, Z_BEST_SPEED, Z_HUFFMAN_ONLY);
        check_round_trip(size, Z_DEFAULT_COMPRESSION, Z_DEFAULT_STRATEGY);
    }
}
