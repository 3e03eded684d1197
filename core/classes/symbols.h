/* The names that methods and static fields have in object files. */
#ifndef AOTC_CLASSES_SYMBOLS_H
#define AOTC_CLASSES_SYMBOLS_H

#include "classes/elements.h"

/* Such as "a.B.run(I)V", "a.B.run(I)V#original" and "a.B.count:I". No C name looks like these. */
const char *symbol_of_method(Arena *arena, const JavaMethod *method);
/* The same, from what a class file says. */
const char *symbol_of_names(Arena *arena, const char *owner, const char *name,
                            const char *descriptor);
const char *symbol_of_field(Arena *arena, const JavaField *field);
/* Such as "a.B". It is safe as a file's name, too. */
const char *symbol_of_type(Arena *arena, const JavaType *type);

#endif
