/* The run-time options: the image's defaults, $AOTC_OPTS, and the variables that `java` reads. */
#ifndef AOTC_RUNTIME_OPTIONS_H
#define AOTC_RUNTIME_OPTIONS_H

#include "runtime/list.h"
#include "runtime/option_syntax.h"

/* The "key=value" of each -D, in order. */
typedef LIST_OF(const char *) PropertyList;

/* Both are constant once the process has started. */
extern OptionValues runtime_options;
extern PropertyList runtime_properties;

/* Cuts the next word from `*text` in place, or returns NULL. Quotes, single or double, keep
 * spaces in a word. */
char *runtime_options_next_word(char **text, const char *origin);

/* Fills both, and ends the process on a bad option. `overrides` may be NULL. */
void runtime_options_read(const char *defaults, const char *overrides);

#endif
