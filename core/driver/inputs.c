/* Turns the command line's jar, class path and sources into a ClassPath, and guards the output. */
#include "driver/inputs.h"

#include "driver/jdk_choice.h"
#include "driver/module_options.h"
#include "support/file.h"
#include "support/process.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An empty one is the working directory, unless the program is a module. */
static const char *user_class_path(const Build *build) {
    const char *list = build->options.class_path ? build->options.class_path : getenv("CLASSPATH");
    return list ? list : "";
}

/* ---- Sources ---- */

/* The encoding is fixed so that the build machine's locale does not reach the image. */
static Words javac_command(const Build *build) {
    Arena *arena = build->arena;
    const char *class_path = user_class_path(build);
    const char *fixed[] = {
        arena_format(arena, "%s/bin/javac", build->jdk_home),
        "-g",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-cp",
        arena_format(arena, "%s:%s", *class_path ? class_path : ".", build->installation.api_jar),
        "-d",
        build->compiled_sources.path,
    };
    Words command = {0};
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        VECTOR_PUSH(arena, command, fixed[i]);
    if (build->options.enables_preview) {
        VECTOR_PUSH(arena, command, "--enable-preview");
        VECTOR_PUSH(arena, command,
                    arena_format(arena, "--source=%u", class_path_jdk_release(build->class_path)));
    }
    if (build->options.module_path)
        VECTOR_PUSH(arena, command,
                    arena_format(arena, "--module-path=%s", build->options.module_path));
    VECTOR_EACH(package, build->exported_packages)
        VECTOR_PUSH(arena, command, arena_format(arena, "--add-exports=%s=ALL-UNNAMED", package));
    VECTOR_EACH(list, build->options.added_modules)
        if (!strstr(list, "ALL-DEFAULT"))
            VECTOR_PUSH(arena, command, arena_format(arena, "--add-modules=%s", list));
    VECTOR_EACH(source, build->options.sources)
        VECTOR_PUSH(arena, command,
                    source[0] == '@' ? arena_format(arena, "./%s", source) : source);
    VECTOR_PUSH(arena, command, NULL);
    return command;
}

static bool run_javac(const Build *build) {
    Words command = javac_command(build);
    int status = process_run((Process){.command = command.items});
    if (status < 0)
        return diagnostics_error(build->diagnostics,
                                 "%s: cannot run it: %s; name a whole JDK with --jdk=DIR",
                                 command.items[0], strerror(errno));
    return status == 0 ||
           diagnostics_error(build->diagnostics, "javac failed; correct the errors that it shows");
}

static bool add_sources(Build *build) {
    VECTOR_EACH(source, build->options.sources)
        if (access(source, R_OK) != 0)
            return diagnostics_error(build->diagnostics, "%s: cannot read it: %s; check the path",
                                     source, strerror(errno));
    if (!jdk_choice_look_ahead(build, user_class_path(build))) return false;
    progress_hide(build->progress);
    if (!scratch_directory_make(build->arena, &build->compiled_sources))
        return diagnostics_error(build->diagnostics,
                                 "cannot make a temporary directory: %s; check $TMPDIR",
                                 strerror(errno));
    return run_javac(build) &&
           class_path_add(build->class_path, build->compiled_sources.path, ORIGIN_APPLICATION);
}

/* ---- The class path ---- */

/* The jar of -jar, the classes of the sources, or the start of the class path. NULL if none. */
static const ClassPathEntry *first_entry(const Build *build) {
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++) {
        const ClassPathEntry *entry = class_path_entry(build->class_path, i);
        if (entry->origin == ORIGIN_APPLICATION && !entry->declaration) return entry;
    }
    return NULL;
}

static void add_manifest_packages(Build *build, const char *key, bool are_open) {
    const char *list = class_path_manifest_value(build->class_path, first_entry(build), key);
    char *rest = arena_format(build->arena, "%s", list ? list : "");
    for (const char *package; (package = strsep(&rest, " "));)
        module_options_grant(build, package, MODULES_UNNAMED, are_open);
}

/* Of all manifests, `java` heeds these attributes only in that of -jar. */
static bool add_jar(Build *build) {
    Options *options = &build->options;
    if (!class_path_add_program(build->class_path, options->jar, &build->jar_main_class))
        return false;
    add_manifest_packages(build, "Add-Exports", false);
    add_manifest_packages(build, "Add-Opens", true);
    const char *agent =
        class_path_manifest_value(build->class_path, first_entry(build), "Launcher-Agent-Class");
    if (agent)
        diagnostics_report(
            build->diagnostics, SEVERITY_WARNING,
            "%s: its Launcher-Agent-Class %s will not run, as an image has no agents", options->jar,
            agent);
    return true;
}

