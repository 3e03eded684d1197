/* The instructions of targets/blocks.h, from the cryptographic and CRC extensions. AESE and AESD
 * add a key before their work, so they get none. */
#ifndef AOTC_TARGETS_AARCH64_INSTRUCTIONS_H
#define AOTC_TARGETS_AARCH64_INSTRUCTIONS_H

#include <arm_acle.h>
#include <arm_neon.h>

#define USES(features) __attribute__((target(features)))
#define USES_CIPHERS USES("aes,crc")

#define CARRYLESS(a, i, b, j) block_of(vmull_p64((poly64_t)(a)[i], (poly64_t)(b)[j]))
#define crc32c_of_word(sum, word) __crc32cd((uint32_t)(sum), word)
#define crc32c_of_byte __crc32cb

USES_CIPHERS static inline Block aes_round(Block block, Block key) {
    return (Block)vaesmcq_u8(vaeseq_u8((uint8x16_t)block, vdupq_n_u8(0))) ^ key;
}

USES_CIPHERS static inline Block aes_last_round(Block block, Block key) {
    return (Block)vaeseq_u8((uint8x16_t)block, vdupq_n_u8(0)) ^ key;
}

USES_CIPHERS static inline Block aes_undo(Block block, Block key) {
    return (Block)vaesimcq_u8(vaesdq_u8((uint8x16_t)block, vdupq_n_u8(0))) ^ key;
}

USES_CIPHERS static inline Block aes_undo_last(Block block, Block key) {
    return (Block)vaesdq_u8((uint8x16_t)block, vdupq_n_u8(0)) ^ key;
}

#endif
