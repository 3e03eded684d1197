/* Writes the tables of runtime/member_table.h, for an open image. */
#ifndef AOTC_IMAGE_MEMBER_TABLE_H
#define AOTC_IMAGE_MEMBER_TABLE_H

#include "image/image.h"

/* `static_offsets` are by hosted id. Returns, by hosted id, the indexes of the methods that code
 * dispatches on or interprets. */
const uint32_t *member_table_write(Image *image, const Program *program,
                                   const AnalysisUniverse *analysis,
                                   const uint32_t *static_offsets);

#endif
