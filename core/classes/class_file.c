/* Reads the structure of a class file, in the order of JVMS 4.1. */
#include "classes/class_file.h"

#include "classes/constant_pool.h"
#include "classes/descriptor.h"
#include "support/map.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t class_magic = 0xcafebabe;

/* The first major versions with each feature or rule. */
enum {
    VERSION_OLDEST = 45,
    VERSION_ABSTRACT_INTERFACES = 50,
    VERSION_STATIC_INITIALIZERS = 51,
    VERSION_NESTS = 55,
    VERSION_PREVIEWS = 56,
    VERSION_SEALED_CLASSES = 61,
};

enum { PREVIEW_MINOR_VERSION = 0xffff };

typedef struct {
    const ClassFileReader *options;
    Arena *arena, *scratch;
    ClassFile *file;
    Map members;        /* by name and descriptor */
    const char *remedy; /* for whatever fault is found next */
} Parser;

static Symbol read_text(const Parser *parser, Reader *reader) {
    return constant_pool_next(reader, parser->file, CONSTANT_UTF8)->text;
}

static Symbol class_name_at(const Parser *parser, const Reader *reader, uint16_t index) {
    Symbol name = constant_pool_expect(reader, parser->file, index, CONSTANT_CLASS)->text;
    if (name[0] == '[') reader_fail(reader, "expected a class, not the array type %s", name);
    return name;
}

static Symbol read_class_name(const Parser *parser, Reader *reader) {
    return class_name_at(parser, reader, reader_u2(reader));
}

/* Reads a count, and then evaluates `item` that many times. */
#define READ_TABLE(parser, reader, vector, item)                                                   \
    do {                                                                                           \
        uint32_t end = (vector).count + reader_u2(reader);                                         \
        VECTOR_RESERVE((parser)->arena, vector, end);                                              \
        while ((vector).count < end)                                                               \
            VECTOR_PUSH((parser)->arena, vector, item);                                            \
    } while (0)

static ClassNames read_class_names(const Parser *parser, Reader *reader) {
    ClassNames names = {0};
    READ_TABLE(parser, reader, names, read_class_name(parser, reader));
    return names;
}

static Attribute read_attribute(const Parser *parser, Reader *reader) {
    Symbol name = read_text(parser, reader);
    return (Attribute){name, reader_bytes(reader, reader_u4(reader))};
}

static Attributes read_attributes(const Parser *parser, Reader *reader) {
    Attributes attributes = {0};
    READ_TABLE(parser, reader, attributes, read_attribute(parser, reader));
    return attributes;
}

/* ---- Code (JVMS 4.7.3) ---- */

static ExceptionRange read_range(const Parser *parser, Reader *reader, size_t code_size) {
    ExceptionRange range;
    range.start = reader_u2(reader);
    range.end = reader_u2(reader);
    range.handler = reader_u2(reader);
    range.catch_type = reader_u2(reader);
    if (range.start >= range.end || range.end > code_size || range.handler >= code_size)
        reader_fail(reader, "an exception handler lies outside its method");
    if (range.catch_type != 0)
        constant_pool_expect(reader, parser->file, range.catch_type, CONSTANT_CLASS);
    return range;
}

static LineEntry read_line(Reader *reader, size_t code_size) {
    LineEntry entry;
    entry.start = reader_u2(reader);
    entry.line = reader_u2(reader);
    if (entry.start >= code_size)
        reader_fail(reader, "line %u lies outside its method", entry.line);
    return entry;
}

static void read_lines(const Parser *parser, Reader reader, Code *code) {
    READ_TABLE(parser, &reader, code->lines, read_line(&reader, code->bytes.size));
    reader_finish(&reader);
}

static int compare_lines(const void *left, const void *right) {
    const LineEntry *first = left;
    const LineEntry *second = right;
    return first->start != second->start ? first->start - second->start
                                         : first->line - second->line;
}

/* A table that is in order keeps the order of its ties. */
static void sort_lines(Code *code) {
    LineEntry *lines = code->lines.items;
    for (uint32_t i = 1; i < code->lines.count; i++)
        if (lines[i - 1].start > lines[i].start)
            qsort(lines, code->lines.count, sizeof *lines, compare_lines);
}

