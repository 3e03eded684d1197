/* Checks what the reader lets pass, since no code depends on it: modifiers, and the attributes for
 * debuggers and reflection. A program that makes class files may count on hearing of its mistakes.
 */
#include "runtime/interpreter/format.h"

#include "classes/constant_pool.h"
#include "classes/descriptor.h"

#include <string.h>

enum { VERSION_GENERICS = 49, VERSION_DEFAULT_METHODS = 52, VERSION_ALWAYS_STRICT = 61 };

/* Some are other names for the bits of class_file.h. */
enum {
    ACC_SUPER = 0x0020,
    ACC_BRIDGE = 0x0040,
    ACC_TRANSIENT = 0x0080,
    ACC_STRICT = 0x0800,
    ACC_ANNOTATION = 0x2000,
    ACC_ENUM = 0x4000,
    ACC_VISIBILITIES = ACC_PUBLIC | ACC_PRIVATE | ACC_PROTECTED,
};

/* ---- Modifiers (JVMS 4.1, 4.5 and 4.6) ---- */

/* Files from before generics could have any of the bits that came with them. */
static uint32_t since_generics(const ClassFile *file, uint32_t flags) {
    return file->major_version >= VERSION_GENERICS ? flags : 0;
}

static bool has_one_visibility(uint32_t access) {
    return __builtin_popcount(access & ACC_VISIBILITIES) <= 1;
}

static bool suits_class(const ClassFile *file, uint32_t access) {
    if (!(access & ACC_INTERFACE)) return !(access & since_generics(file, ACC_ANNOTATION));
    return (access & ACC_ABSTRACT) && !(access & since_generics(file, ACC_SUPER | ACC_ENUM));
}

static bool suits_field(const ClassFile *file, uint32_t access) {
    if (!has_one_visibility(access) || ((access & ACC_FINAL) && (access & ACC_VOLATILE)))
        return false;
    if (!(file->access & ACC_INTERFACE)) return true;
    return (access & ACC_PUBLIC) && (access & ACC_FINAL) &&
           !(access & (ACC_TRANSIENT | since_generics(file, ACC_ENUM)));
}

static bool suits_interface_method(const ClassFile *file, uint32_t access) {
    if (access & (ACC_FINAL | ACC_NATIVE | since_generics(file, ACC_SYNCHRONIZED))) return false;
    if (file->major_version >= VERSION_DEFAULT_METHODS) return access & (ACC_PUBLIC | ACC_PRIVATE);
    return (access & ACC_PUBLIC) && (access & ACC_ABSTRACT);
}

static bool suits_method(const ClassFile *file, const ClassMember *method) {
    uint32_t access = method->access;
    uint32_t strict = file->major_version < VERSION_ALWAYS_STRICT ? ACC_STRICT : 0;
    uint32_t concrete = ACC_FINAL | ACC_NATIVE | ACC_PRIVATE | ACC_STATIC |
                        since_generics(file, ACC_SYNCHRONIZED | strict);
    if (strcmp(method->name, "<clinit>") == 0) return true;
    if (!has_one_visibility(access) || ((access & ACC_ABSTRACT) && (access & concrete)))
        return false;
    if (file->access & ACC_INTERFACE) return suits_interface_method(file, access);
    return method->name[0] != '<' || !(access & (ACC_FINAL | since_generics(file, ACC_BRIDGE)));
}

/* ---- Attributes (JVMS 4.7) ---- */

static bool is_plain_name(const char *name) {
    return *name && !strpbrk(name, ".;[/");
}

static void read_optional(Reader *reader, const ClassFile *file, ConstantTag tag) {
    uint16_t index = reader_u2(reader);
    if (index != 0) constant_pool_expect(reader, file, index, tag);
}

static void read_variables(Reader *reader, const Code *code, bool is_generic) {
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        uint32_t start = reader_u2(reader), end = start + reader_u2(reader);
        const char *name = constant_pool_next(reader, code->file, CONSTANT_UTF8)->text;
        const char *type = constant_pool_next(reader, code->file, CONSTANT_UTF8)->text;
        uint32_t last_slot = reader_u2(reader) + (!is_generic && (*type == 'J' || *type == 'D'));
        if (start >= code->bytes.size || end > code->bytes.size || last_slot >= code->max_locals ||
            !is_plain_name(name) || !(is_generic || descriptor_is_field(type)))
            reader_fail(reader, "%s has a bad entry for %s", reader->subject, name);
    }
}

