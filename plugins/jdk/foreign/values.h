/* The values of java.lang.foreign: primitives, and addresses, whose kind is 'L'. */
#ifndef AOTC_JDK_FOREIGN_VALUES_H
#define AOTC_JDK_FOREIGN_VALUES_H

#include "emit.h"

#define FOREIGN "aotc/jdk/foreign/"
#define FOREIGN_SEGMENT "Ljava/lang/foreign/MemorySegment;"

/* Calls a static method of aotc.jdk.foreign.Segments, choosing among overloads by the count. */
aotc_value *foreign_emit_step(aotc_build *build, aotc_graph *graph, const char *name,
                              aotc_value *const *arguments, size_t count);

/* As a long. */
aotc_value *foreign_emit_bits(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind);
/* From an int or a long whose low bits hold it. Only an address needs its layout. */
aotc_value *foreign_emit_value(aotc_build *build, aotc_graph *graph, aotc_value *bits, char kind,
                               aotc_value *layout);

#endif