bool inputs_open_class_path(Build *build) {
    if (!jdk_choice_open(build) || !module_options_apply(build)) return false;
    if (build->main_module && !*user_class_path(build)) return true;
    if (build->options.jar) return add_jar(build);
    if (build->options.sources.count > 0 && !add_sources(build)) return false;
    return class_path_add_list(build->class_path, user_class_path(build));
}

/* ---- The output ---- */

static const char *without_extension(Arena *arena, const char *path) {
    const char *name = file_base_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? arena_substring(arena, name, (size_t)(dot - name)) : name;
}

const char *inputs_name_output(const Build *build) {
    const Options *options = &build->options;
    if (options->output) return options->output;
    if (options->is_shared) {
        const char *file = options->jar ? options->jar : options->sources.items[0];
        return arena_format(build->arena, "lib%s.so", without_extension(build->arena, file));
    }
    return options->jar ? without_extension(build->arena, options->jar)
                        : file_base_name(build->main_class);
}

static bool is_among(const char *file, Words paths) {
    VECTOR_EACH(path, paths)
        if (file_is_same(file, path)) return true;
    return false;
}

static bool is_plugin(const Build *build, const char *file) {
    VECTOR_EACH(plugin, build->options.plugins) {
        const char *path = arena_substring(build->arena, plugin, strcspn(plugin, ","));
        if (strchr(path, '/') && file_is_same(file, path)) return true;
    }
    return false;
}

static bool is_on_class_path(const Build *build, const char *file) {
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++)
        if (file_is_same(file, class_path_entry(build->class_path, i)->path)) return true;
    return false;
}

/* Which of a directory's classes and sources get read is not known yet, so all are spared. */
static bool is_input(const Build *build, const char *file) {
    return text_ends_with(file, ".class") || text_ends_with(file, ".java") ||
           is_among(file, build->options.sources) || is_among(file, build->options.profiles) ||
           is_among(file, build->options.argument_files) || is_plugin(build, file) ||
           is_on_class_path(build, file);
}

static const char *output_fault(const Build *build, const char *output) {
    const char *directory = file_directory_name(build->arena, output);
    if (access(arena_format(build->arena, "%s/", directory), W_OK | X_OK) != 0)
        return arena_format(build->arena, "cannot write in %s: %s", directory, strerror(errno));
    if (access(output, F_OK) != 0) return NULL;
    if (file_is_directory(output)) return "the output would replace a directory";
    if (!file_is_regular(output)) return "the output would replace a special file";
    return is_input(build, output) ? "the output would replace an input" : NULL;
}

/* Neither file need exist yet. */
static bool is_same_place(Arena *arena, const char *first, const char *second) {
    return file_is_same(first, second) ||
           (strcmp(file_base_name(first), file_base_name(second)) == 0 &&
            file_is_same(file_directory_name(arena, first), file_directory_name(arena, second)));
}

static bool check_side_output(const Build *build, const char *path, const char *option) {
    const char *fault = is_same_place(build->arena, path, build->output)
                            ? "the image has that name too"
                            : output_fault(build, path);
    return !fault || diagnostics_error(build->diagnostics, "%s: %s; name another file with %s",
                                       path, fault, option);
}

bool inputs_check_output(const Build *build) {
    const char *fault = output_fault(build, build->output);
    if (fault)
        return diagnostics_error(build->diagnostics, "%s: %s; name another file with -o",
                                 build->output, fault);
    VECTOR_EACH(report, build->options.reports)
        if (!check_side_output(build, report, "--report")) return false;
    const char *path;
    for (uint32_t i = 0; (path = plugins_output(build->plugins, i)); i++)
        if (!check_side_output(build, path, "the plugin's option")) return false;
    return !build->options.depfile || check_side_output(build, build->options.depfile, "--depfile");
}

bool inputs_make_folder(const Build *build, const char *path) {
    return file_is_directory(path) || mkdir(path, 0777) == 0 ||
           diagnostics_error(build->diagnostics,
                             "%s: cannot make the folder: %s; choose another -o", path,
                             strerror(errno));
}
