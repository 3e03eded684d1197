/* Matching of names, and the encodings that Java keeps text in. */
#ifndef AOTC_SUPPORT_TEXT_H
#define AOTC_SUPPORT_TEXT_H

#include "support/bytes.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint16_t *units;
    uint32_t length;
} Utf16;

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* For qsort, on an array of texts. */
int text_compare_at(const void *left, const void *right);
char *text_replace_character(Arena *arena, const char *text, char from, char to);

/* A text file as UTF-8, without a byte order mark; one may also say that the file is UTF-16.
 * NULL when the text holds a NUL. */
const char *text_of_file(Arena *arena, Bytes contents);
/* Reads modified UTF-8 (JVMS 4.4.7), and standard UTF-8 as well. */
Utf16 text_to_utf16(Arena *arena, const char *text);
/* For other programs to read. What is no character becomes U+FFFD, and so does U+0000. */
const char *text_to_valid_utf8(Arena *arena, const char *text);
/* Writes modified UTF-8. */
char *text_from_utf16(Arena *arena, Utf16 text);
/* Class files and file systems differ on characters past U+FFFF. Each of these returns `text`
 * itself when it has none to change. */
const char *text_to_modified_utf8(Arena *arena, const char *text);
const char *text_to_standard_utf8(Arena *arena, const char *text);

#endif
