/* Matching of names, and the encodings that Java keeps text in. */
#ifndef AOTC_SUPPORT_TEXT_H
#define AOTC_SUPPORT_TEXT_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const uint16_t *units;
    uint32_t length;
} Utf16;

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* `*` stands for any run of characters and `?` for one. Nothing else is special. */
bool text_matches_glob(const char *text, const char *glob);
char *text_replace_character(Arena *arena, const char *text, char from, char to);

/* Some editors start a UTF-8 file with one. */
const char *text_skip_byte_order_mark(const char *text);
/* Reads modified UTF-8 (JVMS 4.4.7), and standard UTF-8 as well. */
Utf16 text_to_utf16(Arena *arena, const char *text);
/* Writes modified UTF-8. */
char *text_from_utf16(Arena *arena, Utf16 text);

#endif
