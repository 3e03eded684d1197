/* Puts directories, jars and the JDK's modules in order, and searches them. */
#include "classes/class_path.h"

#include "classes/jar.h"
#include "classes/module_image.h"
#include "classes/nested_jars.h"
#include "support/file.h"
#include "support/map.h"
#include "support/text.h"

#include <dirent.h>
#include <errno.h>
#include <fts.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    Bytes contents;
} GeneratedFile;

typedef struct {
    ClassPathEntry entry;
    Jar *jar;      /* NULL for a directory, a module, or files in memory */
    Bytes mapping; /* of a jar that is a file */
    VECTOR(GeneratedFile) generated;
} Source;

enum { ORIGIN_COUNT = ORIGIN_APPLICATION + 1 };

enum { ENTRY_LIMIT = 10000, DIRECTORY_FILE_LIMIT = 1000000, DIRECTORY_NAME_LIMIT = 16 };

struct ClassPath {
    Arena *arena;
    Arena *scratch; /* for the length of one lookup */
    Diagnostics *diagnostics;
    ModuleImage *image;
    Bytes image_mapping;
    JavaModules modules; /* those that are resolved are also sources */
    ClassVersions versions;
    JarReader jars;
    VECTOR(Source *) sources[ORIGIN_COUNT];
    Map added[ORIGIN_COUNT]; /* by device and inode */
    Names files_read;
    Source *generated; /* or NULL */
};

static const Source *source_of(const ClassPathEntry *entry) {
    return (const Source *)entry;
}

static Names sorted(Names names) {
    if (names.count > 0)
        qsort((void *)names.items, names.count, sizeof *names.items, text_compare_at);
    return names;
}

static Source *push_source(ClassPath *path, ClassPathEntry entry, Jar *jar) {
    Source *source = ARENA_NEW(path->arena, Source);
    *source = (Source){entry, .jar = jar};
    VECTOR_PUSH(path->arena, path->sources[entry.origin], source);
    return source;
}

/* ---- Files in memory ---- */

#define GENERATED_PATH "(made by plugins)"

static bool read_generated(const Source *source, const char *name, Bytes *contents) {
    VECTOR_EACH(file, source->generated) {
        if (strcmp(file.name, name) != 0) continue;
        *contents = file.contents;
        return true;
    }
    return false;
}

bool class_path_add_generated(ClassPath *path, const char *name, Bytes contents) {
    ClassPathEntry entry = {ORIGIN_APPLICATION, GENERATED_PATH, .is_nested = true};
    if (!path->generated) path->generated = push_source(path, entry, NULL);
    GeneratedFile file = {text_to_standard_utf8(path->arena, name), contents};
    if (read_generated(path->generated, file.name, &contents)) return false;
    VECTOR_PUSH(path->arena, path->generated->generated, file);
    return true;
}

const ClassPathEntry *class_path_nowhere(void) {
    static const Source nowhere = {.entry = {ORIGIN_PLUGIN, GENERATED_PATH, .is_nested = true}};
    return &nowhere.entry;
}

/* ---- The JDK ---- */

/* The release that a JDK compiled its own classes for is its own. 0 when they are not there. */
static uint32_t release_of(const ModuleImage *image) {
    Bytes object;
    if (!module_image_read(image, "java.base", "java/lang/Object.class", &object)) return 0;
    uint32_t major_version = class_file_major_version(object);
    return major_version > CLASS_FILE_VERSION_OFFSET ? major_version - CLASS_FILE_VERSION_OFFSET
                                                     : 0;
}

static void list_resolved_modules(ClassPath *path, const char *file) {
    path->sources[ORIGIN_JDK].count = 0;
    VECTOR_EACH(module, path->modules)
        if (module->is_resolved && !module->path)
            push_source(path, (ClassPathEntry){ORIGIN_JDK, file, .module = module->name, module},
                        NULL);
}

