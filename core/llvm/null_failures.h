/* A failed null check is a bare call. The frame table has its message, which the link finds by the
 * call's column. So the commonest path in Java's code has one instruction, and no data. */
#ifndef AOTC_LLVM_NULL_FAILURES_H
#define AOTC_LLVM_NULL_FAILURES_H

#include "llvm/code.h"

/* For the call of the check in hand; 0 if that has no message. */
uint32_t null_failure_column(const Lowering *code);
/* The function to call, which gives its caller's message to the service. */
LLVMValueRef null_failure_function(const Lowering *code);

#endif
