/* Annotations in class files (JVMS 4.7.16), read and checked when somebody asks for them. */
#ifndef AOTC_CLASSES_ANNOTATIONS_H
#define AOTC_CLASSES_ANNOTATIONS_H

#include "aotc/plugin.h"
#include "classes/class_file.h"

/* The annotation of the given type, visible or not, among the attributes of `file` or of one of its
 * members. NULL when there is none, or after an error. Only a result takes memory from `arena`. */
const aotc_annotation *annotations_find(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes,
                                        const char *descriptor);
/* Likewise the AnnotationDefault of a method (JVMS 4.7.22). */
const aotc_element *annotations_default(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes);

#endif
