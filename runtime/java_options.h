/* The options of `java` that reach an image through JAVA_TOOL_OPTIONS and the like. */
#ifndef AOTC_RUNTIME_JAVA_OPTIONS_H
#define AOTC_RUNTIME_JAVA_OPTIONS_H

#include <stdbool.h>

/* Whether one that an image does not have only tunes HotSpot. Any other would change what the
 * program does. */
bool java_options_is_tuning(const char *option);
/* Whether it asks for a larger heap than an image can have. */
bool java_options_is_vast_heap(const char *option);
/* Whether the launcher lets the option's value be the next word. */
bool java_options_may_be_split(const char *option);

#endif
