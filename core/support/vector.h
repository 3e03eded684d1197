/* Growable arrays in an arena. A zeroed vector is empty. */
#ifndef AOTC_SUPPORT_VECTOR_H
#define AOTC_SUPPORT_VECTOR_H

#include "support/arena.h"

#include <assert.h>
#include <stdint.h>

#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        Type *items;                                                                               \
        uint32_t count, capacity;                                                                  \
    }

/* Returns `items` or a copy, with room for at least `needed`, and updates `capacity`. */
void *vector_grow(Arena *arena, void *items, uint32_t *capacity, uint32_t needed, size_t item_size)
    __attribute__((returns_nonnull));

enum { VECTOR_FIRST_CAPACITY = 4 };

/* An empty vector gets just that much. */
#define VECTOR_RESERVE(arena, vector, needed)                                                      \
    ((needed) > (vector).capacity                                                                  \
         ? (void)((vector).items = (__typeof__((vector).items))vector_grow(                        \
                      arena, (void *)(vector).items, &(vector).capacity, needed,                   \
                      sizeof(__typeof__(*(vector).items))))                                        \
         : (void)0)

/* The item is evaluated first, so it may itself push onto the vector. */
#define VECTOR_PUSH(arena, vector, ...)                                                            \
    do {                                                                                           \
        __typeof__(*(vector).items) pushed_ = __VA_ARGS__;                                         \
        uint32_t needed_ = (vector).capacity ? (vector).count + 1 : VECTOR_FIRST_CAPACITY;         \
        VECTOR_RESERVE(arena, vector, needed_);                                                    \
        (vector).items[(vector).count++] = pushed_;                                                \
    } while (0)

#define VECTOR_POP(vector) ((vector).items[assert((vector).count > 0), --(vector).count])
#define VECTOR_LAST(vector) ((vector).items[assert((vector).count > 0), (vector).count - 1])

/* Declares `name` as a copy of each item in turn, and `name##_index` as its index. Items pushed
 * meanwhile are visited too. `break` and `continue` work as usual. */
#define VECTOR_EACH(name, vector)                                                                  \
    for (uint32_t name##_index = 0, name##_broke = 0;                                              \
         !name##_broke && name##_index < (vector).count; name##_index++)                           \
        for (__typeof__(*(vector).items) name = (name##_broke = 1, (vector).items[name##_index]);  \
             name##_broke; name##_broke = 0)

#endif
