/* Writes a file without stdio, and so from a signal handler or with the world stopped too. */
#ifndef AOTC_RUNTIME_OUTPUT_H
#define AOTC_RUNTIME_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* It starts with only its descriptor set. */
typedef struct {
    int descriptor;
    int error;      /* the errno of the first failure, or 0 */
    uint64_t total; /* of the bytes that it has been given */
    size_t size;
    char pending[16384];
} Output;

void output_flush(Output *out);
/* False if anything has failed, with the cause in errno. */
bool output_close(Output *out);

static inline void output_byte(Output *out, char byte) {
    if (out->size == sizeof out->pending) output_flush(out);
    out->pending[out->size++] = byte;
    out->total++;
}

void output_text(Output *out, const char *text);
/* In decimal, after a space. */
void output_count(Output *out, uint64_t count);

#endif
