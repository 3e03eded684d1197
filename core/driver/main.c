/* The command: parses its options, loads the plugins, and then answers a question or builds. */
#include "config.h"
#include "driver/build.h"
#include "driver/native_image.h"
#include "driver/training.h"
#include "support/file.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

typedef enum { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } Status;

/* Built or installed, aotc's files are in the folder "aotc" beside this library. */
static Installation find_installation(Arena *arena) {
    Dl_info library;
    if (!dladdr((const void *)find_installation, &library))
        diagnostics_internal_error("libaotc cannot find its own file");
    const char *directory =
        arena_format(arena, "%s/" PACKAGE_NAME, file_directory_name(arena, library.dli_fname));
    char real[PATH_MAX];
    if (realpath(directory, real)) directory = arena_format(arena, "%s", real);
    return (Installation){library.dli_fname, directory,
                          arena_format(arena, "%s/plugins", directory),
                          arena_format(arena, "%s/aotc-api.jar", directory),
                          arena_format(arena, "%s/library.profile", directory)};
}

static Status answer(const Build *build, const char *text) {
    if (fputs(text, stdout) != EOF && fflush(stdout) == 0) return STATUS_SUCCESS;
    diagnostics_error(build->diagnostics, "standard output: %s", strerror(errno));
    return STATUS_FAILURE;
}

static Status load_plugins(Build *build) {
    build->plugins = plugins_new(build->arena, build->diagnostics,
                                 build->installation.plugin_directory, getenv("AOTC_PLUGIN_PATH"));
    VECTOR_EACH(plugin, build->options.plugins)
        if (!plugins_load(build->plugins, plugin)) return STATUS_FAILURE;
    VECTOR_EACH(argument, build->options.plugin_arguments)
        if (!plugins_take_option(build->plugins, argument, options_nearest(build->arena, argument),
                                 native_image_advice(build->arena, argument)))
            return STATUS_USAGE;
    return STATUS_SUCCESS;
}

/* What the attempts at a build have found that it needs. Each is empty until then. */
typedef struct {
    char jdk_home[PATH_MAX], opening[PATH_MAX];
    Training training;
    ImageCache image_cache;
    bool has_news; /* the last has found one of these, so another follows */
} Needs;

static bool build_or_train(Build *build, Needs *needs) {
    if (!training_prepare(&needs->training, &build->options, build->diagnostics) ||
        !build_run(build))
        return false;
    if (!training_is_due(&needs->training, &build->options)) return true;
    return needs->has_news = training_run(&needs->training, &build->options, build->diagnostics);
}

static Status run_with_plugins(Build *build, Needs *needs) {
    Status status = load_plugins(build);
    if (status != STATUS_SUCCESS) return status;
    Buffer text = {.arena = build->arena};
    if (build->options.help) {
        options_describe(&text);
        plugins_list_options(build->plugins, &text);
    } else if (build->options.list_plugins) {
        plugins_list(build->plugins, &text);
    } else {
        return build_or_train(build, needs) ? STATUS_SUCCESS : STATUS_FAILURE;
    }
    return answer(build, buffer_text(&text));
}

static Status run(Build *build, Words words, Needs *needs) {
    const Options *options = &build->options;
    if (!options_parse(build->arena, build->diagnostics, words, &build->options))
        return STATUS_USAGE;
    if (options->verbose) progress_set_threshold(build->progress, SEVERITY_DETAIL);
    if (options->quiet) progress_set_threshold(build->progress, SEVERITY_WARNING);
    if (options->version) return answer(build, PACKAGE_STRING "\n");
    if (options->print_api_jar)
        return answer(build, arena_format(build->arena, "%s\n", build->installation.api_jar));
    return run_with_plugins(build, needs);
}

static void note_need(Needs *needs, char need[PATH_MAX], const char *found) {
    if (found) snprintf(need, PATH_MAX, "%s", found);
    needs->has_news |= found != NULL;
}

static Status attempt(int argc, char **argv, Progress *progress, Needs *needs) {
    Arena *arena = arena_new();
    Build build = {.arena = arena,
                   .progress = progress,
                   .installation = find_installation(arena),
                   .image_cache = &needs->image_cache,
                   .jdk_home = *needs->jdk_home ? needs->jdk_home : NULL,
                   .opening = *needs->opening ? needs->opening : NULL};
    build.diagnostics = diagnostics_new(progress_show_message, build.progress);
    Words words = {0};
    for (int i = 1; i < argc; i++)
        VECTOR_PUSH(arena, words, argv[i]);

    needs->has_news = false;
    Status status = run(&build, words, needs);
    const char *opening = build.plugins ? plugins_opening(build.plugins) : NULL;
    build_release(&build);
    if (status == STATUS_SUCCESS && diagnostics_failed(build.diagnostics)) status = STATUS_FAILURE;
    note_need(needs, needs->jdk_home, build.next_jdk);
    note_need(needs, needs->opening, opening);
    diagnostics_free(build.diagnostics);
    arena_free(arena);
    return status;
}

int aotc_main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* so that a write past `ulimit -f` fails as on a full disk */
    Arena *arena = arena_new();
    Progress *progress = progress_new(arena, stderr);
    Needs needs = {.training.arena = arena, .image_cache = image_cache_start(arena)};
    Status status;
    do
        status = attempt(argc, argv, progress, &needs);
    while (needs.has_news);
    scratch_directory_remove(&needs.training.directory);
    arena_free(arena);
    return (int)status;
}
