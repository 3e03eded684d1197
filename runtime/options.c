/* Reads the run-time options. */
#include "runtime/options.h"

#include "runtime/fatal.h"

OptionValues runtime_options;
PropertyList runtime_properties;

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
    const char *problem = option_apply(&runtime_options, option);
    if (problem) fatal_error("%s: %s: %s", origin, option, problem);
    if (runtime_options.property) LIST_PUSH(&runtime_properties, runtime_options.property);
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
