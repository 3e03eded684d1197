/* The API's calls for files other than those of the class path. */
#include "api/state.h"
#include "support/file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* ---- Inputs ---- */

bool aotc_file_exists(aotc_build *build, const char *path) {
    PluginHost *host = build->host;
    if (!ADMIT(build, ALWAYS, path)) return false;
    VECTOR_PUSH(host->arena, host->files_sought, api_copy_text(host, path));
    return access(path, R_OK) == 0;
}

aotc_bytes aotc_read_file(aotc_build *build, const char *path) {
    PluginHost *host = build->host;
    Bytes contents;
    if (!ADMIT(build, ALWAYS, path)) return (aotc_bytes){0};
    aotc_file_exists(build, path);
    if (!file_read(host->arena, path, &contents)) return (aotc_bytes){0};
    VECTOR_PUSH(host->arena, host->files_read, api_copy_text(host, path));
    return (aotc_bytes){contents.data, contents.size};
}

const char *plugins_file_read(const PluginHost *host, uint32_t index) {
    if (index < host->plugins.count) return host->plugins.items[index]->path;
    return ITEM_OR_NULL(host->files_read, index - host->plugins.count);
}

const char *plugins_file_sought(const PluginHost *host, uint32_t index) {
    return ITEM_OR_NULL(host->files_sought, index);
}

bool plugins_are_repeatable(const PluginHost *host) {
    VECTOR_EACH(build, host->plugins)
        if (!build->plugin.is_repeatable) return false;
    return true;
}

/* ---- Native libraries ---- */

static void add_library(PluginHost *host, const char *path, Bytes contents, bool is_linked) {
    VECTOR_EACH(known, host->libraries)
        if (strcmp(known->path, path) == 0) return;
    aotc_library library = {api_copy_text(host, path), {contents.data, contents.size}, is_linked};
    VECTOR_PUSH(host->arena, host->libraries, arena_copy(host->arena, &library, sizeof library));
}

void aotc_note_library(aotc_build *build, const char *path, aotc_bytes contents) {
    if (ADMIT(build, BEFORE_LINKING, path && contents.data))
        add_library(build->host, path, (Bytes){contents.data, contents.size}, false);
}

void plugins_note_linked(PluginHost *host, const char *path) {
    add_library(host, path, (Bytes){0}, true);
}

const aotc_library *aotc_library_at(aotc_build *build, size_t index) {
    return ADMIT(build, ALWAYS, true) ? ITEM_OR_NULL(build->host->libraries, index) : NULL;
}

/* ---- Outputs ---- */

void aotc_declare_output(aotc_build *build, const char *path) {
    PluginHost *host = build->host;
    if (!ADMIT(build, PHASE_CONFIGURE | PHASE_SETUP, path)) return;
    VECTOR_EACH(other, host->outputs)
        if (strcmp(other, path) == 0)
            aotc_report(build, AOTC_ERROR, NULL, 0,
                        "%s: another output has this name; name another file", path);
    VECTOR_PUSH(host->arena, host->outputs, api_copy_text(host, path));
}

const char *plugins_output(const PluginHost *host, uint32_t index) {
    return ITEM_OR_NULL(host->outputs, index);
}

bool aotc_write_file(aotc_build *build, const char *path, aotc_bytes contents) {
    if (!ADMIT(build, ALWAYS, path && contents.data)) return false;
    return file_replace(build->host->arena, path, (Bytes){contents.data, contents.size}, 0666) ||
           diagnostics_error(build->host->diagnostics, "%s: cannot write it: %s; name another file",
                             path, strerror(errno));
}
