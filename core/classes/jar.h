/* A jar, as one release of Java sees it: in a multi-release jar, the newest version of a file that
 * the release can use stands under the plain name. */
#ifndef AOTC_CLASSES_JAR_H
#define AOTC_CLASSES_JAR_H

#include "classes/manifest.h"
#include "support/diagnostics.h"

typedef struct Jar Jar;

/* The files that are read from a jar may inflate to so many times its size, and those of all jars
 * together to so much more. */
enum { JAR_INFLATION_RATIO = 20, JAR_EXCESS_LIMIT = 256 << 20 };

/* What the jars of one class path share. */
typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    uint32_t release;
    uint64_t excess; /* what they have inflated to, beyond what their sizes allow */
} JarReader;

/* Whether the bytes start or end as a zip file does. */
bool jar_is_archive(Bytes contents);
/* NULL after an error. `path` is for messages, and the contents must outlast the jar. */
Jar *jar_open(JarReader *reader, const char *path, Bytes contents);
/* The same, for a jar that is a file of another. */
Jar *jar_open_nested(Jar *outer, const char *name, const char *path);
/* Takes the files whose names start with `prefix` out of the jar, and returns them as a jar of
 * their own, without the prefix. It lasts as long as the first. */
Jar *jar_take_folder(Jar *jar, const char *prefix);
void jar_close(Jar *jar);
/* The archive's own bytes; none for a folder that was taken out of one. */
Bytes jar_contents(const Jar *jar);
const Manifest *jar_manifest(const Jar *jar);

/* The names in sorted order, and then NULL. A directory's ends in a slash. */
const char *jar_name_at(const Jar *jar, uint32_t index);
/* The same in the order of the archive, as a list that ends in NULL. */
const char *const *jar_names_as_stored(const Jar *jar);
bool jar_contains(const Jar *jar, const char *name);
/* False when the file is absent, or after an error. */
bool jar_read(Jar *jar, const char *name, Arena *arena, Bytes *contents);

#endif
