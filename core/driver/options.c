/* The table of options, from which the command line is parsed and --help is written. */
#include "driver/options.h"

#include "config.h"
#include "driver/native_image.h"
#include "runtime/option_syntax.h"
#include "support/glob.h"
#include "support/text.h"

#include <sched.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { THREAD_LIMIT = 1024, USUAL_CACHE_LIMIT = 1 << 30 };

static const char *const default_plugins[] = {"jdk", "substitute", "reflect", "jni", "interpret"};

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Options *options;
    Words words;
    uint32_t next;
    const char *word; /* the option being taken, as it was written */
    bool is_dropped[COUNT_OF(default_plugins)];
} Parser;

typedef struct Option Option;
typedef bool OptionHandler(Parser *parser, const Option *option, const char *value);

typedef enum {
    FORM_FLAG,
    FORM_VALUE,  /* NAME=VALUE, or NAME and then VALUE */
    FORM_JOINED, /* NAMEVALUE */
} OptionForm;

struct Option {
    const char *name;
    OptionForm form;
    const char *value_name;
    OptionHandler *handle;
    size_t field;        /* of Options, for the handlers that serve many */
    const char *summary; /* NULL keeps it out of --help */
};

static bool refuse(const Parser *parser, const char *reason) {
    return diagnostics_error(parser->diagnostics, "%s: %s", parser->word, reason);
}

/* ---- Handlers ---- */

static void *field_of(const Parser *parser, const Option *option) {
    return (char *)parser->options + option->field;
}

static bool set_flag(Parser *parser, const Option *option, const char *value) {
    (void)value;
    *(bool *)field_of(parser, option) = true;
    return true;
}

static bool set_level(Parser *parser, const Option *option, const char *value) {
    (void)value;
    parser->options->level = option->name[strlen("-O")];
    return true;
}

static bool set_text(Parser *parser, const Option *option, const char *value) {
    *(const char **)field_of(parser, option) = value;
    return true;
}

static bool add_word(Parser *parser, const Option *option, const char *value) {
    VECTOR_PUSH(parser->arena, *(Words *)field_of(parser, option), value);
    return true;
}

static bool drop_plugin(Parser *parser, const Option *option, const char *value) {
    (void)option;
    Nearest nearest = {.arena = parser->arena, .typed = value};
    for (size_t i = 0; i < COUNT_OF(default_plugins); i++) {
        nearest_offer(&nearest, default_plugins[i]);
        const char *file = arena_format(parser->arena, "%s.so", default_plugins[i]);
        if (strcmp(value, default_plugins[i]) == 0 || strcmp(value, file) == 0)
            return parser->is_dropped[i] = true;
    }
    return refuse(parser, arena_format(parser->arena, "no such plugin loads by default; %s",
                                       nearest_advice(&nearest, "see --list-plugins")));
}

static bool set_target(Parser *parser, const Option *option, const char *value) {
    (void)option;
    parser->options->target = target_find(value);
    if (parser->options->target) return true;
    const char *advice = native_image_advice(parser->arena, parser->word);
    if (advice) return refuse(parser, advice);
    Buffer reason = {.arena = parser->arena};
    buffer_format(&reason, "unknown target %s; aotc compiles for", value);
    for (size_t i = 0; target_at(i); i++)
        buffer_format(&reason, "%s %s", i > 0 ? "," : "", target_at(i)->name);
    return refuse(parser, buffer_text(&reason));
}

static bool set_world(Parser *parser, const Option *option, const char *value) {
    (void)option;
    parser->options->world = value;
    return strcmp(value, "closed") == 0 || strcmp(value, "open") == 0 ||
           refuse(parser, "give closed or open");
}

static bool set_thread_count(Parser *parser, const Option *option, const char *value) {
    (void)option;
    char *end = NULL;
    long count = strtol(value, &end, 10);
    if (*end || count < 1 || count > THREAD_LIMIT)
        return refuse(parser, arena_format(parser->arena, "expected from 1 to %d threads, not %s",
                                           THREAD_LIMIT, value));
    parser->options->thread_count = (uint32_t)count;
    return true;
}

