/* The way out of a reader that has met a fault. */
#include "classes/reader.h"

#include <setjmp.h>

typedef struct ReaderEscape {
    jmp_buf target;
    Arena *arena;
    const char *volatile fault;
} ReaderEscape;

const char *reader_run(Arena *arena, Bytes contents, const char *subject,
                       void (*read)(Reader *reader, void *context), void *context) {
    ReaderEscape escape = {.arena = arena};
    Reader reader = {contents.data, contents.data + contents.size, subject, &escape};
    if (setjmp(escape.target) == 0) read(&reader, context);
    return escape.fault;
}

void reader_fail(const Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    reader->escape->fault = arena_vformat(reader->escape->arena, format, arguments);
    va_end(arguments);
    longjmp(reader->escape->target, 1);
}
