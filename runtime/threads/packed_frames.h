/* Keeps the words of a stack in about a third of their room. Most are zero, small, or near one of a
 * few addresses. */
#ifndef AOTC_RUNTIME_THREADS_PACKED_FRAMES_H
#define AOTC_RUNTIME_THREADS_PACKED_FRAMES_H

#include <stddef.h>
#include <stdint.h>

/* The words belong just below `stack_end`. The result is from malloc, or NULL. */
void *packed_frames_make(const uintptr_t *words, size_t count, uintptr_t stack_end);
void packed_frames_expand(const void *packed, uintptr_t *words, size_t count, uintptr_t stack_end);

#endif
