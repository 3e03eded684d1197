/* The run-time options: the image's defaults, overridden by $AOTC_OPTS. */
#ifndef AOTC_RUNTIME_OPTIONS_H
#define AOTC_RUNTIME_OPTIONS_H

#include "runtime/list.h"

#include <stdbool.h>

typedef struct {
    size_t heap_limit; /* -Xmx, or 0 */
    size_t stack_size; /* -Xss, or 0 */
    bool log, stress, verify;
    LIST_OF(const char *) properties; /* "key=value", pointing into the options' own text */
} RuntimeOptions;

/* The options of this process. Constant once it has started. */
extern RuntimeOptions runtime_options;

/* Returns NULL, or what is wrong with the option. */
const char *runtime_options_apply(RuntimeOptions *options, const char *option);

/* Cuts the next word from `*text` in place, or returns NULL. Quotes, single or double, keep
 * spaces in a word. */
char *runtime_options_next_word(char **text);

/* Fills `runtime_options`, and ends the process on a bad one. `overrides` may be NULL. */
void runtime_options_read(const char *defaults, const char *overrides);

#endif
