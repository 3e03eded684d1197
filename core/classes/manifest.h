/* A jar's manifest, as the JAR File Specification defines it. */
#ifndef AOTC_CLASSES_MANIFEST_H
#define AOTC_CLASSES_MANIFEST_H

#include "support/bytes.h"
#include "support/vector.h"

typedef struct {
    const char *key, *value;
} ManifestAttribute;
typedef VECTOR(ManifestAttribute) Manifest;

/* Lines that are not attributes are passed over, as they are when `java` searches a jar. */
Manifest manifest_parse(Arena *arena, Bytes contents);
/* Keys ignore case. That of a package's section starts with its name, as in "a/b/Sealed". NULL when
 * there is none. */
const char *manifest_value(const Manifest *manifest, const char *key);
/* The path that one URL of Class-Path names, given the absolute path of the jar. A directory's
 * ends in a slash. NULL for a URL that is not of a local file. */
const char *manifest_resolve_url(Arena *arena, const char *jar_path, const char *url);

#endif