static const Code *read_code(const Parser *parser, Reader reader, const ClassMember *method) {
    Code *code = ARENA_NEW(parser->arena, Code);
    code->file = parser->file;
    code->descriptor = method->descriptor;
    code->is_static = (method->access & ACC_STATIC) != 0;
    code->is_constructor = strcmp(method->name, "<init>") == 0;
    code->max_stack = reader_u2(&reader);
    code->max_locals = reader_u2(&reader);
    if (code->max_locals < !code->is_static + descriptor_parameter_slots(method->descriptor))
        reader_fail(&reader, "method %s has fewer local variables than arguments", method->name);
    code->bytes = reader_bytes(&reader, reader_u4(&reader));
    if (code->bytes.size == 0 || code->bytes.size > UINT16_MAX)
        reader_fail(&reader, "method %s has %zu bytes of code", method->name, code->bytes.size);
    READ_TABLE(parser, &reader, code->ranges, read_range(parser, &reader, code->bytes.size));
    code->attributes = read_attributes(parser, &reader);
    reader_finish(&reader);

    VECTOR_EACH(attribute, code->attributes)
        if (strcmp(attribute.name, "LineNumberTable") == 0)
            read_lines(parser, reader_nested(&reader, attribute.contents, "a line table"), code);
    sort_lines(code);
    return code;
}

/* ---- Fields and methods (JVMS 4.5 and 4.6) ---- */

static ClassMember read_member(Parser *parser, Reader *reader,
                               bool (*is_descriptor)(const char *)) {
    ClassMember member = {.access = reader_u2(reader)};
    member.name = read_text(parser, reader);
    member.descriptor = read_text(parser, reader);
    if (!*member.name || strpbrk(member.name, ".;[/")) /* JVMS 4.2.2 */
        reader_fail(reader, "a member has the malformed name \"%s\"", member.name);
    if (!is_descriptor(member.descriptor))
        reader_fail(reader, "%s has the malformed descriptor %s", member.name, member.descriptor);
    MapKey key = MAP_KEY(member.name, member.descriptor);
    if (map_get(&parser->members, key)) reader_fail(reader, "%s is declared twice", member.name);
    map_put(parser->scratch, &parser->members, key, parser);
    member.attributes = read_attributes(parser, reader);
    return member;
}

/* JVMS 4.7.2 */
static const Constant *read_constant_value(const Parser *parser, Reader reader,
                                           const ClassMember *field) {
    ConstantTag tag = strcmp(field->descriptor, "Ljava/lang/String;") == 0
                          ? CONSTANT_STRING
                          : constant_tag_for_primitive(field->descriptor[0]);
    if (tag == CONSTANT_NONE) reader_fail(&reader, "field %s cannot be a constant", field->name);
    const Constant *value = constant_pool_next(&reader, parser->file, tag);
    reader_finish(&reader);
    return value;
}

static ClassMember read_field(Parser *parser, Reader *reader) {
    ClassMember field = read_member(parser, reader, descriptor_is_field);
    bool is_static = (field.access & ACC_STATIC) != 0;
    if (!is_static && (parser->file->access & ACC_INTERFACE))
        reader_fail(reader, "field %s of an interface is not static", field.name);
    const Attribute *value = class_file_attribute(&field.attributes, "ConstantValue");
    if (value && is_static)
        field.constant_value = read_constant_value(
            parser, reader_nested(reader, value->contents, "a ConstantValue attribute"), &field);
    return field;
}

/* JVMS 2.9 */
static void check_initializer(const Parser *parser, const Reader *reader, ClassMember *method) {
    bool is_proper = *descriptor_result(method->descriptor) == KIND_VOID;
    if (strcmp(method->name, "<clinit>") == 0) {
        if (parser->file->major_version >= VERSION_STATIC_INITIALIZERS)
            is_proper = (method->access & ACC_STATIC) && strcmp(method->descriptor, "()V") == 0;
        method->access = ACC_STATIC;
    } else if (strcmp(method->name, "<init>") != 0 ||
               (method->access & (ACC_STATIC | ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT))) {
        is_proper = false;
    }
    if (!is_proper) reader_fail(reader, "%s is not a proper initialiser", method->name);
}

static ClassMember read_method(Parser *parser, Reader *reader) {
    ClassMember method = read_member(parser, reader, descriptor_is_method);
    if (method.name[0] == '<') check_initializer(parser, reader, &method);
    const Attribute *code = class_file_attribute(&method.attributes, "Code");
    bool needs_code = (method.access & (ACC_ABSTRACT | ACC_NATIVE)) == 0;
    if (needs_code && !code) reader_fail(reader, "method %s has no code", method.name);
    if (!code) return method;
    if (!needs_code) reader_fail(reader, "abstract or native method %s has code", method.name);
    method.code =
        read_code(parser, reader_nested(reader, code->contents, "a Code attribute"), &method);
    return method;
}

/* ---- The attributes of the class (JVMS 4.7) ---- */

