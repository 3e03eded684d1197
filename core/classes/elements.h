/* Loaded types, fields and methods: what class files and plugins say of them, before any analysis.
 */
#ifndef AOTC_CLASSES_ELEMENTS_H
#define AOTC_CLASSES_ELEMENTS_H

#include "aotc/plugin.h"
#include "classes/class_file.h"
#include "classes/class_path.h"
#include "classes/descriptor.h"

/* The plugin API hands these out as its opaque handles. */
typedef struct aotc_type JavaType;
typedef struct aotc_field JavaField;
typedef struct aotc_method JavaMethod;

/* Why linking failed, as the error that the program gets when it comes to that place. */
typedef struct {
    const char *error_class; /* such as "java/lang/NoSuchMethodError" */
    const char *message;
} LinkFailure;

typedef struct {
    TypeName result;
    VECTOR(TypeName) parameters; /* without the receiver */
} Signature;

struct aotc_type {
    uint32_t id; /* from 1, in order of loading */
    Symbol name; /* "java/lang/String", "[I", "[Ljava/lang/String;", "int", "void" */
    Kind kind;
    uint16_t access;
    Origin origin;               /* an array has its element's, a primitive ORIGIN_JDK */
    const ClassPathEntry *entry; /* NULL for primitives; a synthetic class has its host's */
    const ClassFile *file;       /* NULL for primitives, arrays and synthetic classes */
    JavaType *super;             /* java/lang/Object for interfaces and arrays */
    JavaType *component;         /* NULL unless this is an array */
    JavaType *array;             /* NULL until loader_array_of makes it */
    VECTOR(JavaType *) interfaces;
    VECTOR(JavaType *) supertypes; /* the classes and interfaces it inherits from, and itself */
    VECTOR(JavaField *) fields;
    VECTOR(JavaMethod *) methods;
    Symbol alias;           /* the type that code means when it names this one, or NULL */
    uint32_t instance_size; /* end of the last field; 0 until loader_lay_out */
    uint32_t last_heir;     /* the loader's mark, while it gathers another type's supertypes */
};

struct aotc_field {
    uint32_t id;
    JavaType *owner;
    Symbol name, descriptor;
    TypeName type;
    uint16_t access;
    uint32_t flags;            /* aotc_field_flag */
    const ClassMember *member; /* NULL when a plugin added the field */
    JavaField *alias;          /* the field that code means when it names this one, or NULL */
    uint32_t offset;           /* in an instance, once the owner is laid out */
    JavaMethod *getter;        /* what interpreted code calls in place of a read, or NULL */
};

typedef enum {
    BODY_NONE,       /* abstract, or native and unbound: a call throws */
    BODY_BYTECODE,   /* `code`, which may be another method's */
    BODY_BUILT,      /* `build` makes the graph */
    BODY_INTRINSIC,  /* the IR operation `symbol` with `order`, applied to the arguments */
    BODY_C_FUNCTION, /* C, as `binding` says; static methods only */
    BODY_FAILURE,    /* throws `failure` */
} BodyKind;

typedef enum {
    BINDING_FUNCTION, /* calls `symbol` */
    BINDING_POINTER,  /* calls its first argument, as foreign code; `symbol` names the signature */
    BINDING_ADDRESS,  /* gives the address of `symbol` */
} CBinding;

struct aotc_graph;

typedef struct {
    BodyKind kind;
    bool is_synchronized;
    const Code *code;
    void (*build)(void *context, struct aotc_graph *graph);
    void *context;
    const char *symbol;
    CBinding binding;
    aotc_order order;
    LinkFailure failure;
} MethodBody;

/* What the interpreter does in place of one instruction. One of the two members is set. */
typedef struct Diversion {
    uint32_t offset;
    const JavaMethod *call;
    const JavaField *read;
    const struct Diversion *next;
} Diversion;

struct aotc_method {
    uint32_t id;
    JavaType *owner;
    Symbol name, descriptor;
    const Signature *signature;
    uint16_t access;
    uint32_t flags;            /* aotc_method_flag */
    const ClassMember *member; /* NULL when the method is not from a class file */
    JavaMethod *alias;         /* the method that code means when it names this one, or NULL */
    MethodBody body;
    const Diversion *diversions;
    bool is_interpreted; /* its bytecode is not compiled */
    bool was_searched;   /* for a call of a method with AOTC_METHOD_COLLECTS */

    /* A variant is another body of the same method. It is not among its owner's methods, so only
     * a direct call reaches it. */
    Symbol variant_key; /* NULL for the method itself */
    JavaMethod *next_variant;
    JavaMethod *wrapped; /* the variant that this body is a wrapper around, or NULL */
};

static inline bool type_is_interface(const JavaType *type) {
    return (type->access & ACC_INTERFACE) != 0;
}

static inline bool field_is_static(const JavaField *field) {
    return (field->access & ACC_STATIC) != 0;
}

static inline bool method_is_static(const JavaMethod *method) {
    return (method->access & ACC_STATIC) != 0;
}

/* Its compiled body is only a stub, which enters the interpreter. */
static inline void method_leave_as_bytecode(JavaMethod *method) {
    method->is_interpreted = true;
    method->flags |= AOTC_METHOD_NEVER_INLINE | AOTC_METHOD_HIDDEN;
}

/* The variant beneath all wrappers, or else the method itself. */
static inline JavaMethod *method_unwrapped(const JavaMethod *method) {
    while (method->wrapped)
        method = method->wrapped;
    return (JavaMethod *)method;
}

/* Assignability, as checkcast defines it (JVMS 6.5). */
bool type_is_subtype(const JavaType *type, const JavaType *supertype);
/* Whether it can have no subtype but itself. */
bool type_is_leaf(const JavaType *type);
/* False if their declarations rule out that any class, loaded or not, is a subtype of both. */
bool types_may_overlap(const JavaType *first, const JavaType *second);

/* Declared members only, with aliases not followed. A NULL descriptor matches any. */
JavaField *type_declared_field(const JavaType *type, Symbol name, Symbol descriptor);
JavaMethod *type_declared_method(const JavaType *type, Symbol name, Symbol descriptor);
JavaMethod *method_variant(JavaMethod *method, Symbol key);

/* As in source: "java.lang.String[]", "a.B.count", "a.B.run(int, java.lang.String)". */
const char *type_display_name(Arena *arena, const JavaType *type);
const char *field_display_name(Arena *arena, const JavaField *field);
const char *method_display_name(Arena *arena, const JavaMethod *method);
/* Tells the bodies of one method apart: "a.B.run() [wrapper]" is what a plugin put around it. */
const char *method_body_name(Arena *arena, const JavaMethod *method);

#endif
