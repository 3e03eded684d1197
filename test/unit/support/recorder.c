/* Keeps the errors that a test provokes, and its files. */
#include "test/unit/support/recorder.h"

#include "support/file.h"
#include "support/glob.h"
#include "support/text.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void record(void *context, Severity severity, const char *message) {
    Recorder *recorder = context;
    if (severity != SEVERITY_ERROR) return;
    recorder->error_count++;
    recorder->last_error = arena_format(recorder->arena, "%s", message);
}

Recorder *recorder_new(void) {
    Arena *arena = arena_new();
    Recorder *recorder = ARENA_NEW(arena, Recorder);
    *recorder = (Recorder){arena, diagnostics_new(record, recorder), 0, "",
                           file_make_temporary_directory(arena)};
    if (!recorder->directory) diagnostics_internal_error("no temporary directory");
    return recorder;
}

void recorder_free(Recorder *recorder) {
    file_remove_tree(recorder->directory);
    diagnostics_free(recorder->diagnostics);
    arena_free(recorder->arena);
}

const char *recorder_path(Recorder *recorder, const char *name) {
    const char *path = arena_format(recorder->arena, "%s/%s", recorder->directory, name);
    for (const char *slash = path + strlen(recorder->directory); (slash = strchr(slash + 1, '/'));)
        mkdir(arena_substring(recorder->arena, path, (size_t)(slash - path)), S_IRWXU);
    return path;
}

const char *recorder_write(Recorder *recorder, const char *name, const char *text) {
    const char *path = recorder_path(recorder, name);
    if (!file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}))
        diagnostics_internal_error("cannot write %s", path);
    return path;
}

bool recorder_matches(const char *text, const char *glob) {
    if (text && glob_matches(AOTC_GLOB_PLAIN, glob, text)) return true;
    fprintf(stderr, "expected: %s\n     got: %s\n", glob, text ? text : "NULL");
    return false;
}
