/* The errors that linking throws, and the phrases that HotSpot builds their messages from. */
#ifndef AOTC_CLASSES_LINK_ERROR_H
#define AOTC_CLASSES_LINK_ERROR_H

#include "classes/elements.h"

#define ABSTRACT_METHOD_ERROR "java/lang/AbstractMethodError"
#define CLASS_CIRCULARITY_ERROR "java/lang/ClassCircularityError"
#define CLASS_FORMAT_ERROR "java/lang/ClassFormatError"
#define ILLEGAL_ACCESS_ERROR "java/lang/IllegalAccessError"
#define INCOMPATIBLE_CLASS_CHANGE_ERROR "java/lang/IncompatibleClassChangeError"
#define NO_CLASS_DEF_FOUND_ERROR "java/lang/NoClassDefFoundError"
#define NO_SUCH_FIELD_ERROR "java/lang/NoSuchFieldError"
#define NO_SUCH_METHOD_ERROR "java/lang/NoSuchMethodError"
#define UNSUPPORTED_CLASS_VERSION_ERROR "java/lang/UnsupportedClassVersionError"

/* Fills `failure` unless it is NULL. Returns false, for `return link_fail(...)`. */
bool link_fail(Arena *arena, LinkFailure *failure, const char *error_class, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* As Class.getName: "java.lang.String", "[I". */
const char *link_type_name(Arena *arena, const JavaType *type);
/* "void a.B.run(int)", or "void run(int)" without an owner. */
const char *link_method_name(Arena *arena, const JavaType *owner, const char *name,
                             const char *descriptor);
/* "a.B is in unnamed module of loader 'app'", and the same for two types. */
const char *link_whereabouts(Arena *arena, const JavaType *type);
const char *link_joint_whereabouts(Arena *arena, const JavaType *first, const JavaType *second);

#endif
