/* Annotations in class files (JVMS 4.7.16), read and checked when somebody asks for them. */
#ifndef AOTC_CLASSES_ANNOTATIONS_H
#define AOTC_CLASSES_ANNOTATIONS_H

#include "aotc/plugin.h"
#include "classes/class_file.h"

typedef VECTOR(const aotc_annotation *) Annotations;

/* One of a method's parameters, and how many its descriptor has. */
typedef struct {
    uint32_t index, count;
} AnnotatedParameter;

#define ANNOTATIONS_OF_DECLARATION ((AnnotatedParameter){0})

/* Whether the functions below can find any. */
bool annotations_exist(const Attributes *attributes);
/* From the attributes of `file` or of one of its members: the visible ones, and then the others. A
 * fault is reported, and ends the list. */
Annotations annotations_read(Arena *arena, Diagnostics *diagnostics, const ClassFile *file,
                             const Attributes *attributes, AnnotatedParameter parameter);
/* The AnnotationDefault of a method (JVMS 4.7.22). NULL when there is none, or after an error. */
const aotc_element *annotations_default(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes);

typedef struct {
    aotc_relocator *relocate;
    aotc_build *build;
    void *data;
} Relocation;

/* As aotc_relocate_attribute. The data is NULL for another kind of attribute. */
Bytes annotations_relocate(Arena *arena, const ClassFile *file, const Attribute *attribute,
                           Relocation relocation);

#endif
