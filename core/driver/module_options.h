/* Applies --module-path, -m, --add-modules and the options that break encapsulation. */
#ifndef AOTC_DRIVER_MODULE_OPTIONS_H
#define AOTC_DRIVER_MODULE_OPTIONS_H

#include "driver/build.h"

/* Once the JDK is open, and before the class path is added. False after an error. */
bool module_options_apply(Build *build);
/* As --add-exports or --add-opens, for MODULE/PACKAGE. False if no resolved module has that. */
bool module_options_grant(Build *build, const char *place, const char *grantee, bool is_open);

#endif
