/* Resolution of symbolic references, and selection of the method that a call runs (JVMS 5.4). */
#ifndef AOTC_CLASSES_RESOLVE_H
#define AOTC_CLASSES_RESOLVE_H

#include "classes/loader.h"

/* Each returns NULL and fills `failure` where the JVM would throw. Members are looked up in the
 * class as named, and then aliases are followed. Access is checked only for an application's
 * classes; `accessor` is the class whose constant pool holds the reference. */
JavaType *resolve_class(Loader *loader, const ClassFile *accessor, const Constant *reference,
                        LinkFailure *failure);
JavaField *resolve_field(Loader *loader, const ClassFile *accessor, const Constant *reference,
                         LinkFailure *failure);
/* Takes a Methodref or an InterfaceMethodref. A signature-polymorphic method matches by name. */
JavaMethod *resolve_method(Loader *loader, const ClassFile *accessor, const Constant *reference,
                           LinkFailure *failure);

/* Lookup with inheritance (JVMS 5.4.3.2 to 5.4.3.4) and aliases followed, or NULL. */
JavaField *resolve_field_in(Loader *loader, JavaType *type, Symbol name, Symbol descriptor);
JavaMethod *resolve_method_in(Loader *loader, JavaType *type, Symbol name, Symbol descriptor);

bool method_is_signature_polymorphic(const JavaMethod *method);

/* What a virtual or interface call of `resolved` runs on a `receiver` (JVMS 5.4.6). Never NULL:
 * where selection fails, the result is a method whose body throws the JVM's error. */
JavaMethod *select_method(Loader *loader, JavaType *receiver, JavaMethod *resolved);
/* The same for invokespecial in class `caller`, on a reference that names class `named`. */
JavaMethod *select_special_method(Loader *loader, JavaType *caller, JavaType *named,
                                  JavaMethod *resolved);
/* Whether the type inherits several default methods for `resolved`; `failure` then names them. */
bool has_conflicting_defaults(Loader *loader, const JavaType *type, const JavaMethod *resolved,
                              LinkFailure *failure);

#endif
