/* One table has the options of an image. Those that HotSpot has too keep its spelling. */
#include "runtime/option_syntax.h"

#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

bool option_parse_size(const char *text, size_t *size) {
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

const char *option_value_of(const char *text, const char *key) {
    size_t length = strlen(key);
    if (strncmp(text, key, length) != 0 || (text[length] && text[length] != '=')) return NULL;
    return text + length + (text[length] == '=');
}

/* ---- Setters. Each returns NULL, or what is wrong with the text. ---- */

typedef const char *Setter(void *field, const char *text);

static const char *turn_on(void *field, const char *text) {
    *(bool *)field = true;
    return *text ? "this option takes no value" : NULL;
}

static const char *turn_off(void *field, const char *text) {
    const char *fault = turn_on(field, text);
    *(bool *)field = false;
    return fault;
}

static const char *set_size(void *field, const char *text) {
    return option_parse_size(text, field) ? NULL : "expected a size, such as 512m";
}

static const char *set_heap_limit(void *field, const char *text) {
    const size_t *limit = field;
    if (!option_parse_size(text, field)) return "expected a size, as in -Xmx512m";
    if (*limit < OPTION_HEAP_LIMIT_MINIMUM) return "the heap needs at least 2m";
    return *limit > OPTION_HEAP_LIMIT_MAXIMUM ? "the heap can be at most 32g" : NULL;
}

static const char *set_stack_size(void *field, const char *text) {
    if (!option_parse_size(text, field)) return "expected a size, as in -Xss8m";
    return *(size_t *)field > OPTION_STACK_SIZE_MAXIMUM ? "a stack can be at most 1g" : NULL;
}

static const char *set_stack_kibibytes(void *field, const char *text) {
    size_t *size = field;
    if (!option_parse_size(text, size)) return "expected a number of KiB";
    *size = MIN(*size, OPTION_STACK_SIZE_MAXIMUM >> 10) << 10;
    return NULL;
}

/* HotSpot's default is -1. */
static const char *set_processors(void *field, const char *text) {
    return set_size(field, strcmp(text, "-1") == 0 ? "0" : text) ? "expected a number" : NULL;
}

static const char *set_percent(void *field, const char *text) {
    char *end;
    double share = *(double *)field = strtod(text, &end);
    return end != text && !*end && share >= 0 && share <= 100 ? NULL : "expected 0 to 100";
}

static const char *set_text(void *field, const char *text) {
    *(const char **)field = text;
    return NULL;
}

static const char *set_file(void *field, const char *text) {
    return *text ? set_text(field, text) : "expected the name of a file after the colon";
}

/* Some properties make `java` itself guard or load the program, which must not run without that. */
static const char *set_property(void *field, const char *text) {
    if (*text == '\0' || *text == '=') return "expected -Dkey=value";
    const char *manager = option_value_of(text, "java.security.manager");
    if (manager && strcmp(manager, "allow") != 0 && strcmp(manager, "disallow") != 0)
        return "an image has no security manager, so the program would run with no sandbox";
    if (option_value_of(text, "java.system.class.loader"))
        return "an image cannot replace its system class loader";
    return set_text(field, text);
}

/* ---- The table ---- */

typedef struct {
    const char *start;
    Setter *set;
    size_t field;
} Row;

#define FIELD(name) offsetof(OptionValues, name)

// clang-format off
static const Row rows[] = {
    {"-D",                              set_property,        FIELD(property)},
    {"-Xms",                            set_size,            FIELD(initial_heap_size)},
    {"-Xmx",                            set_heap_limit,      FIELD(heap_limit)},
    {"-Xss",                            set_stack_size,      FIELD(stack_size)},
    {"-Xcheck:jni",                     turn_on,             FIELD(checks_jni)},
    {"-Xgc:log",                        turn_on,             FIELD(log)},
    {"-Xgc:stress",                     turn_on,             FIELD(stress)},
    {"-Xgc:verify",                     turn_on,             FIELD(verify)},
    {"-Xinterpreter:log",               turn_on,             FIELD(logs_interpreter)},
    {"-Xmissing:",                      set_file,            FIELD(missing_file)},
    {"-Xprofile:",                      set_file,            FIELD(profile)},
    {"-Xsample:",                       set_file,            FIELD(samples)},
    {"-XX:ActiveProcessorCount=",       set_processors,      FIELD(processors)},
    {"-XX:+ExitOnOutOfMemoryError",     turn_on,             FIELD(exits_without_memory)},
    {"-XX:-ExitOnOutOfMemoryError",     turn_off,            FIELD(exits_without_memory)},
    {"-XX:+HeapDumpOnOutOfMemoryError", turn_on,             FIELD(dumps_without_memory)},
    {"-XX:-HeapDumpOnOutOfMemoryError", turn_off,            FIELD(dumps_without_memory)},
    {"-XX:HeapDumpPath=",               set_text,            FIELD(heap_dump_path)},
    {"-XX:InitialHeapSize=",            set_size,            FIELD(initial_heap_size)},
    {"-XX:MaxDirectMemorySize=",        set_size,            FIELD(direct_memory_limit)},
    {"-XX:MaxHeapSize=",                set_heap_limit,      FIELD(heap_limit)},
    {"-XX:MaxRAM=",                     set_size,            FIELD(assumed_memory)},
    {"-XX:MaxRAMPercentage=",           set_percent,         FIELD(largest_heap_share)},
    {"-XX:MinRAMPercentage=",           set_percent,         FIELD(smallest_heap_share)},
    {"-XX:ThreadStackSize=",            set_stack_kibibytes, FIELD(stack_size)},
};
// clang-format on

static const Row *row_of(const char *option) {
    for (const Row *row = rows; row < rows + sizeof rows / sizeof *rows; row++)
        if (strncmp(option, row->start, strlen(row->start)) == 0) return row;
    return NULL;
}

bool option_is_known(const char *option) {
    return row_of(option) != NULL;
}

const char *option_apply(OptionValues *values, const char *option) {
    const Row *row = row_of(option);
    values->property = NULL;
    if (!row)
        return "unknown option; `man aotc` lists those of an image, such as -Xmx and -Dkey=value";
    return row->set((char *)values + row->field, option + strlen(row->start));
}
