/* An element of the path is a module, or a folder of them. A module is a jar, or a folder that has
 * a module-info.class. A jar without one is *automatic*: its name and its contents say what it is.
 */
#include "classes/module_path.h"

#include "support/file.h"
#include "support/text.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static const char declaration_file[] = "module-info.class",
                  services_folder[] = "META-INF/services/";

typedef struct {
    const ClassFileReader *reader;
    Arena *arena;
    ClassPath *probe;
    JavaModules *modules;
    uint32_t first_of_element; /* among the modules */

    const ClassPathEntry *entry;
    JavaModule *module;
} Finder;

/* ---- Contents ---- */

static bool is_identifier_part(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           (unsigned char)character >= 0x80;
}

/* Whether it is identifiers with that separator between them. */
static bool is_qualified_name(const char *name, char separator) {
    for (bool is_first = true;; is_first = *name++ == separator) {
        if (is_first && (!is_identifier_part(*name) || isdigit((unsigned char)*name))) return false;
        if (!is_identifier_part(*name) && *name != separator) return !*name;
    }
}

static void read_providers(const Finder *finder, const char *file) {
    Arena *arena = finder->arena;
    const char *service = file + strlen(services_folder);
    Bytes listing;
    if (!is_qualified_name(service, '.') ||
        !class_path_read(finder->probe, finder->entry, file, arena, &listing))
        return;
    char *rest = arena_substring(arena, (const char *)listing.data, listing.size);
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        line += strspn(line, " \t\f");
        line[strcspn(line, " \t\f#")] = '\0';
        if (*line)
            VECTOR_PUSH(arena, finder->module->provisions,
                        {text_replace_character(arena, service, '.', '/'),
                         text_replace_character(arena, line, '.', '/')});
    }
}

/* Only classes make an automatic module's packages. Resources make another's too. */
static void note_file(void *context, const char *file) {
    const Finder *finder = context;
    JavaModule *module = finder->module;
    if (module->is_automatic && text_starts_with(file, services_folder))
        read_providers(finder, file);
    if (!strchr(file, '/') || (module->is_automatic && !text_ends_with(file, ".class"))) return;
    const char *package = file_directory_name(finder->arena, file);
    if (is_qualified_name(package, '/') && !modules_has_class(module, file))
        VECTOR_PUSH(finder->arena, module->packages, package);
}

/* ---- Automatic modules ---- */

/* "commons-io-2.11.jar" is commons.io, of version 2.11. */
static void name_after_file(Arena *arena, JavaModule *module, const char *file) {
    char *stem = arena_substring(arena, file, strlen(file) - strlen(".jar"));
    for (char *dash = stem; !module->version && (dash = strchr(dash, '-')); dash++) {
        size_t digits = strspn(dash + 1, "0123456789");
        if (digits == 0 || (dash[1 + digits] && dash[1 + digits] != '.')) continue;
        module->version = dash + 1;
        *dash = '\0';
    }
    Buffer name = {.arena = arena};
    for (const char *next = stem; *next; next++) {
        if (!isalnum((unsigned char)*next)) continue;
        if (name.size > 0 && !isalnum((unsigned char)next[-1])) buffer_append(&name, ".", 1);
        buffer_append(&name, next, 1);
    }
    module->name = buffer_text(&name);
}

static const char *manifest_word(const Finder *finder, const char *key) {
    const char *value = class_path_manifest_value(finder->probe, finder->entry, key);
    return value ? arena_substring(finder->arena, value, strcspn(value, " \t")) : NULL;
}

static JavaModule *derive_module(const Finder *finder, const char *path) {
    Arena *arena = finder->arena;
    JavaModule *module = ARENA_NEW(arena, JavaModule);
    module->is_automatic = module->is_open = true;
    VECTOR_PUSH(arena, module->requirements, {.name = "java.base"});
    name_after_file(arena, module, file_base_name(path));
    const char *name = manifest_word(finder, "Automatic-Module-Name");
    const char *main_class = manifest_word(finder, "Main-Class");
    if (name) module->name = name;
    if (main_class) module->main_class = text_replace_character(arena, main_class, '.', '/');
    if (is_qualified_name(module->name, '.')) return module;
    diagnostics_error(finder->reader->diagnostics,
                      "%s: '%s' is no name for a module; rename the jar, or give it to -cp", path,
                      module->name);
    return NULL;
}

/* ---- The search ---- */

static bool add_module(Finder *finder, const char *path) {
    Arena *arena = finder->arena;
    finder->entry = class_path_add_alone(finder->probe, path, NULL);
    if (!finder->entry) return false;
    Bytes contents;
    JavaModule *module = finder->module =
        class_path_read(finder->probe, finder->entry, declaration_file, arena, &contents)
            ? modules_read(finder->reader, contents,
                           class_path_location(finder->entry, declaration_file, arena))
            : derive_module(finder, path);
    if (!module) return false;
    module->path = path;
    module->is_default_root = false;
    class_path_list(finder->probe, finder->entry, note_file, finder);
    if (module->is_open) module->opened = module->packages;

    VECTOR_EACH(earlier, *finder->modules) {
        if (strcmp(earlier->name, module->name) != 0) continue;
        return earlier_index < finder->first_of_element ||
               diagnostics_error(finder->reader->diagnostics,
                                 "%s: %s is module %s too; remove one of them", path, earlier->path,
                                 module->name);
    }
    VECTOR_PUSH(arena, *finder->modules, module);
    return true;
}

static bool is_module(Arena *arena, const char *path) {
    return file_is_regular(path)
               ? text_ends_with(path, ".jar")
               : file_is_regular(arena_format(arena, "%s/%s", path, declaration_file));
}

static bool search_element(Finder *finder, const char *element) {
    finder->first_of_element = finder->modules->count;
    if (is_module(finder->arena, element)) return add_module(finder, element);
    if (file_is_regular(element))
        return diagnostics_error(finder->reader->diagnostics,
                                 "%s: a module must be a jar or a folder; check --module-path",
                                 element);
    struct dirent **files = NULL;
    int count = scandir(element, &files, NULL, alphasort);
    bool is_well = true;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(finder->arena, "%s/%s", element, files[i]->d_name);
        if (is_well && files[i]->d_name[0] != '.' && is_module(finder->arena, path))
            is_well = add_module(finder, path);
        free(files[i]);
    }
    free((void *)files);
    return is_well;
}

bool module_path_find(const ClassFileReader *reader, ClassPath *probe, const char *list,
                      JavaModules *modules) {
    Finder finder = {reader, reader->arena, probe, .modules = modules};
    char *rest = arena_format(reader->arena, "%s", list);
    for (const char *element; (element = strsep(&rest, ":"));)
        if (!search_element(&finder, *element ? element : ".")) return false;
    return true;
}
