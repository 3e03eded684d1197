/* Matches text against wildcards, in the syntaxes of the plugin API. */
#ifndef AOTC_SUPPORT_GLOB_H
#define AOTC_SUPPORT_GLOB_H

#include "aotc/plugin.h"

bool glob_matches(aotc_glob_syntax syntax, const char *glob, const char *text);

#endif
