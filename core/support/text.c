/* Globs, and conversion between UTF-16 and modified UTF-8. */
#include "support/text.h"

#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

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

static const char *after_character(const char *text) {
    do
        text++;
    while (is_continuation(*text));
    return text;
}

/* Only the last star ever needs to take more text, so no glob takes exponential time. */
bool text_matches_glob(const char *text, const char *glob) {
    const char *after_star = NULL;
    const char *star_end = NULL;
    while (*text) {
        if (*glob == '*') {
            after_star = ++glob;
            star_end = text;
        } else if (*glob == '?' || *glob == *text) {
            text = *glob++ == '?' ? after_character(text) : text + 1;
        } else if (after_star) {
            glob = after_star;
            text = star_end = after_character(star_end);
        } else {
            return false;
        }
    }
    return glob[strspn(glob, "*")] == '\0';
}

char *text_replace_character(Arena *arena, const char *text, char from, char to) {
    char *copy = arena_substring(arena, text, strlen(text));
    for (char *next = copy; *next; next++)
        if (*next == from) *next = to;
    return copy;
}

const char *text_skip_byte_order_mark(const char *text) {
    static const char mark[] = "\xef\xbb\xbf";
    return text_starts_with(text, mark) ? text + strlen(mark) : text;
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
