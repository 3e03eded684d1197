/* The constant pool. An entry may refer to a later one, so all are read before any is linked. */
#include "classes/constant_pool.h"

#include "classes/descriptor.h"

#include <string.h>

/* The kinds of method handle (JVMS 5.4.3.5). */
enum {
    HANDLE_GET_FIELD = 1,
    HANDLE_PUT_STATIC = 4,
    HANDLE_INVOKE_STATIC = 6,
    HANDLE_INVOKE_SPECIAL = 7,
    HANDLE_NEW_INVOKE_SPECIAL = 8,
    HANDLE_INVOKE_INTERFACE = 9,
};

enum { DEEPEST_LEVEL = 3 };

static const struct {
    const char *name;
    uint8_t size;      /* of what follows the tag */
    uint8_t level;     /* a constant refers only to those of lower levels */
    const char *loads; /* a descriptor; "" when the constant has its own */
} tags[] = {
    [CONSTANT_UTF8] = {"Utf8", 2, 0, NULL},
    [CONSTANT_INTEGER] = {"Integer", 4, 0, "I"},
    [CONSTANT_FLOAT] = {"Float", 4, 0, "F"},
    [CONSTANT_LONG] = {"Long", 8, 0, "J"},
    [CONSTANT_DOUBLE] = {"Double", 8, 0, "D"},
    [CONSTANT_CLASS] = {"Class", 2, 1, "Ljava/lang/Class;"},
    [CONSTANT_STRING] = {"String", 2, 1, "Ljava/lang/String;"},
    [CONSTANT_FIELD] = {"Fieldref", 4, 2, NULL},
    [CONSTANT_METHOD] = {"Methodref", 4, 2, NULL},
    [CONSTANT_INTERFACE_METHOD] = {"InterfaceMethodref", 4, 2, NULL},
    [CONSTANT_NAME_AND_TYPE] = {"NameAndType", 4, 1, NULL},
    [CONSTANT_METHOD_HANDLE] = {"MethodHandle", 3, 3, "Ljava/lang/invoke/MethodHandle;"},
    [CONSTANT_METHOD_TYPE] = {"MethodType", 2, 1, "Ljava/lang/invoke/MethodType;"},
    [CONSTANT_DYNAMIC] = {"Dynamic", 4, 2, ""},
    [CONSTANT_INVOKE_DYNAMIC] = {"InvokeDynamic", 4, 2, NULL},
    [CONSTANT_MODULE] = {"Module", 2, 1, NULL},
    [CONSTANT_PACKAGE] = {"Package", 2, 1, NULL},
};

const Constant *constant_pool_expect(const Reader *reader, const ClassFile *file, uint32_t index,
                                     ConstantTag tag) {
    const Constant *constant = class_file_constant(file, index);
    if (constant->tag != tag)
        reader_fail(reader, "expected constant %u to be of kind %s", index, tags[tag].name);
    return constant;
}

const Constant *constant_pool_next(Reader *reader, const ClassFile *file, ConstantTag tag) {
    return constant_pool_expect(reader, file, reader_u2(reader), tag);
}

bool constant_is_loadable(const Constant *constant) {
    return tags[constant->tag].loads != NULL;
}

const char *constant_descriptor(const Constant *constant) {
    return constant->tag == CONSTANT_DYNAMIC ? constant->descriptor : tags[constant->tag].loads;
}

ConstantTag constant_tag_for_primitive(char kind) {
    switch (kind) {
    case KIND_BOOLEAN:
    case KIND_BYTE:
    case KIND_CHAR:
    case KIND_SHORT:
    case KIND_INT: return CONSTANT_INTEGER;
    case KIND_LONG: return CONSTANT_LONG;
    case KIND_FLOAT: return CONSTANT_FLOAT;
    case KIND_DOUBLE: return CONSTANT_DOUBLE;
    default: return CONSTANT_NONE;
    }
}

/* JVMS 4.4.7 */
static bool is_modified_utf8(Bytes text) {
    for (size_t i = 0; i < text.size;) {
        uint8_t first = text.data[i++];
        if (first != 0 && first < 0x80) continue;
        if (first < 0xc0 || first >= 0xf0) return false;
        for (int remaining = first < 0xe0 ? 1 : 2; remaining > 0; remaining--, i++)
            if (i == text.size || (text.data[i] & 0xc0) != 0x80) return false;
    }
    return true;
}

/* Until a constant is linked, `bits` holds the indexes that it refers to. */
static Constant read_constant(Reader *reader, uint32_t index, SymbolTable *symbols) {
    uint8_t tag = reader_u1(reader);
    if (tag >= COUNT_OF(tags) || !tags[tag].name)
        reader_fail(reader, "constant %u has the unknown tag %u", index, tag);
    uint64_t bits = reader_number(reader, tags[tag].size);
    if (tag == CONSTANT_INTEGER) return (Constant){.tag = tag, .bits = (int32_t)bits};
    if (tag != CONSTANT_UTF8) return (Constant){.tag = tag, .bits = (int64_t)bits};
    Bytes text = reader_bytes(reader, bits);
    if (!is_modified_utf8(text)) reader_fail(reader, "constant %u is not modified UTF-8", index);
    return (Constant){.tag = tag,
                      .text = symbol_intern_bytes(symbols, (const char *)text.data, text.size)};
}

