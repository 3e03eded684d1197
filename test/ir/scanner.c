/* Cuts a test's text into lines and words. */
#include "test/ir/scanner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void scanner_fail(const Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(scanner->arena, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%u: %s\n", scanner->path, scanner->line, message);
    exit(EXIT_FAILURE);
}

const char *scanner_peek(Scanner *scanner) {
    scanner->cursor += strspn(scanner->cursor, " \r");
    if (*scanner->cursor == '#') scanner->cursor += strcspn(scanner->cursor, "\n");
    size_t length = strcspn(scanner->cursor, " \r\n,:()");
    if (length == 0 && *scanner->cursor && *scanner->cursor != '\n') length = 1;
    return arena_substring(scanner->arena, scanner->cursor, length);
}

const char *scanner_take(Scanner *scanner) {
    const char *word = scanner_peek(scanner);
    if (!*word) scanner_fail(scanner, "the line ends too soon");
    scanner->cursor += strlen(word);
    return word;
}

bool scanner_accept(Scanner *scanner, const char *word) {
    if (strcmp(scanner_peek(scanner), word) != 0) return false;
    scanner->cursor += strlen(word);
    return true;
}

void scanner_expect(Scanner *scanner, const char *word) {
    if (!scanner_accept(scanner, word))
        scanner_fail(scanner, "expected '%s', not '%s'", word, scanner_peek(scanner));
}

int64_t scanner_take_number(Scanner *scanner) {
    const char *word = scanner_take(scanner);
    char *end;
    int64_t number = strtoll(word, &end, 10);
    if (*end) scanner_fail(scanner, "expected a number, not '%s'", word);
    return number;
}

void scanner_end_line(Scanner *scanner) {
    if (!scanner_at_line_end(scanner))
        scanner_fail(scanner, "expected the end of the line, not '%s'", scanner_peek(scanner));
    scanner->cursor += *scanner->cursor == '\n';
    scanner->line++;
}

bool scanner_at_gap(const Scanner *scanner) {
    char next = scanner->cursor[strspn(scanner->cursor, " \r")];
    return next == '\n' || next == '\0';
}

const char *scanner_take_paragraph(Scanner *scanner) {
    const char *text = "";
    while (!scanner_at_gap(scanner)) {
        int length = (int)strcspn(scanner->cursor, "\r\n");
        text = arena_format(scanner->arena, "%s%.*s\n", text, length, scanner->cursor);
        scanner->cursor += length;
        scanner_end_line(scanner);
    }
    return text;
}