static bool add_package(Parser *parser, const Option *option, const char *value) {
    if (!glob_matches(AOTC_GLOB_PLAIN, "?*/?*=?*", value) || strchr(value, ' '))
        return refuse(parser, "expected MODULE/PACKAGE=ALL-UNNAMED, or modules after the =");
    return add_word(parser, option, value);
}

static bool add_read(Parser *parser, const Option *option, const char *value) {
    (void)option;
    VECTOR_PUSH(parser->arena, parser->options->added_reads, value);
    return glob_matches(AOTC_GLOB_PLAIN, "?*=?*", value) || refuse(parser, "expected MODULE=OTHER");
}

static bool add_run_time_option(Parser *parser, const Option *option, const char *value) {
    (void)option, (void)value;
    const char *fault = option_apply(&(OptionValues){0}, parser->word);
    if (fault) return refuse(parser, fault);
    VECTOR_PUSH(parser->arena, parser->options->run_time_options, parser->word);
    return true;
}

static bool add_report(Parser *parser, const Option *option, const char *value) {
    (void)option;
    if (!text_ends_with(value, ".json") && !text_ends_with(value, ".html"))
        return refuse(parser, "expected a name that ends in .json or .html");
    VECTOR_PUSH(parser->arena, parser->options->reports, value);
    return true;
}

static bool set_cache_limit(Parser *parser, const Option *option, const char *value) {
    (void)option;
    return option_parse_size(value, &parser->options->cache_limit) ||
           refuse(parser, "expected a size, as in --cache-size=500m");
}

/* ---- The table ---- */

#define FLAG(field) FORM_FLAG, NULL, set_flag, offsetof(Options, field)
#define LEVEL FORM_FLAG, NULL, set_level, 0
#define TEXT(value, field) FORM_VALUE, value, set_text, offsetof(Options, field)
#define LIST(value, field) FORM_VALUE, value, add_word, offsetof(Options, field)
#define PACKAGES(field) FORM_VALUE, "SPEC", add_package, offsetof(Options, field)
#define CALL(value, handler) FORM_VALUE, value, handler, 0
#define RUN_TIME(value) FORM_JOINED, value, add_run_time_option, 0

