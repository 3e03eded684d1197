/* Reads the run-time options. */
#include "runtime/options.h"

#include "runtime/fatal.h"
#include "runtime/java_options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

OptionValues runtime_options;
PropertyList runtime_properties;

char *runtime_options_next_word(char **text, const char *origin) {
    char *from = *text + strspn(*text, " \t\r\n");
    if (*from == '\0') return NULL;

    char *word = from, *to = from, quote = '\0';
    for (; *from && (quote || !strchr(" \t\r\n", *from)); from++) {
        if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '"' || *from == '\''))
            quote = *from;
        else
            *to++ = *from;
    }
    if (quote) fatal_error("%s: a %c is never closed", origin, quote);
    *text = *from ? from + 1 : from;
    *to = '\0';
    return word;
}

/* The properties point into the copy, so it is never freed. */
static char *lasting_copy(const char *text, const char *origin) {
    static LIST_OF(char *) copies;
    char *copy = strdup(text);
    if (!copy) fatal_error("no memory for %s", origin);
    LIST_PUSH(&copies, copy);
    return copy;
}

static void warn_unmet(const char *option, const char *origin) {
    fatal_warning("%s: %s has no effect on an image%s", origin, option,
                  strncmp(option, "--add-", 6) == 0 || strcmp(option, "-ea") == 0 ||
                          strcmp(option, "--enable-preview") == 0
                      ? "; give it to aotc instead"
                      : "");
}

/* `java` acts on these before the program starts, and an image has settled them earlier still. */
static bool is_unmet_property(const char *property) {
    static const char *const keys[] = {"java.lang.Integer.IntegerCache.high",
                                       "java.security.debug",
                                       "java.security.auth.debug",
                                       "com.sun.management.jmxremote.port",
                                       "jdk.tracePinnedThreads",
                                       "jdk.traceVirtualThreadLocals"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (option_value_of(property, keys[i])) return true;
    return false;
}

static void apply_or_exit(const char *option, const char *origin) {
    const char *problem = option_apply(&runtime_options, option);
    if (problem) fatal_error("%s: %s: %s", origin, option, problem);
    if (!runtime_options.property) return;
    LIST_PUSH(&runtime_properties, runtime_options.property);
    if (is_unmet_property(runtime_options.property)) warn_unmet(option, origin);
}

/* ---- The image's own ---- */

#define EACH_DEFAULT(option, defaults)                                                             \
    for (const char *option = (defaults); *option; option += strlen(option) + 1)

/* The build lists such options as -ea and --add-opens too, but has acted on them itself. */
static bool was_for_build(const char *option) {
    return option[1] != 'X' && option[1] != 'D';
}

static void read_own(const char *defaults, const char *overrides) {
    EACH_DEFAULT(option, defaults)
    if (!was_for_build(option)) apply_or_exit(option, "built-in options");
    char *rest = overrides ? lasting_copy(overrides, "AOTC_OPTS") : NULL;
    for (const char *option; rest && (option = runtime_options_next_word(&rest, "AOTC_OPTS"));)
        apply_or_exit(option, "AOTC_OPTS");
}

/* ---- Those that are meant for `java` ---- */

static bool is_built_in(const char *defaults, const char *wanted) {
    EACH_DEFAULT(option, defaults)
    if (strcmp(option, wanted) == 0) return true;
    return false;
}

static bool is_met_by_build(const char *defaults, const char *option) {
    bool has_assertions = is_built_in(defaults, "-ea");
    if (strcmp(option, "-enableassertions") == 0) return has_assertions;
    if (strncmp(option, "-da", 3) == 0 || strncmp(option, "-disableassertions", 18) == 0)
        return !has_assertions;
    return is_built_in(defaults, option);
}

static void apply_java_option(const char *option, const char *origin, const char *defaults) {
    if (java_options_is_vast_heap(option))
        runtime_options.heap_limit = OPTION_HEAP_LIMIT_MAXIMUM;
    else if (option_is_known(option))
        apply_or_exit(option, origin);
    else if (!java_options_is_tuning(option) && !is_met_by_build(defaults, option))
        warn_unmet(option, origin);
}

static void read_java_variable(const char *name, const char *defaults) {
    const char *text = secure_getenv(name);
    char *rest = text ? lasting_copy(text, name) : NULL;
    for (char *option; rest && (option = runtime_options_next_word(&rest, name));) {
        const char *value =
            java_options_may_be_split(option) ? runtime_options_next_word(&rest, name) : NULL;
        if (value) {
            char *end = option + strlen(option);
            memmove(end + 1, value, strlen(value) + 1);
            *end = '=';
        }
        apply_java_option(option, name, defaults);
    }
}

/* Programs that read another's output expect these lines. */
static void announce(const char *prefix, const char *name) {
    const char *text = secure_getenv(name);
    if (text) dprintf(STDERR_FILENO, "%sPicked up %s: %s\n", prefix, name, text);
}

/* The image's own options count as java's command line does. */
void runtime_options_read(const char *defaults, const char *overrides) {
    announce("NOTE: ", "JDK_JAVA_OPTIONS");
    announce("", "JAVA_TOOL_OPTIONS");
    announce("", "_JAVA_OPTIONS");
    read_java_variable("JAVA_TOOL_OPTIONS", defaults);
    read_java_variable("JDK_JAVA_OPTIONS", defaults);
    read_own(defaults, overrides);
    read_java_variable("_JAVA_OPTIONS", defaults);
    size_t limit = runtime_options.heap_limit;
    if (limit && MIN(runtime_options.initial_heap_size, OPTION_HEAP_LIMIT_MAXIMUM) > limit)
        fatal_error("Initial heap size set to a larger value than the maximum heap size");
}
