/* All that a build shows: a line for each stage, and the diagnostics between them.
 *
 * On a terminal the running stage has a live line, and there is colour unless NO_COLOR is set.
 * Anywhere else a stage prints one plain line, when it is done. */
#ifndef AOTC_DRIVER_PROGRESS_H
#define AOTC_DRIVER_PROGRESS_H

#include "driver/arguments.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Progress Progress;

Progress *progress_new(Arena *arena, FILE *stream);
/* Lesser messages are dropped. The stages' lines count as notes. */
void progress_set_threshold(Progress *progress, Severity least);
/* A DiagnosticSink, whose context is the Progress. */
void progress_show_message(void *context, Severity severity, const char *message);
/* Those that it has shown. */
Words progress_warnings(const Progress *progress);
/* Text that quotes names from the input, which must not get to steer the terminal. It is not mixed
 * with what other threads print. */
void progress_print_harmless(FILE *stream, const char *text);

void progress_begin_stage(Progress *progress, uint32_t number, uint32_t count, const char *title);
/* Takes the live line away for the rest of the stage, so that something else can print. */
void progress_hide(Progress *progress);
/* Returns the seconds that it took. */
double progress_end_stage(Progress *progress, const char *counts);
/* The last line, with the time that the whole build took. */
void progress_finish(Progress *progress, const char *outcome);

#endif
