/* Finds plugins, opens them and checks their descriptors. */
#include "api/state.h"
#include "support/file.h"
#include "support/text.h"

#include <dirent.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char library_suffix[] = ".so";

PluginHost *plugins_new(Arena *arena, Diagnostics *diagnostics, const char *plugin_directory,
                        const char *search_path) {
    PluginHost *host = ARENA_NEW(arena, PluginHost);
    *host = (PluginHost){.arena = arena,
                         .diagnostics = diagnostics,
                         .symbols = symbol_table_new(arena),
                         .phase = PHASE_LOADING};
    VECTOR_PUSH(arena, host->directories, api_copy_text(host, plugin_directory));

    /* A relative entry, the empty one included, would run code from wherever the user stands. */
    char *rest = arena_format(arena, "%s", search_path ? search_path : "");
    for (const char *directory; (directory = strsep(&rest, ":"));)
        if (directory[0] == '/') VECTOR_PUSH(arena, host->directories, directory);
    api_watch_for_crashes(host);
    return host;
}

void plugins_free(PluginHost *host) {
    if (!host) return;
    if (host->phase != PHASE_LOADING) {
        host->phase = PHASE_CLEANUP;
        API_FIRE(host, cleanup);
    }
    VECTOR_EACH(build, host->plugins)
        aotc_await_jobs(build);
    while (host->plugins.count)
        dlclose(VECTOR_POP(host->plugins)->library);
    api_stop_watching();
    api_stop_peeking(host);
    arena_free(host->scanned);
}

static int is_library(const struct dirent *file) {
    return text_ends_with(file->d_name, library_suffix);
}

typedef VECTOR(const char *) Paths;

/* All that can be loaded by name. */
static Paths list_libraries(const PluginHost *host) {
    Paths paths = {0};
    VECTOR_EACH(directory, host->directories) {
        struct dirent **files = NULL;
        int count = scandir(directory, &files, is_library, alphasort);
        for (int i = 0; i < count; i++) {
            VECTOR_PUSH(host->arena, paths,
                        arena_format(host->arena, "%s/%s", directory, files[i]->d_name));
            free(files[i]);
        }
        free((void *)files);
    }
    return paths;
}

static const char *advice_for_absent(const PluginHost *host, const char *name, const char *suffix) {
    Nearest nearest = {.arena = host->arena, .typed = name};
    Paths paths = list_libraries(host);
    VECTOR_EACH(path, paths) {
        const char *file = file_base_name(path);
        nearest_offer(&nearest, arena_substring(host->arena, file, strlen(file) - strlen(suffix)));
    }
    return nearest_advice(&nearest, "see --list-plugins, add its directory to $AOTC_PLUGIN_PATH, "
                                    "or give a path with a /");
}

static const char *find_library(PluginHost *host, const char *name) {
    if (strchr(name, '/')) return name;
    const char *suffix = text_ends_with(name, library_suffix) ? "" : library_suffix;
    Buffer searched = {.arena = host->arena};
    VECTOR_EACH(directory, host->directories) {
        const char *path = arena_format(host->arena, "%s/%s%s", directory, name, suffix);
        if (access(path, F_OK) == 0) return path;
        buffer_format(&searched, "%s%s", directory_index ? ", " : "", directory);
    }
    diagnostics_error(host->diagnostics, "plugin %s: not found in %s; %s", name,
                      buffer_text(&searched), advice_for_absent(host, name, suffix));
    return NULL;
}

/* Why the library is no plugin for this compiler, or NULL. */
static const char *descriptor_fault(PluginHost *host, const aotc_plugin *descriptor) {
    if (!descriptor)
        return "it exports no aotc_plugin_descriptor; define one, as <aotc/plugin.h> describes";
    if (descriptor->api_major != AOTC_API_MAJOR || descriptor->api_minor > AOTC_API_MINOR)
        return arena_format(host->arena,
                            "it needs plugin API %u.%u, and this aotc has %u.%u; compile it "
                            "against this aotc's <aotc/plugin.h>",
                            descriptor->api_major, descriptor->api_minor, AOTC_API_MAJOR,
                            AOTC_API_MINOR);
    if (descriptor->size < offsetof(aotc_plugin, configure) ||
        descriptor->size > sizeof(aotc_plugin))
        return "its descriptor has the wrong size; start it with AOTC_PLUGIN_HEADER";
    if (!descriptor->name) return "its descriptor has no name; give it one";
    return NULL;
}

