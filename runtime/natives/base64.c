/* The natives of aotc.jdk.Base64Runs (RFC 4648). They compute where a table would be looked up, so
 * that their loops vectorise. */
#include "runtime/object.h"
#include "targets/widest.h"

#include <string.h>

enum { STRETCH = 32, NO_DIGIT = 0xff };

/* The letters of the digits 62 and 63. */
typedef struct {
    uint8_t plus, slash;
} Alphabet;

static Alphabet alphabet_of(int32_t is_url) {
    return is_url ? (Alphabet){'-', '_'} : (Alphabet){'+', '/'};
}

VECTOR_LOOP uint8_t letter_of(uint8_t digit, Alphabet alphabet) {
    uint8_t letter = (uint8_t)(digit + 'A');
    letter = digit >= 26 ? (uint8_t)(digit - 26 + 'a') : letter;
    letter = digit >= 52 ? (uint8_t)(digit - 52 + '0') : letter;
    letter = digit == 62 ? alphabet.plus : letter;
    return digit == 63 ? alphabet.slash : letter;
}

VECTOR_LOOP uint8_t digit_of(uint8_t letter, Alphabet alphabet) {
    uint8_t upper = (uint8_t)(letter - 'A'), lower = (uint8_t)(letter - 'a');
    uint8_t figure = (uint8_t)(letter - '0'), digit = upper < 26 ? upper : NO_DIGIT;
    digit = lower < 26 ? (uint8_t)(lower + 26) : digit;
    digit = figure < 10 ? (uint8_t)(figure + 52) : digit;
    digit = letter == alphabet.plus ? 62 : digit;
    return letter == alphabet.slash ? 63 : digit;
}

VECTOR_LOOP int32_t encode(const uint8_t *restrict bytes, uint8_t *restrict text, int32_t count,
                           Alphabet alphabet) {
    for (ptrdiff_t i = 0; i < (ptrdiff_t)count * STRETCH; i++) {
        uint8_t first = bytes[3 * i], second = bytes[3 * i + 1], third = bytes[3 * i + 2];
        text[4 * i] = letter_of(first >> 2, alphabet);
        text[4 * i + 1] = letter_of((uint8_t)((first & 3) << 4 | second >> 4), alphabet);
        text[4 * i + 2] = letter_of((uint8_t)((second & 15) << 2 | third >> 6), alphabet);
        text[4 * i + 3] = letter_of(third & 63, alphabet);
    }
    return count;
}

/* Four groups of digits give twelve bytes. */
VECTOR_LOOP void join_digits(const uint8_t *digits, uint8_t *bytes) {
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    uint32_t __attribute__((vector_size(16))) groups;
    memcpy(&groups, digits, sizeof groups);
    groups = (groups & 0x003f003f) << 6 | (groups >> 8 & 0x003f003f);
    Bytes joined = (Bytes)((groups & 0xffff) << 12 | groups >> 16);
    joined = __builtin_shufflevector(joined, joined, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 3, 7,
                                     11, 15);
    memcpy(bytes, &joined, 12);
}

VECTOR_LOOP int32_t decode(const uint8_t *restrict text, uint8_t *restrict bytes, int32_t count,
                           Alphabet alphabet) {
    for (int32_t done = 0; done < count; done++) {
        uint8_t digits[4 * STRETCH], all = 0;
        for (size_t i = 0; i < sizeof digits; i++)
            all |= digits[i] = digit_of(*text++, alphabet);
        if (all == NO_DIGIT) return done;
        for (size_t i = 0; i < sizeof digits; i += 16, bytes += 12)
            join_digits(digits + i, bytes);
    }
    return count;
}

FOR_EACH_WIDTH(int32_t, encode, (const uint8_t *from, uint8_t *to, int32_t count, Alphabet letters),
               (from, to, count, letters))
FOR_EACH_WIDTH(int32_t, decode, (const uint8_t *from, uint8_t *to, int32_t count, Alphabet letters),
               (from, to, count, letters))

int32_t aotc_base64_encode(Ref bytes, int32_t from, Ref text, int32_t to, int32_t count,
                           int32_t is_url) {
    return encode_widest((uint8_t *)array_data(bytes) + from, (uint8_t *)array_data(text) + to,
                         count, alphabet_of(is_url));
}

int32_t aotc_base64_decode(Ref text, int32_t from, Ref bytes, int32_t to, int32_t count,
                           int32_t is_url) {
    return decode_widest((uint8_t *)array_data(text) + from, (uint8_t *)array_data(bytes) + to,
                         count, alphabet_of(is_url));
}
