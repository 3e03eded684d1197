/* Expands the data that the build has compressed for aotc.jdk.Packed. Every image holds some, and
 * not every target has zlib. The stream (RFC 1951) is our own and whole, so nothing is checked. */
#include "runtime/natives/posix.h"

#include <string.h>

enum { LONGEST_CODE = 15, END_OF_BLOCK = 256, LITERAL_CODES = 288, DISTANCE_CODES = 32 };
enum { BLOCK_STORED, BLOCK_FIXED };

typedef struct {
    const uint8_t *in;
    uint8_t *out;
    uint32_t bits, bit_count;
} Stream;

/* A canonical Huffman code: how many symbols have each length, and the symbols in order of code. */
typedef struct {
    uint16_t counts[LONGEST_CODE + 1];
    uint16_t symbols[LITERAL_CODES];
} Code;

static uint32_t take_bits(Stream *stream, uint32_t count) {
    for (; stream->bit_count < count; stream->bit_count += 8)
        stream->bits |= (uint32_t)*stream->in++ << stream->bit_count;
    uint32_t taken = stream->bits & ((1U << count) - 1);
    stream->bits >>= count;
    stream->bit_count -= count;
    return taken;
}

static void make_code(Code *code, const uint8_t *lengths, size_t count) {
    uint16_t *next = code->symbols;
    for (size_t length = 1; length <= LONGEST_CODE; length++) {
        const uint16_t *first = next;
        for (size_t symbol = 0; symbol < count; symbol++)
            if (lengths[symbol] == length) *next++ = (uint16_t)symbol;
        code->counts[length] = (uint16_t)(next - first);
    }
}

/* Each bit goes down a level of the tree, where the leaves lie to the left of the other nodes. */
static uint32_t take_symbol(Stream *stream, const Code *code) {
    const uint16_t *leaves = code->symbols;
    uint32_t place = 0;
    for (const uint16_t *count = code->counts + 1;; count++) {
        place = 2 * place + take_bits(stream, 1);
        if (place < *count) return leaves[place];
        place -= *count;
        leaves += *count;
    }
}

/* Section 3.2.5: codes come in groups of 2^`group_bits`, and each group has one more extra bit. */
static uint32_t take_ranged(Stream *stream, uint32_t code, uint32_t group_bits) {
    uint32_t group = code >> group_bits, size = 1U << group_bits;
    if (group == 0) return code;
    return ((size + code % size) << (group - 1)) + take_bits(stream, group - 1);
}

static void expand_symbols(Stream *stream, const Code *literals, const Code *distances) {
    enum { SHORTEST_MATCH = 3, LONGEST_MATCH = 258, LONGEST_MATCH_SYMBOL = 285 };
    for (uint32_t symbol; (symbol = take_symbol(stream, literals)) != END_OF_BLOCK;) {
        if (symbol < END_OF_BLOCK) {
            *stream->out++ = (uint8_t)symbol;
            continue;
        }
        uint32_t length = symbol == LONGEST_MATCH_SYMBOL
                              ? LONGEST_MATCH
                              : SHORTEST_MATCH + take_ranged(stream, symbol - END_OF_BLOCK - 1, 2);
        const uint8_t *from =
            stream->out - 1 - take_ranged(stream, take_symbol(stream, distances), 1);
        while (length-- > 0)
            *stream->out++ = *from++;
    }
}

/* Section 3.2.7. */
static void take_lengths(Stream *stream, uint8_t *lengths, size_t count) {
    enum { REPEAT = 16, FEW_ZEROS, MANY_ZEROS, SYMBOL_COUNT };
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t own_lengths[SYMBOL_COUNT] = {0};
    for (size_t i = 0, given = 4 + take_bits(stream, 4); i < given; i++)
        own_lengths[order[i]] = (uint8_t)take_bits(stream, 3);
    Code code;
    make_code(&code, own_lengths, SYMBOL_COUNT);

    for (size_t i = 0, run; i < count; i += run) {
        uint32_t symbol = take_symbol(stream, &code);
        switch (symbol) {
        case REPEAT: memset(lengths + i, lengths[i - 1], run = 3 + take_bits(stream, 2)); break;
        case FEW_ZEROS: run = 3 + take_bits(stream, 3); break;
        case MANY_ZEROS: run = 11 + take_bits(stream, 7); break;
        default: memset(lengths + i, (int)symbol, run = 1);
        }
    }
}

/* Section 3.2.6. */
static void fix_lengths(uint8_t *lengths) {
    memset(lengths, 8, LITERAL_CODES);
    memset(lengths + 144, 9, END_OF_BLOCK - 144);
    memset(lengths + END_OF_BLOCK, 7, 280 - END_OF_BLOCK);
    memset(lengths + LITERAL_CODES, 5, DISTANCE_CODES);
}

static void expand_coded(Stream *stream, bool is_fixed) {
    uint8_t lengths[LITERAL_CODES + DISTANCE_CODES] = {0};
    size_t literal_count = is_fixed ? LITERAL_CODES : END_OF_BLOCK + 1 + take_bits(stream, 5);
    size_t distance_count = is_fixed ? DISTANCE_CODES : 1 + take_bits(stream, 5);
    if (is_fixed)
        fix_lengths(lengths);
    else
        take_lengths(stream, lengths, literal_count + distance_count);
    Code literals, distances;
    make_code(&literals, lengths, literal_count);
    make_code(&distances, lengths + literal_count, distance_count);
    expand_symbols(stream, &literals, &distances);
}

static void copy_stored(Stream *stream) {
    stream->bits = stream->bit_count = 0;
    size_t size = take_bits(stream, 16);
    take_bits(stream, 16);
    stream->out = mempcpy(stream->out, stream->in, size);
    stream->in += size;
}

void aotc_unpack(Ref from, int64_t from_offset, Ref to, int64_t to_offset) {
    Stream stream = {.in = posix_place(from, from_offset), .out = posix_place(to, to_offset)};
    for (bool is_last = false; !is_last;) {
        is_last = take_bits(&stream, 1);
        uint32_t kind = take_bits(&stream, 2);
        if (kind == BLOCK_STORED)
            copy_stored(&stream);
        else
            expand_coded(&stream, kind == BLOCK_FIXED);
    }
}
