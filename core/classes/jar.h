/* A jar, as one release of Java sees it: in a multi-release jar, the newest version of a file that
 * the release can use stands under the plain name. */
#ifndef AOTC_CLASSES_JAR_H
#define AOTC_CLASSES_JAR_H

#include "classes/manifest.h"
#include "support/diagnostics.h"

typedef struct Jar Jar;

/* NULL after an error. */
Jar *jar_open(Arena *arena, Diagnostics *diagnostics, const char *path, uint32_t release);
void jar_close(Jar *jar);
const Manifest *jar_manifest(const Jar *jar);

/* The names in sorted order, and then NULL. A directory's ends in a slash. */
const char *jar_name_at(const Jar *jar, uint32_t index);
bool jar_contains(const Jar *jar, const char *name);
/* False when the file is absent, or after an error. */
bool jar_read(const Jar *jar, const char *name, Arena *arena, Bytes *contents);

#endif
