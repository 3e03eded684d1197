/* The build's side of the link. Whatever returns false has said why. */
#ifndef AOTC_DRIVER_LINKING_H
#define AOTC_DRIVER_LINKING_H

#include "driver/build.h"

/* Refuses a target that lacks its runtime or C library, before any work is done. */
bool linking_check_toolchain(const Build *build);
/* Links `objects` into the output, writes any --depfile, and sets `sizes`. */
bool linking_write_image(Build *build);

#endif