/* The first row that matches is taken. A row without a name is a heading. */
// clang-format off
static const Option option_table[] = {
    {.summary = "Input and output"},
    {"-cp",               TEXT("PATH", class_path),     "directories, jars and dir/*, parted by colons"},
    {"-classpath",        TEXT("PATH", class_path),     NULL},
    {"--class-path",      TEXT("PATH", class_path),     NULL},
    {"-jar",              TEXT("FILE", jar),            "take the class path and main class from a jar"},
    {"-o",                TEXT("FILE", output),         "the image; named after the jar or main class"},
    {"--depfile",         TEXT("FILE", depfile),        "write a makefile that lists the image's inputs"},
    {"--jdk",             TEXT("DIR", jdk_home),        "the JDK whose class library goes into the image"},

    {.summary = "Code"},
    {"-O0",               LEVEL,                        "build quickly"},
    {"-O2",               LEVEL,                        "build a fast image (the default)"},
    {"-Os",               LEVEL,                        "build a small image, best with a profile"},
    {"-g",                FLAG(debug_info),             "keep full DWARF; with -O0, for variables too"},
    {"--source-path",     TEXT("PATH", source_path),    "with -g, the directories that hold the sources"},
    {"--target",          CALL("ARCH", set_target),     "the architecture or triple to compile for"},
    {"--cpu",             TEXT("NAME", cpu),            "use this CPU's instructions, not the baseline's"},
    {"--train",           LIST("ARGS", trainings),      "run the program with ARGS, and optimise for that run"},
    {"--pgo-instrument",  FLAG(is_instrumented),        "build an image that writes a profile on exit"},
    {"--pgo",             LIST("FILE", profiles),       "optimise for the runs that this profile counted"},
    {"--sysroot",         TEXT("DIR", sysroot),         "where the target's C library is"},
    {"--world",           CALL("closed|open", set_world), "whether the image interprets what is not compiled"},
    {"--static",          FLAG(is_static),              "link the C library in"},
    {"--shared",          FLAG(is_shared),              "build libNAME.so and libNAME.h, from @CEntryPoint"},
    {"-ea",               FLAG(assertions),             "enable assertions"},
    {"-enableassertions", FLAG(assertions),             NULL},
    {"--enable-preview",  FLAG(enables_preview),        "allow the preview features of the JDK's release"},

    {.summary = "Modules"},
    {"--module-path",     TEXT("PATH", module_path),    "modules and folders of them, parted by colons; also -p"},
    {"-p",                TEXT("PATH", module_path),    NULL},
    {"-m",                TEXT("MODULE[/MAIN]", main_module), "the main module, and its main class"},
    {"--module",          TEXT("MODULE[/MAIN]", main_module), NULL},
    {"--add-modules",     LIST("NAME,...", added_modules), "resolve these too, or ALL-MODULE-PATH"},
    {"--limit-modules",   LIST("NAME,...", module_limits), "leave out all but these and what they require"},
    {"--add-exports",     PACKAGES(added_exports),      "export MODULE/PACKAGE=ALL-UNNAMED, or =MODULE"},
    {"--add-opens",       PACKAGES(added_opens),        "the same, for reflection on private members"},
    {"--add-reads",       CALL("SPEC", add_read),       "let MODULE=OTHER read the other"},

    {.summary = "Defaults for the image, which $AOTC_OPTS overrides"},
    {"-Xms",              RUN_TIME("SIZE"),             "the size that the heap grows to before it is compacted"},
    {"-Xmx",              RUN_TIME("SIZE"),             "the limit of the heap"},
    {"-Xss",              RUN_TIME("SIZE"),             "the size of a thread's stack"},
    {"-Xcheck:",          RUN_TIME("jni"),              "report misuses of JNI"},
    {"-Xgc:",             RUN_TIME("MODE"),             "log, stress or verify the collector"},
    {"-Xprofile:",        RUN_TIME("FILE"),             "where an instrumented image writes its profile"},
    {"-Xmissing:",        RUN_TIME("FILE"),             "add what a run finds left out to this metadata file"},
    {"-Xsample:",         RUN_TIME("FILE"),             "sample the stacks, for a flame graph"},
    {"-XX:",              RUN_TIME("OPTION"),           "as on java, such as +HeapDumpOnOutOfMemoryError"},
    {"-X",                RUN_TIME(""),                 NULL},
    {"-D",                RUN_TIME("KEY=VALUE"),        "a system property"},

    {.summary = "Explanations"},
    {"--why",             LIST("NAME", why),            "print why a class, method or resource is kept"},
    {"--report",          CALL("FILE", add_report),     "say what the image is made of, in .json or .html"},
    {"--dump-graph",      TEXT("GLOB", dump_glob),      "write these methods' graphs after each step"},
    {"--emit-llvm",       FLAG(emit_llvm),              "write the LLVM IR to the folder OUTPUT.llvm"},
    {"--verify-graphs",   FLAG(verify_graphs),          "check every graph after each step"},
    {"--check-bindings",  FLAG(check_bindings),         "check all that plugins assume of the JDK, used or not"},

    {.summary = "The build"},
    {"-j",                CALL("N", set_thread_count),  "use N threads, not one for each core"},
    {"-j",                FORM_JOINED, "N", set_thread_count, 0, NULL},
    {"--no-cache",        FLAG(no_cache),               "neither read nor write the object cache"},
    {"--cache-size",      CALL("SIZE", set_cache_limit), "the most that the object cache may take"},
    {"-v",                FLAG(verbose),                "show details"},
    {"-q",                FLAG(quiet),                  "show only warnings and errors"},
    {"--print-api-jar",   FLAG(print_api_jar),          "print the path of the jar of aotc's annotations"},
    {"--version",         FLAG(version),                "print the version"},
    {"--help",            FLAG(help),                   "print this text"},
    {"-h",                FLAG(help),                   NULL},

    {.summary = "Plugins"},
    {"--plugin",          LIST("NAME", plugins),        "load a plugin; its options follow as ,key=value"},
    {"--no-plugin",       CALL("NAME", drop_plugin),    "do without a plugin that loads by default"},
    {"--list-plugins",    FLAG(list_plugins),           "list the plugins and their options"},
};
// clang-format on

