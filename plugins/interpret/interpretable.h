/* Tells the core which methods an open image could leave as bytecode, and which of those it should.
 * These are hooks, for an open image only. */
#ifndef AOTC_INTERPRET_INTERPRETABLE_H
#define AOTC_INTERPRET_INTERPRETABLE_H

#include "aotc/plugin.h"

void interpretable_note_class(aotc_build *build, aotc_type *type);
void interpretable_note_call(aotc_build *build, aotc_graph *graph, const aotc_invocation *call);
void interpretable_after_analysis(aotc_build *build);

#endif
