/* Takes the main class from the command line or the manifest, or else searches for it. */
#include "driver/main_class.h"

#include "classes/resolve.h"
#include "support/text.h"

#include <string.h>

enum { LISTED_CLASS_LIMIT = 20 };

static const char with_arguments[] = "([Ljava/lang/String;)V", without_arguments[] = "()V";
static const char class_suffix[] = ".class";

static const char *dotted(const Build *build, const char *name) {
    return text_replace_character(build->arena, name, '/', '.');
}

/* ---- Main methods: JLS 12.1.4 ---- */

/* Since Java 25, and as a preview in 21, main need not be public, static, or take arguments. */
static bool allows_any_main(const Build *build) {
    uint32_t release = class_path_jdk_release(build->class_path);
    return release >= 25 || (release >= 21 && build->options.enables_preview);
}

static bool is_main(const char *descriptor, uint16_t access, bool is_any) {
    bool has_arguments = strcmp(descriptor, with_arguments) == 0;
    if (!is_any) return has_arguments && access & ACC_PUBLIC && access & ACC_STATIC;
    return (has_arguments || strcmp(descriptor, without_arguments) == 0) && !(access & ACC_PRIVATE);
}

static const char *describe_main(const Build *build) {
    return allows_any_main(build) ? "void main(String[]) or void main() that is not private"
                                  : "public static void main(String[])";
}

/* ---- Searching ---- */

typedef struct {
    Build *build;
    bool takes_any_main;
    Arena *scratch;
    const ClassPathEntry *entry;
    Words found;
} Search;

static bool declares_main(const Search *search, const ClassFile *file) {
    VECTOR_EACH(method, file->methods)
        if (strcmp(method.name, "main") == 0 &&
            is_main(method.descriptor, method.access, search->takes_any_main))
            return true;
    return false;
}

/* NULL for most classes, which do not even mention a main method. */
static const ClassFile *read_candidate(const Search *search, const char *file_name) {
    static const char name_constant[] = "\1\0\4main";
    ClassPath *path = search->build->class_path;
    Bytes contents;
    if (!class_path_read(path, search->entry, file_name, search->scratch, &contents) ||
        !memmem(contents.data, contents.size, name_constant, sizeof name_constant - 1) ||
        !(search->takes_any_main ||
          memmem(contents.data, contents.size, with_arguments, strlen(with_arguments))))
        return NULL;
    ClassFileReader reader = {search->scratch, symbol_table_new(search->scratch),
                              search->build->diagnostics, *class_path_versions(path)};
    return class_file_read(&reader, contents,
                           class_path_location(search->entry, file_name, search->scratch));
}

static void consider_file(void *context, const char *file_name) {
    Search *search = context;
    Build *build = search->build;
    if (!text_ends_with(file_name, class_suffix) || text_starts_with(file_name, "META-INF/") ||
        diagnostics_failed(build->diagnostics))
        return;
    arena_reset(search->scratch);
    const ClassFile *file = read_candidate(search, file_name);
    if (!file || !declares_main(search, file)) return;
    const char *name =
        arena_substring(build->arena, file_name, strlen(file_name) - strlen(class_suffix));
    if (strcmp(text_to_modified_utf8(search->scratch, name), file->name) == 0 &&
        class_path_find_class(build->class_path, name) == search->entry)
        VECTOR_PUSH(build->arena, search->found, name);
}

/* With sources, only their own classes count. */
static Words search_class_path(Build *build, bool takes_any_main) {
    Search search = {build, takes_any_main, .scratch = arena_new()};
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++) {
        search.entry = class_path_entry(build->class_path, i);
        if (search.entry->origin != ORIGIN_APPLICATION || search.entry->declaration) continue;
        class_path_list(build->class_path, search.entry, consider_file, &search);
        if (build->compiled_sources.path) break;
    }
    arena_free(search.scratch);
    return search.found;
}

static bool refuse_several(const Build *build, const char *place, Words names) {
    Buffer list = {.arena = build->arena};
    for (uint32_t i = 0; i < names.count && i < LISTED_CLASS_LIMIT; i++)
        buffer_format(&list, "\n  %s", dotted(build, names.items[i]));
    if (names.count > LISTED_CLASS_LIMIT)
        buffer_format(&list, "\n  and %u more", names.count - LISTED_CLASS_LIMIT);
    return diagnostics_error(build->diagnostics, "%u classes %s have a main method; name one:%s",
                             names.count, place, buffer_text(&list));
}

/* The second search runs on an old JDK too, to meet the classes that need a newer one. */
static bool take_only(Build *build) {
    Words found = search_class_path(build, false);
    if (found.count == 0) {
        Words others = search_class_path(build, true);
        if (allows_any_main(build)) found = others;
    }
    if (diagnostics_failed(build->diagnostics)) return false;
    const char *place = build->compiled_sources.path ? "in the sources" : "on the class path";
    if (found.count > 1) return refuse_several(build, place, found);
    if (found.count == 0)
        return diagnostics_error(
            build->diagnostics, "no class %s has a %s; %s", place, describe_main(build),
            build->compiled_sources.path ? "add one" : "give the program with -cp or -jar");
    build->main_class = found.items[0];
    return true;
}

/* ---- Names that are given ---- */

static const char *manifest_main_class(const Build *build) {
    const char *value = build->jar_main_class;
    if (!value) return NULL;
    value += strspn(value, " \t");
    return *value ? arena_substring(build->arena, value, strcspn(value, " \t")) : NULL;
}

static const char *describe_class_path(const Build *build) {
    Buffer list = {.arena = build->arena};
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++) {
        const ClassPathEntry *entry = class_path_entry(build->class_path, i);
        if (entry->origin == ORIGIN_APPLICATION)
            buffer_format(&list, "%s%s", list.size > 0 ? ":" : "", entry->path);
    }
    return list.size > 0 ? buffer_text(&list) : "none of its entries exists";
}

