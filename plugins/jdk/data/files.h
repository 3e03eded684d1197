/* The files that an image carries in place of the JDK's. */
#ifndef AOTC_JDK_DATA_FILES_H
#define AOTC_JDK_DATA_FILES_H

#include "jdk.h"

/* Makes bytes an item of aotc.jdk.Embedded. */
void files_embed(aotc_build *build, const char *name, aotc_bytes bytes);

/* The settings in one of the JDK's properties files, such as "/conf/net.properties", as far as they
 * may be in an image. */
aotc_bytes settings_filter(aotc_build *build, const char *name, aotc_bytes file);

#endif
