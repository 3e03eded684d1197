/* Loads plugins, and stands between them and the stages of a build.
 *
 * The driver goes through this file from top to bottom. Whatever returns false has reported why. */
#ifndef AOTC_HOST_HOST_H
#define AOTC_HOST_HOST_H

#include "hosted/universe.h"
#include "support/nearest.h"

typedef struct Host Host;

/* `search_path` is $AOTC_PLUGIN_PATH, or NULL. It is searched after `plugin_directory`. */
Host *host_new(Arena *arena, Diagnostics *diagnostics, const char *plugin_directory,
               const char *search_path);
/* Runs the cleanup hooks if the plugins were started, and unloads them. Graphs and methods may
 * point into a plugin, so this comes last, but before the arena and the universes are freed. */
void host_free(Host *host);

/* ---- The command line ---- */

/* Takes the NAME[,key=value]... of --plugin. Naming a loaded plugin again adds to its options. */
bool host_load(Host *host, const char *specification);
uint32_t host_plugin_count(const Host *host);
/* Gives an argument such as "--preserve=a.*" to the plugin that declares it. False when its value
 * is missing or unwanted, or none does; `nearest` then has the driver's own guess. */
bool host_take_option(Host *host, const char *argument, Nearest nearest);
/* For --list-plugins: all that can be loaded by name, and those loaded, with their options. */
void host_list_plugins(Host *host, Buffer *out);
/* For --help: a line for each option that stands alone. */
void host_list_options(const Host *host, Buffer *out);

/* Sets what aotc_setting answers. The host itself knows "plugin-directory". */
void host_set(Host *host, const char *name, const char *value);

typedef struct {
    const char *plugin;
    aotc_remark said; /* it always has a name */
} Remark;

typedef VECTOR(const Remark *) Remarks;

/* Without the first, before the plugins start, there are none. */
void host_want_remarks(Host *host);
const Remarks *host_remarks(const Host *host);

/* ---- The stages ---- */

/* Stage 1, before any class is loaded: puts the plugins' hooks into the universe, its parsing, its
 * heap and its loader, and runs `configure` and `setup`. Stage 2 then calls the plugins itself. */
bool host_start(Host *host, AnalysisUniverse *universe);

/* Stages 3 and 4 call the plugins through these. */
HostedHooks host_hosted_hooks(Host *host);
/* Stage 6. */
bool host_before_compilation(Host *host);
bool host_after_compilation(Host *host);
/* Stage 8, around the link. */
bool host_before_write(Host *host);
bool host_after_write(Host *host);
/* Whether any plugin has a hook that runs once the image is written. */
bool host_runs_after_write(const Host *host);

/* The objects and archives that plugins add to the link. Final after host_before_write. */
const char *const *host_link_inputs(const Host *host, uint32_t *count);
/* Lists the plugins' own files and those that they have read, and then NULL. */
const char *host_file_read(const Host *host, uint32_t index);

#endif