static bool read_modules(ClassPath *path) {
    ClassFileReader reader = {path->arena, symbol_table_new(path->arena), path->diagnostics,
                              path->versions};
    Names names = sorted(module_image_modules(path->image));
    VECTOR_EACH(name, names) {
        Bytes contents;
        JavaModule bare = {name, .is_default_root = true};
        JavaModule *module =
            module_image_read(path->image, name, "module-info.class", &contents)
                ? modules_read(&reader, contents,
                               arena_format(path->arena, "%s(module-info.class)", name))
                : arena_copy(path->arena, &bare, sizeof bare);
        if (!module) return false;
        VECTOR_PUSH(path->arena, path->modules, module);
    }
    VECTOR_EACH(module, path->modules)
        if (module->is_default_root) modules_resolve(path->arena, &path->modules, module);
    return true;
}

static const char *module_image_in(Arena *arena, const char *jdk_home) {
    return arena_format(arena, "%s/lib/modules", jdk_home);
}

uint32_t class_path_release_in(Arena *arena, const char *jdk_home) {
    const char *fault = NULL;
    Bytes mapping;
    if (!file_map(module_image_in(arena, jdk_home), &mapping)) return 0;
    const ModuleImage *image = module_image_open(arena, mapping, &fault);
    uint32_t release = image ? release_of(image) : 0;
    file_unmap(mapping);
    return release;
}

ClassPath *class_path_open(Arena *arena, Diagnostics *diagnostics, const char *jdk_home) {
    const char *file = module_image_in(arena, jdk_home);
    const char *fault = NULL;
    Bytes mapping = {0};
    bool is_mapped = file_map(file, &mapping);
    if (!is_mapped) fault = strerror(errno);
    ModuleImage *image = is_mapped ? module_image_open(arena, mapping, &fault) : NULL;
    uint32_t release = image ? release_of(image) : 0;
    if (release == 0) {
        if (is_mapped) file_unmap(mapping);
        diagnostics_error(diagnostics,
                          "%s: cannot read the JDK's classes: %s; name a JDK with --jdk=DIR", file,
                          fault ? fault : "java.lang.Object is not among them");
        return NULL;
    }
    ClassPath *path = ARENA_NEW(arena, ClassPath);
    *path = (ClassPath){arena, arena_new(), diagnostics,
                        image, mapping,     .jars = {arena, diagnostics, release, 0}};
    path->versions.release = release;
    if (!read_modules(path)) {
        class_path_close(path);
        return NULL;
    }
    list_resolved_modules(path, file);
    return path;
}

void class_path_close(ClassPath *path) {
    if (!path) return;
    for (int origin = 0; origin < ORIGIN_COUNT; origin++)
        VECTOR_EACH(source, path->sources[origin]) {
            if (source->jar) jar_close(source->jar);
            file_unmap(source->mapping);
        }
    file_unmap(path->image_mapping);
    arena_free(path->scratch);
}

void class_path_rest(const ClassPath *path) {
    for (int origin = 0; origin < ORIGIN_COUNT; origin++)
        VECTOR_EACH(source, path->sources[origin])
            file_page_out(source->mapping);
    file_page_out(path->image_mapping);
}

uint32_t class_path_jdk_release(const ClassPath *path) {
    return path->versions.release;
}

ClassVersions *class_path_versions(ClassPath *path) {
    return &path->versions;
}

const char *class_path_jdk_version(const ClassPath *path) {
    const JavaModule *base = modules_find(&path->modules, "java.base");
    return base && base->version ? base->version
                                 : arena_format(path->arena, "%u", class_path_jdk_release(path));
}

JavaModules *class_path_modules(ClassPath *path) {
    return &path->modules;
}

