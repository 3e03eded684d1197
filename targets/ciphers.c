/* AES (FIPS 197) and GHASH (NIST SP 800-38D), with the CPU's rounds and carry-less products. */
#include "targets/accelerators.h"

#if HAS_ACCELERATORS

#include "targets/blocks.h"

enum { LANES = 6 };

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
            blocks[i] = aes_round(blocks[i], round_key(keys, round));
    for (int i = 0; i < count; i++)
        blocks[i] = aes_last_round(blocks[i], round_key(keys, rounds));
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
        block = aes_undo(block, round_key(array_data(keys), round));
    block_store(byte_at(output, to), 0, aes_undo_last(block, round_key(array_data(keys), 0)));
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

/* A sum of products of 256 bits. The middle part overlaps the others. */
typedef struct {
    Block low, middle, high;
} Products;

USES_CIPHERS static inline void add_product(Products *sum, Block left, Block right) {
    sum->low ^= CARRYLESS(left, 0, right, 0);
    sum->middle ^= CARRYLESS(left, 0, right, 1) ^ CARRYLESS(left, 1, right, 0);
    sum->high ^= CARRYLESS(left, 1, right, 1);
}

/* The highest bit stands for x^0, so a shift right multiplies by x, and a product comes out one bit
 * too low. Its lower half has the powers from 128 on, and x^128 = x^7 + x^2 + x + 1. */
USES_CIPHERS static inline Block reduced(Products sum) {
    Bits low = bits_of(sum.low) ^ bits_of(sum.middle) << 64;
    Bits high = bits_of(sum.high) ^ bits_of(sum.middle) >> 64;
    high = high << 1 | low >> 127;
    low <<= 1;
    low ^= low << 127 ^ low << 126 ^ low << 121;
    return block_of(high ^ low ^ low >> 1 ^ low >> 2 ^ low >> 7);
}

USES_CIPHERS static inline Block field_product(Block left, Block right) {
    Products product = {0};
    add_product(&product, left, right);
    return reduced(product);
}

/* Horner's rule for several blocks at once needs one reduction, and the key's first powers. Returns
 * how many blocks it has taken. */
USES_CIPHERS static int32_t hash_in_batches(Block *sum, Block key, const uint8_t *bytes,
                                            int32_t blocks) {
    enum { BATCH = 8 };
    if (blocks < 2 * BATCH) return 0;
    Block powers[BATCH] = {key};
    for (int i = 1; i < BATCH; i++)
        powers[i] = field_product(powers[i - 1], key);
    int32_t done = 0;
    for (; done + BATCH <= blocks; done += BATCH) {
        Products products = {0};
        for (int i = 1; i < BATCH; i++)
            add_product(&products, block_reversed(block_load(bytes, done + i)),
                        powers[BATCH - 1 - i]);
        add_product(&products, *sum ^ block_reversed(block_load(bytes, done)), powers[BATCH - 1]);
        *sum = reduced(products);
    }
    return done;
}

USES_CIPHERS void aotc_accelerated_ghash(Ref state, Ref key, Ref bytes, int32_t start,
                                         int32_t blocks) {
    int64_t *halves = array_data(state);
    const int64_t *key_halves = array_data(key);
    const uint8_t *input = byte_at(bytes, start);
    Block sum = {halves[1], halves[0]}, factor = {key_halves[1], key_halves[0]};
    for (int32_t i = hash_in_batches(&sum, factor, input, blocks); i < blocks; i++)
        sum = field_product(sum ^ block_reversed(block_load(input, i)), factor);
    halves[0] = sum[1];
    halves[1] = sum[0];
}

#endif
