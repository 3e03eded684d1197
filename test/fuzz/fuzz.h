/* What the fuzzers share. Each NAME_fuzzer.c is a program for libFuzzer, and defines fuzz_one. */
#ifndef AOTC_TEST_FUZZ_H
#define AOTC_TEST_FUZZ_H

#include "classes/class_file.h"

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Bytes bytes;
    const char *text; /* the bytes before the first NUL */
} FuzzInput;

void fuzz_one(const FuzzInput *input);

FuzzInput fuzz_open(const uint8_t *data, size_t size);
void fuzz_close(const FuzzInput *input);
/* NULL when the input is no class file. */
const ClassFile *fuzz_read_class(const FuzzInput *input);

/* Reads all of it, so that the sanitizer sees a pointer or a size that is wrong. */
void fuzz_touch(Bytes bytes);
void fuzz_touch_text(const char *text);

#define FUZZ_REQUIRE(condition)                                                                    \
    ((condition) ? (void)0                                                                         \
                 : diagnostics_internal_error("%s:%d: %s", __FILE__, __LINE__, #condition))

#endif