bool class_path_take_modules(ClassPath *path) {
    list_resolved_modules(path, path->sources[ORIGIN_JDK].items[0]->entry.path);
    VECTOR_EACH(module, path->modules) {
        if (!module->is_resolved || !module->path) continue;
        VECTOR_EACH(package, module->packages) {
            const JavaModule *other =
                class_path_owner_of(path, arena_format(path->arena, "%s/Any", package));
            if (other)
                return diagnostics_error(
                    path->diagnostics,
                    "%s: modules %s and %s both have the package %s; give one to -cp", module->path,
                    module->name, other->name,
                    text_replace_character(path->arena, package, '/', '.'));
        }
        if (!class_path_add_alone(path, module->path, module)) return false;
    }
    return true;
}

/* ---- Adding entries ---- */

static bool add_if_present(ClassPath *path, const char *file, const char *base, Origin origin);

static bool add_implied_directory(ClassPath *path, const char *directory, Origin origin) {
    uint32_t count = path->sources[origin].count;
    if (!add_if_present(path, directory, directory, origin)) return false;
    if (path->sources[origin].count > count)
        path->sources[origin].items[count]->entry.is_implied = true;
    return true;
}

/* What a manifest names comes straight after its jar. Only a URL that ends in a slash can be a
 * directory. */
static bool add_references(ClassPath *path, const Jar *jar, const char *base, Origin origin) {
    static const char blanks[] = " \t\f";
    const char *list = manifest_value(jar_manifest(jar), "Class-Path");
    while (list && *(list += strspn(list, blanks))) {
        const char *url = arena_substring(path->arena, list, strcspn(list, blanks));
        list += strlen(url);
        const char *file = manifest_resolve_url(path->arena, base, url);
        if (!file || text_ends_with(file, "/") != file_is_directory(file)) continue;
        bool is_own_folder = strcmp(url, ".") == 0 || strcmp(url, "./") == 0;
        if (is_own_folder ? !add_implied_directory(path, file, origin)
                          : !add_if_present(path, file, file, origin))
            return false;
    }
    return true;
}

static bool has_room(const ClassPath *path, const char *file) {
    return path->sources[ORIGIN_APPLICATION].count < ENTRY_LIMIT ||
           diagnostics_error(path->diagnostics,
                             "%s: the class path is past the limit of %d entries; merge some jars",
                             file, ENTRY_LIMIT);
}

static bool add_mapped_jar(ClassPath *path, ClassPathEntry entry, Bytes mapping, const char *base) {
    Jar *jar = jar_open(&path->jars, entry.path, mapping);
    if (!jar) {
        file_unmap(mapping);
        return false;
    }
    push_source(path, entry, jar)->mapping = mapping;
    return !base || add_references(path, jar, base, entry.origin);
}

/* Build tools put the likes of pom files on class paths, and `java` passes over them. */
static bool add_jar(ClassPath *path, ClassPathEntry entry, const char *base) {
    Bytes mapping;
    if (!file_map(entry.path, &mapping))
        return diagnostics_error(path->diagnostics,
                                 "%s: cannot read the jar: %s; check its permissions", entry.path,
                                 strerror(errno));
    const char *extension = strrchr(entry.path, '.');
    if ((extension && strcasecmp(extension, ".jar") == 0) || jar_is_archive(mapping))
        return add_mapped_jar(path, entry, mapping, base);
    file_unmap(mapping);
    diagnostics_report(path->diagnostics, SEVERITY_DETAIL,
                       "%s: left off the class path: it is not a jar", entry.path);
    return true;
}

/* `base` is the name of the file that its manifest's URLs are relative to. */
static bool add_if_present(ClassPath *path, const char *file, const char *base, Origin origin) {
    struct stat status;
    if (stat(file, &status) != 0) {
        diagnostics_report(path->diagnostics, SEVERITY_DETAIL, "%s: left off the class path: %s",
                           file, strerror(errno));
        return true;
    }
    MapKey identity = MAP_KEY(status.st_dev, status.st_ino);
    if (map_get(&path->added[origin], identity)) return true;
    if (!has_room(path, file)) return false;
    map_put(path->arena, &path->added[origin], identity, path);
    ClassPathEntry entry = {origin, file, .is_directory = S_ISDIR(status.st_mode)};
    return entry.is_directory ? push_source(path, entry, NULL) != NULL : add_jar(path, entry, base);
}

