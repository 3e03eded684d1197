/* Opens shared libraries. The loader's lock may be held for long, so these calls block. Names are
 * byte arrays that end in a NUL. */
#include "runtime/natives/posix.h"

#include <dlfcn.h>
#include <stdio.h>

int64_t aotc_libraries_open(Ref path) {
    return (intptr_t)BLOCKING_CALL(dlopen(array_data(path), RTLD_LAZY), path);
}

/* The descriptor stays open, as the loader would take a later file of that number for this one. */
static void *open_bytes(const char *name, const uint8_t *bytes, size_t size, int flags) {
    int file = posix_memory_file(name, bytes, size);
    char path[sizeof "/proc/self/fd/2147483647"];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    void *library = file >= 0 ? dlopen(path, flags) : NULL;
    if (!library && file >= 0) close(file);
    return library;
}

/* Opens a library whose file is an array. Later ones find it by its own name. */
int64_t aotc_libraries_open_bytes(Ref name, Ref file, int32_t is_global) {
    int flags = RTLD_LAZY | (is_global ? RTLD_GLOBAL : 0);
    dlerror();
    return (intptr_t)BLOCKING_CALL(
        open_bytes(array_data(name), array_data(file), (size_t)array_length(file), flags), name,
        file);
}

int64_t aotc_libraries_failure(void) {
    return (intptr_t)dlerror();
}

int64_t aotc_libraries_find(int64_t library, Ref symbol) {
    return (intptr_t)BLOCKING_CALL(dlsym((void *)(intptr_t)library, array_data(symbol)), symbol);
}

void aotc_libraries_close(int64_t library) {
    BLOCKING_CALL(dlclose((void *)(intptr_t)library));
}
