/* What a program needs around it in an empty container. */
#ifndef AOTC_OCI_SYSTEM_H
#define AOTC_OCI_SYSTEM_H

#include "tar.h"

#define SYSTEM_USER "65532"
#define SYSTEM_HOME "/home/app"

/* After analysis. */
void system_note_needs(aotc_build *build);
/* The folders that the user may write in. */
void system_add_writable(Tar *layer);
/* After the link. Returns the name of the locale that it has added, or NULL. */
const char *system_add(aotc_build *build, Tar *layer, aotc_bytes image);
/* Adds a file of this machine, or a folder with all that is in it, at that place. */
void system_copy(aotc_build *build, Tar *layer, const char *source, const char *place);

#endif
