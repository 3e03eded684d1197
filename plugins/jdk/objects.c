/* Shorthands for making objects in the image heap. */
#include "objects.h"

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
