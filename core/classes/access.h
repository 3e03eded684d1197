/* Access control (JVMS 5.4.4), and what a class may inherit from (JVMS 5.3.5).
 *
 * The JDK and the plugins are trusted, so only an application's classes can fail these checks. */
#ifndef AOTC_CLASSES_ACCESS_H
#define AOTC_CLASSES_ACCESS_H

#include "classes/loader.h"

/* The same run-time package (JVMS 5.3). Plugins' classes share the JDK's loader. */
bool access_is_same_package(const JavaType *first, const JavaType *second);

/* The class in a file, unless it is trusted. One that stands for another has its privileges. */
const JavaType *access_checked_type(const Loader *loader, const ClassFile *file);

/* Each fills `failure` and returns false where the JVM would throw. */
bool access_check_supertypes(Loader *loader, const JavaType *type, LinkFailure *failure);
bool access_check_class(Loader *loader, const ClassFile *accessor, const JavaType *type,
                        LinkFailure *failure);
/* `named` is the class in the reference, from which the member was found. */
bool access_check_field(Loader *loader, const ClassFile *accessor, const JavaType *named,
                        const JavaField *field, LinkFailure *failure);
bool access_check_method(Loader *loader, const ClassFile *accessor, const JavaType *named,
                         const JavaMethod *method, LinkFailure *failure);

#endif
