/* References that foreign code holds. A handle has a fixed address, and the collector updates it.
 */
#ifndef AOTC_RUNTIME_HEAP_HANDLES_H
#define AOTC_RUNTIME_HEAP_HANDLES_H

#include "runtime/object.h"

typedef enum {
    HANDLE_SPARE,
    HANDLE_LOCAL,
    HANDLE_GLOBAL,
    HANDLE_WEAK, /* global, and its object is a PhantomReference to the one that it stands for */
    /* These have no object. The handles that are newer belong to a call, or to a frame in that. */
    HANDLE_CALL,
    HANDLE_FRAME,
} HandleKind;

typedef struct Handle {
    Ref object;
    HandleKind kind;
    struct Handle *older, *newer;
} Handle;

/* A zeroed one is empty. Only a thread that is not blocked may change one. */
typedef struct {
    Handle *newest, *spare;
} HandleList;

extern HandleList handles_global;

/* Running out of memory is fatal. */
Handle *handles_allocate(void);
void handles_free(HandleList *list);
void handles_visit(const HandleList *list, void (*visit)(Ref *slot, void *context), void *context);

static inline Handle *handles_add(HandleList *list, Ref object, HandleKind kind) {
    Handle *handle = list->spare ? list->spare : handles_allocate();
    list->spare = handle->older;
    *handle = (Handle){object, kind, list->newest, NULL};
    if (list->newest) list->newest->newer = handle;
    return list->newest = handle;
}

static inline void handles_remove(HandleList *list, Handle *handle) {
    *(handle->newer ? &handle->newer->older : &list->newest) = handle->older;
    if (handle->older) handle->older->newer = handle->newer;
    *handle = (Handle){REF_NULL, HANDLE_SPARE, list->spare, NULL};
    list->spare = handle;
}

#endif
