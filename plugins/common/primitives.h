/* Java's primitive types, and their boxes in the code that a plugin generates. */
#ifndef AOTC_PLUGINS_PRIMITIVES_H
#define AOTC_PLUGINS_PRIMITIVES_H

#include <aotc/plugin.h>

typedef struct {
    char kind;
    const char *keyword; /* "int" */
    const char *title;   /* "Int", as in the names of Unsafe's methods */
    const char *wrapper; /* "java/lang/Integer" */
} Primitive;

/* NULL for a reference, and for a class that wraps nothing. Void counts as a primitive. */
const Primitive *primitive_of(char kind);
const Primitive *primitive_wrapped_by(const aotc_type *wrapper);

/* These leave a value of any other kind, a reference, as it is. */
aotc_value *primitive_emit_box(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind);
/* The value must be of `holder`, which is Number or, if NULL, the kind's wrapper. */
aotc_value *primitive_emit_unbox(aotc_build *build, aotc_graph *graph, aotc_value *value, char kind,
                                 const char *holder);

#endif
