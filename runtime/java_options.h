/* The options of `java` that reach an image through JAVA_TOOL_OPTIONS and the like. */
#ifndef AOTC_RUNTIME_JAVA_OPTIONS_H
#define AOTC_RUNTIME_JAVA_OPTIONS_H

#include "runtime/option_syntax.h"

typedef enum {
    JAVA_OPTION_TAKEN,  /* it is honoured, or it only tunes HotSpot */
    JAVA_OPTION_SHARED, /* it is one of the image's own options too */
    JAVA_OPTION_MALFORMED,
    JAVA_OPTION_UNMET, /* it would change what the program does, and cannot be honoured */
} JavaOptionVerdict;

JavaOptionVerdict java_options_apply(OptionValues *values, const char *option);
/* Whether the launcher lets the option's value be the next word. */
bool java_options_may_be_split(const char *option);

#endif
