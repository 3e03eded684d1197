/* Memory with one owner and one lifetime. An arena belongs to one thread at a time. */
#ifndef AOTC_SUPPORT_ARENA_H
#define AOTC_SUPPORT_ARENA_H

#include <stdarg.h>
#include <stddef.h>

typedef struct Arena Arena;

/* Says so, and ends the process. For whatever else finds that memory has run out, too. */
_Noreturn void arena_out_of_memory(void);

Arena *arena_new(void);
void arena_free(Arena *arena);
/* Forgets every allocation, and keeps some memory for the next use. */
void arena_reset(Arena *arena);

/* Zeroed, aligned to 8 bytes, and never NULL: running out of memory ends the process. */
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));
/* An allocation of `new_size` that starts with the `size` bytes of `memory`, which stay valid. The
 * arena's latest allocation mostly grows where it is. */
void *arena_grow(Arena *arena, void *memory, size_t size, size_t new_size)
    __attribute__((returns_nonnull));
/* Says that an allocation is of no more use. Only a very large one goes back to the system. */
void arena_release(Arena *arena, void *memory, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
/* The first `length` bytes of `text`, with a NUL after them. */
char *arena_substring(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
