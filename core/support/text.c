/* Comparisons of text, and conversion between UTF-16 and the two kinds of UTF-8. */
#include "support/text.h"

#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

int text_compare_at(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}

static bool is_continuation(char byte) {
    return ((uint8_t)byte & 0xc0) == 0x80;
}

char *text_replace_character(Arena *arena, const char *text, char from, char to) {
    char *copy = arena_substring(arena, text, strlen(text));
    for (char *next = copy; *next; next++)
        if (*next == from) *next = to;
    return copy;
}

static uint32_t read_code_point(const char **cursor) {
    uint8_t first = (uint8_t)*(*cursor)++;
    if (first < 0x80) return first;
    if (first < 0xc0 || first >= 0xf8) return REPLACEMENT_CHARACTER;
    int remaining = 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t point = first & (0x3fU >> remaining);
    for (; remaining > 0; remaining--) {
        if (!is_continuation(**cursor)) return REPLACEMENT_CHARACTER;
        point = point << 6 | ((uint8_t)*(*cursor)++ & 0x3f);
    }
    return point > 0x10ffff ? REPLACEMENT_CHARACTER : point;
}

Utf16 text_to_utf16(Arena *arena, const char *text) {
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, strlen(text));
    uint32_t length = 0;
    while (*text) {
        uint32_t point = read_code_point(&text);
        if (point > 0xffff) {
            units[length++] = (uint16_t)(0xd800 + ((point - 0x10000) >> 10));
            point = 0xdc00 + (point & 0x3ff);
        }
        units[length++] = (uint16_t)point;
    }
    return (Utf16){units, length};
}

char *text_from_utf16(Arena *arena, Utf16 text) {
    uint8_t *bytes = arena_allocate(arena, 3 * (size_t)text.length + 1);
    uint8_t *next = bytes;
    for (uint32_t i = 0; i < text.length; i++) {
        uint16_t unit = text.units[i];
        if (unit != 0 && unit < 0x80) {
            *next++ = (uint8_t)unit;
            continue;
        }
        if (unit >= 0x800) *next++ = (uint8_t)(0xe0 | unit >> 12);
        *next++ = (uint8_t)(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3f) : 0xc0 | unit >> 6);
        *next++ = (uint8_t)(0x80 | (unit & 0x3f));
    }
    return (char *)bytes;
}

const char *text_to_modified_utf8(Arena *arena, const char *text) {
    if (!strpbrk(text, "\xf0\xf1\xf2\xf3\xf4")) return text;
    return text_from_utf16(arena, text_to_utf16(arena, text));
}

const char *text_to_standard_utf8(Arena *arena, const char *text) {
    enum { SURROGATE_LEAD = 0xed };
    if (!strchr(text, SURROGATE_LEAD)) return text;
    Buffer standard = {.arena = arena};
    while (*text) {
        const char *end = text;
        uint32_t high = read_code_point(&end) - 0xd800;
        uint32_t low = high < 0x400 && *end ? read_code_point(&end) - 0xdc00 : UINT32_MAX;
        if (low >= 0x400) {
            buffer_append(&standard, text++, 1);
            continue;
        }
        uint32_t point = 0x10000 + (high << 10 | low);
        buffer_format(&standard, "%c%c%c%c", 0xf0 | point >> 18, 0x80 | (point >> 12 & 0x3f),
                      0x80 | (point >> 6 & 0x3f), 0x80 | (point & 0x3f));
        text = end;
    }
    return buffer_text(&standard);
}

static bool has_mark(Bytes contents, const char *mark) {
    return contents.size >= strlen(mark) && memcmp(contents.data, mark, strlen(mark)) == 0;
}

static const char *text_of_wide_file(Arena *arena, Bytes contents, bool is_big_endian) {
    uint32_t length = (uint32_t)(contents.size / 2 - 1);
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, length);
    for (size_t i = 0; i < length; i++) {
        const uint8_t *pair = contents.data + 2 * (i + 1);
        units[i] = (uint16_t)(pair[!is_big_endian] << 8 | pair[is_big_endian]);
        if (units[i] == 0) return NULL;
    }
    return text_to_standard_utf8(arena, text_from_utf16(arena, (Utf16){units, length}));
}

const char *text_of_file(Arena *arena, Bytes contents) {
    static const char utf8_mark[] = "\xef\xbb\xbf";
    if (has_mark(contents, "\xff\xfe")) return text_of_wide_file(arena, contents, false);
    if (has_mark(contents, "\xfe\xff")) return text_of_wide_file(arena, contents, true);
    const char *text = arena_substring(arena, (const char *)contents.data, contents.size);
    if (strlen(text) != contents.size) return NULL;
    return has_mark(contents, utf8_mark) ? text + strlen(utf8_mark) : text;
}

const char *text_to_valid_utf8(Arena *arena, const char *text) {
    enum { HIGH_SURROGATE = 0xd800 >> 10, LOW_SURROGATE = 0xdc00 >> 10 };
    Utf16 source = text_to_utf16(arena, text);
    uint16_t *units = (uint16_t *)source.units;
    for (uint32_t i = 0; i < source.length; i++) {
        int kind = units[i] >> 10;
        if (kind == HIGH_SURROGATE && i + 1 < source.length && units[i + 1] >> 10 == LOW_SURROGATE)
            i++;
        else if (kind == HIGH_SURROGATE || kind == LOW_SURROGATE || units[i] == 0)
            units[i] = 0xfffd;
    }
    return text_to_standard_utf8(arena, text_from_utf16(arena, source));
}
