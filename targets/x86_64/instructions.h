/* The instructions of targets/blocks.h: AES-NI, PCLMULQDQ and SSE4.2. */
#ifndef AOTC_TARGETS_X86_64_INSTRUCTIONS_H
#define AOTC_TARGETS_X86_64_INSTRUCTIONS_H

#include <nmmintrin.h>
#include <wmmintrin.h>

#define USES(features) __attribute__((target("sse4.2," features)))
#define USES_CIPHERS USES("aes,pclmul")

#define CARRYLESS(a, i, b, j) _mm_clmulepi64_si128(a, b, (i) | (j) << 4)
#define aes_round _mm_aesenc_si128
#define aes_last_round _mm_aesenclast_si128
#define aes_undo _mm_aesdec_si128
#define aes_undo_last _mm_aesdeclast_si128
#define crc32c_of_word _mm_crc32_u64
#define crc32c_of_byte _mm_crc32_u8

#endif
