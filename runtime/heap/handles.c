/* The memory of handles. */
#include "runtime/heap/handles.h"

#include "runtime/fatal.h"

#include <stdlib.h>

HandleList handles_global;

Handle *handles_allocate(void) {
    Handle *handle = calloc(1, sizeof *handle);
    if (!handle) fatal_error("no memory for a reference that native code holds");
    return handle;
}

static void free_chain(Handle *handle) {
    while (handle) {
        Handle *older = handle->older;
        free(handle);
        handle = older;
    }
}

void handles_free(HandleList *list) {
    free_chain(list->newest);
    free_chain(list->spare);
    *list = (HandleList){0};
}

void handles_visit(const HandleList *list, void (*visit)(Ref *slot, void *context), void *context) {
    for (Handle *handle = list->newest; handle; handle = handle->older)
        visit(&handle->object, context);
}
