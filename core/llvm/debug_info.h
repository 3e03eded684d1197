/* DWARF for methods and lines. It is always emitted, since stack traces are made from it. */
#ifndef AOTC_LLVM_DEBUG_INFO_H
#define AOTC_LLVM_DEBUG_INFO_H

#include "llvm/unit.h"

void debug_info_start(Unit *unit);
void debug_info_finish(Unit *unit);

LLVMMetadataRef debug_info_subprogram(Unit *unit, const HostedMethod *method);
/* `known` has an entry for each of the graph's positions, NULL until it is asked for. */
LLVMMetadataRef debug_info_location(Unit *unit, const IrGraph *graph, LLVMMetadataRef *known,
                                    uint32_t position);

#endif