const ClassPathEntry *class_path_add_alone(ClassPath *path, const char *file,
                                           const JavaModule *declaration) {
    ClassPathEntry entry = {ORIGIN_APPLICATION, file, .declaration = declaration,
                            .is_directory = file_is_directory(file)};
    if (!has_room(path, file)) return NULL;
    bool is_added =
        entry.is_directory ? push_source(path, entry, NULL) != NULL : add_jar(path, entry, NULL);
    return is_added ? &VECTOR_LAST(path->sources[ORIGIN_APPLICATION])->entry : NULL;
}

/* `java` follows the symbolic links in a name that it is given, but not in one from a manifest. */
static bool add_named(ClassPath *path, const char *file, Origin origin) {
    char real[PATH_MAX];
    return add_if_present(path, file, realpath(file, real) ? real : file, origin);
}

/* `java` leaves their order open. Ours must not depend on the file system. */
static Names jars_in(Arena *arena, const char *prefix) {
    Names jars = {0};
    DIR *directory = opendir(*prefix ? prefix : ".");
    if (!directory) return jars;
    for (const struct dirent *file = readdir(directory); file; file = readdir(directory))
        if (text_ends_with(file->d_name, ".jar") || text_ends_with(file->d_name, ".JAR"))
            VECTOR_PUSH(arena, jars, arena_format(arena, "%s%s", prefix, file->d_name));
    closedir(directory);
    return sorted(jars);
}

static bool add_element(ClassPath *path, const char *element) {
    if (!*element) return add_implied_directory(path, ".", ORIGIN_APPLICATION);
    if (strcmp(file_base_name(element), "*") != 0)
        return add_named(path, element, ORIGIN_APPLICATION);
    Names jars = jars_in(path->arena, arena_substring(path->arena, element, strlen(element) - 1));
    VECTOR_EACH(jar, jars)
        if (!add_named(path, jar, ORIGIN_APPLICATION)) return false;
    return true;
}

bool class_path_add_list(ClassPath *path, const char *list) {
    for (;; list++) {
        size_t length = strcspn(list, ":");
        if (!add_element(path, arena_substring(path->arena, list, length))) return false;
        list += length;
        if (*list == '\0') return true;
    }
}

bool class_path_add(ClassPath *path, const char *file, Origin origin) {
    struct stat status;
    if (stat(file, &status) != 0)
        return diagnostics_error(path->diagnostics, "%s: cannot read it: %s; check the path", file,
                                 strerror(errno));
    return add_named(path, arena_format(path->arena, "%s", file), origin);
}

static bool add_nested(ClassPath *path, NestedJars nested) {
    VECTOR_EACH(inner, nested)
        push_source(path, (ClassPathEntry){ORIGIN_APPLICATION, inner.path, .is_nested = true},
                    inner.jar);
    return !diagnostics_failed(path->diagnostics) &&
           (nested.count == 0 || has_room(path, VECTOR_LAST(nested).path));
}

bool class_path_add_program(ClassPath *path, const char *file, const char **main_class) {
    uint32_t first = path->sources[ORIGIN_APPLICATION].count;
    if (!class_path_add(path, file, ORIGIN_APPLICATION)) return false;
    bool is_added = path->sources[ORIGIN_APPLICATION].count > first;
    Jar *jar = is_added ? path->sources[ORIGIN_APPLICATION].items[first]->jar : NULL;
    if (!jar)
        return diagnostics_error(path->diagnostics, "%s: %s", file,
                                 is_added ? "a directory, not a jar; give it to -cp"
                                          : "not a jar; check the path");
    NestedJars nested = nested_jars_take(path->arena, jar, file);
    *main_class =
        manifest_value(jar_manifest(jar), nested.count > 0 ? "Start-Class" : "Main-Class");
    return add_nested(path, nested);
}