static const char *value_separator(const Option *option) {
    if (option->form != FORM_VALUE) return "";
    return text_starts_with(option->name, "--") ? "=" : " ";
}

static const char *usage_of(Arena *arena, const Option *option) {
    return arena_format(arena, "%s%s%s", option->name, value_separator(option),
                        option->value_name ? option->value_name : "");
}

void options_describe(Buffer *out) {
    buffer_format(out, "Usage: aotc [options] [-cp PATH] [MAIN] [-o FILE]\n"
                       "       aotc [options] -jar APP.jar [-o FILE]\n"
                       "       aotc [options] -p PATH -m MODULE[/MAIN] [-o FILE]\n"
                       "       aotc [options] Main.java... [-o FILE]\n"
                       "Compiles a Java program into a native executable. @FILE holds more "
                       "arguments.\n");
    for (const Option *option = option_table; option < option_table + COUNT_OF(option_table);
         option++) {
        if (!option->name)
            buffer_format(out, "\n%s:\n", option->summary);
        else if (option->summary)
            buffer_format(out, "  %-24s %s\n", usage_of(out->arena, option), option->summary);
    }
}

/* ---- Parsing ---- */

static bool is_spelling_of(const Option *option, const char *word) {
    if (!option->name || !text_starts_with(word, option->name)) return false;
    char after = word[strlen(option->name)];
    return option->form == FORM_JOINED || after == '\0' || after == '=';
}

/* An empty class path is the working directory, and what an unset variable expands to. */
static bool may_be_empty(const Option *option) {
    return option->field == offsetof(Options, class_path) ||
           option->field == offsetof(Options, trainings);
}

static bool take_known(Parser *parser, const Option *option) {
    const char *value = parser->word + strlen(option->name);
    if (option->form == FORM_FLAG && *value) return refuse(parser, "this option takes no value");
    if (option->form != FORM_VALUE) return option->handle(parser, option, value);
    if (*value == '=')
        value++;
    else
        value = parser->next < parser->words.count ? parser->words.items[parser->next++] : NULL;
    if (value && (*value || may_be_empty(option))) return option->handle(parser, option, value);
    return refuse(parser, arena_format(parser->arena, "the value is missing; write %s",
                                       usage_of(parser->arena, option)));
}

Nearest options_nearest(Arena *arena, const char *word) {
    Nearest nearest = {.arena = arena, .typed = arena_substring(arena, word, strcspn(word, "="))};
    for (size_t i = 0; i < COUNT_OF(option_table); i++) {
        const char *name = option_table[i].name;
        if (!name) continue;
        bool lacks_only_dashes =
            !strcmp(name + strspn(name, "-"), nearest.typed + strspn(word, "-"));
        if (lacks_only_dashes) return (Nearest){arena, nearest.typed, name, 0};
        nearest_offer(&nearest, name);
    }
    return nearest;
}

static bool take_option(Parser *parser) {
    const char *advice = native_image_advice(parser->arena, parser->word);
    if (advice && !text_starts_with(parser->word, "--")) return refuse(parser, advice);
    for (size_t i = 0; i < COUNT_OF(option_table); i++)
        if (is_spelling_of(&option_table[i], parser->word))
            return take_known(parser, &option_table[i]);
    if (text_starts_with(parser->word, "-O"))
        return refuse(parser, "the levels are -O0, -O2 and -Os");
    if (!text_starts_with(parser->word, "--")) {
        Nearest nearest = options_nearest(parser->arena, parser->word);
        return refuse(parser, arena_format(parser->arena, "unknown option; %s",
                                           nearest_advice(&nearest, "see --help")));
    }
    VECTOR_PUSH(parser->arena, parser->options->plugin_arguments, parser->word);
    return true;
}

