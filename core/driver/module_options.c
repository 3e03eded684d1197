/* The roots are as JEP 261 has them: the main module, or else all that the JDK exports; and those
 * of --add-modules. */
#include "driver/module_options.h"

#include "classes/module_path.h"
#include "support/text.h"

#include <string.h>

static Words split(Arena *arena, Words lists) {
    Words words = {0};
    VECTOR_EACH(list, lists) {
        char *rest = arena_format(arena, "%s", list);
        for (const char *word; (word = strsep(&rest, ","));)
            if (*word) VECTOR_PUSH(arena, words, word);
    }
    return words;
}

static const char *up_to(Arena *arena, const char *text, const char *separators) {
    return arena_substring(arena, text, strcspn(text, separators));
}

/* ---- Resolving ---- */

static bool read_module_path(const Build *build) {
    if (!build->options.module_path) return true;
    ClassFileReader reader = {build->arena, symbol_table_new(build->arena), build->diagnostics,
                              *class_path_versions(build->class_path)};
    ClassPath *probe = class_path_open(build->arena, build->diagnostics, build->jdk_home);
    bool is_read = probe && module_path_find(&reader, probe, build->options.module_path,
                                             class_path_modules(build->class_path));
    class_path_close(probe);
    return is_read;
}

static bool is_meant(const JavaModule *module, const char *name) {
    if (strcmp(name, "ALL-DEFAULT") == 0) return module->is_default_root;
    if (strcmp(name, "ALL-SYSTEM") == 0) return !module->path;
    return strcmp(name, "ALL-MODULE-PATH") == 0 ? module->path != NULL
                                                : strcmp(name, module->name) == 0;
}

static bool refuse_module(const Build *build, const char *option, const char *name) {
    Nearest nearest = {.arena = build->arena, .typed = name};
    VECTOR_EACH(module, *class_path_modules(build->class_path))
        nearest_offer(&nearest, module->name);
    return diagnostics_error(build->diagnostics, "%s %s: the JDK has no such module%s; %s", option,
                             name, build->options.module_path ? ", nor has the module path" : "",
                             nearest_advice(&nearest, "see java --list-modules"));
}

static bool select_modules(const Build *build, const char *option, const char *name,
                           JavaModules *selected) {
    uint32_t count = selected->count;
    VECTOR_EACH(module, *class_path_modules(build->class_path))
        if (is_meant(module, name)) VECTOR_PUSH(build->arena, *selected, module);
    return selected->count > count || strcmp(name, "ALL-MODULE-PATH") == 0 ||
           refuse_module(build, option, name);
}

static bool resolve(Build *build) {
    const Options *options = &build->options;
    const JavaModules *modules = class_path_modules(build->class_path);
    JavaModules roots = {0}, kept = {0};
    if (options->main_module) {
        const char *name = up_to(build->arena, options->main_module, "/");
        JavaModule *module = modules_find(modules, name);
        if (!module) return refuse_module(build, "-m", name);
        VECTOR_PUSH(build->arena, roots, module);
        build->main_module = module;
    }
    Words added = split(build->arena, options->added_modules);
    VECTOR_EACH(name, added)
        if (!select_modules(build, "--add-modules", name, &roots)) return false;
    Words limits = split(build->arena, options->module_limits);
    VECTOR_EACH(name, limits)
        if (!select_modules(build, "--limit-modules", name, &kept)) return false;
    VECTOR_EACH(root, roots)
        VECTOR_PUSH(build->arena, kept, root);
    if (limits.count > 0) modules_limit(modules, &kept);

    VECTOR_EACH(module, *modules) {
        module->is_resolved = false;
        if (module->is_default_root && !options->main_module)
            VECTOR_PUSH(build->arena, roots, module);
    }
    VECTOR_EACH(root, roots) {
        const char *fault = modules_resolve(build->arena, modules, root);
        if (fault)
            return diagnostics_error(build->diagnostics, "%s; add it to --module-path", fault);
    }
    modules_settle(build->arena, modules);
    return class_path_take_modules(build->class_path);
}

/* ---- Breaking encapsulation ---- */

static JavaModule *resolved_module(const Build *build, const char *name) {
    JavaModule *module = modules_find(class_path_modules(build->class_path), name);
    return module && module->is_resolved ? module : NULL;
}

bool module_options_grant(Build *build, const char *place, const char *grantee, bool is_open) {
    Arena *arena = build->arena;
    JavaModule *module = resolved_module(build, up_to(arena, place, "/"));
    const char *slash = strchr(place, '/');
    if (!module || !slash) return false;
    const char *package = text_replace_character(arena, slash + 1, '.', '/');
    if (class_path_owner_of(build->class_path, arena_format(arena, "%s/Any", package)) != module)
        return false;
    VECTOR_PUSH(arena, module->grants, {package, grantee, is_open});
    Words *given = is_open ? &build->opened_packages : &build->exported_packages;
    if (strcmp(grantee, MODULES_UNNAMED) == 0) VECTOR_PUSH(arena, *given, place);
    return true;
}

/* Those after the equals sign. As `java` does, it warns of any that is not there. */
static Words grantees_of(const Build *build, const char *option, const char *value) {
    Words lists = {0}, known = {0};
    VECTOR_PUSH(build->arena, lists, strchr(value, '=') + 1);
    Words names = split(build->arena, lists);
    VECTOR_EACH(name, names) {
        if (strcmp(name, MODULES_UNNAMED) == 0 || resolved_module(build, name))
            VECTOR_PUSH(build->arena, known, name);
        else
            diagnostics_report(build->diagnostics, SEVERITY_WARNING,
                               "%s %s: the program has no module %s; for the class path, write %s",
                               option, value, name, MODULES_UNNAMED);
    }
    return known;
}

static void grant_all(Build *build, const char *option, Words values, bool is_open) {
    VECTOR_EACH(value, values) {
        const char *place = up_to(build->arena, value, "=");
        Words grantees = grantees_of(build, option, value);
        VECTOR_EACH(grantee, grantees)
            if (!module_options_grant(build, place, grantee, is_open))
                diagnostics_report(build->diagnostics, SEVERITY_WARNING,
                                   "%s %s: no such module has this package; check both names",
                                   option, place);
    }
}

static void add_reads(const Build *build) {
    VECTOR_EACH(value, build->options.added_reads) {
        JavaModule *user = resolved_module(build, up_to(build->arena, value, "="));
        Words others = grantees_of(build, "--add-reads", value);
        VECTOR_EACH(other, others)
            if (user) VECTOR_PUSH(build->arena, user->read, other);
        if (!user)
            diagnostics_report(build->diagnostics, SEVERITY_WARNING,
                               "--add-reads %s: the program has no such module; check its name",
                               value);
    }
}

bool module_options_apply(Build *build) {
    if (!read_module_path(build) || !resolve(build)) return false;
    grant_all(build, "--add-exports", build->options.added_exports, false);
    grant_all(build, "--add-opens", build->options.added_opens, true);
    add_reads(build);
    return true;
}
