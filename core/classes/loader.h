/* Loads types by name, each once, and numbers them and their members. */
#ifndef AOTC_CLASSES_LOADER_H
#define AOTC_CLASSES_LOADER_H

#include "classes/elements.h"
#include "support/map.h"

typedef struct {
    void *context;
    /* A class was read and its supertypes are loaded. The hook may load more, and change it. */
    void (*class_loaded)(void *context, JavaType *type);
} LoaderHooks;

typedef struct {
    Arena *arena;
    SymbolTable *symbols;
    Diagnostics *diagnostics;
    ClassPath *class_path;
    LoaderHooks hooks;

    /* Indexed by id. Entry 0 is NULL. */
    VECTOR(JavaType *) types;
    VECTOR(JavaField *) fields;
    VECTOR(JavaMethod *) methods;

    Map by_name, failures, signatures, selections;
    uint32_t heir_count;
} Loader;

/* Loads nothing yet, so that plugins can add their jars and hooks first. */
Loader *loader_new(Arena *arena, Diagnostics *diagnostics, ClassPath *class_path);

/* A class or array type, by its name in a class file. NULL when it or a supertype is missing or
 * unfit, with the reason in `failure` unless that is NULL. A damaged file is reported, too. */
JavaType *loader_find_type(Loader *loader, const char *name, LinkFailure *failure);
/* The same, but with aliases followed, in array types too: what code means by the name. */
JavaType *loader_resolve_type(Loader *loader, const char *name, LinkFailure *failure);
/* The class or array type if it is loaded already, or NULL. */
JavaType *loader_loaded_type(Loader *loader, const char *name);
/* The type that code means when it names this one. NULL when the target of its alias is missing. */
JavaType *loader_follow_alias(Loader *loader, JavaType *type, LinkFailure *failure);
/* If the failure is that of a class for a later Java, reports that as an error: the program needs
 * another JDK. Not so when `user`, which may be NULL, lies in the same jar, as that was made to run
 * without the class. */
void loader_refuse_newer_class(Loader *loader, LinkFailure failure, const JavaType *user);
/* A class that the JVM specification names. The JDK is damaged if it is missing. */
JavaType *loader_core_type(Loader *loader, const char *name);
JavaType *loader_primitive_type(Loader *loader, Kind kind);
JavaType *loader_array_of(Loader *loader, JavaType *component);
/* NULL when the descriptor is malformed. */
const Signature *loader_signature(Loader *loader, const char *descriptor);

/* Loads a class from bytes, as if it lay beside `host`, or in a plugin's jar when that is NULL.
 * NULL after an error. */
JavaType *loader_define_class(Loader *loader, Bytes contents, const JavaType *host);
/* A class with no file and no members yet. NULL when the name is taken. No hook is called. */
JavaType *loader_synthesize_class(Loader *loader, const char *name, uint16_t access,
                                  JavaType *super, JavaType *const *interfaces,
                                  uint32_t interface_count, const JavaType *host);
/* NULL when the descriptor is malformed. An instance field needs an owner not yet laid out. */
JavaField *loader_add_field(Loader *loader, JavaType *owner, const char *name,
                            const char *descriptor, uint16_t access);
JavaMethod *loader_add_method(Loader *loader, JavaType *owner, const char *name,
                              const char *descriptor, uint16_t access);
/* A numbered copy of a method, which nothing leads to yet. */
JavaMethod *loader_copy_method(Loader *loader, const JavaMethod *method);
/* A new variant, which starts with the method's present body and flags. */
JavaMethod *loader_add_variant(Loader *loader, JavaMethod *method, const char *key);

/* Gives the instance fields of a class and its superclasses their offsets, for good. This comes
 * before analysis ends because initialisers that run at build time can see offsets. */
void loader_lay_out(Loader *loader, JavaType *type);

/* Its subtypes get the interface too. That must be none of them. */
void loader_add_interface(Loader *loader, JavaType *type, JavaType *interface);

#endif