/* ---- Looking into entries ---- */

uint32_t class_path_entry_count(const ClassPath *path) {
    uint32_t count = 0;
    for (int origin = 0; origin < ORIGIN_COUNT; origin++)
        count += path->sources[origin].count;
    return count;
}

const ClassPathEntry *class_path_entry(const ClassPath *path, uint32_t index) {
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        if (index < path->sources[origin].count) return &path->sources[origin].items[index]->entry;
        index -= path->sources[origin].count;
    }
    return NULL;
}

Bytes class_path_archive(const ClassPathEntry *entry) {
    const Jar *jar = source_of(entry)->jar;
    return jar ? jar_contents(jar) : (Bytes){0};
}

const char *class_path_manifest_value(ClassPath *path, const ClassPathEntry *entry,
                                      const char *key) {
    (void)path;
    const Jar *jar = source_of(entry)->jar;
    return jar ? manifest_value(jar_manifest(jar), key) : NULL;
}

/* Links can give one directory exponentially many names. */
static bool has_too_many_names(Arena *arena, Map *name_counts, const struct stat *directory) {
    MapKey identity = MAP_KEY(directory->st_dev, directory->st_ino);
    uint32_t *count = map_get(name_counts, identity);
    if (!count) map_put(arena, name_counts, identity, count = ARENA_NEW(arena, uint32_t));
    return ++*count > DIRECTORY_NAME_LIMIT;
}

/* Symbolic links are followed, as far as they make no cycle. */
static Names files_under(Arena *arena, Diagnostics *diagnostics, const char *directory) {
    Names names = {0};
    char *roots[] = {arena_format(arena, "%s/.", directory), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL, NULL);
    if (!walk) return names;
    uint32_t count = 0;
    Map name_counts = {0};
    for (FTSENT *file; count <= DIRECTORY_FILE_LIMIT && (file = fts_read(walk));) {
        count += file->fts_info != FTS_DP;
        if (file->fts_info == FTS_D && has_too_many_names(arena, &name_counts, file->fts_statp))
            fts_set(walk, file, FTS_SKIP);
        if (file->fts_info == FTS_F)
            VECTOR_PUSH(arena, names,
                        arena_format(arena, "%s", file->fts_path + strlen(roots[0]) + 1));
    }
    if (count > DIRECTORY_FILE_LIMIT)
        diagnostics_error(diagnostics,
                          "%s: past the limit of %d files and folders; name only the folder of "
                          "the classes with -cp",
                          directory, DIRECTORY_FILE_LIMIT);
    fts_close(walk);
    return names;
}

static Names files_of(const ClassPath *path, const ClassPathEntry *entry, Arena *arena) {
    if (entry->module) return sorted(module_image_files(path->image, entry->module, arena));
    if (entry->is_directory) return sorted(files_under(arena, path->diagnostics, entry->path));
    Names names = {0};
    const char *name = NULL;
    const Source *source = source_of(entry);
    VECTOR_EACH(file, source->generated)
        VECTOR_PUSH(arena, names, file.name);
    if (!source->jar) return sorted(names);
    for (uint32_t i = 0; (name = jar_name_at(source->jar, i)); i++)
        if (!text_ends_with(name, "/")) VECTOR_PUSH(arena, names, name);
    return names;
}

void class_path_list(ClassPath *path, const ClassPathEntry *entry, ClassPathVisitor *visit,
                     void *context) {
    Names names = files_of(path, entry, path->arena);
    VECTOR_EACH(name, names)
        visit(context, name);
}

/* NULL unless it is a plain file. Names come from the program, so none may climb out. */
static const char *file_in_directory(Arena *arena, const char *directory, const char *name) {
    if (text_starts_with(name, "../") || strstr(name, "/../")) return NULL;
    const char *file = arena_format(arena, "%s/%s", directory, name);
    return file_is_regular(file) ? file : NULL;
}

