/* What the first stage makes of the options. Whatever returns false has said why. */
#ifndef AOTC_DRIVER_SETTINGS_H
#define AOTC_DRIVER_SETTINGS_H

#include "driver/build.h"

/* Refuses a machine that is no target, and a --cpu that the target does not have. */
bool settings_check_target(const Build *build);
/* Finds the directories of --source-path, and reads the profiles of --pgo. */
bool settings_read_paths(Build *build);
/* The run-time options, and those options of `java` that the build has acted on. */
Words settings_built_in_options(const Build *build);
/* Gives plugins what aotc_setting returns, once the main class and the output are known. */
void settings_publish(const Build *build);

#endif
