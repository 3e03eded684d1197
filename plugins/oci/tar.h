/* Makes a tar archive in memory, the same for the same files. Failures are errors of the build. */
#ifndef AOTC_OCI_TAR_H
#define AOTC_OCI_TAR_H

#include "aotc/plugin.h"

typedef struct Tar Tar;

Tar *tar_new(aotc_build *build);
/* Paths are relative. Each call adds the folders above, and passes over a path that is there. */
void tar_add_file(Tar *tar, const char *path, aotc_bytes contents, unsigned mode);
void tar_add_folder(Tar *tar, const char *path, unsigned mode, int owner);
void tar_add_link(Tar *tar, const char *path, const char *target);
aotc_bytes tar_finish(Tar *tar);

#endif
