/* Growable arrays in C memory. A zeroed one is empty, and running out of memory is fatal. */
#ifndef AOTC_RUNTIME_LIST_H
#define AOTC_RUNTIME_LIST_H

#include <stddef.h>

#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define LIST_PUSH(list, item)                                                                      \
    do {                                                                                           \
        if (__builtin_expect((list)->count == (list)->capacity, 0))                                \
            (list)->items = list_grow((list)->items, &(list)->capacity, sizeof *(list)->items);    \
        (list)->items[(list)->count++] = (item);                                                   \
    } while (0)

#define LIST_POP(list) ((list)->items[--(list)->count])

void *list_grow(void *items, size_t *capacity, size_t item_size);

#endif
