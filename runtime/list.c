/* Growable arrays in C memory. */
#include "runtime/list.h"

#include "runtime/fatal.h"

#include <stdlib.h>

void *list_grow(void *items, size_t *capacity, size_t item_size) {
    *capacity = *capacity ? *capacity * 2 : 16;
    void *grown = reallocarray(items, *capacity, item_size);
    if (!grown) fatal_error("the system has no memory left for the runtime's tables");
    return grown;
}
