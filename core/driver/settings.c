/* Checks the options that depend on the machine, and passes the settings on to plugins. */
#include "driver/settings.h"

#include "config.h"
#include "support/file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

bool settings_check_target(const Build *build) {
    const Target *target = build->options.target;
    const char *cpu = build->options.cpu;
    if (!target)
        return diagnostics_error(build->diagnostics,
                                 "aotc cannot compile for this machine; choose a --target");
    return !cpu || llvm_knows_cpu(target, cpu) ||
           diagnostics_error(build->diagnostics,
                             "--cpu=%s: there is no such %s CPU; for the names, run " AOTC_CLANG
                             " --target=%s --print-supported-cpus",
                             cpu, target->name, target->triple);
}

static bool find_source_roots(Build *build) {
    if (!build->options.source_path) return true;
    char *rest = arena_format(build->arena, "%s", build->options.source_path);
    for (const char *entry; (entry = strsep(&rest, ":"));) {
        char root[PATH_MAX];
        if (!realpath(*entry ? entry : ".", root) || !file_is_directory(root))
            return diagnostics_error(build->diagnostics,
                                     "%s: no such directory; check --source-path", entry);
        VECTOR_PUSH(build->arena, build->llvm.source_roots, arena_format(build->arena, "%s", root));
    }
    return true;
}

static bool read_profile(Build *build, Profile **profile, const char *path, const char *advice) {
    Bytes contents;
    if (!*profile) *profile = profile_new(build->arena);
    if (!file_read(build->arena, path, &contents))
        return diagnostics_error(build->diagnostics, "%s: cannot read it: %s; %s", path,
                                 strerror(errno), advice);
    return profile_read(*profile, path, contents, build->diagnostics);
}

static bool read_profiles(Build *build) {
    VECTOR_EACH(path, build->options.profiles)
        if (!read_profile(build, &build->profile, path, "check --pgo")) return false;
    VECTOR_EACH(path, build->options.trained_profiles)
        if (!read_profile(build, &build->profile, path, "check $TMPDIR")) return false;
    return options_are_quick(&build->options) ||
           read_profile(build, &build->library_profile, build->installation.library_profile,
                        "install aotc again");
}

bool settings_read_paths(Build *build) {
    return find_source_roots(build) && read_profiles(build);
}

static const char *join_words(Arena *arena, Words words, const char *separator) {
    Buffer text = {.arena = arena};
    VECTOR_EACH(word, words)
        buffer_format(&text, "%s%s", word_index > 0 ? separator : "", word);
    return words.count > 0 ? buffer_text(&text) : NULL;
}

Words settings_built_in_options(const Build *build) {
    const Options *options = &build->options;
    Arena *arena = build->arena;
    Words all = {0};
    VECTOR_EACH(option, options->run_time_options)
        VECTOR_PUSH(arena, all, option);
    if (options->assertions) VECTOR_PUSH(arena, all, "-ea");
    if (options->enables_preview) VECTOR_PUSH(arena, all, "--enable-preview");
    VECTOR_EACH(list, options->added_modules)
        VECTOR_PUSH(arena, all, arena_format(arena, "--add-modules=%s", list));
    VECTOR_EACH(package, build->exported_packages)
        VECTOR_PUSH(arena, all, arena_format(arena, "--add-exports=%s=ALL-UNNAMED", package));
    VECTOR_EACH(package, build->opened_packages)
        VECTOR_PUSH(arena, all, arena_format(arena, "--add-opens=%s=ALL-UNNAMED", package));
    return all;
}

void settings_publish(const Build *build) {
    const Options *options = &build->options;
    uint32_t release = class_path_jdk_release(build->class_path);
    if (options->why.count > 0 || options->reports.count > 0) plugins_want_remarks(build->plugins);
    plugins_set(build->plugins, "aotc-version", PACKAGE_VERSION);
    plugins_set(build->plugins, "optimization", arena_format(build->arena, "%c", options->level));
    plugins_set(build->plugins, "debug-info", options->debug_info ? "" : NULL);
    plugins_set(build->plugins, "instrument", options->is_instrumented ? "" : NULL);
    plugins_set(build->plugins, "static", options->is_static ? "" : NULL);
    plugins_set(build->plugins, "shared", options->is_shared ? "" : NULL);
    plugins_set(build->plugins, "cpu", options->cpu);
    plugins_set(build->plugins, "world", build->opening ? "open" : options->world);
    plugins_set(build->plugins, "run-time-options",
                join_words(build->arena, options->run_time_options, "\n"));
    plugins_set(build->plugins, "main-class", build->main_class);
    plugins_set(build->plugins, "main-module",
                build->main_module ? build->main_module->name : NULL);
    if (options->module_limits.count > 0)
        plugins_set(build->plugins, "module-limits",
                    join_words(build->arena, options->module_limits, ","));
    plugins_set(build->plugins, "source-date", getenv("SOURCE_DATE_EPOCH"));
    plugins_set(build->plugins, "jdk-home", build->jdk_home);
    plugins_set(build->plugins, "jdk-release", arena_format(build->arena, "%u", release));
    plugins_set(build->plugins, "jdk-version", class_path_jdk_version(build->class_path));
    plugins_set(build->plugins, "check-bindings", options->check_bindings ? "" : NULL);
    plugins_set(build->plugins, "architecture", options->target->name);
    plugins_set(build->plugins, "sysroot", options->sysroot);
    plugins_set(build->plugins, "output", build->output);
    plugins_set(build->plugins, "api-jar", build->installation.api_jar);
    plugins_set(build->plugins, "assertions", options->assertions ? "" : NULL);
    plugins_set(build->plugins, "preview", options->enables_preview ? "" : NULL);
    plugins_set(build->plugins, "add-exports",
                join_words(build->arena, build->exported_packages, " "));
    plugins_set(build->plugins, "add-opens", join_words(build->arena, build->opened_packages, " "));
}