static BootstrapMethod read_bootstrap_method(const Parser *parser, Reader *reader) {
    BootstrapMethod method = {.handle =
                                  constant_pool_next(reader, parser->file, CONSTANT_METHOD_HANDLE)};
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        uint32_t index = reader_u2(reader);
        const Constant *argument = class_file_constant(parser->file, index);
        if (!constant_is_loadable(argument))
            reader_fail(reader, "a bootstrap method cannot take constant %u", index);
        VECTOR_PUSH(parser->arena, method.arguments, argument);
    }
    return method;
}

static RecordComponent read_record_component(const Parser *parser, Reader *reader) {
    Symbol name = read_text(parser, reader), descriptor = read_text(parser, reader);
    if (!descriptor_is_field(descriptor))
        reader_fail(reader, "record component %s has the invalid descriptor '%s'", name,
                    descriptor);
    return (RecordComponent){name, descriptor, read_attributes(parser, reader)};
}

static bool is_attribute(const Parser *parser, Attribute attribute, const char *name,
                         uint16_t since_version) {
    return parser->file->major_version >= since_version && strcmp(attribute.name, name) == 0;
}

static void read_class_attribute(const Parser *parser, const Reader *outer, Attribute attribute) {
    ClassFile *file = parser->file;
    Reader reader = reader_nested(outer, attribute.contents, attribute.name);
    if (is_attribute(parser, attribute, "SourceFile", VERSION_OLDEST)) {
        file->source_file = read_text(parser, &reader);
    } else if (is_attribute(parser, attribute, "NestHost", VERSION_NESTS)) {
        file->nest_host = read_class_name(parser, &reader);
    } else if (is_attribute(parser, attribute, "NestMembers", VERSION_NESTS)) {
        file->nest_members = read_class_names(parser, &reader);
    } else if (is_attribute(parser, attribute, "PermittedSubclasses", VERSION_SEALED_CLASSES)) {
        file->permitted_subclasses = read_class_names(parser, &reader);
    } else if (is_attribute(parser, attribute, "Record", VERSION_OLDEST)) {
        for (uint32_t count = reader_u2(&reader); count > 0; count--)
            VECTOR_PUSH(parser->arena, file->components, read_record_component(parser, &reader));
    } else if (is_attribute(parser, attribute, "BootstrapMethods", VERSION_OLDEST)) {
        for (uint32_t count = reader_u2(&reader); count > 0; count--)
            VECTOR_PUSH(parser->arena, file->bootstrap_methods,
                        read_bootstrap_method(parser, &reader));
    } else {
        return;
    }
    reader_finish(&reader);
}

static void check_dynamic_constants(const Reader *reader, const ClassFile *file) {
    VECTOR_EACH(constant, file->constants) {
        if (constant.tag != CONSTANT_DYNAMIC && constant.tag != CONSTANT_INVOKE_DYNAMIC) continue;
        if (constant.index >= file->bootstrap_methods.count)
            reader_fail(reader, "constant %u has no bootstrap method", constant_index);
    }
}

/* ---- The file ---- */

static void demand_jdk(Parser *parser, Reader *reader, uint32_t release, bool is_exact) {
    const ClassVersions *versions = &parser->options->versions;
    JdkDemand demand = {parser->file->location, release, is_exact};
    parser->remedy = versions->on_demand ? versions->on_demand(versions->context, demand)
                                         : "name another JDK with --jdk";
    if (is_exact)
        reader_fail(reader, "the class uses preview features of Java %u, and the JDK is %u",
                    release, versions->release);
    reader_fail(reader, "class file version %u is for Java %u, newer than the JDK's %u",
                release + CLASS_FILE_VERSION_OFFSET, release, versions->release);
}

static void read_version(Parser *parser, Reader *reader) {
    if (reader_u4(reader) != class_magic) reader_fail(reader, "not a class file");
    uint32_t minor = reader_u2(reader);
    uint32_t major = parser->file->major_version = reader_u2(reader);
    const ClassVersions *versions = &parser->options->versions;
    uint32_t newest = versions->release + CLASS_FILE_VERSION_OFFSET;
    bool is_preview = major >= VERSION_PREVIEWS && minor == PREVIEW_MINOR_VERSION;
    if (is_preview && !versions->allows_preview) {
        parser->remedy = "add --enable-preview";
        reader_fail(reader, "the class uses preview features");
    }
    if (is_preview ? major != newest : major > newest)
        demand_jdk(parser, reader, major - CLASS_FILE_VERSION_OFFSET, is_preview);
    if (major < VERSION_OLDEST || (major >= VERSION_PREVIEWS && minor != 0 && !is_preview))
        reader_fail(reader, "there is no class file version %u.%u", major, minor);
}

