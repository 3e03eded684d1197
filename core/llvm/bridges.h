/* The small functions through which Java calls C by its address, or takes such an address. */
#ifndef AOTC_LLVM_BRIDGES_H
#define AOTC_LLVM_BRIDGES_H

#include "llvm/unit.h"

/* For a body with BINDING_POINTER or BINDING_ADDRESS. The function is private to the unit. */
LLVMValueRef bridge_define(Unit *unit, const MethodBody *body, LLVMTypeRef type);

#endif
