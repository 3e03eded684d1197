/* The mock image's frame table, in which no address belongs to Java code. */
#include "runtime/frame_table.h"

const FrameTable aotc_frame_table = {0};
