/* Which JDK a build reads: that of --jdk, or else the configured one until the program needs
 * another. The build is then abandoned, with `next_jdk` set, and starts again. */
#ifndef AOTC_DRIVER_JDK_CHOICE_H
#define AOTC_DRIVER_JDK_CHOICE_H

#include "driver/build.h"

/* Sets `jdk_home` and `class_path`, which has only the JDK so far. False after an error. */
bool jdk_choice_open(Build *build);
/* Looks for a jar of the class path that is all for a later Java, as javac would fail on that
 * before any class is loaded. False if the build is abandoned. */
bool jdk_choice_look_ahead(Build *build, const char *class_path);

#endif
