/* Throws OutOfMemoryError. */
#ifndef AOTC_RUNTIME_HEAP_OUT_OF_MEMORY_H
#define AOTC_RUNTIME_HEAP_OUT_OF_MEMORY_H

#include "runtime/object.h"

/* A root: the first error that was made, which is thrown again when no other can be. */
extern Ref out_of_memory_spare;

_Noreturn void out_of_memory_throw(bool length_past_limit);

#endif
