/* Chooses the methods that list their frames: see FrameListing in runtime/layout.h. */
#ifndef AOTC_IMAGE_FRAME_LISTINGS_H
#define AOTC_IMAGE_FRAME_LISTINGS_H

#include "hosted/program.h"

/* Sets `lists_frame` in the tasks of an optimised program. */
void frame_listings_choose(Program *program);
/* Whether a direct call of the method is handed a listing. */
bool frame_listing_is_read_by(const Program *program, const HostedMethod *method);

#endif