static void read_declaration(const Parser *parser, Reader *reader) {
    ClassFile *file = parser->file;
    file->access = reader_u2(reader);
    if ((file->access & ACC_INTERFACE) && file->major_version < VERSION_ABSTRACT_INTERFACES)
        file->access |= ACC_ABSTRACT;
    if ((file->access & ACC_FINAL) && (file->access & (ACC_ABSTRACT | ACC_INTERFACE)))
        reader_fail(reader, "the class is both abstract and final");
    file->name = read_class_name(parser, reader);
    uint16_t super_index = reader_u2(reader);
    bool is_root = (file->access & ACC_MODULE) || strcmp(file->name, "java/lang/Object") == 0;
    if (super_index != 0 || !is_root) file->super_name = class_name_at(parser, reader, super_index);
    if ((file->access & ACC_INTERFACE) &&
        (!file->super_name || strcmp(file->super_name, "java/lang/Object") != 0))
        reader_fail(reader, "the superclass of an interface must be java.lang.Object");
    file->interfaces = read_class_names(parser, reader);
}

static void read_file(Reader *reader, void *context) {
    Parser *parser = context;
    ClassFile *file = parser->file;
    read_version(parser, reader);
    constant_pool_read(reader, file, parser->arena, parser->options->symbols);
    read_declaration(parser, reader);
    READ_TABLE(parser, reader, file->fields, read_field(parser, reader));
    READ_TABLE(parser, reader, file->methods, read_method(parser, reader));
    file->attributes = read_attributes(parser, reader);
    reader_finish(reader);
    VECTOR_EACH(attribute, file->attributes)
        read_class_attribute(parser, reader, attribute);
    check_dynamic_constants(reader, file);
}

uint32_t class_file_major_version(Bytes contents) {
    if (contents.size < 8 || memcmp(contents.data, "\xca\xfe\xba\xbe", 4) != 0) return 0;
    return (uint32_t)contents.data[6] << 8 | contents.data[7];
}

static Parser parse(const ClassFileReader *reader, Bytes contents, const char *location,
                    const char **fault) {
    Parser parser = {reader, reader->arena, arena_new(),
                     .file = ARENA_NEW(reader->arena, ClassFile)};
    parser.file->location = location;
    *fault = reader_run(reader->arena, contents, "the file", read_file, &parser);
    arena_free(parser.scratch);
    return parser;
}

const ClassFile *class_file_parse(const ClassFileReader *reader, Bytes contents,
                                  const char **fault) {
    const ClassFile *file = parse(reader, contents, "", fault).file;
    return *fault ? NULL : file;
}

const ClassFile *class_file_read(const ClassFileReader *reader, Bytes contents,
                                 const char *location) {
    const char *fault;
    Parser parser = parse(reader, contents, location, &fault);
    if (!fault) return parser.file;
    if (parser.remedy)
        diagnostics_error(reader->diagnostics, "%s: %s; %s", location, fault, parser.remedy);
    else
        class_file_report_damage(reader->diagnostics, parser.file, fault);
    return NULL;
}

void class_file_report_damage(Diagnostics *diagnostics, const ClassFile *file, const char *fault) {
    diagnostics_error(diagnostics, "%s: damaged class file: %s; compile it again, or replace it",
                      file->location, fault);
}

const Constant *class_file_constant(const ClassFile *file, uint32_t index) {
    static const Constant none = {.tag = CONSTANT_NONE};
    return index < file->constants.count ? &file->constants.items[index] : &none;
}

const Attribute *class_file_attribute(const Attributes *attributes, const char *name) {
    for (uint32_t i = 0; i < attributes->count; i++)
        if (strcmp(attributes->items[i].name, name) == 0) return &attributes->items[i];
    return NULL;
}

/* As in HotSpot, the first entry at the offset wins, or else the last one before it. */
uint16_t class_file_listed_number(const Attributes *attributes, const char *name, size_t index) {
    const Attribute *attribute = class_file_attribute(attributes, name);
    if (!attribute || index >= attribute->contents.size / 2) return 0;
    const uint8_t *number = attribute->contents.data + 2 * index;
    return (uint16_t)(number[0] << 8 | number[1]);
}

const Constant *class_file_listed_constant(const ClassFile *file, const Attributes *attributes,
                                           const char *name, size_t index) {
    return class_file_constant(file, class_file_listed_number(attributes, name, index));
}

uint32_t code_line_at(const Code *code, uint32_t offset) {
    const LineEntry *lines = code->lines.items;
    uint32_t low = 0;
    for (uint32_t high = code->lines.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (lines[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    if (low < code->lines.count && lines[low].start == offset) return lines[low].line;
    return low > 0 ? lines[low - 1].line : 0;
}
