/* Where the program starts. Whatever returns false has reported why. */
#ifndef AOTC_DRIVER_MAIN_CLASS_H
#define AOTC_DRIVER_MAIN_CLASS_H

#include "driver/build.h"

/* Sets `main_class` to a class that is on the class path. Plugins want to know it before anything
 * is loaded, so this loads nothing. */
bool main_class_choose(Build *build);
/* Loads the class, and checks that `java` could start it. */
bool main_class_check(Build *build);

#endif
