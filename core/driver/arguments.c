/* Reads argument files. White space parts words, and # starts a comment. Quotes keep white space in
 * a word, and only between them does a backslash escape a character or continue a line. */
#include "driver/arguments.h"

#include "support/file.h"
#include "support/text.h"

#include <errno.h>
#include <string.h>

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

static void split_words(Arena *arena, const char *text, Words *words) {
    while (*(text += strspn(text, white_space))) {
        if (*text == '#') {
            text += strcspn(text, "\r\n");
            continue;
        }
        Buffer word = {.arena = arena};
        text = read_word(text, &word);
        VECTOR_PUSH(arena, *words, buffer_text(&word));
    }
}

static bool expand_file(Arena *arena, Diagnostics *diagnostics, const char *path,
                        Arguments *arguments) {
    Bytes contents;
    if (!file_read(arena, path, &contents))
        return diagnostics_error(diagnostics, "@%s: cannot read the file: %s; check the path", path,
                                 strerror(errno));
    const char *text = (const char *)contents.data;
    if (strlen(text) != contents.size)
        return diagnostics_error(diagnostics, "@%s: not plain text; save it as UTF-8", path);
    split_words(arena, text_skip_byte_order_mark(text), &arguments->words);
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
