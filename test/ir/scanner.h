/* Cuts a test's text into lines and words. A fault in the text ends the process. */
#ifndef AOTC_TEST_IR_SCANNER_H
#define AOTC_TEST_IR_SCANNER_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Arena *arena;
    const char *path;
    const char *cursor;
    uint32_t line;
} Scanner;

_Noreturn void scanner_fail(const Scanner *scanner, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The next word or mark of punctuation; empty at the end of the line. `#` starts a comment. */
const char *scanner_peek(Scanner *scanner);
const char *scanner_take(Scanner *scanner);
bool scanner_accept(Scanner *scanner, const char *word);
void scanner_expect(Scanner *scanner, const char *word);
int64_t scanner_take_number(Scanner *scanner);

static inline bool scanner_at_line_end(Scanner *scanner) {
    return *scanner_peek(scanner) == '\0';
}

/* Steps over the end of this line. */
void scanner_end_line(Scanner *scanner);
/* True at an empty line, and at the end of the text. */
bool scanner_at_gap(const Scanner *scanner);
/* The lines from here to the next gap. */
const char *scanner_take_paragraph(Scanner *scanner);

#endif
