/* Arenas, as lists of chunks that grow with use. */
#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ALIGNMENT = 8, SMALLEST_CHUNK = 1 << 12, LARGEST_CHUNK = 1 << 20 };

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

/* AddressSanitizer sees an overrun only where something forbidden follows an allocation. */
#if __has_feature(address_sanitizer) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

typedef struct Chunk {
    struct Chunk *next;
    size_t size, used;
    uint8_t bytes[];
} Chunk;

struct Arena {
    Chunk *chunks;    /* the first is the one in use, and the largest */
    Chunk *oversized; /* each holds one allocation */
};

void arena_out_of_memory(void) {
    fputs("\naotc: error: out of memory; give the build more, or build with -j1 or -O0\n", stderr);
    _exit(1);
}

static void *allocate_zeroed(size_t header_size, size_t size) {
    void *memory = size < PTRDIFF_MAX / 2 ? calloc(1, header_size + size) : NULL;
    if (!memory) arena_out_of_memory();
    return memory;
}

static Chunk *push_chunk(Chunk **list, size_t size) {
    Chunk *chunk = allocate_zeroed(sizeof(Chunk), size);
    chunk->next = *list;
    chunk->size = size;
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    return *list = chunk;
}

static void free_chunks(Chunk **list) {
    while (*list) {
        Chunk *chunk = *list;
        *list = chunk->next;
        free(chunk);
    }
}

Arena *arena_new(void) {
    Arena *arena = allocate_zeroed(sizeof(Arena), 0);
    push_chunk(&arena->chunks, SMALLEST_CHUNK);
    return arena;
}

void arena_free(Arena *arena) {
    if (!arena) return;
    free_chunks(&arena->chunks);
    free_chunks(&arena->oversized);
    free(arena);
}

void arena_reset(Arena *arena) {
    Chunk *kept = arena->chunks;
    free_chunks(&kept->next);
    free_chunks(&arena->oversized);
    ASAN_UNPOISON_MEMORY_REGION(kept->bytes, kept->used);
    memset(kept->bytes, 0, kept->used);
    ASAN_POISON_MEMORY_REGION(kept->bytes, kept->used);
    kept->used = 0;
}

static Chunk *chunk_with_room(Arena *arena, size_t size) {
    Chunk *current = arena->chunks;
    if (size <= current->size - current->used) return current;
    if (size > LARGEST_CHUNK / 4) return push_chunk(&arena->oversized, size);
    size_t next_size = current->size < LARGEST_CHUNK ? current->size * 2 : LARGEST_CHUNK;
    while (next_size < size)
        next_size *= 2;
    return push_chunk(&arena->chunks, next_size);
}

static size_t room_for(size_t size) {
    return (size + GAP + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

void *arena_allocate(Arena *arena, size_t size) {
    Chunk *chunk = chunk_with_room(arena, size + GAP);
    void *memory = chunk->bytes + chunk->used;
    chunk->used += room_for(size);
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_grow(Arena *arena, void *memory, size_t size, size_t new_size) {
    if (size == 0) return arena_allocate(arena, new_size);
    Chunk *chunk = arena->chunks;
    size_t more = room_for(new_size) - room_for(size);
    bool is_latest = (uintptr_t)memory + room_for(size) == (uintptr_t)chunk->bytes + chunk->used;
    if (!is_latest || more > chunk->size - chunk->used)
        return memcpy(arena_allocate(arena, new_size), memory, size);
    chunk->used += more;
    ASAN_UNPOISON_MEMORY_REGION(memory, new_size);
    return memory;
}

void arena_release(Arena *arena, void *memory, size_t size) {
    if (size <= LARGEST_CHUNK) return;
    for (Chunk **link = &arena->oversized; *link; link = &(*link)->next) {
        Chunk *chunk = *link;
        if (chunk->bytes != memory) continue;
        *link = chunk->next;
        free(chunk);
        return;
    }
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *arena_substring(Arena *arena, const char *text, size_t length) {
    char *copy = arena_allocate(arena, length + 1);
    return length > 0 ? memcpy(copy, text, length) : copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_allocate(arena, size);
    vsnprintf(text, size, format, arguments);
    return text;
}
