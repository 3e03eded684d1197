/* Gives objects their identity hashes, which live in the status word and so move with them. */
#include "runtime/interface.h"
#include "runtime/object.h"

/* Each thread runs its own xorshift generator, from a seed that no other thread has. */
static uint32_t next_hash(void) {
    static uint32_t seed_count;
    static _Thread_local uint32_t state;
    if (state == 0) state = __atomic_add_fetch(&seed_count, 1, __ATOMIC_RELAXED) * 0x9e3779b9U | 1;
    do {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
    } while (state >> LAYOUT_HASH_SHIFT == 0);
    return state >> LAYOUT_HASH_SHIFT;
}

int32_t aotc_identity_hash_of(Ref object) {
    if (ref_is_null(object)) return 0;
    uint32_t *word = &object_header(object)->status;
    uint32_t status = __atomic_load_n(word, __ATOMIC_RELAXED);
    while (status >> LAYOUT_HASH_SHIFT == 0) {
        uint32_t hashed = status | next_hash() << LAYOUT_HASH_SHIFT;
        if (__atomic_compare_exchange_n(word, &status, hashed, true, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED))
            status = hashed;
    }
    return (int32_t)(status >> LAYOUT_HASH_SHIFT);
}
