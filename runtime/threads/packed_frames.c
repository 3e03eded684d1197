/* Stores each word as its distance from a base, in 0, 2, 4 or 8 bytes. Four bits for each word come
 * first: two for the base, and two for the size. */
#include "runtime/threads/packed_frames.h"

#include "runtime/layout.h"

#include <stdlib.h>
#include <string.h>

enum { BASE_COUNT = 4, TAG_BITS = 4, TAG_MASK = 15 };

typedef struct {
    uintptr_t of[BASE_COUNT];
} Bases;

/* The linker's name for the start of the executable. */
extern const char executable_start[] __asm__("__ehdr_start");

static Bases bases_for(uintptr_t stack_end) {
    return (Bases){
        {0, stack_end - UINT16_MAX, (uintptr_t)executable_start, (uintptr_t)aotc_heap_base}};
}

static unsigned size_code(uintptr_t distance) {
    return (distance > 0) + (distance > UINT16_MAX) + (distance > UINT32_MAX);
}

static size_t size_of(unsigned tag) {
    return (size_t)(1 << tag / BASE_COUNT) & ~(size_t)1;
}

static unsigned tag_for(const Bases *bases, uintptr_t word) {
    unsigned best = 0;
    for (unsigned base = 1; base < BASE_COUNT; base++)
        if (word - bases->of[base] < word - bases->of[best]) best = base;
    return size_code(word - bases->of[best]) * BASE_COUNT + best;
}

/* Each distance is written and read as a whole word, of which only the low bytes count. */
void *packed_frames_make(const uintptr_t *words, size_t count, uintptr_t stack_end) {
    Bases bases = bases_for(stack_end);
    size_t tags_size = (count + 1) / 2, size = tags_size + sizeof *words;
    for (size_t i = 0; i < count; i++)
        size += size_of(tag_for(&bases, words[i]));
    uint8_t *packed = malloc(size);
    if (!packed) return NULL;
    memset(packed, 0, tags_size);
    uint8_t *next = packed + tags_size;
    for (size_t i = 0; i < count; i++) {
        unsigned tag = tag_for(&bases, words[i]);
        uintptr_t distance = words[i] - bases.of[tag % BASE_COUNT];
        packed[i / 2] |= (uint8_t)(tag << i % 2 * TAG_BITS);
        memcpy(next, &distance, sizeof distance);
        next += size_of(tag);
    }
    return packed;
}

void packed_frames_expand(const void *packed, uintptr_t *words, size_t count, uintptr_t stack_end) {
    static const uintptr_t masks[] = {0, UINT16_MAX, UINT32_MAX, UINTPTR_MAX};
    Bases bases = bases_for(stack_end);
    const uint8_t *tags = packed, *next = tags + (count + 1) / 2;
    for (size_t i = 0; i < count; i++) {
        unsigned tag = tags[i / 2] >> i % 2 * TAG_BITS & TAG_MASK;
        uintptr_t distance;
        memcpy(&distance, next, sizeof distance);
        words[i] = bases.of[tag % BASE_COUNT] + (distance & masks[tag / BASE_COUNT]);
        next += size_of(tag);
    }
}
