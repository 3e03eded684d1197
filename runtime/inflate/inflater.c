/* A machine with one step for each part of the stream.
 *
 * A step takes a unit, such as a match with its distance, either whole or not at all. No unit has
 * more bits than the reader holds, so one that is cut short just waits there for the next piece. */
#include "runtime/inflate/inflater.h"

#include "runtime/inflate/adler.h"
#include "runtime/inflate/bit_reader.h"
#include "runtime/inflate/prefix_code.h"

#include <stdlib.h>
#include <sys/param.h>

enum {
    WINDOW_SIZE = 32 << 10,
    END_OF_BLOCK = 256,
    LITERAL_SYMBOLS = 286, /* the fixed codes have two more of each, which are invalid */
    DISTANCE_SYMBOLS = 30,
    LENGTH_SYMBOLS = 19,
    STRETCH = 16, /* that a match is copied by */
};

/* False when it can do no more for now. */
typedef bool Step(Inflater *inflater);

typedef enum { RUNNING, AWAITING_DICTIONARY, FINISHED, FAILED } State;

struct Inflater {
    bool is_raw;
    State state;
    Step *step;
    const char *fault;
    uint32_t checksum;

    /* Of the present call. */
    BitReader in;
    const uint8_t *in_start;
    uint8_t *out, *out_start, *out_end, *summed;
    bool is_starved;

    bool is_last_block, has_fixed_codes;
    /* What is yet to be written: of a stored block, of a match, or with no distance the literal. */
    uint32_t pending, distance;
    uint8_t literal;

    uint32_t literal_count, distance_count, length_count, lengths_read;
    uint8_t lengths[PREFIX_MOST_SYMBOLS + DISTANCE_SYMBOLS + 2];
    PrefixCode literals, distances; /* the second is also the code of the lengths */

    size_t history; /* how much the earlier calls wrote, of which the window has the end */
    uint8_t window[WINDOW_SIZE];
};

static Step start_block, expand_symbols, read_trailer;

static bool go_on(Inflater *inflater, Step *step) {
    inflater->step = step;
    return true;
}

static bool fail(Inflater *inflater, const char *fault) {
    inflater->fault = fault;
    inflater->state = FAILED;
    return false;
}

static bool starve(Inflater *inflater) {
    inflater->is_starved = true;
    return false;
}

static bool end_block(Inflater *inflater) {
    return go_on(inflater, inflater->is_last_block ? read_trailer : start_block);
}

/* ---- The wrapper ---- */

static bool stop(Inflater *inflater, State state) {
    inflater->state = state;
    return false;
}

/* Until now, the checksum was the dictionary's. */
static bool start_checksum(Inflater *inflater) {
    inflater->checksum = ADLER_START;
    return go_on(inflater, start_block);
}

static bool read_dictionary_id(Inflater *inflater) {
    if (!bits_are_there(&inflater->in, 32)) return starve(inflater);
    inflater->checksum = __builtin_bswap32(bits_take(&inflater->in, 32));
    inflater->step = start_checksum;
    return stop(inflater, AWAITING_DICTIONARY);
}

static bool read_header(Inflater *inflater) {
    enum { DEFLATED = 8, LARGEST_WINDOW = 7, HAS_DICTIONARY = 0x20, CHECK = 31 };
    if (!bits_are_there(&inflater->in, 16)) return starve(inflater);
    uint32_t method = bits_take(&inflater->in, 8), flags = bits_take(&inflater->in, 8);
    if ((method << 8 | flags) % CHECK != 0) return fail(inflater, "incorrect header check");
    if (method % 16 != DEFLATED) return fail(inflater, "unknown compression method");
    if (method / 16 > LARGEST_WINDOW) return fail(inflater, "invalid window size");
    return go_on(inflater, flags & HAS_DICTIONARY ? read_dictionary_id : start_block);
}

static void update_checksum(Inflater *inflater) {
    size_t size = (size_t)(inflater->out - inflater->summed);
    if (!inflater->is_raw)
        inflater->checksum = adler_add(inflater->checksum, inflater->summed, size);
    inflater->summed = inflater->out;
}

static bool read_trailer(Inflater *inflater) {
    bits_align(&inflater->in);
    if (inflater->is_raw) return stop(inflater, FINISHED);
    if (!bits_are_there(&inflater->in, 32)) return starve(inflater);
    update_checksum(inflater);
    if (__builtin_bswap32(bits_take(&inflater->in, 32)) != inflater->checksum)
        return fail(inflater, "incorrect data check");
    return stop(inflater, FINISHED);
}

/* ---- Stored blocks: 3.2.4 ---- */

