/* SHA-1 and SHA-256 (FIPS 180-4) with the cryptographic extension. Each step is four rounds, and
 * the words of the last four steps stay in a ring. */
#include "targets/accelerators.h"

#ifdef __aarch64__

#include "targets/blocks.h"

enum { RING = 4, SHA1_STEPS = 20, SHA256_STEPS = 16 };

static inline void fill_ring(uint32x4_t *ring, Ref bytes, int32_t start) {
    for (int i = 0; i < RING; i++)
        ring[i] = (uint32x4_t)block_with_ints_reversed(block_load(byte_at(bytes, start), i));
}

USES("sha2")
static inline uint32x4_t sha1_step(uint32x4_t abcd, uint32_t e, uint32x4_t words, int step) {
    switch (step / 5) {
    case 0: return vsha1cq_u32(abcd, e, words + 0x5a827999U);
    case 1: return vsha1pq_u32(abcd, e, words + 0x6ed9eba1U);
    case 2: return vsha1mq_u32(abcd, e, words + 0x8f1bbcdcU);
    default: return vsha1pq_u32(abcd, e, words + 0xca62c1d6U);
    }
}

USES("sha2") void aotc_accelerated_sha1(Ref state, Ref bytes, int32_t start) {
    uint32_t *hash = array_data(state), e = hash[4];
    uint32x4_t abcd = vld1q_u32(hash), ring[RING];
    fill_ring(ring, bytes, start);
#pragma GCC unroll 20
    for (int step = 0; step < SHA1_STEPS; step++) {
        uint32x4_t *words = &ring[step % RING];
        uint32_t next_e = vsha1h_u32(abcd[0]);
        abcd = sha1_step(abcd, e, *words, step);
        e = next_e;
        *words = vsha1su0q_u32(*words, ring[(step + 1) % RING], ring[(step + 2) % RING]);
        *words = vsha1su1q_u32(*words, ring[(step + 3) % RING]);
    }
    vst1q_u32(hash, vld1q_u32(hash) + abcd);
    hash[4] += e;
}

USES("sha2")
void aotc_accelerated_sha256(Ref state, Ref bytes, int32_t start, Ref round_constants) {
    uint32_t *hash = array_data(state);
    uint32x4_t abcd = vld1q_u32(hash), efgh = vld1q_u32(hash + 4), ring[RING];
    fill_ring(ring, bytes, start);
#pragma GCC unroll 16
    for (int step = 0; step < SHA256_STEPS; step++) {
        uint32x4_t *words = &ring[step % RING], earlier = abcd;
        uint32x4_t sums = *words + (uint32x4_t)block_load(array_data(round_constants), step);
        abcd = vsha256hq_u32(abcd, efgh, sums);
        efgh = vsha256h2q_u32(efgh, earlier, sums);
        *words = vsha256su1q_u32(vsha256su0q_u32(*words, ring[(step + 1) % RING]),
                                 ring[(step + 2) % RING], ring[(step + 3) % RING]);
    }
    vst1q_u32(hash, vld1q_u32(hash) + abcd);
    vst1q_u32(hash + 4, vld1q_u32(hash + 4) + efgh);
}

#endif
