/* Finds the calls in an image's Java code, and the frames that each of them stands in. */
#ifndef AOTC_LINK_CALL_SITES_H
#define AOTC_LINK_CALL_SITES_H

#include "link/executable.h"
#include "link/frame_table.h"
#include "link/link.h"

/* Adds every return address to the table. False after an error. */
bool call_sites_collect(const LinkRequest *request, const Executable *executable,
                        FrameTableWriter *table);

#endif