static bool take_operand(Parser *parser) {
    Options *options = parser->options;
    if (text_ends_with(parser->word, ".java")) {
        VECTOR_PUSH(parser->arena, options->sources, parser->word);
        return true;
    }
    if (text_ends_with(parser->word, ".jar"))
        return refuse(parser, "expected the name of a class; put -jar or -cp before a jar");
    if (options->main_class)
        return refuse(parser, arena_format(parser->arena,
                                           "the main class is %s already; give the program's "
                                           "arguments to the image when you run it",
                                           options->main_class));
    options->main_class = parser->word;
    return true;
}

static uint32_t core_count(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (uint32_t)CPU_COUNT(&cores) : 1;
}

static Words plugins_to_load(const Parser *parser) {
    Words plugins = {0};
    for (size_t i = 0; i < COUNT_OF(default_plugins); i++) {
        /* The last needs all the others. */
        bool lacks_others = i + 1 == COUNT_OF(default_plugins) && plugins.count < i;
        if (!parser->is_dropped[i] && !lacks_others)
            VECTOR_PUSH(parser->arena, plugins, default_plugins[i]);
    }
    if (parser->options->is_shared) VECTOR_PUSH(parser->arena, plugins, "export");
    VECTOR_EACH(plugin, parser->options->plugins)
        VECTOR_PUSH(parser->arena, plugins, plugin);
    return plugins;
}

static bool drops_plugins(const Parser *parser) {
    return memchr(parser->is_dropped, true, sizeof parser->is_dropped) != NULL;
}

static const char *library_fault(const Options *options) {
    if (options->is_static) return "a library cannot hold the C library; leave out --static";
    if (options->main_class) return "a library has no main class; leave that out";
    bool has_name = options->output || options->jar || options->sources.count > 0;
    return has_name ? NULL : "name the library, as in -o libNAME.so";
}

static const char *training_fault(const Options *options) {
    if (options->is_shared) return "a library cannot be run; use --pgo-instrument and --pgo";
    if (options_are_quick(options))
        return "-O0 makes no use of a profile; leave one of the two out";
    return options->is_instrumented ? "it instruments by itself; leave out --pgo-instrument" : NULL;
}

bool options_parse(Arena *arena, Diagnostics *diagnostics, Words words, Options *options) {
    Arguments arguments = {0};
    if (!arguments_expand(arena, diagnostics, words, &arguments)) return false;
    *options = (Options){.words = arguments.words,
                         .argument_files = arguments.files,
                         .level = '2',
                         .target = target_host(),
                         .verify_graphs = AOTC_CHECKING,
                         .thread_count = core_count(),
                         .cache_limit = USUAL_CACHE_LIMIT};
    Parser parser = {arena, diagnostics, options, .words = arguments.words};
    while (parser.next < parser.words.count) {
        parser.word = parser.words.items[parser.next++];
        if (!(parser.word[0] == '-' ? take_option(&parser) : take_operand(&parser))) return false;
    }
    options->plugins = plugins_to_load(&parser);
    if (options->world && strcmp(options->world, "open") == 0 && drops_plugins(&parser))
        return diagnostics_error(diagnostics,
                                 "--world=open: an open image needs all the default plugins");
    if (options->is_shared && library_fault(options))
        return diagnostics_error(diagnostics, "--shared: %s", library_fault(options));
    if (options->trainings.count > 0 && training_fault(options))
        return diagnostics_error(diagnostics, "--train: %s", training_fault(options));
    if (options->source_path && !options->debug_info)
        return diagnostics_error(diagnostics, "--source-path: only a debugger uses it; add -g");
    if (options->main_module && (options->jar || options->main_class || options->sources.count > 0))
        return diagnostics_error(diagnostics,
                                 "-m: it names the program, as in -m app/org.example.Main; leave "
                                 "out -jar, sources and any other main class");
    if (options->jar && (options->class_path || options->main_class || options->sources.count > 0))
        return diagnostics_error(diagnostics,
                                 "-jar: the jar's manifest gives the class path and main class; "
                                 "to choose them, write -cp %s MAIN",
                                 options->jar);
    return true;
}
