/* Threads that foreign code has started, and that run Java code. */
#ifndef AOTC_RUNTIME_THREADS_ATTACHMENT_H
#define AOTC_RUNTIME_THREADS_ATTACHMENT_H

#include <stdbool.h>

/* Must come before foreign code can attach a thread. False if there is no memory for that. */
bool attachment_prepare(void);

/* Makes a Java thread of the caller's, until that ends. It is left as if it had called foreign
 * code. `make_object` runs as Java code does, and must call aotc_java_attach_thread. False if that
 * throws, or there is no memory. */
bool attachment_begin(void (*make_object)(const void *data), const void *data);

/* False if the thread has Java frames. */
bool attachment_end(void);

#endif
