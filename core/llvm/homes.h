/* Keeps dead references off the stack in code that runs once, and starts long work.
 *
 * The collector takes each word of a frame for a reference, and LLVM leaves a dead one in its spill
 * slot or its saved register. In `consume(new Cursor(new Node()))` that word would keep the whole
 * list that `consume` walks. So outside loops, each reference that lives across a safepoint gets a
 * *home*: a volatile word of the frame, which is read at each use and cleared at the last. LLVM
 * then has nothing to spill. */
#ifndef AOTC_LLVM_HOMES_H
#define AOTC_LLVM_HOMES_H

#include "llvm/code.h"

/* Chooses the values that get homes, if the method is one that should have any. */
void homes_choose(Lowering *code);
/* The node's value, or NULL if it is not in a home. */
LLVMValueRef homes_load(const Lowering *code, const IrNode *node);
/* These come before and after the lowering of each node. */
void homes_before_node(Lowering *code);
void homes_after_node(Lowering *code);

#endif
