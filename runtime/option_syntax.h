/* The grammar of the run-time options. An image reads them with it, and aotc checks with it those
 * that it builds in, so the two cannot disagree. */
#ifndef AOTC_RUNTIME_OPTION_SYNTAX_H
#define AOTC_RUNTIME_OPTION_SYNTAX_H

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define OPTION_HEAP_LIMIT_MINIMUM ((size_t)2 << 20)
#define OPTION_HEAP_LIMIT_MAXIMUM ((size_t)32 << 30)
#define OPTION_STACK_SIZE_MAXIMUM ((size_t)1 << 30)

typedef struct {
    size_t heap_limit;        /* -Xmx, or 0 */
    size_t stack_size;        /* -Xss, or 0 */
    const char *profile;      /* the file of -Xprofile, or NULL */
    const char *missing_file; /* of -Xmissing, or NULL */
    bool log, stress, verify, checks_jni, logs_interpreter;
    /* What only HotSpot's options set: see java_options.c. Each is 0 until then. */
    size_t assumed_memory, processors, direct_memory_limit;
    double largest_heap_share, smallest_heap_share; /* of the memory, in percent */
    bool exits_without_memory;
    const char *property; /* the "key=value" of the latest option if that is a -D, or else NULL */
} OptionValues;

/* A size too large to count comes out as SIZE_MAX. */
static inline bool option_parse_size(const char *text, size_t *size) {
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

static inline const char *option_set_heap_limit(OptionValues *values, const char *text) {
    if (!option_parse_size(text, &values->heap_limit)) return "expected a size, as in -Xmx512m";
    if (values->heap_limit < OPTION_HEAP_LIMIT_MINIMUM) return "the heap needs at least 2m";
    if (values->heap_limit > OPTION_HEAP_LIMIT_MAXIMUM) return "the heap can be at most 32g";
    return NULL;
}

static inline const char *option_set_stack_size(OptionValues *values, const char *text) {
    if (!option_parse_size(text, &values->stack_size)) return "expected a size, as in -Xss8m";
    if (values->stack_size > OPTION_STACK_SIZE_MAXIMUM) return "a stack can be at most 1g";
    return NULL;
}

/* The value of a "key=value" or a bare "key", or NULL if it has another key. */
static inline const char *option_value_of(const char *text, const char *key) {
    size_t length = strlen(key);
    if (strncmp(text, key, length) != 0 || (text[length] && text[length] != '=')) return NULL;
    return text + length + (text[length] == '=');
}

/* Some properties make `java` itself guard or load the program, which must not run without that. */
static inline const char *option_set_property(OptionValues *values, const char *text) {
    if (*text == '\0' || *text == '=') return "expected -Dkey=value";
    const char *manager = option_value_of(text, "java.security.manager");
    if (manager && strcmp(manager, "allow") != 0 && strcmp(manager, "disallow") != 0)
        return "an image has no security manager, so the program would run with no sandbox";
    if (option_value_of(text, "java.system.class.loader"))
        return "an image cannot replace its system class loader";
    values->property = text;
    return NULL;
}

static inline const char *option_set_file(const char **file, const char *text) {
    *file = text;
    return *text ? NULL : "expected the name of a file after the colon";
}

static inline const char *option_set_flag(bool *flag) {
    *flag = true;
    return NULL;
}

/* Returns NULL, or what is wrong with the option. */
static inline const char *option_apply(OptionValues *values, const char *option) {
    values->property = NULL;
    if (strncmp(option, "-Xmx", 4) == 0) return option_set_heap_limit(values, option + 4);
    if (strncmp(option, "-Xss", 4) == 0) return option_set_stack_size(values, option + 4);
    if (strncmp(option, "-D", 2) == 0) return option_set_property(values, option + 2);
    if (strncmp(option, "-Xprofile:", 10) == 0)
        return option_set_file(&values->profile, option + 10);
    if (strncmp(option, "-Xmissing:", 10) == 0)
        return option_set_file(&values->missing_file, option + 10);
    if (strcmp(option, "-Xgc:log") == 0) return option_set_flag(&values->log);
    if (strcmp(option, "-Xgc:stress") == 0) return option_set_flag(&values->stress);
    if (strcmp(option, "-Xgc:verify") == 0) return option_set_flag(&values->verify);
    if (strcmp(option, "-Xcheck:jni") == 0) return option_set_flag(&values->checks_jni);
    if (strcmp(option, "-Xinterpreter:log") == 0) return option_set_flag(&values->logs_interpreter);
    return "unknown option; use -Xmx, -Xss, -Dkey=value, -Xcheck:jni, -Xinterpreter:log, "
           "-Xmissing:FILE, "
           "-Xprofile:FILE, -Xgc:log, -Xgc:stress or -Xgc:verify";
}

#endif
