/* Writes the graphs that --dump-graph selects.
 *
 * A method's steps come one after another, so they are appended to its two files in order. */
#include "driver/graph_dumps.h"

#include "driver/inputs.h"
#include "ir/print.h"
#include "support/glob.h"
#include "support/text.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char *folder_of(const Build *build, Arena *arena) {
    return arena_format(arena, "%s.graphs", build->output);
}

bool graph_dumps_start(const Build *build) {
    if (!build->options.dump_glob) return true;
    const char *path = folder_of(build, build->arena);
    DIR *folder = inputs_make_folder(build, path) ? opendir(path) : NULL;
    for (const struct dirent *file; folder && (file = readdir(folder));)
        if (glob_matches(AOTC_GLOB_PLAIN, "*-????????.txt", file->d_name) ||
            glob_matches(AOTC_GLOB_PLAIN, "*-????????.dot", file->d_name))
            unlink(arena_format(build->arena, "%s/%s", path, file->d_name));
    if (folder) closedir(folder);
    return !diagnostics_failed(build->diagnostics);
}

/* Any name is safe in it, and the hash tells overloads apart. */
static const char *file_stem(Arena *arena, const char *method) {
    char *stem = arena_format(arena, "%.*s", (int)strcspn(method, "("), method);
    for (char *next = stem; *next; next++)
        if (!isalnum((unsigned char)*next) && (*next != '.' || next == stem)) *next = '_';
    return arena_format(arena, "%.200s-%08x", stem, (uint32_t)bytes_hash(method, strlen(method)));
}

static void append(const Build *build, const char *path, const Buffer *text) {
    FILE *file = fopen(path, "ae");
    bool is_written = file && fputs(buffer_text(text), file) != EOF;
    if (file && fclose(file) == 0 && is_written) return;
    diagnostics_error(build->diagnostics, "%s: cannot write it: %s; choose another -o", path,
                      strerror(errno));
}

void graph_dumps_add(void *context, const IrGraph *graph, const char *step) {
    const Build *build = context;
    Arena *arena = graph->arena;
    const char *method = IR_ASK(graph->oracle, name, arena, IR_METHOD, graph->method);
    const char *path =
        arena_format(arena, "%s/%s", folder_of(build, arena), file_stem(arena, method));
    Buffer text = {.arena = arena}, drawing = {.arena = arena};
    ir_print_step(graph, step, &text);
    ir_draw_step(graph, step, &drawing);
    progress_print_harmless(stderr, buffer_text(&text));
    append(build, arena_format(arena, "%s.txt", path), &text);
    append(build, arena_format(arena, "%s.dot", path), &drawing);
}
