/* Reads argument files. White space parts words, and # starts a comment. Quotes keep white space in
 * a word, and only between them does a backslash escape a character or continue a line. */
#include "driver/arguments.h"

#include "support/file.h"
#include "support/text.h"

#include <errno.h>
#include <string.h>

enum { SIZE_LIMIT = 16 << 20 };

static const char white_space[] = " \t\f\r\n";

static const char *read_escape(const char *text, Buffer *word) {
    static const char letters[] = "nrtf";
    static const char meanings[] = "\n\r\t\f";
    if (*text == '\0' || *text == '\r' || *text == '\n') return text + strspn(text, white_space);
    const char *letter = strchr(letters, *text);
    buffer_append(word, letter ? &meanings[letter - letters] : text, 1);
    return text + 1;
}

/* The end of the line closes a quote that is still open. */
static const char *read_quoted(const char *text, Buffer *word) {
    char quote = *text++;
    while (*text && *text != quote && *text != '\r' && *text != '\n') {
        if (*text == '\\')
            text = read_escape(text + 1, word);
        else
            buffer_append(word, text++, 1);
    }
    return *text == quote ? text + 1 : text;
}

static const char *read_word(const char *text, Buffer *word) {
    while (*text && !strchr(white_space, *text)) {
        if (*text == '"' || *text == '\'')
            text = read_quoted(text, word);
        else
            buffer_append(word, text++, 1);
    }
    return text;
}

void arguments_split(Arena *arena, const char *text, Words *words) {
    Buffer word = {.arena = arena};
    while (*(text += strspn(text, white_space))) {
        if (*text == '#') {
            text += strcspn(text, "\r\n");
            continue;
        }
        word.size = 0;
        text = read_word(text, &word);
        VECTOR_PUSH(arena, *words, arena_substring(arena, buffer_text(&word), word.size));
    }
}

static bool expand_file(Arena *arena, Diagnostics *diagnostics, const char *path,
                        Arguments *arguments) {
    Bytes contents;
    bool is_read = file_read_at_most(arena, path, SIZE_LIMIT, &contents);
    if (!is_read && errno == EFBIG)
        return diagnostics_error(diagnostics, "@%s: larger than the limit of %d MiB; split it",
                                 path, SIZE_LIMIT >> 20);
    if (!is_read)
        return diagnostics_error(diagnostics, "@%s: cannot read the file: %s; check the path", path,
                                 strerror(errno));
    const char *text = text_of_file(arena, contents);
    if (!text) return diagnostics_error(diagnostics, "@%s: not plain text; save it as UTF-8", path);
    arguments_split(arena, text, &arguments->words);
    VECTOR_PUSH(arena, arguments->files, path);
    return true;
}

bool arguments_expand(Arena *arena, Diagnostics *diagnostics, Words given, Arguments *arguments) {
    VECTOR_EACH(word, given) {
        bool is_escaped = text_starts_with(word, "@@");
        if (word[0] != '@' || is_escaped)
            VECTOR_PUSH(arena, arguments->words, is_escaped ? word + 1 : word);
        else if (!expand_file(arena, diagnostics, word + 1, arguments))
            return false;
    }
    return true;
}