static void read_inner_classes(Reader *reader, const ClassFile *file) {
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        constant_pool_next(reader, file, CONSTANT_CLASS);
        read_optional(reader, file, CONSTANT_CLASS);
        read_optional(reader, file, CONSTANT_UTF8);
        reader_u2(reader);
    }
}

typedef enum { OF_CLASS, OF_FIELD, OF_METHOD, OF_CODE } Holder;

/* False for one that has no meaning there. */
static bool read_attribute(Reader *reader, const ClassFile *file, Holder holder, const Code *code) {
    const char *name = reader->subject;
    bool has_generics = file->major_version >= VERSION_GENERICS;
    if (holder == OF_CODE && strcmp(name, "LocalVariableTable") == 0) {
        read_variables(reader, code, false);
    } else if (holder == OF_CODE && has_generics && strcmp(name, "LocalVariableTypeTable") == 0) {
        read_variables(reader, code, true);
    } else if (holder == OF_METHOD && strcmp(name, "Exceptions") == 0) {
        for (uint32_t count = reader_u2(reader); count > 0; count--)
            constant_pool_next(reader, file, CONSTANT_CLASS);
    } else if (holder != OF_CODE && has_generics && strcmp(name, "Signature") == 0) {
        constant_pool_next(reader, file, CONSTANT_UTF8);
    } else if (holder == OF_CLASS && has_generics && strcmp(name, "InnerClasses") == 0) {
        read_inner_classes(reader, file);
    } else if (holder == OF_CLASS && has_generics && strcmp(name, "EnclosingMethod") == 0) {
        constant_pool_next(reader, file, CONSTANT_CLASS);
        read_optional(reader, file, CONSTANT_NAME_AND_TYPE);
    } else {
        return false;
    }
    return true;
}

static void check_attributes(const Reader *outer, const ClassFile *file, Attributes attributes,
                             Holder holder, const Code *code) {
    VECTOR_EACH(attribute, attributes) {
        Reader reader = reader_nested(outer, attribute.contents, attribute.name);
        if (read_attribute(&reader, file, holder, code)) reader_finish(&reader);
    }
}

/* ---- The file ---- */

static void check_name(const Reader *reader, const char *name, bool is_method) {
    bool is_special = strcmp(name, "<init>") == 0 || strcmp(name, "<clinit>") == 0;
    if (!is_plain_name(name) || (is_method && !is_special && strpbrk(name, "<>")))
        reader_fail(reader, "Illegal %s name \"%s\"", is_method ? "method" : "field", name);
}

static void check_file(Reader *reader, void *context) {
    const ClassFile *file = context;
    VECTOR_EACH(constant, file->constants)
        if (constant.tag == CONSTANT_NAME_AND_TYPE)
            check_name(reader, constant.name, constant.descriptor[0] == '(');
    if (!suits_class(file, file->access))
        reader_fail(reader, "Illegal class modifiers 0x%X", file->access);
    VECTOR_EACH(field, file->fields) {
        if (!suits_field(file, field.access))
            reader_fail(reader, "Illegal field modifiers 0x%X", field.access);
        check_attributes(reader, file, field.attributes, OF_FIELD, NULL);
    }
    VECTOR_EACH(method, file->methods) {
        check_name(reader, method.name, true);
        if (!suits_method(file, &method))
            reader_fail(reader, "Method %s has illegal modifiers 0x%X", method.name, method.access);
        check_attributes(reader, file, method.attributes, OF_METHOD, NULL);
        if (method.code)
            check_attributes(reader, file, method.code->attributes, OF_CODE, method.code);
    }
    check_attributes(reader, file, file->attributes, OF_CLASS, NULL);
}

const char *format_find_fault(Arena *arena, const ClassFile *file) {
    return reader_run(arena, (Bytes){(const uint8_t *)"", 0}, "the file", check_file, (void *)file);
}
