/* The objects that a JVM would make itself: strings, classes, modules and loaders. */
#ifndef AOTC_JDK_CORE_OBJECTS_H
#define AOTC_JDK_CORE_OBJECTS_H

#include "jdk.h"

void jdk_fill_string(aotc_build *build, aotc_object *string, const char *text);
void jdk_fill_class_object(aotc_build *build, aotc_object *object, aotc_type *type);

/* As Class.getSimpleName gives it, for a class or interface. */
const char *jdk_simple_name(aotc_build *build, aotc_type *type);
/* The name of the class that hosts its nest, which may be its own. */
const char *jdk_nest_host(aotc_build *build, aotc_type *type);
/* Makes a class a hidden one in the nest of `host`, before it has a Class object. Class.getName has
 * a slash for its last dollar sign. */
void jdk_hide_class(aotc_build *build, aotc_type *type, aotc_type *host);

/* The Module and the ClassLoader of a type that is no array. The boot loader is NULL. */
aotc_object *jdk_module_of(aotc_build *build, aotc_type *type);
aotc_object *jdk_loader_of(aotc_build *build, aotc_type *type);

/* Set an instance field that the class `owner` declares. */
void jdk_set_object(aotc_build *build, aotc_object *object, const char *owner, const char *name,
                    aotc_object *value);
void jdk_set_integer(aotc_build *build, aotc_object *object, const char *owner, const char *name,
                     int64_t value);

/* A reference field that the object's own class declares. */
aotc_object *jdk_get_own_object(aotc_build *build, aotc_object *object, const char *field);
void jdk_set_own_object(aotc_build *build, aotc_object *object, const char *field,
                        aotc_object *value);

aotc_object *jdk_new_bytes(aotc_build *build, aotc_bytes bytes);
/* An array of the class named `component`. */
aotc_object *jdk_new_array(aotc_build *build, const char *component, size_t length);

#endif