/* NULL, with the reason in `fault`, when the file is no plugin. */
static aotc_build *open_library(PluginHost *host, const char *path, const char **fault) {
    aotc_build *build = ARENA_NEW(host->arena, aotc_build);
    build->host = host;
    build->path = path;
    build->directory = file_directory_name(host->arena, path);
    API_ENTER(build, "a constructor", build->library = dlopen(build->path, RTLD_NOW | RTLD_LOCAL));
    if (!build->library) {
        *fault = arena_format(
            host->arena, "it cannot be loaded (%s); check the path, or build it again", dlerror());
        return NULL;
    }
    const aotc_plugin *descriptor = dlsym(build->library, "aotc_plugin_descriptor");
    *fault = descriptor_fault(host, descriptor);
    if (*fault) {
        dlclose(build->library);
        return NULL;
    }
    memcpy(&build->plugin, descriptor, descriptor->size);
    return build;
}

static aotc_build *loaded_namesake(const PluginHost *host, const aotc_build *build) {
    VECTOR_EACH(loaded, host->plugins)
        if (strcmp(loaded->plugin.name, build->plugin.name) == 0) return loaded;
    return NULL;
}

static aotc_build *load_plugin(PluginHost *host, const char *path) {
    const char *fault = NULL;
    aotc_build *build = open_library(host, path, &fault);
    if (!build) {
        diagnostics_error(host->diagnostics, "plugin %s: %s", path, fault);
        return NULL;
    }
    aotc_build *namesake = loaded_namesake(host, build);
    if (!namesake) {
        build->state = arena_allocate(host->arena, build->plugin.state_size);
        VECTOR_PUSH(host->arena, host->plugins, build);
        return build;
    }
    bool is_same = namesake->library == build->library;
    dlclose(build->library);
    if (is_same) return namesake;
    diagnostics_error(host->diagnostics,
                      "plugin %s: one named %s is loaded already, from %s; drop that with "
                      "--no-plugin=%s",
                      path, namesake->plugin.name, namesake->path, namesake->plugin.name);
    return NULL;
}

bool plugins_load(PluginHost *host, const char *specification) {
    char *rest = arena_format(host->arena, "%s", specification);
    const char *path = find_library(host, strsep(&rest, ","));
    aotc_build *build = path ? load_plugin(host, path) : NULL;
    if (!build) return false;
    for (const char *option; (option = strsep(&rest, ","));)
        if (!api_add_option(build, option)) return false;
    return true;
}

uint32_t plugins_count(const PluginHost *host) {
    return host->plugins.count;
}

static void describe_plugin(const aotc_build *build, const char *status, Buffer *out) {
    const aotc_plugin *plugin = &build->plugin;
    buffer_format(out, "%-12s %s%s\n", plugin->name, plugin->summary ? plugin->summary : "",
                  status);
    api_describe_options(plugin, false, out);
}

static void describe_library(PluginHost *host, const char *path, Buffer *out) {
    const char *fault = NULL;
    aotc_build *build = open_library(host, path, &fault);
    if (!build) {
        diagnostics_report(host->diagnostics, SEVERITY_WARNING, "plugin %s: %s", path, fault);
        return;
    }
    if (!loaded_namesake(host, build)) describe_plugin(build, "", out);
    dlclose(build->library);
}

void plugins_list(PluginHost *host, Buffer *out) {
    VECTOR_EACH(build, host->plugins)
        describe_plugin(build, " (loaded)", out);
    Paths paths = list_libraries(host);
    VECTOR_EACH(path, paths)
        describe_library(host, path, out);
}

bool aotc_plugin_is_loaded(aotc_build *build, const char *name) {
    if (!ADMIT(build, ALWAYS, name)) return false;
    VECTOR_EACH(loaded, build->host->plugins)
        if (strcmp(loaded->plugin.name, name) == 0) return true;
    return false;
}
