/* Ends the process when the runtime cannot go on. */
#include "runtime/fatal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((format(printf, 2, 0))) static void report(const char *kind, const char *format,
                                                         va_list arguments) {
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    dprintf(STDERR_FILENO, "%s: %s: %s\n", program_invocation_short_name, kind, message);
}

void fatal_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("error", format, arguments);
    va_end(arguments);
    _exit(1);
}

void fatal_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("warning", format, arguments);
    va_end(arguments);
}

void fatal_fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("internal error", format, arguments);
    va_end(arguments);
    abort();
}
