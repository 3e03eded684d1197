/* The small functions between Java and foreign code, in both directions. */
#ifndef AOTC_LLVM_BRIDGES_H
#define AOTC_LLVM_BRIDGES_H

#include "llvm/unit.h"

/* For a body with BINDING_POINTER or BINDING_ADDRESS. The function is private to the unit. */
LLVMValueRef bridge_define(Unit *unit, const MethodBody *body, LLVMTypeRef type);
/* Defines the method's `bridge_symbol`. */
void bridge_define_entry(Unit *unit, const HostedMethod *method);

#endif
