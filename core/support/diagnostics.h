/* Errors and warnings for the user. Whoever finds a fault reports it, once, and returns failure;
 * the build stops at the end of the stage. Any thread may report. */
#ifndef AOTC_SUPPORT_DIAGNOSTICS_H
#define AOTC_SUPPORT_DIAGNOSTICS_H

#include <stdarg.h>
#include <stdbool.h>

typedef enum { SEVERITY_DETAIL, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Diagnostics Diagnostics;
/* Shows one message. Calls never overlap. A detail is for -v alone. */
typedef void DiagnosticSink(void *context, Severity severity, const char *message);

Diagnostics *diagnostics_new(DiagnosticSink *sink, void *context);
void diagnostics_free(Diagnostics *diagnostics);

/* A message reads "place: cause; fix", without a final full stop. */
void diagnostics_report(Diagnostics *diagnostics, Severity severity, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Returns false, for `return diagnostics_error(...)`. */
bool diagnostics_error(Diagnostics *diagnostics, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
bool diagnostics_failed(const Diagnostics *diagnostics);
/* Fails without an error, and drops all later messages, as the build will start again. */
void diagnostics_abandon(Diagnostics *diagnostics);

/* A fault in aotc itself: says so, and aborts. */
_Noreturn void diagnostics_internal_error(const char *format, ...)
    __attribute__((format(printf, 1, 2)));

#endif
