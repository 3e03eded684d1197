/* Globs, encodings and buffers. */
#include "support/bytes.h"
#include "support/text.h"
#include "test/unit/unit.h"

#include <string.h>

UNIT_TEST(every_utf16_unit_survives_modified_utf8) {
    static uint16_t units[1 << 16];
    for (uint32_t i = 0; i < COUNT_OF(units); i++)
        units[i] = (uint16_t)i;
    Arena *arena = arena_new();
    const char *text = text_from_utf16(arena, (Utf16){units, COUNT_OF(units)});
    CU_ASSERT(text_starts_with(text, "\xc0\x80\x01"));
    Utf16 again = text_to_utf16(arena, text);
    CU_ASSERT(again.length == COUNT_OF(units) && memcmp(again.units, units, sizeof units) == 0);
    arena_free(arena);
}

UNIT_TEST(standard_and_broken_utf8_are_read_too) {
    static const uint16_t expected[] = {0xd83d, 0xde00, 0xfffd, 'a', 0xfffd};
    Arena *arena = arena_new();
    Utf16 text = text_to_utf16(arena, "\xf0\x9f\x98\x80\x80"
                                      "a\xe2\x82");
    CU_ASSERT(text.length == COUNT_OF(expected) &&
              memcmp(text.units, expected, sizeof expected) == 0);
    arena_free(arena);
}

UNIT_TEST(leb128_gives_back_numbers_of_every_width) {
    Buffer buffer = {.arena = arena_new()};
    for (int shift = 0; shift < 64; shift++) {
        uint64_t power = UINT64_C(1) << shift;
        uint64_t values[] = {power, power - 1, 0 - power, ~power};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            size_t start = buffer.size;
            buffer_append_uleb128(&buffer, values[i]);
            buffer_append_sleb128(&buffer, (int64_t)values[i]);
            const uint8_t *cursor = buffer.data + start;
            CU_ASSERT_EQUAL(bytes_read_uleb128(&cursor), values[i]);
            CU_ASSERT_EQUAL(bytes_read_sleb128(&cursor), (int64_t)values[i]);
            CU_ASSERT_PTR_EQUAL(cursor, buffer.data + buffer.size);
        }
    }
    arena_free(buffer.arena);
}

UNIT_TEST(a_buffer_is_text_at_every_size) {
    Buffer buffer = {.arena = arena_new()};
    for (size_t size = 0; size < 300; size++) {
        CU_ASSERT_EQUAL(strlen(buffer_text(&buffer)), size);
        buffer_format(&buffer, "%zu", size % 10);
    }
    arena_free(buffer.arena);
}

UNIT_TEST(valid_utf8_joins_pairs_and_replaces_what_is_no_character) {
    Arena *arena = arena_new();
    CU_ASSERT_STRING_EQUAL(text_to_valid_utf8(arena, "aé€😀"), "aé€😀");
    CU_ASSERT_STRING_EQUAL(text_to_valid_utf8(arena, "\xed\xa0\xbd\xed\xb8\x80"), "😀");
    CU_ASSERT_STRING_EQUAL(text_to_valid_utf8(arena, "\xed\xa0\xbd-\xc0\x80"), "\uFFFD-\uFFFD");
    arena_free(arena);
}
