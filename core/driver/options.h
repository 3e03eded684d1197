/* What the command line asks for. */
#ifndef AOTC_DRIVER_OPTIONS_H
#define AOTC_DRIVER_OPTIONS_H

#include "driver/arguments.h"
#include "support/bytes.h"
#include "support/nearest.h"
#include "targets/target.h"

/* Text is NULL where an option was not given. */
typedef struct {
    Words words; /* all, with those of @FILEs in their places */
    bool help, version, list_plugins, print_api_jar;

    const char *class_path, *jar, *main_class, *output, *depfile, *jdk_home;
    Words sources;
    Words argument_files;

    Words plugins; /* NAME[,key=value]... in the order of loading, the default ones first */
    Words plugin_arguments; /* options that aotc does not know, and a plugin may */

    const Target *target; /* NULL when none was given and the host is none either */
    const char *cpu, *sysroot, *source_path;
    char level; /* what follows -O */
    bool is_static, is_shared, debug_info;
    bool is_instrumented;
    const char *world; /* "closed", "open", or NULL for the build to choose */
    Words profiles;
    Words trainings;        /* the arguments of each run, as one text */
    Words trained_profiles; /* the temporary files that those runs have left */

    Words run_time_options;
    const char *module_path, *main_module;         /* the second is MODULE or MODULE/CLASS */
    Words added_modules, module_limits;            /* each a list, parted by commas */
    Words added_exports, added_opens, added_reads; /* each has an equals sign, and such a list */
    bool assertions, enables_preview;

    Words why, reports;
    const char *dump_glob;
    bool emit_llvm, verify_graphs, check_bindings;

    uint32_t thread_count;
    size_t cache_limit; /* in bytes */
    bool no_cache, verbose, quiet;
} Options;

static inline bool options_are_quick(const Options *options) {
    return options->level == '0';
}

/* `words` lacks the program's name. False after an error, which is then one of usage. */
bool options_parse(Arena *arena, Diagnostics *diagnostics, Words words, Options *options);
/* The nearest of aotc's own options to an unknown one. */
Nearest options_nearest(Arena *arena, const char *word);
/* The text of --help, up to the options of plugins. */
void options_describe(Buffer *out);

#endif
