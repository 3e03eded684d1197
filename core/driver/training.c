/* Builds and runs the instrumented image of --train, in a temporary directory. */
#include "driver/training.h"

#include "support/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char *path_of(const Training *training, const char *name) {
    return arena_format(training->arena, "%s/%s", training->directory.path, name);
}

/* Counts depend neither on the target nor on the level, so this build is the quickest that can run
 * here. It writes nothing that the user asked for. */
static void instrument(const Training *training, Options *options) {
    if (options->target != target_host()) options->sysroot = NULL;
    options->target = target_host();
    options->is_instrumented = true;
    options->level = '0';
    options->debug_info = options->emit_llvm = false;
    options->cpu = options->source_path = options->depfile = options->dump_glob = NULL;
    options->why = options->reports = (Words){0};
    options->output = path_of(training, "training");
    VECTOR_PUSH(training->arena, options->run_time_options,
                arena_format(training->arena, "-Xprofile:%s", path_of(training, "latest")));
}

bool training_prepare(Training *training, Options *options, Diagnostics *diagnostics) {
    options->trained_profiles = training->profiles;
    if (!training_is_due(training, options)) return true;
    if (!training->directory.path && !scratch_directory_make(training->arena, &training->directory))
        return diagnostics_error(
            diagnostics, "cannot make a temporary directory: %s; check $TMPDIR", strerror(errno));
    instrument(training, options);
    return true;
}

static bool is_orderly(int status) {
    return status == 0 || status == PROCESS_STATUS_AFTER_SIGNAL + SIGINT ||
           status == PROCESS_STATUS_AFTER_SIGNAL + SIGTERM;
}

static bool run_once(Training *training, const char *arguments, Diagnostics *diagnostics) {
    Arena *arena = training->arena;
    Words command = {0};
    VECTOR_PUSH(arena, command, path_of(training, "training"));
    arguments_split(arena, arguments, &command);
    VECTOR_PUSH(arena, command, NULL);
    diagnostics_report(diagnostics, SEVERITY_NOTE, "--train='%s': running the program", arguments);

    /* Ctrl-C is how a server's training ends. */
    int status = process_run((Process){.command = command.items, .takes_interrupt = true});
    if (status < 0)
        return diagnostics_error(diagnostics, "--train: cannot run %s: %s; check $TMPDIR",
                                 command.items[0], strerror(errno));
    if (!is_orderly(status))
        return diagnostics_error(diagnostics,
                                 "--train='%s': the program ended with status %d; check the "
                                 "arguments, or count such a run with --pgo-instrument",
                                 arguments, status);
    const char *profile = path_of(training, arena_format(arena, "%u", training->profiles.count));
    VECTOR_PUSH(arena, training->profiles, profile);
    return rename(path_of(training, "latest"), profile) == 0 ||
           diagnostics_error(
               diagnostics,
               "--train='%s': the run left no profile; take -Xprofile out of $AOTC_OPTS",
               arguments);
}

bool training_run(Training *training, const Options *options, Diagnostics *diagnostics) {
    VECTOR_EACH(arguments, options->trainings)
        if (!run_once(training, arguments, diagnostics)) return false;
    return true;
}
