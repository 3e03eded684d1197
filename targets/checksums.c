/* The two CRCs. CRC-32C has an instruction. CRC-32 is folded with carry-less products, by the
 * method and constants of Gopal and others, "Fast CRC Computation for Generic Polynomials Using
 * PCLMULQDQ Instruction" (Intel, 2009). */
#include "targets/accelerators.h"

#if HAS_ACCELERATORS

#include "targets/blocks.h"

enum { LANES = 4 };

/* The same remainder as a block has, further on by the distance that the two powers stand for. */
USES_CIPHERS static Block moved(Block block, Block powers) {
    return CARRYLESS(block, 0, powers, 0) ^ CARRYLESS(block, 1, powers, 1);
}

USES_CIPHERS static Bits times(uint64_t value, uint64_t factor) {
    return bits_of(CARRYLESS(block_of(value), 0, block_of(factor), 0));
}

/* To 96 bits, to 64, and then by Barrett's reduction. */
USES_CIPHERS static int32_t remainder_of(Bits bits) {
    bits = bits >> 64 ^ times((uint64_t)bits, 0x0ccaa009e);
    bits = bits >> 32 ^ times((uint32_t)bits, 0x163cd6124);
    Bits quotient = times((uint32_t)bits, 0x1f7011641);
    return (int32_t)((bits ^ times((uint32_t)quotient, 0x1db710641)) >> 32);
}

USES_CIPHERS int32_t aotc_accelerated_crc32(int32_t state, Ref base, int64_t offset,
                                            int32_t blocks) {
    const Block by_one = {0x1751997d0, 0x0ccaa009e}, by_lanes = {0x154442bd4, 0x1c6e41596};
    const uint8_t *bytes = object_place(base, offset);
    Block sum = block_load(bytes, 0) ^ block_of((uint32_t)state);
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
    return remainder_of(bits_of(sum));
}

USES_CIPHERS int32_t aotc_accelerated_crc32c(int32_t state, Ref base, int64_t offset,
                                             int32_t size) {
    const uint8_t *bytes = object_place(base, offset), *end = bytes + size;
    uint64_t sum = (uint32_t)state;
    for (uint64_t word; end - bytes >= (ptrdiff_t)sizeof word; bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        sum = crc32c_of_word(sum, word);
    }
    for (; bytes < end; bytes++)
        sum = crc32c_of_byte((uint32_t)sum, *bytes);
    return (int32_t)sum;
}

#endif
