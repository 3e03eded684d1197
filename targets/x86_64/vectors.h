/* What the accelerators share: blocks of 16 bytes in vector registers. */
#ifndef AOTC_TARGETS_X86_64_VECTORS_H
#define AOTC_TARGETS_X86_64_VECTORS_H

#include "runtime/object.h"

#include <nmmintrin.h>
#include <wmmintrin.h>

#define USES(features) __attribute__((target("sse4.2," features)))
#define USES_CIPHERS USES("aes,pclmul")

typedef __m128i Block;

static inline uint8_t *byte_at(Ref array, int32_t index) {
    return (uint8_t *)array_data(array) + index;
}

static inline Block block_load(const void *blocks, ptrdiff_t index) {
    return _mm_loadu_si128((const __m128i_u *)blocks + index);
}

static inline void block_store(void *blocks, ptrdiff_t index, Block block) {
    _mm_storeu_si128((__m128i_u *)blocks + index, block);
}

USES("ssse3") static inline Block block_reversed(Block block) {
    return _mm_shuffle_epi8(block,
                            _mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
}

USES("ssse3") static inline Block block_with_ints_reversed(Block block) {
    return _mm_shuffle_epi8(block,
                            _mm_set_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3));
}

#endif