bool class_path_read(ClassPath *path, const ClassPathEntry *entry, const char *name, Arena *arena,
                     Bytes *contents) {
    if (entry->module) return module_image_read(path->image, entry->module, name, contents);
    arena_reset(path->scratch);
    name = text_to_standard_utf8(path->scratch, name);
    if (source_of(entry)->jar) return jar_read(source_of(entry)->jar, name, arena, contents);
    if (!entry->is_directory) return read_generated(source_of(entry), name, contents);
    const char *file = file_in_directory(path->scratch, entry->path, name);
    if (!file) return false;
    VECTOR_PUSH(path->arena, path->files_read, arena_format(path->arena, "%s", file));
    return file_read(arena, file, contents) ||
           diagnostics_error(path->diagnostics, "%s: cannot read it: %s; %s", file, strerror(errno),
                             errno == EFBIG ? "move it off the class path"
                                            : "check its permissions");
}

const char *class_path_file_read(const ClassPath *path, uint32_t index) {
    return index < path->files_read.count ? path->files_read.items[index] : NULL;
}

/* ---- Finding classes ---- */

static const JavaModule *program_module_of(const ClassPath *path, const char *name) {
    VECTOR_EACH(source, path->sources[ORIGIN_APPLICATION]) {
        const JavaModule *module = source->entry.declaration;
        if (!module || modules_has_class(module, name)) return module; /* they come first */
    }
    return NULL;
}

static const ClassPathEntry *search(const ClassPath *path, Origin origin, const char *file) {
    const JavaModule *module = origin == ORIGIN_APPLICATION ? program_module_of(path, file) : NULL;
    VECTOR_EACH(source, path->sources[origin]) {
        if (source == path->generated || source->entry.declaration != module) continue;
        if (source->jar ? jar_contains(source->jar, file)
                        : file_in_directory(path->scratch, source->entry.path, file) != NULL)
            return &source->entry;
    }
    return NULL;
}

static const ClassPathEntry *module_of_class(const ClassPath *path, const char *name) {
    char *package = text_replace_character(path->scratch, name, '/', '.');
    char *last_dot = strrchr(package, '.');
    if (!last_dot) return NULL;
    *last_dot = '\0';
    const char *module = module_image_package_module(path->image, package);
    if (!module) return NULL;
    VECTOR_EACH(source, path->sources[ORIGIN_JDK])
        if (strcmp(source->entry.module, module) == 0) return &source->entry;
    return NULL;
}

const ClassPathEntry *class_path_module_of(ClassPath *path, const char *name) {
    arena_reset(path->scratch);
    return module_of_class(path, name);
}

const JavaModule *class_path_owner_of(ClassPath *path, const char *name) {
    const ClassPathEntry *entry = class_path_module_of(path, name);
    return entry ? entry->declaration : program_module_of(path, name);
}

/* A package that a module has is never sought on the application's class path. */
const ClassPathEntry *class_path_find_class(ClassPath *path, const char *name) {
    arena_reset(path->scratch);
    const char *file =
        arena_format(path->scratch, "%s.class", text_to_standard_utf8(path->scratch, name));
    const ClassPathEntry *entry = search(path, ORIGIN_PLUGIN, file);
    if (entry) return entry;
    entry = module_of_class(path, name);
    if (!entry) return search(path, ORIGIN_APPLICATION, file);
    Bytes contents;
    return module_image_read(path->image, entry->module, file, &contents) ? entry : NULL;
}

const char *class_path_location(const ClassPathEntry *entry, const char *name, Arena *arena) {
    if (entry->is_directory) {
        const char *separator = text_ends_with(entry->path, "/") ? "" : "/";
        return arena_format(arena, "%s%s%s", entry->path, separator, name);
    }
    return arena_format(arena, "%s(%s)", entry->module ? entry->module : entry->path, name);
}
