/* The class path that Spring Boot packs into one jar or war, for a launcher that an image cannot
 * run because it defines classes. */
#ifndef AOTC_CLASSES_NESTED_JARS_H
#define AOTC_CLASSES_NESTED_JARS_H

#include "classes/jar.h"

typedef struct {
    const char *path; /* for messages: "app.jar!/BOOT-INF/lib/a.jar" */
    Jar *jar;
} NestedJar;
typedef VECTOR(NestedJar) NestedJars;

/* Takes the folder of classes and then the libraries out of a jar whose manifest has a Start-Class,
 * in the launcher's order. After an error it returns those that it has opened. */
NestedJars nested_jars_take(Arena *arena, Jar *outer, const char *path);

#endif
