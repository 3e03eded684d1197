/* Argument files. Words that are written back in quotes must be read as the same words. */
#include "driver/arguments.h"
#include "support/text.h"
#include "test/fuzz/fuzz.h"

#include <string.h>

static void append_quoted(Buffer *text, const char *word) {
    buffer_append(text, " '", 2);
    for (; *word; word++) {
        if (strchr("'\\\r\n", *word)) buffer_append(text, "\\", 1);
        buffer_append(text, *word == '\r' ? "r" : *word == '\n' ? "n" : word, 1);
    }
    buffer_append(text, "'", 1);
}

void fuzz_one(const FuzzInput *input) {
    const char *text = text_of_file(input->arena, input->bytes);
    if (!text) return;
    Words words = {0}, again = {0};
    arguments_split(input->arena, text, &words);
    Buffer quoted = {.arena = input->arena};
    VECTOR_EACH(word, words)
        append_quoted(&quoted, word);
    arguments_split(input->arena, buffer_text(&quoted), &again);
    FUZZ_REQUIRE(again.count == words.count);
    VECTOR_EACH(word, again)
        FUZZ_REQUIRE(strcmp(word, words.items[word_index]) == 0);
}
