/* Parses the run-time options. */
#include "runtime/options.h"

#include "runtime/fatal.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define HEAP_LIMIT_MINIMUM ((size_t)2 << 20)
#define HEAP_LIMIT_MAXIMUM ((size_t)32 << 30)
#define STACK_SIZE_MAXIMUM ((size_t)1 << 30)

RuntimeOptions runtime_options;

/* A size too large to count comes out as SIZE_MAX. */
static bool parse_size(const char *text, size_t *size) {
    static const char units[] = "kmgt";
    if (!isdigit((unsigned char)*text)) return false;
    char *end;
    size_t number = strtoull(text, &end, 10);
    unsigned shift = 0;
    if (*end) {
        const char *unit = strchr(units, tolower((unsigned char)*end));
        if (!unit || end[1]) return false;
        shift = 10 * (unsigned)(unit - units + 1);
    }
    *size = number > SIZE_MAX >> shift ? SIZE_MAX : number << shift;
    return true;
}

static const char *set_heap_limit(RuntimeOptions *options, const char *text) {
    if (!parse_size(text, &options->heap_limit)) return "expected a size, as in -Xmx512m";
    if (options->heap_limit < HEAP_LIMIT_MINIMUM) return "the heap needs at least 2m";
    if (options->heap_limit > HEAP_LIMIT_MAXIMUM) return "the heap can be at most 32g";
    return NULL;
}

static const char *set_stack_size(RuntimeOptions *options, const char *text) {
    if (!parse_size(text, &options->stack_size)) return "expected a size, as in -Xss8m";
    if (options->stack_size > STACK_SIZE_MAXIMUM) return "a stack can be at most 1g";
    return NULL;
}

static const char *add_property(RuntimeOptions *options, const char *text) {
    if (*text == '\0' || *text == '=') return "expected -Dkey=value";
    LIST_PUSH(&options->properties, text);
    return NULL;
}

static const char *set_flag(bool *flag) {
    *flag = true;
    return NULL;
}

const char *runtime_options_apply(RuntimeOptions *options, const char *option) {
    if (strncmp(option, "-Xmx", 4) == 0) return set_heap_limit(options, option + 4);
    if (strncmp(option, "-Xss", 4) == 0) return set_stack_size(options, option + 4);
    if (strncmp(option, "-D", 2) == 0) return add_property(options, option + 2);
    if (strcmp(option, "-Xgc:log") == 0) return set_flag(&options->log);
    if (strcmp(option, "-Xgc:stress") == 0) return set_flag(&options->stress);
    if (strcmp(option, "-Xgc:verify") == 0) return set_flag(&options->verify);
    return "unknown option; use -Xmx, -Xss, -Dkey=value, -Xgc:log, -Xgc:stress or -Xgc:verify";
}

char *runtime_options_next_word(char **text) {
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
    if (quote) fatal_error("AOTC_OPTS: a %c is never closed", quote);
    *text = *from ? from + 1 : from;
    *to = '\0';
    return word;
}

static void apply_or_exit(const char *option, const char *origin) {
    const char *problem = runtime_options_apply(&runtime_options, option);
    if (problem) fatal_error("%s: %s: %s", origin, option, problem);
}

void runtime_options_read(const char *defaults, const char *overrides) {
    for (const char *option = defaults; *option; option += strlen(option) + 1)
        apply_or_exit(option, "built-in options");
    if (!overrides) return;

    /* The properties point into this copy, so it is never freed. */
    static char *words;
    if (!(words = strdup(overrides))) fatal_error("no memory for AOTC_OPTS");
    char *rest = words;
    for (const char *option; (option = runtime_options_next_word(&rest));)
        apply_or_exit(option, "AOTC_OPTS");
}
