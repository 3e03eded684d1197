/* Wildcards in names. No match takes longer than the product of the two lengths. */
#ifndef AOTC_WEAVE_GLOB_H
#define AOTC_WEAVE_GLOB_H

#include <stdbool.h>

/* `*` is any text, and `?` is any one character. */
bool weave_glob(const char *pattern, const char *name);

/* AspectJ's: `*` stays between dots, and `..` is any number of whole parts. A `$` counts as a dot,
 * and so does a `/` in the name. */
bool weave_dotted_glob(const char *pattern, const char *name);

#endif
