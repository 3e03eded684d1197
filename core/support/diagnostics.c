/* Hands messages to the sink, one at a time, and remembers whether any was an error. */
#include "support/diagnostics.h"

#include "support/arena.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

struct Diagnostics {
    Arena *arena;
    DiagnosticSink *sink;
    void *context;
    pthread_mutex_t lock;
    atomic_bool failed, is_abandoned;
};

Diagnostics *diagnostics_new(DiagnosticSink *sink, void *context) {
    Arena *arena = arena_new();
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    *diagnostics = (Diagnostics){arena, sink, context, PTHREAD_MUTEX_INITIALIZER, false, false};
    return diagnostics;
}

void diagnostics_free(Diagnostics *diagnostics) {
    if (diagnostics) arena_free(diagnostics->arena);
}

__attribute__((format(printf, 3, 0))) static void
report(Diagnostics *diagnostics, Severity severity, const char *format, va_list arguments) {
    if (diagnostics->is_abandoned) return;
    Arena *scratch = arena_new();
    const char *message = arena_vformat(scratch, format, arguments);
    if (severity == SEVERITY_ERROR) diagnostics->failed = true;
    pthread_mutex_lock(&diagnostics->lock);
    diagnostics->sink(diagnostics->context, severity, message);
    pthread_mutex_unlock(&diagnostics->lock);
    arena_free(scratch);
}

void diagnostics_report(Diagnostics *diagnostics, Severity severity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, severity, format, arguments);
    va_end(arguments);
}

bool diagnostics_error(Diagnostics *diagnostics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diagnostics, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    return false;
}

bool diagnostics_failed(const Diagnostics *diagnostics) {
    return diagnostics->failed;
}

void diagnostics_abandon(Diagnostics *diagnostics) {
    diagnostics->failed = true;
    diagnostics->is_abandoned = true;
}

void diagnostics_internal_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flockfile(stderr);
    fputs("\naotc: internal error: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\nThis is a fault in aotc. Please report it, with the command that you ran.\n", stderr);
    va_end(arguments);
    abort();
}
