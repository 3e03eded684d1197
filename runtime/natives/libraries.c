/* Opens shared libraries. The loader's lock may be held for long, so these calls block. Names are
 * byte arrays that end in a NUL. */
#include "runtime/threads/blocking.h"

#include <dlfcn.h>

int64_t aotc_libraries_open(Ref path) {
    return (intptr_t)BLOCKING_CALL(dlopen(array_data(path), RTLD_LAZY), path);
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
