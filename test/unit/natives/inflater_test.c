/* The runtime's inflater does at each step what zlib does, with valid streams and damaged ones. */
#include "runtime/inflate/inflater.h"
#include "test/unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <zlib.h>

enum {
    LONGEST = 100000,
    PACKED = 2 * LONGEST,
    DICTIONARY = 700,
    MEMORY_LEVEL = 8,
    UNTOUCHED = '?'
};

static uint8_t plain[LONGEST], packed[PACKED], ours[PACKED], theirs[PACKED];
static unsigned seed;

static size_t below(size_t limit) {
    return (size_t)rand_r(&seed) % limit;
}

static size_t of_any_scale(size_t bits) {
    return below((size_t)1 << below(bits));
}

/* Noise, and repeats of every length and distance. */
static void invent(size_t size) {
    for (size_t next = 0, variety = 1 + below(256); next < size;) {
        size_t distance = 1 + of_any_scale(16), length = distance <= next ? of_any_scale(10) : 0;
        plain[next++] = (uint8_t)below(1 + below(variety));
        for (; length > 0 && next < size; length--, next++)
            plain[next] = plain[next - distance];
    }
}

typedef struct {
    bool is_raw, has_dictionary;
    size_t size;
} Sample;

/* Changes the kind of block now and then. */
static Sample make_sample(size_t size) {
    Sample sample = {.is_raw = below(2), .has_dictionary = below(4) == 0};
    invent(size);
    z_stream stream = {.next_in = plain, .next_out = packed, .avail_out = PACKED};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, sample.is_raw ? -MAX_WBITS : MAX_WBITS,
                 MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    if (sample.has_dictionary) deflateSetDictionary(&stream, plain, DICTIONARY);
    for (int parts = 3; parts > 0; parts--) {
        deflateParams(&stream, (int)below(5), (int)below(Z_FIXED + 1));
        size_t rest = size - (size_t)(stream.next_in - plain);
        stream.avail_in = (uInt)(parts > 1 ? below(rest + 1) : rest);
        deflate(&stream, parts > 1 ? Z_BLOCK : Z_FINISH);
    }
    sample.size = stream.total_out + below(20);
    deflateEnd(&stream);
    return sample;
}

typedef struct {
    z_stream stream;
    Inflater *inflater;
    size_t read;
} Pair;

static bool offer_dictionary(Pair *pair) {
    bool is_taken = inflateSetDictionary(&pair->stream, plain, DICTIONARY) == Z_OK;
    CU_ASSERT_EQUAL(inflater_use_dictionary(pair->inflater, plain, DICTIONARY), is_taken);
    return is_taken;
}

/* Returns zlib's status. How much was read before a fault is left open. */
static int compare_step(Pair *pair, size_t input_size, size_t output_size) {
    z_stream *stream = &pair->stream;
    memset(ours, UNTOUCHED, output_size + 1);
    memset(theirs, UNTOUCHED, output_size + 1);
    stream->next_in = packed + pair->read, stream->avail_in = (uInt)input_size;
    stream->next_out = theirs, stream->avail_out = (uInt)output_size;
    int status = inflate(stream, Z_SYNC_FLUSH);
    InflaterProgress progress =
        inflater_run(pair->inflater, packed + pair->read, input_size, ours, output_size);
    const char *fault = inflater_fault(pair->inflater);
    CU_ASSERT_FATAL(progress.written == output_size - stream->avail_out);
    CU_ASSERT_FATAL(memcmp(ours, theirs, output_size + 1) == 0);
    CU_ASSERT_FATAL(strcmp(fault ? fault : "", status == Z_DATA_ERROR ? stream->msg : "") == 0);
    if (fault) return status;
    CU_ASSERT_FATAL(progress.read == input_size - stream->avail_in);
    CU_ASSERT_FATAL(progress.is_finished == (status == Z_STREAM_END));
    CU_ASSERT_FATAL(progress.needs_dictionary == (status == Z_NEED_DICT));
    CU_ASSERT_FATAL(inflater_checksum(pair->inflater) == stream->adler);
    pair->read += progress.read;
    return status;
}

/* Returns whether the stream ended well. */
static bool compare(Sample sample) {
    Pair pair = {.inflater = inflater_new(sample.is_raw)};
    inflateInit2(&pair.stream, sample.is_raw ? -MAX_WBITS : MAX_WBITS);
    if (sample.is_raw && sample.has_dictionary) offer_dictionary(&pair);
    size_t input_scale = 2 + below(17), output_scale = 4 + below(15);
    int status = Z_OK;
    while (status == Z_OK) {
        size_t rest = sample.size - pair.read, input = of_any_scale(input_scale);
        size_t output = of_any_scale(output_scale);
        status = compare_step(&pair, MIN(input, rest), output);
        if (status == Z_NEED_DICT && offer_dictionary(&pair)) status = Z_OK;
        if (status == Z_BUF_ERROR && (rest > 0 || output == 0)) status = Z_OK;
    }
    inflateEnd(&pair.stream);
    free(pair.inflater);
    return status == Z_STREAM_END;
}

/* $ROUNDS asks for a longer run. */
static unsigned rounds(void) {
    const char *given = getenv("ROUNDS");
    return given ? (unsigned)strtoul(given, NULL, 10) : 300;
}

UNIT_TEST(what_zlib_deflates_comes_back) {
    for (unsigned round = 0; round < rounds(); round++) {
        seed = round;
        CU_ASSERT(compare(make_sample(round % 8 ? of_any_scale(14) : below(LONGEST))));
    }
}

UNIT_TEST(damage_is_met_as_zlib_meets_it) {
    unsigned refused = 0;
    for (unsigned round = 0; round < 10 * rounds(); round++) {
        seed = round;
        Sample sample = make_sample(of_any_scale(12));
        for (size_t faults = 1 + below(3); faults > 0; faults--)
            packed[below(1 + of_any_scale(10) % sample.size)] ^= (uint8_t)(1 << below(8));
        refused += !compare(sample);
    }
    CU_ASSERT(refused > 5 * rounds());
}
