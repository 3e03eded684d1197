/* The class-file format (JVMS 4), read and checked.
 *
 * In a file that was accepted, every index inside the constant pool, the members, the exception
 * tables and the bootstrap methods names a constant of the right tag, and every descriptor is well
 * formed. Instructions are the verifier's to check. */
#ifndef AOTC_CLASSES_CLASS_FILE_H
#define AOTC_CLASSES_CLASS_FILE_H

#include "support/bytes.h"
#include "support/diagnostics.h"
#include "support/symbol.h"
#include "support/vector.h"

enum {
    ACC_PUBLIC = 0x0001,
    ACC_PRIVATE = 0x0002,
    ACC_PROTECTED = 0x0004,
    ACC_STATIC = 0x0008,
    ACC_FINAL = 0x0010,
    ACC_SYNCHRONIZED = 0x0020,
    ACC_VOLATILE = 0x0040,
    ACC_VARARGS = 0x0080,
    ACC_NATIVE = 0x0100,
    ACC_INTERFACE = 0x0200,
    ACC_ABSTRACT = 0x0400,
    ACC_SYNTHETIC = 0x1000,
    ACC_MODULE = 0x8000,
};

typedef enum {
    CONSTANT_NONE = 0,
    CONSTANT_UTF8 = 1,
    CONSTANT_INTEGER = 3,
    CONSTANT_FLOAT = 4,
    CONSTANT_LONG = 5,
    CONSTANT_DOUBLE = 6,
    CONSTANT_CLASS = 7,
    CONSTANT_STRING = 8,
    CONSTANT_FIELD = 9,
    CONSTANT_METHOD = 10,
    CONSTANT_INTERFACE_METHOD = 11,
    CONSTANT_NAME_AND_TYPE = 12,
    CONSTANT_METHOD_HANDLE = 15,
    CONSTANT_METHOD_TYPE = 16,
    CONSTANT_DYNAMIC = 17,
    CONSTANT_INVOKE_DYNAMIC = 18,
    CONSTANT_MODULE = 19,
    CONSTANT_PACKAGE = 20,
} ConstantTag;

/* A constant with its indirections followed. A method handle repeats its member's names. */
typedef struct {
    ConstantTag tag;
    uint8_t handle_kind; /* JVMS 5.4.3.5 */
    uint16_t index;      /* a handle's member, or a dynamic constant's bootstrap method */
    int64_t bits;        /* an int sign-extended, a float zero-extended, a long, a double */
    Symbol text; /* of a Utf8, String, Class, MethodType, Module or Package; a member's class */
    Symbol name, descriptor; /* of a member, a NameAndType or a dynamic constant */
} Constant;

typedef struct {
    Symbol name;
    Bytes contents;
} Attribute;
typedef VECTOR(Attribute) Attributes;

typedef struct {
    uint16_t start, end, handler;
    uint16_t catch_type; /* 0 for any */
} ExceptionRange;

typedef struct {
    uint16_t start, line;
} LineEntry;

typedef struct ClassFile ClassFile;

typedef struct {
    const ClassFile *file;
    Symbol descriptor; /* of the method that it was compiled for, as are the next two */
    bool is_static, is_constructor;
    uint16_t max_stack, max_locals;
    Bytes bytes;
    VECTOR(ExceptionRange) ranges;
    VECTOR(LineEntry) lines; /* sorted by start */
    Attributes attributes;
} Code;

typedef struct {
    uint16_t access;
    Symbol name, descriptor;
    const Code *code;               /* NULL for fields, and for abstract and native methods */
    const Constant *constant_value; /* of a static field, or NULL */
    Attributes attributes;
} ClassMember;

typedef struct {
    const Constant *handle;
    VECTOR(const Constant *) arguments;
} BootstrapMethod;

typedef struct {
    Symbol name, descriptor;
    Attributes attributes;
} RecordComponent;

typedef VECTOR(Symbol) ClassNames;

struct ClassFile {
    const char *location; /* for messages: "app.jar(a/B.class)" */
    uint16_t major_version;
    uint16_t access;
    Symbol name;
    Symbol super_name;  /* NULL for java/lang/Object and module-info */
    Symbol source_file; /* or NULL */
    Symbol nest_host;   /* or NULL */
    ClassNames interfaces, nest_members, permitted_subclasses;
    VECTOR(Constant) constants;
    VECTOR(ClassMember) fields;
    VECTOR(ClassMember) methods;
    VECTOR(BootstrapMethod) bootstrap_methods;
    VECTOR(RecordComponent) components;
    Attributes attributes;
};

/* A release of Java writes class files of this much higher a major version. */
enum { CLASS_FILE_VERSION_OFFSET = 44 };

/* What a class file that is refused would need. */
typedef struct {
    const char *location;
    uint32_t release;
    bool is_exact; /* preview features are those of one release; otherwise a later one does too */
} JdkDemand;

/* Which versions of class files are read (JVMS 4.1). */
typedef struct {
    uint32_t release; /* the JDK's */
    bool allows_preview;
    /* Is told of each demand for another JDK, and gives the error's remedy. May be NULL. */
    const char *(*on_demand)(void *context, JdkDemand demand);
    void *context;
} ClassVersions;

typedef struct {
    Arena *arena;
    SymbolTable *symbols;
    Diagnostics *diagnostics;
    ClassVersions versions;
} ClassFileReader;

/* From the file's first bytes, which is all that it checks. 0 if it is no class file. */
uint32_t class_file_major_version(Bytes contents);
/* NULL after an error. The result points into `contents`. */
const ClassFile *class_file_read(const ClassFileReader *reader, Bytes contents,
                                 const char *location);
/* The same without diagnostics: the result is NULL if there is a `fault`. */
const ClassFile *class_file_parse(const ClassFileReader *reader, Bytes contents,
                                  const char **fault);
/* Reports a fault in a part of the file that is checked only when it is used. */
void class_file_report_damage(Diagnostics *diagnostics, const ClassFile *file, const char *fault);
/* The constant at `index`, or one with CONSTANT_NONE when there is none. */
const Constant *class_file_constant(const ClassFile *file, uint32_t index);
const Attribute *class_file_attribute(const Attributes *attributes, const char *name);
/* Most attributes are runs of two-byte numbers. These give one by its index, and the constant that
 * it names. An attribute that is absent or too short gives 0, and CONSTANT_NONE. */
uint16_t class_file_listed_number(const Attributes *attributes, const char *name, size_t index);
const Constant *class_file_listed_constant(const ClassFile *file, const Attributes *attributes,
                                           const char *name, size_t index);
/* The source line of the instruction at `offset`, or 0. */
uint32_t code_line_at(const Code *code, uint32_t offset);

#endif
