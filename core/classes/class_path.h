/* Where classes and resources come from: plugins' jars, then the JDK, then the user's class path.
 */
#ifndef AOTC_CLASSES_CLASS_PATH_H
#define AOTC_CLASSES_CLASS_PATH_H

#include "classes/class_file.h"
#include "classes/modules.h"
#include "support/bytes.h"
#include "support/diagnostics.h"

typedef enum { ORIGIN_PLUGIN, ORIGIN_JDK, ORIGIN_APPLICATION } Origin;

/* A directory, a jar, or one module of the JDK. */
typedef struct {
    Origin origin;
    const char *path;
    const char *module;            /* NULL outside the JDK */
    const JavaModule *declaration; /* of that, or of one from the module path; or NULL */
    bool is_directory;
    bool is_implied; /* a directory that nobody named: see aotc_entry_is_implied */
    bool is_nested;  /* in another jar, or in memory, so that its path names no file */
} ClassPathEntry;

typedef struct ClassPath ClassPath;

/* Opens the JDK's module image, with the modules that `java` resolves. NULL after an error. */
ClassPath *class_path_open(Arena *arena, Diagnostics *diagnostics, const char *jdk_home);
void class_path_close(ClassPath *path);
/* Says that little more will be read. */
void class_path_rest(const ClassPath *path);
/* The JDK's feature release, such as 17. */
uint32_t class_path_jdk_release(const ClassPath *path);
/* The same for any folder, or 0 if it is no JDK. */
uint32_t class_path_release_in(Arena *arena, const char *jdk_home);
/* The versions that its class files are read under. The driver fills in all but the release. */
ClassVersions *class_path_versions(ClassPath *path);

/* Its whole version, such as "17.0.15". */
const char *class_path_jdk_version(const ClassPath *path);

/* The JDK's modules, to which the driver may add others before it resolves them anew. */
JavaModules *class_path_modules(ClassPath *path);
/* Makes entries of the modules that are now resolved. False after an error. */
bool class_path_take_modules(ClassPath *path);
/* Adds a jar or a folder to the application, without its manifest's Class-Path. NULL after an
 * error.
 */
const ClassPathEntry *class_path_add_alone(ClassPath *path, const char *file,
                                           const JavaModule *declaration);
/* The resolved module that has the package of such a class, or NULL. */
const JavaModule *class_path_owner_of(ClassPath *path, const char *name);

/* Adds a list as `java -cp` reads it, with wildcards and manifests' Class-Path. */
bool class_path_add_list(ClassPath *path, const char *list);
/* Adds one jar or directory, which must exist, with its manifest's Class-Path. */
bool class_path_add(ClassPath *path, const char *file, Origin origin);
/* The same for the jar of `java -jar`, with the class path that is nested in it. Sets `main_class`
 * to what the manifest has, or NULL. */
bool class_path_add_program(ClassPath *path, const char *file, const char **main_class);

/* Adds a file to an entry in memory, which is the application's last. False if it has the name. */
bool class_path_add_generated(ClassPath *path, const char *name, Bytes contents);
/* An entry without files, on no class path, for the classes that plugins make. */
const ClassPathEntry *class_path_nowhere(void);

/* The entries, in search order. */
uint32_t class_path_entry_count(const ClassPath *path);
const ClassPathEntry *class_path_entry(const ClassPath *path, uint32_t index);
/* The bytes of a jar. Any other entry has none. */
Bytes class_path_archive(const ClassPathEntry *entry);
/* A main attribute of a jar's manifest, or NULL. */
const char *class_path_manifest_value(ClassPath *path, const ClassPathEntry *entry,
                                      const char *key);

/* Calls `visit` with the name of each file in the entry, sorted, as a multi-release jar shows them.
 * The names last as long as the class path. */
typedef void ClassPathVisitor(void *context, const char *name);
void class_path_list(ClassPath *path, const ClassPathEntry *entry, ClassPathVisitor *visit,
                     void *context);
/* False when the file is absent, or after an error. The bytes live at least as long as `arena`. */
bool class_path_read(ClassPath *path, const ClassPathEntry *entry, const char *name, Arena *arena,
                     Bytes *contents);
/* Lists the files that have been read from directories, some more than once, and then NULL. */
const char *class_path_file_read(const ClassPath *path, uint32_t index);
/* The entry that `java` would take a class such as "java/lang/Object" from, or NULL. */
const ClassPathEntry *class_path_find_class(ClassPath *path, const char *name);
/* The module of the JDK that has the package of such a class, or NULL. */
const ClassPathEntry *class_path_module_of(ClassPath *path, const char *name);

/* A file's name for messages: "classes/a/B.class", "app.jar(a/B.class)". */
const char *class_path_location(const ClassPathEntry *entry, const char *name, Arena *arena);

#endif