static void offer_class(void *context, const char *file_name) {
    Nearest *nearest = context;
    if (!text_ends_with(file_name, class_suffix)) return;
    char *name = text_replace_character(nearest->arena, file_name, '/', '.');
    name[strlen(name) - strlen(class_suffix)] = '\0';
    nearest_offer_qualified(nearest, name);
}

static Nearest nearest_class(const Build *build, const char *name) {
    Nearest nearest = {.arena = build->arena, .typed = dotted(build, name)};
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++) {
        const ClassPathEntry *entry = class_path_entry(build->class_path, i);
        if (entry->origin == ORIGIN_APPLICATION)
            class_path_list(build->class_path, entry, offer_class, &nearest);
    }
    return nearest;
}

static bool take_named(Build *build, const char *name) {
    build->main_class = text_replace_character(build->arena, name, '.', '/');
    if (class_path_find_class(build->class_path, build->main_class)) return true;
    const char *remedy = "check its package and -cp";
    if (build->options.jar) remedy = "check the Main-Class of the manifest";
    Nearest nearest = nearest_class(build, name);
    remedy = nearest_advice(&nearest, remedy);
    if (text_ends_with(name, class_suffix)) remedy = "leave out the .class";
    return diagnostics_error(build->diagnostics,
                             "%s: the main class is not on the class path (%s); %s", name,
                             describe_class_path(build), remedy);
}

static bool take_from_module(Build *build) {
    const JavaModule *module = build->main_module;
    const char *slash = strchr(build->options.main_module, '/');
    const char *name = slash ? slash + 1 : module->main_class;
    if (!name)
        return diagnostics_error(build->diagnostics,
                                 "module %s has no main class; write -m %s/MAIN", module->name,
                                 module->name);
    build->main_class = text_replace_character(build->arena, name, '.', '/');
    const ClassPathEntry *entry = class_path_find_class(build->class_path, build->main_class);
    if (entry && entry->declaration == module) return true;
    Nearest nearest = nearest_class(build, name);
    return diagnostics_error(build->diagnostics, "%s: the main class is not in module %s; %s",
                             dotted(build, name), module->name,
                             nearest_advice(&nearest, "check its package"));
}

bool main_class_choose(Build *build) {
    if (build->options.is_shared) return true;
    if (build->main_module) return take_from_module(build);
    const char *jar = build->options.jar;
    const char *name = jar ? manifest_main_class(build) : build->options.main_class;
    if (name) return take_named(build, name);
    if (!jar) return take_only(build);
    return diagnostics_error(build->diagnostics,
                             "%s: its manifest has no Main-Class; write -cp %s MAIN", jar, jar);
}

/* ---- Checking ---- */

static const JavaMethod *main_in(const Build *build, JavaType *type, const char *descriptor) {
    SymbolTable *symbols = build->loader->symbols;
    const JavaMethod *method = resolve_method_in(
        build->loader, type, symbol_intern(symbols, "main"), symbol_intern(symbols, descriptor));
    return method && is_main(descriptor, method->access, allows_any_main(build)) ? method : NULL;
}

/* The preview of Java 21 took the nearest class's first, and then a static one. */
static bool preview_prefers(const JavaMethod *first, const JavaMethod *second) {
    if (first->owner != second->owner) return type_is_subtype(first->owner, second->owner);
    return first->access & ACC_STATIC && !(second->access & ACC_STATIC);
}

static const JavaMethod *select_main(const Build *build, JavaType *type) {
    const JavaMethod *with = main_in(build, type, with_arguments);
    const JavaMethod *without = main_in(build, type, without_arguments);
    if (!with || !without) return with ? with : without;
    bool is_preview = class_path_jdk_release(build->class_path) < 25;
    return is_preview && preview_prefers(without, with) ? without : with;
}

static bool can_be_made(const JavaType *type) {
    VECTOR_EACH(method, type->methods)
        if (strcmp(method->name, "<init>") == 0 && strcmp(method->descriptor, "()V") == 0)
            return !(method->access & ACC_PRIVATE) && !(type->access & ACC_ABSTRACT);
    return false;
}

bool main_class_check(Build *build) {
    if (!build->main_class) return true;
    build->analysis->main_entry = class_path_find_class(build->class_path, build->main_class);
    Loader *loader = build->loader;
    LinkFailure failure = {0};
    JavaType *type = loader_find_type(loader, build->main_class, &failure);
    if (!type) loader_refuse_newer_class(loader, failure, NULL);
    if (diagnostics_failed(build->diagnostics)) return false;
    const char *location = class_path_location(
        build->analysis->main_entry,
        arena_format(build->arena, "%s%s", build->main_class, class_suffix), build->arena);
    if (!type)
        return diagnostics_error(build->diagnostics,
                                 "%s: cannot load the main class: %s: %s; check its package, and "
                                 "that -cp has its supertypes",
                                 location, dotted(build, failure.error_class), failure.message);
    const char *name = dotted(build, build->main_class);
    const JavaMethod *method = build->main_method = select_main(build, type);
    if (!method)
        return diagnostics_error(build->diagnostics,
                                 "%s: %s has no %s; add one, or name another class", location, name,
                                 describe_main(build));
    plugins_set(build->plugins, "main-descriptor", method->descriptor);
    return method->access & ACC_STATIC || can_be_made(type) ||
           diagnostics_error(build->diagnostics,
                             "%s: main is not static, and %s cannot be instantiated; give it a "
                             "constructor that has no parameters and is not private",
                             location, name);
}
