/* --depfile: a makefile that names every file that went into the image. */
#ifndef AOTC_DRIVER_DEPFILE_H
#define AOTC_DRIVER_DEPFILE_H

#include "driver/build.h"

/* `linked` is what the linker read. False after an error. */
bool depfile_write(const Build *build, const char *const *linked, uint32_t linked_count);

#endif
