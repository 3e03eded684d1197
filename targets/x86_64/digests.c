/* SHA-1 and SHA-256 (FIPS 180-4) with the SHA extensions. Each step is four rounds, and the words
 * of the last four steps stay in a ring. */
#include "targets/accelerators.h"

#ifdef __x86_64__

#include "targets/blocks.h"

#include <immintrin.h>

enum { RING = 4, SHA1_STEPS = 20, SHA256_STEPS = 16 };

/* The round function must be a constant. */
USES("sha") static inline Block sha1_step(Block abcd, Block words, int step) {
    switch (step / 5) {
    case 0: return _mm_sha1rnds4_epu32(abcd, words, 0);
    case 1: return _mm_sha1rnds4_epu32(abcd, words, 1);
    case 2: return _mm_sha1rnds4_epu32(abcd, words, 2);
    default: return _mm_sha1rnds4_epu32(abcd, words, 3);
    }
}

USES("sha") void aotc_accelerated_sha1(Ref state, Ref bytes, int32_t start) {
    enum { REVERSE_INTS = 0x1b };
    int32_t *hash = array_data(state);
    const Block first = _mm_shuffle_epi32(block_load(hash, 0), REVERSE_INTS);
    const Block e = _mm_set_epi32(hash[4], 0, 0, 0);
    Block abcd = first, earlier = first, ring[RING];
    for (int i = 0; i < RING; i++)
        ring[i] = block_reversed(block_load(byte_at(bytes, start), i));
#pragma GCC unroll 20
    for (int step = 0; step < SHA1_STEPS; step++) {
        Block *words = &ring[step % RING];
        Block with_e = step ? _mm_sha1nexte_epu32(earlier, *words) : _mm_add_epi32(e, *words);
        earlier = abcd;
        abcd = sha1_step(abcd, with_e, step);
        *words = _mm_sha1msg1_epu32(*words, ring[(step + 1) % RING]) ^ ring[(step + 2) % RING];
        *words = _mm_sha1msg2_epu32(*words, ring[(step + 3) % RING]);
    }
    block_store(hash, 0, _mm_shuffle_epi32(_mm_add_epi32(abcd, first), REVERSE_INTS));
    hash[4] = _mm_extract_epi32(_mm_sha1nexte_epu32(earlier, e), 3);
}

USES("sha") void aotc_accelerated_sha256(Ref state, Ref bytes, int32_t start, Ref round_constants) {
    enum { SWAP_IN_PAIRS = 0xb1 };
    void *hash = array_data(state);
    const Block badc = _mm_shuffle_epi32(block_load(hash, 0), SWAP_IN_PAIRS);
    const Block fehg = _mm_shuffle_epi32(block_load(hash, 1), SWAP_IN_PAIRS);
    Block feba = _mm_unpacklo_epi64(fehg, badc), hgdc = _mm_unpackhi_epi64(fehg, badc), ring[RING];
    for (int i = 0; i < RING; i++)
        ring[i] = block_with_ints_reversed(block_load(byte_at(bytes, start), i));
#pragma GCC unroll 16
    for (int step = 0; step < SHA256_STEPS; step++) {
        Block *words = &ring[step % RING], newest = ring[(step + 3) % RING];
        Block sums = _mm_add_epi32(*words, block_load(array_data(round_constants), step));
        hgdc = _mm_sha256rnds2_epu32(hgdc, feba, sums);
        feba = _mm_sha256rnds2_epu32(feba, hgdc, _mm_unpackhi_epi64(sums, sums));
        *words = _mm_add_epi32(_mm_sha256msg1_epu32(*words, ring[(step + 1) % RING]),
                               _mm_alignr_epi8(newest, ring[(step + 2) % RING], 4));
        *words = _mm_sha256msg2_epu32(*words, newest);
    }
    Block low = _mm_add_epi32(_mm_unpackhi_epi64(feba, hgdc), badc);
    Block high = _mm_add_epi32(_mm_unpacklo_epi64(feba, hgdc), fehg);
    block_store(hash, 0, _mm_shuffle_epi32(low, SWAP_IN_PAIRS));
    block_store(hash, 1, _mm_shuffle_epi32(high, SWAP_IN_PAIRS));
}

#endif