static bool copy_stored(Inflater *inflater) {
    BitReader *in = &inflater->in;
    size_t size =
        MIN(inflater->pending, MIN(in->end - in->next, inflater->out_end - inflater->out));
    if (size > 0) memcpy(inflater->out, in->next, size);
    in->next += size;
    inflater->out += size;
    inflater->pending -= (uint32_t)size;
    return inflater->pending == 0 && end_block(inflater);
}

static bool read_stored_size(Inflater *inflater) {
    BitReader *in = &inflater->in;
    bits_align(in);
    if (!bits_are_there(in, 32)) return starve(inflater);
    inflater->pending = bits_take(in, 16);
    if ((inflater->pending ^ bits_take(in, 16)) != UINT16_MAX)
        return fail(inflater, "invalid stored block lengths");
    bits_unread(in, inflater->in_start);
    return go_on(inflater, copy_stored);
}

/* ---- What symbols mean: 3.2.5 ---- */

/* They come in groups of 2^`group_bits`, and each group after the second has one more extra bit. */
static PrefixEntry range_of(uint32_t symbol, uint32_t group_bits, uint32_t least) {
    uint32_t group = symbol >> group_bits, size = 1U << group_bits;
    if (group == 0) return (PrefixEntry){.value = (uint16_t)(least + symbol)};
    return (PrefixEntry){.role = (uint8_t)(group - 1),
                         .value = (uint16_t)(least + ((size + symbol % size) << (group - 1)))};
}

static PrefixEntry literal_or_length(uint32_t symbol) {
    enum { SHORTEST_MATCH = 3, LONGEST_MATCH = 258 };
    if (symbol < END_OF_BLOCK)
        return (PrefixEntry){.role = ROLE_LITERAL, .value = (uint16_t)symbol};
    if (symbol == END_OF_BLOCK) return (PrefixEntry){.role = ROLE_END};
    if (symbol >= LITERAL_SYMBOLS) return (PrefixEntry){.role = ROLE_INVALID};
    if (symbol == LITERAL_SYMBOLS - 1) return (PrefixEntry){.value = LONGEST_MATCH};
    return range_of(symbol - END_OF_BLOCK - 1, 2, SHORTEST_MATCH);
}

static PrefixEntry distance_of(uint32_t symbol) {
    return symbol < DISTANCE_SYMBOLS ? range_of(symbol, 1, 1) : (PrefixEntry){.role = ROLE_INVALID};
}

static PrefixEntry itself(uint32_t symbol) {
    return (PrefixEntry){.value = (uint16_t)symbol};
}

/* ---- Codes: 3.2.6 and 3.2.7 ---- */

static bool make_codes(Inflater *inflater) {
    const uint8_t *lengths = inflater->lengths;
    if (lengths[END_OF_BLOCK] == 0) return fail(inflater, "invalid code -- missing end-of-block");
    if (prefix_code_make(&inflater->literals, lengths, inflater->literal_count,
                         literal_or_length) == PREFIX_FAULTY)
        return fail(inflater, "invalid literal/lengths set");
    if (prefix_code_make(&inflater->distances, lengths + inflater->literal_count,
                         inflater->distance_count, distance_of) == PREFIX_FAULTY)
        return fail(inflater, "invalid distances set");
    return go_on(inflater, expand_symbols);
}

static bool use_fixed_codes(Inflater *inflater) {
    if (inflater->has_fixed_codes) return go_on(inflater, expand_symbols);
    inflater->has_fixed_codes = true;
    inflater->literal_count = LITERAL_SYMBOLS + 2;
    inflater->distance_count = DISTANCE_SYMBOLS + 2;
    memset(inflater->lengths, 8, inflater->literal_count);
    memset(inflater->lengths + 144, 9, END_OF_BLOCK - 144);
    memset(inflater->lengths + END_OF_BLOCK, 7, 280 - END_OF_BLOCK);
    memset(inflater->lengths + inflater->literal_count, 5, inflater->distance_count);
    return make_codes(inflater);
}

static bool read_lengths(Inflater *inflater) {
    enum { REPEAT = PREFIX_LONGEST + 1 }; /* the two symbols after it repeat zero */
    static const struct {
        uint8_t extra_bits, least;
    } runs[LENGTH_SYMBOLS] = {[REPEAT] = {2, 2}, {3, 2}, {7, 10}}; /* each is one longer */
    BitReader *in = &inflater->in;
    uint32_t total = inflater->literal_count + inflater->distance_count;
    while (inflater->lengths_read < total) {
        bits_refill(in);
        PrefixEntry entry = prefix_code_decode(&inflater->distances, in->bits);
        uint32_t symbol = entry.value, done = inflater->lengths_read;
        if (in->count < (uint32_t)entry.length + runs[symbol].extra_bits) return starve(inflater);
        bits_drop(in, entry.length);
        uint32_t run = 1 + runs[symbol].least + bits_take(in, runs[symbol].extra_bits);
        if (done + run > total || (symbol == REPEAT && done == 0))
            return fail(inflater, "invalid bit length repeat");
        uint32_t length = symbol == REPEAT  ? inflater->lengths[done - 1]
                          : symbol < REPEAT ? symbol
                                            : 0;
        memset(inflater->lengths + done, (int)length, run);
        inflater->lengths_read += run;
    }
    return make_codes(inflater);
}

