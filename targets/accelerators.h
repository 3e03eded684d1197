/* Checksums and cryptography by the instructions that some CPUs have for them: the natives of
 * aotc.jdk.Accelerators. Where they are absent, the class library's Java does the work. */
#ifndef AOTC_TARGETS_ACCELERATORS_H
#define AOTC_TARGETS_ACCELERATORS_H

#include "runtime/layout.h"

#if defined __x86_64__ || defined __aarch64__
#define HAS_ACCELERATORS 1
#else
#define HAS_ACCELERATORS 0
#endif

enum { ACCELERATES_CIPHERS = 1, ACCELERATES_DIGESTS = 2 };

/* The groups that may be called. */
int32_t aotc_accelerators(void);

/* ---- Ciphers. A place is an offset in an object, or an address when that is null. ---- */

int32_t aotc_accelerated_crc32(int32_t state, Ref base, int64_t offset, int32_t blocks);
int32_t aotc_accelerated_crc32c(int32_t state, Ref base, int64_t offset, int32_t size);

/* The round keys are an int[], in the order of use, except that decryption's last comes first. */
void aotc_accelerated_aes_encrypt(Ref keys, Ref input, int32_t from, Ref output, int32_t to);
void aotc_accelerated_aes_decrypt(Ref keys, Ref input, int32_t from, Ref output, int32_t to);
/* Counter mode. The counter is a big-endian byte[], and is left at the next block's value. */
void aotc_accelerated_aes_count(Ref keys, Ref counter, Ref input, int32_t from, Ref output,
                                int32_t to, int32_t blocks);
/* The state and the key are two longs each, the first half first. */
void aotc_accelerated_ghash(Ref state, Ref key, Ref bytes, int32_t start, int32_t blocks);

/* ---- Digests, of one block of 64 bytes into an int[] ---- */

void aotc_accelerated_sha1(Ref state, Ref bytes, int32_t start);
void aotc_accelerated_sha256(Ref state, Ref bytes, int32_t start, Ref round_constants);

#endif
