/* Writes the heap in HotSpot's HPROF format, which VisualVM and Eclipse MAT read. */
#ifndef AOTC_RUNTIME_HEAP_HPROF_H
#define AOTC_RUNTIME_HEAP_HPROF_H

#include "runtime/output.h"

/* Where walk_heap may run. The file must be able to seek. */
void hprof_write(Output *out);

#endif
