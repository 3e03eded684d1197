/* Ends the process when the runtime cannot go on. */
#ifndef AOTC_RUNTIME_FATAL_H
#define AOTC_RUNTIME_FATAL_H

#define FATAL_FORMAT __attribute__((cold, format(printf, 1, 2)))

/* For what the user can put right: prints the message, and exits with status 1. */
FATAL_FORMAT _Noreturn void fatal_error(const char *format, ...);
/* Prints the message, and goes on. */
FATAL_FORMAT void fatal_warning(const char *format, ...);
/* For a broken invariant: prints the message, and aborts. */
FATAL_FORMAT _Noreturn void fatal_fault(const char *format, ...);

#endif
