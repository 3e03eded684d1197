/* Implements <aotc/image.h>, which only plugins' C uses. aotc.jdk.ImageApi is its Java side. */
#include "include/aotc/image.h"

#include "runtime/interface.h"
#include "runtime/threads/blocking.h"

#include <stdlib.h>
#include <string.h>

int32_t aotc_image_array_length(aotc_ref array) {
    return array_length((Ref){array});
}

void *aotc_image_array_data(aotc_ref array) {
    return array_data((Ref){array});
}

static Ref *element_at(aotc_ref array, int32_t index) {
    return (Ref *)array_data((Ref){array}) + index;
}

aotc_ref aotc_image_get_element(aotc_ref array, int32_t index) {
    return __atomic_load_n(&element_at(array, index)->bits, __ATOMIC_RELAXED);
}

void aotc_image_set_element(aotc_ref array, int32_t index, aotc_ref value) {
    object_store_reference(element_at(array, index), (Ref){value});
}

aotc_ref aotc_image_new_bytes(const void *bytes, int32_t count) {
    Ref array = aotc_java_new_bytes(count);
    if (count > 0) memcpy(array_data(array), bytes, (size_t)count);
    return array.bits;
}

aotc_ref aotc_image_new_string(const char *text) {
    return aotc_java_decode_text((int64_t)(intptr_t)text).bits;
}

char *aotc_image_string_text(aotc_ref string) {
    if (!string) return NULL;
    Ref bytes = aotc_java_encode_text((Ref){string});
    return strdup(array_data(bytes));
}

void aotc_image_run_blocking(void (*function)(void *data), void *data) {
    blocking_enter();
    function(data);
    blocking_leave();
}

void aotc_image_throw(aotc_ref exception) {
    aotc_throw((Ref){exception});
}
