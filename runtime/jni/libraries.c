/* Opens shared libraries. The loader's lock may be held for long, so both calls block. */
#include "runtime/jni/interface.h"
#include "runtime/threads/blocking.h"

#include <dlfcn.h>

int64_t aotc_jni_open(Ref path) {
    return (intptr_t)BLOCKING_CALL(dlopen(array_data(path), RTLD_LAZY), path);
}

int64_t aotc_jni_failure(void) {
    return (intptr_t)dlerror();
}

int64_t aotc_jni_find(int64_t library, Ref symbol) {
    return (intptr_t)BLOCKING_CALL(dlsym((void *)(intptr_t)library, array_data(symbol)), symbol);
}
