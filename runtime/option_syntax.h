/* The grammar of the run-time options. An image reads them with it, and aotc checks with it those
 * that it builds in, so the two cannot disagree. */
#ifndef AOTC_RUNTIME_OPTION_SYNTAX_H
#define AOTC_RUNTIME_OPTION_SYNTAX_H

#include <stdbool.h>
#include <stddef.h>

#define OPTION_HEAP_LIMIT_MINIMUM ((size_t)2 << 20)
#define OPTION_HEAP_LIMIT_MAXIMUM ((size_t)32 << 30)
#define OPTION_STACK_SIZE_MAXIMUM ((size_t)1 << 30)

/* Each is zero until an option sets it. */
typedef struct {
    size_t heap_limit, initial_heap_size, stack_size;
    size_t assumed_memory, processors, direct_memory_limit;
    double largest_heap_share, smallest_heap_share; /* of the memory, in percent */
    const char *profile, *missing_file, *samples, *heap_dump_path;
    bool log, stress, verify, checks_jni, logs_interpreter;
    bool exits_without_memory, dumps_without_memory;
    const char *property; /* the "key=value" of the latest option if that is a -D, or else NULL */
} OptionValues;

/* A size too large to count comes out as SIZE_MAX. */
bool option_parse_size(const char *text, size_t *size);
/* The value of a "key=value" or a bare "key", or NULL if it has another key. */
const char *option_value_of(const char *text, const char *key);

/* Whether an image has an option of this name, whatever its value. */
bool option_is_known(const char *option);
/* Returns NULL, or what is wrong with the option. */
const char *option_apply(OptionValues *values, const char *option);

#endif
