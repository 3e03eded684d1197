/* AES (FIPS 197) and GHASH (NIST SP 800-38D), with AES-NI and carry-less products. */
#include "targets/accelerators.h"

#ifdef __x86_64__

#include "targets/x86_64/vectors.h"

enum { LANES = 6 };

__extension__ typedef unsigned __int128 Bits;

/* ---- AES ---- */

static int round_count(Ref keys) {
    return array_length(keys) / 4 - 1;
}

USES_CIPHERS static inline Block round_key(const void *keys, int round) {
    return block_with_ints_reversed(block_load(keys, round));
}

/* The blocks' rounds overlap. */
USES_CIPHERS static inline void encrypt(Ref key_array, Block *blocks, int count) {
    const void *keys = array_data(key_array);
    int rounds = round_count(key_array);
    for (int i = 0; i < count; i++)
        blocks[i] ^= round_key(keys, 0);
    for (int round = 1; round < rounds; round++)
        for (int i = 0; i < count; i++)
            blocks[i] = _mm_aesenc_si128(blocks[i], round_key(keys, round));
    for (int i = 0; i < count; i++)
        blocks[i] = _mm_aesenclast_si128(blocks[i], round_key(keys, rounds));
}

USES_CIPHERS void aotc_accelerated_aes_encrypt(Ref keys, Ref input, int32_t from, Ref output,
                                               int32_t to) {
    Block block = block_load(byte_at(input, from), 0);
    encrypt(keys, &block, 1);
    block_store(byte_at(output, to), 0, block);
}

USES_CIPHERS void aotc_accelerated_aes_decrypt(Ref keys, Ref input, int32_t from, Ref output,
                                               int32_t to) {
    Block block = block_load(byte_at(input, from), 0) ^ round_key(array_data(keys), 1);
    for (int round = 2; round <= round_count(keys); round++)
        block = _mm_aesdec_si128(block, round_key(array_data(keys), round));
    block_store(byte_at(output, to), 0,
                _mm_aesdeclast_si128(block, round_key(array_data(keys), 0)));
}

USES_CIPHERS static Bits bits_of(Block block) {
    return (Bits)(uint64_t)_mm_extract_epi64(block, 1) << 64 | (uint64_t)_mm_cvtsi128_si64(block);
}

static Block block_of(Bits bits) {
    return _mm_set_epi64x((int64_t)(bits >> 64), (int64_t)bits);
}

USES_CIPHERS void aotc_accelerated_aes_count(Ref keys, Ref counter, Ref input, int32_t from,
                                             Ref output, int32_t to, int32_t blocks) {
    const uint8_t *source = byte_at(input, from);
    uint8_t *destination = byte_at(output, to);
    Bits first = bits_of(block_reversed(block_load(array_data(counter), 0)));
    for (int32_t done = 0; done < blocks; done += LANES) {
        Block stream[LANES];
        for (int i = 0; i < LANES; i++)
            stream[i] = block_reversed(block_of(first + (uint32_t)(done + i)));
        encrypt(keys, stream, LANES);
        for (int i = 0; i < LANES && done + i < blocks; i++)
            block_store(destination, done + i, block_load(source, done + i) ^ stream[i]);
    }
    block_store(array_data(counter), 0, block_reversed(block_of(first + (uint32_t)blocks)));
}

/* ---- GHASH ---- */

/* The highest bit stands for x^0, so a shift right multiplies by x, and a product comes out one bit
 * too low. Its lower half has the powers from 128 on, and x^128 = x^7 + x^2 + x + 1. */
USES_CIPHERS static Bits field_product(Bits left, Block right) {
    Block factor = block_of(left);
    Bits middle = bits_of(_mm_clmulepi64_si128(factor, right, 0x01) ^
                          _mm_clmulepi64_si128(factor, right, 0x10));
    Bits low = bits_of(_mm_clmulepi64_si128(factor, right, 0x00)) ^ middle << 64;
    Bits high = bits_of(_mm_clmulepi64_si128(factor, right, 0x11)) ^ middle >> 64;
    high = high << 1 | low >> 127;
    low <<= 1;
    low ^= low << 127 ^ low << 126 ^ low << 121;
    return high ^ low ^ low >> 1 ^ low >> 2 ^ low >> 7;
}

USES_CIPHERS void aotc_accelerated_ghash(Ref state, Ref key, Ref bytes, int32_t start,
                                         int32_t blocks) {
    uint64_t *halves = array_data(state);
    const int64_t *key_halves = array_data(key);
    Block factor = _mm_set_epi64x(key_halves[0], key_halves[1]);
    Bits sum = (Bits)halves[0] << 64 | halves[1];
    for (int32_t i = 0; i < blocks; i++)
        sum = field_product(sum ^ bits_of(block_reversed(block_load(byte_at(bytes, start), i))),
                            factor);
    halves[0] = (uint64_t)(sum >> 64);
    halves[1] = (uint64_t)sum;
}

#endif
