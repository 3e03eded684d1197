/* Loads plugins, and stands between them and the stages of a build.
 *
 * The driver goes through this file from top to bottom. Whatever returns false has reported why. */
#ifndef AOTC_API_PLUGINS_H
#define AOTC_API_PLUGINS_H

#include "hosted/universe.h"
#include "opt/opt.h"
#include "support/nearest.h"

typedef struct PluginHost PluginHost;

/* `search_path` is $AOTC_PLUGIN_PATH, or NULL. It is searched after `plugin_directory`. */
PluginHost *plugins_new(Arena *arena, Diagnostics *diagnostics, const char *plugin_directory,
                        const char *search_path);
/* Runs the cleanup hooks if the plugins were started, and unloads them. Graphs and methods may
 * point into a plugin, so this comes last, but before the arena and the universes are freed. */
void plugins_free(PluginHost *host);

/* ---- The command line ---- */

/* Takes the NAME[,key=value]... of --plugin. Naming a loaded plugin again adds to its options. */
bool plugins_load(PluginHost *host, const char *specification);
uint32_t plugins_count(const PluginHost *host);
/* Gives an argument such as "--preserve=a.*" to the plugin that declares it. False when its value
 * is missing or unwanted, or none does; the error then gives `advice`, or if that is NULL a guess,
 * which starts from the driver's own in `nearest`. */
bool plugins_take_option(PluginHost *host, const char *argument, Nearest nearest,
                         const char *advice);
/* For --list-plugins: all that can be loaded by name, and those loaded, with their options. */
void plugins_list(PluginHost *host, Buffer *out);
/* For --help: a line for each option that stands alone. */
void plugins_list_options(const PluginHost *host, Buffer *out);

/* Sets what aotc_setting answers. The host itself knows "plugin-directory". */
void plugins_set(PluginHost *host, const char *name, const char *value);

typedef struct {
    const char *plugin;
    aotc_remark said; /* it always has a name */
} Remark;

typedef VECTOR(const Remark *) Remarks;

/* Without the first, before the plugins start, there are none. */
void plugins_want_remarks(PluginHost *host);
const Remarks *plugins_remarks(const PluginHost *host);

/* The name of a plugin that does not allow an open image, or NULL. */
const char *plugins_needing_closed_world(const PluginHost *host);
/* Why a plugin has abandoned the build for an open one, or NULL. */
const char *plugins_opening(const PluginHost *host);

/* ---- The stages ---- */

/* Stage 1, before any class is loaded: puts the plugins' hooks into the universe, its parsing, its
 * heap and its loader, and runs `configure` and `setup`. Stage 2 then calls the plugins itself. */
bool plugins_start(PluginHost *host, AnalysisUniverse *universe);

/* Stages 3 and 4 call the plugins through these. */
HostedHooks plugins_hosted_hooks(PluginHost *host);
/* Stage 5: the passes of the plugins, if any has one. Only the main thread may run them. */
OptExtension plugins_passes(PluginHost *host, const HostedUniverse *universe);
/* Stage 6. */
bool plugins_before_compilation(PluginHost *host);
bool plugins_after_compilation(PluginHost *host);
/* Stage 8, around the link. */
bool plugins_before_write(PluginHost *host);
bool plugins_after_write(PluginHost *host);
/* Whether any plugin has a hook that runs once the image is written. */
bool plugins_runs_after_write(const PluginHost *host);

/* The objects and archives that plugins add to the link. Final after plugins_before_write. */
const char *const *plugins_link_inputs(const PluginHost *host, uint32_t *count);
/* Which plugin the linker's complaints are due to, and how; or NULL. */
const char *plugins_explain_link(const PluginHost *host, const char *log);
/* Lists the plugins' own files and those that they have read, and then NULL. */
const char *plugins_file_read(const PluginHost *host, uint32_t index);
/* The same for the files and folders that they have looked for, whether or not those exist. */
const char *plugins_file_sought(const PluginHost *host, uint32_t index);
/* The same for the files that they will write. */
const char *plugins_output(const PluginHost *host, uint32_t index);
/* Tells of a file that the linker has read. */
void plugins_note_linked(PluginHost *host, const char *path);
/* Whether all have set `is_repeatable`. */
bool plugins_are_repeatable(const PluginHost *host);

#endif
