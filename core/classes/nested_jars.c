/* Follows Spring Boot's description of its executable jars. */
#include "classes/nested_jars.h"

#include "support/map.h"
#include "support/symbol.h"
#include "support/text.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *path;
    SymbolTable *names;
    Map opened; /* by the symbol of a name in the outer jar */
    NestedJars jars;
    bool has_failed;
} Unpacker;

static const char *setting(const Jar *jar, const char *key, const char *otherwise) {
    const char *value = manifest_value(jar_manifest(jar), key);
    return value && *value ? value : otherwise;
}

static const char *as_folder(Arena *arena, const char *name) {
    return text_ends_with(name, "/") ? name : arena_format(arena, "%s/", name);
}

static void add_library(Unpacker *unpacker, Jar *folder, const char *prefix, const char *name) {
    if (unpacker->has_failed || !text_ends_with(name, ".jar") || !jar_contains(folder, name))
        return;
    const char *path = arena_format(unpacker->arena, "%s!/%s%s", unpacker->path, prefix, name);
    MapKey key = MAP_KEY(symbol_intern(unpacker->names, path), 0);
    if (map_get(&unpacker->opened, key)) return;
    Jar *jar = jar_open_nested(folder, name, path);
    unpacker->has_failed = !jar;
    if (!jar) return;
    map_put(unpacker->arena, &unpacker->opened, key, jar);
    VECTOR_PUSH(unpacker->arena, unpacker->jars, {path, jar});
}

/* Each line of the index is `- "BOOT-INF/lib/a.jar"`, or was once just the jar's own name. What it
 * leaves out comes after, in the order of the archive. */
static void add_libraries(Unpacker *unpacker, Jar *outer, const char *prefix, const char *index) {
    Jar *folder = jar_take_folder(outer, prefix);
    char *rest = arena_format(unpacker->arena, "%s", index);
    for (const char *word; (word = strsep(&rest, "\"\r\n"));)
        add_library(unpacker, folder, prefix,
                    text_starts_with(word, prefix) ? word + strlen(prefix) : word);
    for (const char *const *name = jar_names_as_stored(folder); *name; name++)
        add_library(unpacker, folder, prefix, *name);
}

static const char *read_index(Arena *arena, Jar *outer) {
    Bytes contents = {0};
    const char *name = setting(outer, "Spring-Boot-Classpath-Index", "BOOT-INF/classpath.idx");
    const char *text = jar_read(outer, name, arena, &contents) ? text_of_file(arena, contents) : "";
    return text ? text : "";
}

NestedJars nested_jars_take(Arena *arena, Jar *outer, const char *path) {
    if (!setting(outer, "Start-Class", NULL)) return (NestedJars){0};
    const char *classes =
        as_folder(arena, setting(outer, "Spring-Boot-Classes", "BOOT-INF/classes"));
    const char *libraries = as_folder(arena, setting(outer, "Spring-Boot-Lib", "BOOT-INF/lib"));
    const char *index = read_index(arena, outer);

    Unpacker unpacker = {arena, path, .names = symbol_table_new(arena)};
    Jar *folder = jar_take_folder(outer, classes);
    if (jar_name_at(folder, 0))
        VECTOR_PUSH(arena, unpacker.jars, {arena_format(arena, "%s!/%s", path, classes), folder});
    add_libraries(&unpacker, outer, libraries, index);
    add_libraries(&unpacker, outer, "WEB-INF/lib-provided/", index);
    return unpacker.jars;
}
