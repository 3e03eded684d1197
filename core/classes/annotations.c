/* Reads annotations into the structures of the plugin API. The same parser relocates them: it
 * rewrites each index that it has read, in a copy. */
#include "classes/annotations.h"

#include "classes/constant_pool.h"
#include "support/text.h"

#include <string.h>

enum { NESTING_LIMIT = 100, SMALLEST_VALUE = 3 };

typedef struct {
    const ClassFile *file;
    Arena *arena;
    Reader *reader;
    bool is_visible;
    AnnotatedParameter parameter;
    Annotations found;
    aotc_element value;

    /* While relocating. */
    Relocation relocation;
    const uint8_t *original;
    uint8_t *copy;
    size_t relocated_size; /* up to the end of the last index */
} Parser;

static const aotc_annotation *read_annotation(Parser *parser, unsigned depth);
static const aotc_element *read_elements(Parser *parser, bool are_named, size_t *count,
                                         unsigned depth);

static const Constant *read_constant(Parser *parser, ConstantTag tag, char role) {
    uint16_t index = reader_u2(parser->reader);
    const Constant *constant = constant_pool_expect(parser->reader, parser->file, index, tag);
    if (parser->copy) {
        Relocation relocation = parser->relocation;
        uint16_t moved = relocation.relocate(relocation.build, index, role, relocation.data);
        parser->relocated_size = (size_t)(parser->reader->next - parser->original);
        parser->copy[parser->relocated_size - 2] = moved >> 8;
        parser->copy[parser->relocated_size - 1] = moved & UINT8_MAX;
    }
    return constant;
}

static const char *read_text(Parser *parser, char role) {
    return read_constant(parser, CONSTANT_UTF8, role)->text;
}

static aotc_constant read_number(Parser *parser, char kind) {
    ConstantTag tag = constant_tag_for_primitive(kind);
    if (tag == CONSTANT_NONE)
        reader_fail(parser->reader, "an annotation has the unknown tag %u", (uint8_t)kind);
    int64_t bits = read_constant(parser, tag, 0)->bits;
    /* The union takes a double's bits as they are. */
    if (tag != CONSTANT_FLOAT) return (aotc_constant){.integer = bits};
    union {
        uint32_t bits;
        float value;
    } single = {(uint32_t)bits};
    return (aotc_constant){.real = single.value};
}

/* JVMS 4.7.16.1 */
static void read_value(Parser *parser, aotc_element *element, unsigned depth) {
    element->tag = (char)reader_u1(parser->reader);
    switch (element->tag) {
    case 's':
    case 'c': element->text = read_text(parser, element->tag); break;
    case 'e':
        element->enum_type = read_text(parser, 'e');
        element->text = read_text(parser, 0);
        break;
    case '@': element->annotation = read_annotation(parser, depth + 1); break;
    case '[': element->items = read_elements(parser, false, &element->item_count, depth + 1); break;
    default: element->number = read_number(parser, element->tag);
    }
}

static const aotc_element *read_elements(Parser *parser, bool are_named, size_t *count,
                                         unsigned depth) {
    if (depth > NESTING_LIMIT)
        reader_fail(parser->reader, "annotations are nested more than %d deep", NESTING_LIMIT);
    *count = reader_u2(parser->reader);
    Reader ahead = *parser->reader;
    reader_bytes(&ahead, *count * SMALLEST_VALUE);
    aotc_element *elements = ARENA_ARRAY(parser->arena, aotc_element, *count);
    for (size_t i = 0; i < *count; i++) {
        if (are_named) elements[i].name = read_text(parser, 0);
        read_value(parser, &elements[i], depth);
    }
    return elements;
}

static const aotc_annotation *read_annotation(Parser *parser, unsigned depth) {
    aotc_annotation *annotation = ARENA_NEW(parser->arena, aotc_annotation);
    annotation->descriptor = read_text(parser, '@');
    annotation->is_visible = parser->is_visible;
    annotation->elements = read_elements(parser, true, &annotation->element_count, depth);
    return annotation;
}

/* ---- The attributes ---- */

static void read_list(Parser *parser, bool is_wanted) {
    for (uint32_t count = reader_u2(parser->reader); count > 0; count--) {
        const aotc_annotation *annotation = read_annotation(parser, 0);
        if (is_wanted) VECTOR_PUSH(parser->arena, parser->found, annotation);
    }
}

static void read_of_declaration(Parser *parser) {
    read_list(parser, true);
}

