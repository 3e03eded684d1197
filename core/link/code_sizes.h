/* How much code each function of an object file has. */
#ifndef AOTC_LINK_CODE_SIZES_H
#define AOTC_LINK_CODE_SIZES_H

#include "support/bytes.h"

typedef void CodeSizeVisitor(void *context, const char *symbol, uint64_t size);

/* `object` is one that aotc has compiled. */
void code_sizes_list(Bytes object, CodeSizeVisitor *visit, void *context);

#endif
