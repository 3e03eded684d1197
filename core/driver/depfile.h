/* The files that a build has read, and --depfile, which lists them for make. */
#ifndef AOTC_DRIVER_DEPFILE_H
#define AOTC_DRIVER_DEPFILE_H

#include "driver/build.h"

/* Both are for when the linker has run. The files are sorted, and each is there once. */
Words depfile_inputs(const Build *build);
bool depfile_write(const Build *build);

#endif
