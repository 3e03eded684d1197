/* Gathers the inputs of a build, and writes them as make reads them. */
#include "driver/depfile.h"

#include "support/file.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* ---- The inputs ---- */

static void add_all(Arena *arena, Words *files, const char *const *more, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, *files, more[i]);
}

/* The classes that javac made are gone after the build. Their sources stand for them. */
static void add_class_path(const Build *build, Words *files) {
    for (uint32_t i = 0; i < class_path_entry_count(build->class_path); i++) {
        const ClassPathEntry *entry = class_path_entry(build->class_path, i);
        if (!entry->is_directory && !entry->is_nested)
            VECTOR_PUSH(build->arena, *files, entry->path);
    }
    const char *file, *temporary = build->compiled_sources.path;
    for (uint32_t i = 0; (file = class_path_file_read(build->class_path, i)); i++)
        if (!temporary || !text_starts_with(file, temporary))
            VECTOR_PUSH(build->arena, *files, file);
}

Words depfile_inputs(const Build *build) {
    Arena *arena = build->arena;
    const Options *options = &build->options;
    Words files = {0}, distinct = {0};
    VECTOR_PUSH(arena, files, build->installation.library);
    if (build->library_profile) VECTOR_PUSH(arena, files, build->installation.library_profile);
    add_all(arena, &files, options->sources.items, options->sources.count);
    add_all(arena, &files, options->argument_files.items, options->argument_files.count);
    add_all(arena, &files, options->profiles.items, options->profiles.count);
    add_all(arena, &files, build->linked_files.items, build->linked_files.count);
    add_class_path(build, &files);
    const char *file;
    for (uint32_t i = 0; (file = plugins_file_read(build->plugins, i)); i++)
        VECTOR_PUSH(arena, files, file);

    qsort((void *)files.items, files.count, sizeof *files.items, text_compare_at);
    VECTOR_EACH(name, files)
        if (distinct.count == 0 || strcmp(name, VECTOR_LAST(distinct)) != 0)
            VECTOR_PUSH(arena, distinct, name);
    return distinct;
}

/* ---- The makefile ---- */

/* make has no quoting for these that works everywhere in a rule. It takes "a(b)" for a member of
 * an archive, and "~a" for a home directory. */
static bool check_name(const Build *build, const char *name) {
    return (!strpbrk(name, "\t\n\r\\;=|") && !text_ends_with(name, ")") && name[0] != '~') ||
           diagnostics_error(build->diagnostics,
                             "%s: make cannot spell this name, so --depfile cannot list it; "
                             "rename the file",
                             name);
}

static void append_name(Buffer *text, const char *name, bool is_target) {
    for (; *name; name++) {
        if (*name == '$') buffer_append(text, "$", 1);
        if (strchr(" #:*?[", *name) || (*name == '%' && is_target)) buffer_append(text, "\\", 1);
        buffer_append(text, name, 1);
    }
}

bool depfile_write(const Build *build) {
    Words inputs = depfile_inputs(build);
    if (!check_name(build, build->output)) return false;
    Buffer text = {.arena = build->arena};
    append_name(&text, build->output, true);
    buffer_format(&text, ":");
    VECTOR_EACH(input, inputs) {
        if (!check_name(build, input)) return false;
        if (file_is_same(input, build->options.depfile))
            return diagnostics_error(build->diagnostics,
                                     "%s: the depfile would replace an input; name another file",
                                     input);
        buffer_format(&text, " \\\n ");
        append_name(&text, input, false);
    }
    buffer_format(&text, "\n\n");
    /* With a rule of its own, an input that has gone makes the image stale, and is no error. */
    VECTOR_EACH(input, inputs) {
        append_name(&text, input, true);
        buffer_format(&text, ":\n");
    }
    return file_replace(build->arena, build->options.depfile, (Bytes){text.data, text.size},
                        0666) ||
           diagnostics_error(build->diagnostics, "%s: cannot write it: %s; name another --depfile",
                             build->options.depfile, strerror(errno));
}
