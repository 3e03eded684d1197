/* A list of pointers that lasts as long as the build. */
#ifndef AOTC_REFLECT_LIST_H
#define AOTC_REFLECT_LIST_H

#include "aotc/plugin.h"

/* A zeroed list is empty. */
typedef struct {
    void **items;
    size_t count, capacity;
} List;

void list_push(aotc_build *build, List *list, const void *item);

#endif
