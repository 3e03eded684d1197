/* The canonical prefix codes of RFC 1951, 3.2.2, as tables to decode them by. */
#ifndef AOTC_RUNTIME_INFLATE_PREFIX_CODE_H
#define AOTC_RUNTIME_INFLATE_PREFIX_CODE_H

#include <stdint.h>

enum { PREFIX_LONGEST = 15, PREFIX_TABLE_BITS = 10, PREFIX_MOST_SYMBOLS = 288 };

/* A smaller role is a count of extra bits, whose number is added to the value. */
enum { ROLE_LITERAL = 16, ROLE_END, ROLE_INVALID };

typedef struct {
    uint8_t length; /* of the code word */
    uint8_t role;
    uint16_t value;
} PrefixEntry;

/* Gives an entry without a length. */
typedef PrefixEntry PrefixMeaning(uint32_t symbol);

typedef struct {
    uint32_t mask;
    PrefixEntry table[1 << PREFIX_TABLE_BITS]; /* by the next bits; zeros start a longer word */
    PrefixMeaning *meaning;
    uint16_t counts[PREFIX_LONGEST + 1];   /* of the words of each length */
    uint16_t symbols[PREFIX_MOST_SYMBOLS]; /* in the order of their words */
} PrefixCode;

/* A code may have no word, or a single one of one bit. Otherwise it must use all there are. */
typedef enum { PREFIX_COMPLETE, PREFIX_EMPTY, PREFIX_SINGLE, PREFIX_FAULTY } PrefixShape;

/* A symbol without a word has the length 0. A faulty code must not be used. */
PrefixShape prefix_code_make(PrefixCode *code, const uint8_t *lengths, uint32_t count,
                             PrefixMeaning *meaning);

PrefixEntry prefix_code_search(const PrefixCode *code, uint64_t bits);

/* The word that starts at the lowest bit. Where none does, an invalid one of one bit. */
static inline PrefixEntry prefix_code_decode(const PrefixCode *code, uint64_t bits) {
    PrefixEntry entry = code->table[bits & code->mask];
    return __builtin_expect(entry.length > 0, 1) ? entry : prefix_code_search(code, bits);
}

#endif