static bool read_code_of_lengths(Inflater *inflater) {
    static const uint8_t order[LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    while (inflater->lengths_read < inflater->length_count) {
        if (!bits_are_there(&inflater->in, 3)) return starve(inflater);
        inflater->lengths[order[inflater->lengths_read++]] = (uint8_t)bits_take(&inflater->in, 3);
    }
    PrefixShape shape =
        prefix_code_make(&inflater->distances, inflater->lengths, LENGTH_SYMBOLS, itself);
    if (shape == PREFIX_FAULTY || shape == PREFIX_SINGLE)
        return fail(inflater, "invalid code lengths set");
    inflater->lengths_read = 0;
    return go_on(inflater, read_lengths);
}

static bool read_code_sizes(Inflater *inflater) {
    BitReader *in = &inflater->in;
    if (!bits_are_there(in, 5 + 5 + 4)) return starve(inflater);
    inflater->literal_count = END_OF_BLOCK + 1 + bits_take(in, 5);
    inflater->distance_count = 1 + bits_take(in, 5);
    inflater->length_count = 4 + bits_take(in, 4);
    if (inflater->literal_count > LITERAL_SYMBOLS || inflater->distance_count > DISTANCE_SYMBOLS)
        return fail(inflater, "too many length or distance symbols");
    inflater->has_fixed_codes = false;
    inflater->lengths_read = 0;
    memset(inflater->lengths, 0, LENGTH_SYMBOLS);
    return go_on(inflater, read_code_of_lengths);
}

static bool start_block(Inflater *inflater) {
    static Step *const by_type[4] = {read_stored_size, use_fixed_codes, read_code_sizes};
    if (!bits_are_there(&inflater->in, 3)) return starve(inflater);
    inflater->is_last_block = bits_take(&inflater->in, 1);
    Step *step = by_type[bits_take(&inflater->in, 2)];
    return step ? go_on(inflater, step) : fail(inflater, "invalid block type");
}

/* ---- Symbols ---- */

/* Takes any literal or match, with all the care that the ends of the output need. */
static bool write_pending(Inflater *inflater) {
    while (inflater->pending > 0 && inflater->out < inflater->out_end) {
        size_t written = (size_t)(inflater->out - inflater->out_start);
        size_t size = MIN(inflater->pending, inflater->out_end - inflater->out);
        if (inflater->distance > written + inflater->history)
            return fail(inflater, "invalid distance too far back");
        if (inflater->distance > written) {
            size_t back = inflater->distance - written;
            size_t place = (inflater->history - back) % WINDOW_SIZE;
            size = MIN(size, MIN(back, WINDOW_SIZE - place));
            memcpy(inflater->out, inflater->window + place, size);
        } else {
            const uint8_t *from =
                inflater->distance ? inflater->out - inflater->distance : &inflater->literal;
            for (size_t i = 0; i < size; i++)
                inflater->out[i] = from[i];
        }
        inflater->out += size;
        inflater->pending -= (uint32_t)size;
    }
    return inflater->pending == 0 && go_on(inflater, expand_symbols);
}

static bool leave_pending(Inflater *inflater, uint32_t length, uint32_t distance) {
    inflater->pending = length;
    inflater->distance = distance;
    return go_on(inflater, write_pending);
}

/* Whole stretches are quicker than an exact size, so what they overwrite is put back. */
static inline void copy_match(uint8_t *out, uint32_t length, uint32_t distance) {
    const uint8_t *from = out - distance;
    if (distance < STRETCH) {
        for (uint32_t i = 0; i < length; i++)
            out[i] = from[i];
        return;
    }
    uint8_t after[STRETCH];
    memcpy(after, out + length, STRETCH);
    for (uint32_t i = 0; i < length; i += STRETCH)
        memcpy(out + i, from + i, STRETCH);
    memcpy(out + length, after, STRETCH);
}

/* A word of the literals' code that the loop below does not deal with. */
static bool take_other(Inflater *inflater, PrefixEntry entry) {
    if (entry.length > inflater->in.count) return starve(inflater);
    bits_drop(&inflater->in, entry.length);
    if (entry.role == ROLE_END) return end_block(inflater);
    if (entry.role == ROLE_INVALID) return fail(inflater, "invalid literal/length code");
    inflater->literal = (uint8_t)entry.value;
    return leave_pending(inflater, 1, 0);
}

/* Nearly all the time goes here, so the reader and the output are kept in registers. */
static bool expand_symbols(Inflater *inflater) {
    BitReader in = inflater->in;
    uint8_t *out = inflater->out, *const start = inflater->out_start,
            *const end = inflater->out_end;
#define LEAVE(outcome) return inflater->in = in, inflater->out = out, (outcome)
    for (;;) {
        bits_refill(&in);
        PrefixEntry first = prefix_code_decode(&inflater->literals, in.bits);
        while (first.role == ROLE_LITERAL && first.length <= in.count && out < end) {
            bits_drop(&in, first.length);
            *out++ = (uint8_t)first.value;
            /* The next word is looked up while the reader is being filled. */
            bool is_whole = in.count >= PREFIX_LONGEST;
            uint64_t bits = in.bits;
            bits_refill(&in);
            first = prefix_code_decode(&inflater->literals,
                                       __builtin_expect(is_whole, 1) ? bits : in.bits);
        }
        if (first.role >= ROLE_LITERAL) LEAVE(take_other(inflater, first));

        uint32_t first_size = first.length + first.role;
        PrefixEntry second = prefix_code_decode(&inflater->distances, in.bits >> first_size);
        uint32_t size = first_size + second.length;
        if (second.role == ROLE_INVALID)
            LEAVE(size > in.count ? starve(inflater) : fail(inflater, "invalid distance code"));
        if (size + second.role > in.count) LEAVE(starve(inflater));
        uint32_t length = first.value + bits_peek(&in, first.length, first.role);
        uint32_t distance = second.value + bits_peek(&in, size, second.role);
        bits_drop(&in, size + second.role);
        if (distance > out - start || end - out < length + STRETCH)
            LEAVE(leave_pending(inflater, length, distance));
        copy_match(out, length, distance);
        out += length;
    }
#undef LEAVE
}

/* ---- Calls ---- */

static void remember(Inflater *inflater, const uint8_t *bytes, size_t size) {
    size_t skipped = size - MIN(size, WINDOW_SIZE);
    inflater->history += skipped;
    for (size_t done = skipped, part; done < size; done += part, inflater->history += part) {
        size_t place = inflater->history % WINDOW_SIZE;
        part = MIN(size - done, WINDOW_SIZE - place);
        memcpy(inflater->window + place, bytes + done, part);
    }
}

Inflater *inflater_new(bool is_raw) {
    Inflater *inflater = malloc(sizeof *inflater);
    if (!inflater) return NULL;
    inflater->is_raw = is_raw;
    inflater->has_fixed_codes = false;
    inflater_reset(inflater);
    return inflater;
}

void inflater_reset(Inflater *inflater) {
    inflater->step = inflater->is_raw ? start_block : read_header;
    inflater->state = RUNNING;
    inflater->fault = NULL;
    inflater->checksum = inflater->is_raw ? 0 : ADLER_START;
    inflater->in = (BitReader){0};
    inflater->history = 0;
}

InflaterProgress inflater_run(Inflater *inflater, const uint8_t *input, size_t input_size,
                              uint8_t *output, size_t output_size) {
    inflater->in_start = inflater->in.next = input;
    inflater->in.end = input + input_size;
    inflater->out = inflater->out_start = inflater->summed = output;
    inflater->out_end = output + output_size;
    inflater->is_starved = false;
    while (inflater->state == RUNNING && inflater->step(inflater)) {
    }
    if (!inflater->is_starved) bits_unread(&inflater->in, input);
    update_checksum(inflater);

    InflaterProgress progress = {(size_t)(inflater->in.next - input),
                                 (size_t)(inflater->out - output), inflater->state == FINISHED,
                                 inflater->state == AWAITING_DICTIONARY};
    if (!progress.is_finished) remember(inflater, output, progress.written);
    return progress;
}

const char *inflater_fault(const Inflater *inflater) {
    return inflater->fault;
}

uint32_t inflater_checksum(const Inflater *inflater) {
    return inflater->checksum;
}

bool inflater_use_dictionary(Inflater *inflater, const uint8_t *bytes, size_t size) {
    if (!inflater->is_raw) {
        if (inflater->state != AWAITING_DICTIONARY ||
            adler_add(ADLER_START, bytes, size) != inflater->checksum)
            return false;
        inflater->state = RUNNING;
    }
    remember(inflater, bytes, size);
    return true;
}
