/* What the accelerators share: blocks of 16 bytes in vector registers, and a CPU's instructions for
 * them. Each instructions.h defines these, for functions that are marked USES_CIPHERS:
 *
 *   CARRYLESS(a, i, b, j)     the carry-less product of half i of a and half j of b
 *   aes_round(block, key)     one round of the cipher, and aes_last_round
 *   aes_undo(block, key)      one of the equivalent inverse cipher, and aes_undo_last
 *   crc32c_of_word(sum, word) and crc32c_of_byte */
#ifndef AOTC_TARGETS_BLOCKS_H
#define AOTC_TARGETS_BLOCKS_H

#include "runtime/object.h"

#include <string.h>

typedef long long Block __attribute__((vector_size(16)));
typedef uint8_t BlockOfBytes __attribute__((vector_size(16)));
__extension__ typedef unsigned __int128 Bits;

#ifdef __x86_64__
#include "targets/x86_64/instructions.h"
#else
#include "targets/aarch64/instructions.h"
#endif

static inline uint8_t *byte_at(Ref array, int32_t index) {
    return (uint8_t *)array_data(array) + index;
}

static inline Block block_load(const void *blocks, ptrdiff_t index) {
    Block block;
    memcpy(&block, (const uint8_t *)blocks + index * (ptrdiff_t)sizeof block, sizeof block);
    return block;
}

static inline void block_store(void *blocks, ptrdiff_t index, Block block) {
    memcpy((uint8_t *)blocks + index * (ptrdiff_t)sizeof block, &block, sizeof block);
}

static inline Block block_reversed(Block block) {
    BlockOfBytes bytes = (BlockOfBytes)block;
    return (Block)__builtin_shufflevector(bytes, bytes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
                                          2, 1, 0);
}

static inline Block block_with_ints_reversed(Block block) {
    BlockOfBytes bytes = (BlockOfBytes)block;
    return (Block)__builtin_shufflevector(bytes, bytes, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15,
                                          14, 13, 12);
}

static inline Bits bits_of(Block block) {
    return (Bits)(uint64_t)block[1] << 64 | (uint64_t)block[0];
}

static inline Block block_of(Bits bits) {
    return (Block){(long long)bits, (long long)(bits >> 64)};
}

#endif
