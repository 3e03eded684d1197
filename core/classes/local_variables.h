/* The names that a method's source gave its parameters and locals (JVMS 4.7.13). */
#ifndef AOTC_CLASSES_LOCAL_VARIABLES_H
#define AOTC_CLASSES_LOCAL_VARIABLES_H

#include "classes/class_file.h"

typedef struct {
    Symbol name, descriptor;
    uint32_t slot;
    uint32_t start, end; /* the offsets at which it has a value */
} LocalVariable;

typedef VECTOR(LocalVariable) LocalVariables;

/* The outermost come first. The table is only an aid to debuggers, so what is damaged in it is left
 * out, and there are none when the class was compiled without it. */
LocalVariables local_variables_of(Arena *arena, const Code *code);

#endif
