/* Why each thread's last call of a shared library failed. The callers of these are Java code, so
 * the library has started. */
#include "runtime/object.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static const char without_memory[] = "java.lang.OutOfMemoryError";

static pthread_key_t copy_key; /* only frees the copy when its thread ends */
static bool has_key;
static _Thread_local const char *text;

static void forget(void *copy) {
    text = NULL;
    free(copy);
}

static void make_key(void) {
    has_key = pthread_key_create(&copy_key, forget) == 0;
}

int64_t aotc_last_error(void) {
    return (intptr_t)text;
}

void aotc_last_error_clear(void) {
    if (!text) return;
    if (text != without_memory) pthread_setspecific(copy_key, NULL);
    forget(text == without_memory ? NULL : (void *)text);
}

/* The bytes end in a NUL. Null stands for a lack of memory. */
void aotc_last_error_set(Ref bytes) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_key);
    aotc_last_error_clear();
    char *copy = has_key && !ref_is_null(bytes) ? strdup(array_data(bytes)) : NULL;
    if (copy) pthread_setspecific(copy_key, copy);
    text = copy ? copy : without_memory;
}
