/* The DWARF that defines an image's classes, arrays and static fields.
 *
 * It is one object of its own. Other modules only declare a class, by its name, so that they stay
 * small, and stay in the cache when it changes. */
#ifndef AOTC_LLVM_DEBUG_TYPES_H
#define AOTC_LLVM_DEBUG_TYPES_H

#include "llvm/machine.h"

/* Fills the machine's empty module. */
void debug_types_define(const Machine *machine, const Image *image);

#endif