static ConstantTag tag_behind_handle(uint16_t kind, const Constant *member) {
    if (kind <= HANDLE_PUT_STATIC) return CONSTANT_FIELD;
    bool takes_either = kind == HANDLE_INVOKE_STATIC || kind == HANDLE_INVOKE_SPECIAL;
    if (takes_either && member->tag == CONSTANT_INTERFACE_METHOD) return member->tag;
    return kind == HANDLE_INVOKE_INTERFACE ? CONSTANT_INTERFACE_METHOD : CONSTANT_METHOD;
}

static void copy_names(Constant *to, const Constant *from) {
    to->text = from->text;
    to->name = from->name;
    to->descriptor = from->descriptor;
}

static void link_constant(const Reader *reader, const ClassFile *file, Constant *constant) {
    uint16_t first = (uint16_t)(constant->bits >> 16);
    uint16_t last = (uint16_t)constant->bits;
    constant->bits = 0;
    switch (constant->tag) {
    case CONSTANT_NAME_AND_TYPE:
        constant->name = constant_pool_expect(reader, file, first, CONSTANT_UTF8)->text;
        constant->descriptor = constant_pool_expect(reader, file, last, CONSTANT_UTF8)->text;
        break;
    case CONSTANT_FIELD:
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD:
        copy_names(constant, constant_pool_expect(reader, file, last, CONSTANT_NAME_AND_TYPE));
        constant->text = constant_pool_expect(reader, file, first, CONSTANT_CLASS)->text;
        break;
    case CONSTANT_DYNAMIC:
    case CONSTANT_INVOKE_DYNAMIC:
        copy_names(constant, constant_pool_expect(reader, file, last, CONSTANT_NAME_AND_TYPE));
        constant->index = first;
        break;
    case CONSTANT_METHOD_HANDLE: {
        ConstantTag tag = tag_behind_handle(first, class_file_constant(file, last));
        copy_names(constant, constant_pool_expect(reader, file, last, tag));
        constant->handle_kind = (uint8_t)first;
        constant->index = last;
        break;
    }
    default: constant->text = constant_pool_expect(reader, file, last, CONSTANT_UTF8)->text;
    }
}

/* JVMS 4.4.2 */
static bool is_callable(const Constant *method) {
    if (!descriptor_is_method(method->descriptor)) return false;
    return method->name[0] != '<' || (strcmp(method->name, "<init>") == 0 &&
                                      *descriptor_result(method->descriptor) == KIND_VOID);
}

/* JVMS 4.4.8 */
static bool is_proper_handle(const Constant *handle) {
    uint8_t kind = handle->handle_kind;
    if (kind < HANDLE_GET_FIELD || kind > HANDLE_INVOKE_INTERFACE) return false;
    return kind <= HANDLE_PUT_STATIC ||
           (handle->name[0] == '<') == (kind == HANDLE_NEW_INVOKE_SPECIAL);
}

static bool is_well_formed(const Constant *constant) {
    switch (constant->tag) {
    case CONSTANT_CLASS: return descriptor_is_type_name(constant->text);
    case CONSTANT_METHOD_TYPE: return descriptor_is_method(constant->text);
    case CONSTANT_FIELD:
    case CONSTANT_DYNAMIC: return descriptor_is_field(constant->descriptor);
    case CONSTANT_METHOD:
    case CONSTANT_INTERFACE_METHOD: return is_callable(constant);
    case CONSTANT_INVOKE_DYNAMIC: return descriptor_is_method(constant->descriptor);
    case CONSTANT_METHOD_HANDLE: return is_proper_handle(constant);
    default: return true;
    }
}

static void link_level(const Reader *reader, ClassFile *file, unsigned level) {
    for (uint32_t i = 1; i < file->constants.count; i++) {
        Constant *constant = &file->constants.items[i];
        if (tags[constant->tag].level != level) continue;
        link_constant(reader, file, constant);
        if (!is_well_formed(constant))
            reader_fail(reader, "constant %u is a malformed %s", i, tags[constant->tag].name);
    }
}

void constant_pool_read(Reader *reader, ClassFile *file, Arena *arena, SymbolTable *symbols) {
    uint32_t count = reader_u2(reader);
    VECTOR_RESERVE(arena, file->constants, count);
    file->constants.count = count;
    for (uint32_t i = 1; i < count; i++) {
        Constant constant = file->constants.items[i] = read_constant(reader, i, symbols);
        if (constant.tag != CONSTANT_LONG && constant.tag != CONSTANT_DOUBLE) continue;
        if (++i == count) reader_fail(reader, "the last constant lacks its second slot");
    }
    for (unsigned level = 1; level <= DEEPEST_LEVEL; level++)
        link_level(reader, file, level);
}