/* JVMS 4.7.18. javac leaves out the parameters that it puts in front, such as an outer instance. */
static void read_of_parameters(Parser *parser) {
    AnnotatedParameter wanted = parser->parameter;
    for (uint32_t left = reader_u1(parser->reader); left > 0; left--)
        read_list(parser, left == wanted.count - wanted.index);
}

/* JVMS 4.7.20. Only these targets can stand outside a method's code. */
static void read_of_types(Parser *parser) {
    static const uint8_t target_sizes[UINT8_MAX + 1] = {
        [0x00] = 1, [0x01] = 1, [0x10] = 2, [0x11] = 2, [0x12] = 2, [0x16] = 1, [0x17] = 2};
    Reader *reader = parser->reader;
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        reader_bytes(reader, target_sizes[reader_u1(reader)]);
        reader_bytes(reader, 2 * (size_t)reader_u1(reader));
        read_annotation(parser, 0);
    }
}

static void read_default(Parser *parser) {
    read_value(parser, &parser->value, 0);
}

/* JVMS 4.7.24. A parameter may have no name. */
static void read_parameter_names(Parser *parser) {
    for (uint32_t count = reader_u1(parser->reader); count > 0; count--) {
        Reader ahead = *parser->reader;
        if (reader_u2(&ahead) == 0)
            *parser->reader = ahead;
        else
            read_text(parser, 0);
        reader_u2(parser->reader);
    }
}

typedef void AttributeReader(Parser *parser);

static const struct {
    const char *name;
    AttributeReader *read;
    bool is_visible;
} formats[] = {
    {"RuntimeVisibleAnnotations", read_of_declaration, true},
    {"RuntimeInvisibleAnnotations", read_of_declaration, false},
    {"RuntimeVisibleParameterAnnotations", read_of_parameters, true},
    {"RuntimeInvisibleParameterAnnotations", read_of_parameters, false},
    {"RuntimeVisibleTypeAnnotations", read_of_types, true},
    {"AnnotationDefault", read_default, true},
    {"MethodParameters", read_parameter_names, true},
};

typedef struct {
    Parser *parser;
    AttributeReader *read;
} Run;

static void run_reader(Reader *reader, void *context) {
    const Run *run = context;
    run->parser->reader = reader;
    run->read(run->parser);
}

/* Returns the fault, or NULL. */
static const char *parse(Parser *parser, const Attribute *attribute, AttributeReader *read) {
    return reader_run(parser->arena, attribute->contents, attribute->name, run_reader,
                      &(Run){parser, read});
}

bool annotations_exist(const Attributes *attributes) {
    VECTOR_EACH(attribute, *attributes)
        if (text_starts_with(attribute.name, "Runtime")) return true;
    return false;
}

Annotations annotations_read(Arena *arena, Diagnostics *diagnostics, const ClassFile *file,
                             const Attributes *attributes, AnnotatedParameter parameter) {
    Parser parser = {.file = file, .arena = arena, .parameter = parameter};
    AttributeReader *read = parameter.count ? read_of_parameters : read_of_declaration;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const Attribute *attribute = class_file_attribute(attributes, formats[i].name);
        if (formats[i].read != read || !attribute) continue;
        parser.is_visible = formats[i].is_visible;
        const char *fault = parse(&parser, attribute, read);
        if (fault) class_file_report_damage(diagnostics, file, fault);
    }
    return parser.found;
}

const aotc_element *annotations_default(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes) {
    const Attribute *attribute = class_file_attribute(attributes, "AnnotationDefault");
    if (!attribute) return NULL;
    Parser parser = {.file = file, .arena = arena};
    const char *fault = parse(&parser, attribute, read_default);
    if (fault) class_file_report_damage(diagnostics, file, fault);
    return fault ? NULL : arena_copy(arena, &parser.value, sizeof parser.value);
}

Bytes annotations_relocate(Arena *arena, const ClassFile *file, const Attribute *attribute,
                           Relocation relocation) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, attribute->name) != 0) continue;
        Bytes contents = attribute->contents;
        Parser parser = {.file = file,
                         .arena = arena_new(),
                         .relocation = relocation,
                         .original = contents.data,
                         .copy = arena_allocate(arena, contents.size + 1)};
        memcpy(parser.copy, contents.data, contents.size);
        if (parse(&parser, attribute, formats[i].read))
            contents.size = parser.relocated_size ? parser.relocated_size : 1;
        arena_free(parser.arena);
        return (Bytes){parser.copy, contents.size};
    }
    return (Bytes){0};
}
