/* Compresses bytes for aotc.jdk.Packed.expand: their size in four bytes, the lowest first, and then
 * a raw stream of RFC 1951. */
#ifndef AOTC_PLUGINS_COMPRESSION_H
#define AOTC_PLUGINS_COMPRESSION_H

#include "aotc/plugin.h"

/* The caller frees the result, which has no data when there is no memory. For any thread. */
aotc_bytes compression_make(aotc_bytes bytes);
/* The result lasts as long as the build. */
aotc_bytes compression_apply(aotc_build *build, aotc_bytes bytes);

#endif
