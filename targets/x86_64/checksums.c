/* The two CRCs. CRC-32C has an instruction. CRC-32 is folded with carry-less products, by the
 * method and constants of Gopal and others, "Fast CRC Computation for Generic Polynomials Using
 * PCLMULQDQ Instruction" (Intel, 2009). */
#include "targets/accelerators.h"

#ifdef __x86_64__

#include "targets/x86_64/vectors.h"

#include <string.h>

enum { LANES = 4 };

/* The same remainder as a block has, further on by the distance that the two powers stand for. */
USES_CIPHERS static Block moved(Block block, Block powers) {
    return _mm_clmulepi64_si128(block, powers, 0x00) ^ _mm_clmulepi64_si128(block, powers, 0x11);
}

USES_CIPHERS static Block times(Block block, int64_t factor) {
    return _mm_clmulepi64_si128(block, _mm_cvtsi64_si128(factor), 0x00);
}

/* To 96 bits, to 64, and then by Barrett's reduction. */
USES_CIPHERS static int32_t remainder_of(Block block) {
    const Block low_int = _mm_cvtsi32_si128(-1);
    block = _mm_srli_si128(block, 8) ^ times(block, 0x0ccaa009e);
    block = _mm_srli_si128(block, 4) ^ times(block & low_int, 0x163cd6124);
    Block quotient = times(block & low_int, 0x1f7011641);
    return _mm_extract_epi32(block ^ times(quotient & low_int, 0x1db710641), 1);
}

USES_CIPHERS int32_t aotc_accelerated_crc32(int32_t state, Ref base, int64_t offset,
                                            int32_t blocks) {
    const Block by_one = _mm_set_epi64x(0x0ccaa009e, 0x1751997d0);
    const Block by_lanes = _mm_set_epi64x(0x1c6e41596, 0x154442bd4);
    const uint8_t *bytes = object_place(base, offset);
    Block sum = block_load(bytes, 0) ^ _mm_cvtsi32_si128(state);
    ptrdiff_t next = 1;
    if (blocks >= 2 * LANES) {
        Block lanes[LANES] = {sum, block_load(bytes, 1), block_load(bytes, 2),
                              block_load(bytes, 3)};
        for (next = LANES; next + LANES <= blocks; next += LANES)
            for (int i = 0; i < LANES; i++)
                lanes[i] = moved(lanes[i], by_lanes) ^ block_load(bytes, next + i);
        sum = lanes[0];
        for (int i = 1; i < LANES; i++)
            sum = moved(sum, by_one) ^ lanes[i];
    }
    for (; next < blocks; next++)
        sum = moved(sum, by_one) ^ block_load(bytes, next);
    return remainder_of(sum);
}

USES_CIPHERS int32_t aotc_accelerated_crc32c(int32_t state, Ref base, int64_t offset,
                                             int32_t size) {
    const uint8_t *bytes = object_place(base, offset), *end = bytes + size;
    uint64_t sum = (uint32_t)state;
    for (uint64_t word; end - bytes >= (ptrdiff_t)sizeof word; bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        sum = _mm_crc32_u64(sum, word);
    }
    for (; bytes < end; bytes++)
        sum = _mm_crc32_u8((uint32_t)sum, *bytes);
    return (int32_t)sum;
}

#endif
