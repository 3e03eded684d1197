/* The words of a command line, with each @FILE replaced by the words in it. */
#ifndef AOTC_DRIVER_ARGUMENTS_H
#define AOTC_DRIVER_ARGUMENTS_H

#include "support/diagnostics.h"
#include "support/vector.h"

typedef VECTOR(const char *) Words;

typedef struct {
    Words words;
    Words files; /* those that were read */
} Arguments;

/* Adds the words of a file's text. */
void arguments_split(Arena *arena, const char *text, Words *words);
/* Files have the syntax of java's argument files. False after an error. */
bool arguments_expand(Arena *arena, Diagnostics *diagnostics, Words given, Arguments *arguments);

#endif
