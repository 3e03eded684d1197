/* The files that a build reads, and the one that it writes. Whatever returns false has said why. */
#ifndef AOTC_DRIVER_INPUTS_H
#define AOTC_DRIVER_INPUTS_H

#include "driver/build.h"

/* Sets `class_path`, after running javac on any sources. */
bool inputs_open_class_path(Build *build);

/* -o, or else a name after the jar or the main class. */
const char *inputs_name_output(const Build *build);
/* Refuses an output that cannot be written, or that would replace an input. */
bool inputs_check_output(const Build *build);
/* A folder for what an option writes beside the image. False after an error. */
bool inputs_make_folder(const Build *build, const char *path);

#endif
