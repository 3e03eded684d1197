/* Shorthands for making objects in the image heap. */
#include "core/objects.h"

#include <string.h>

void jdk_set_object(aotc_build *build, aotc_object *object, const char *owner, const char *name,
                    aotc_object *value) {
    aotc_set_field(build, object, jdk_field(build, owner, name), (aotc_constant){.object = value});
}

void jdk_set_integer(aotc_build *build, aotc_object *object, const char *owner, const char *name,
                     int64_t value) {
    aotc_set_field(build, object, jdk_field(build, owner, name), (aotc_constant){.integer = value});
}

aotc_object *jdk_new_array(aotc_build *build, const char *component, size_t length) {
    return aotc_new_array(build, aotc_array_type(build, jdk_type(build, component)), length);
}

aotc_object *jdk_get_own_object(aotc_build *build, aotc_object *object, const char *field) {
    aotc_field *found = jdk_field(build, aotc_type_name(aotc_object_type(object)), field);
    return aotc_get_field(build, object, found).object;
}

void jdk_set_own_object(aotc_build *build, aotc_object *object, const char *field,
                        aotc_object *value) {
    aotc_field *found = jdk_field(build, aotc_type_name(aotc_object_type(object)), field);
    aotc_set_field(build, object, found, (aotc_constant){.object = value});
}

aotc_object *jdk_new_bytes(aotc_build *build, aotc_bytes bytes) {
    aotc_object *array = aotc_new_array(build, aotc_descriptor_type(build, "[B"), bytes.size);
    memcpy(aotc_array_data(array), bytes.data, bytes.size);
    return array;
}
