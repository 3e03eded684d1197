/* Reads annotations into the structures of the plugin API. */
#include "classes/annotations.h"

#include "classes/constant_pool.h"

#include <string.h>

enum { NESTING_LIMIT = 100, SMALLEST_VALUE = 3 };

typedef struct {
    const ClassFile *file;
    const char *descriptor;
    bool is_visible;
    Arena *arena, *scratch; /* for the annotation that is wanted, and for those before it */
    const aotc_annotation *found;
} Search;

typedef struct {
    const Search *search;
    Reader *reader;
    Arena *arena;
} Parser;

static const aotc_annotation *read_annotation(const Parser *parser, unsigned depth);
static const aotc_element *read_elements(const Parser *parser, bool are_named, size_t *count,
                                         unsigned depth);

static const char *read_text(const Parser *parser) {
    return constant_pool_next(parser->reader, parser->search->file, CONSTANT_UTF8)->text;
}

static aotc_constant read_number(const Parser *parser, char kind) {
    ConstantTag tag = constant_tag_for_primitive(kind);
    if (tag == CONSTANT_NONE)
        reader_fail(parser->reader, "an annotation has the unknown tag %u", (uint8_t)kind);
    int64_t bits = constant_pool_next(parser->reader, parser->search->file, tag)->bits;
    /* The union takes a double's bits as they are. */
    if (tag != CONSTANT_FLOAT) return (aotc_constant){.integer = bits};
    union {
        uint32_t bits;
        float value;
    } single = {(uint32_t)bits};
    return (aotc_constant){.real = single.value};
}

/* JVMS 4.7.16.1 */
static void read_value(const Parser *parser, aotc_element *element, unsigned depth) {
    element->tag = (char)reader_u1(parser->reader);
    switch (element->tag) {
    case 's':
    case 'c': element->text = read_text(parser); break;
    case 'e':
        element->enum_type = read_text(parser);
        element->text = read_text(parser);
        break;
    case '@': element->annotation = read_annotation(parser, depth + 1); break;
    case '[': element->items = read_elements(parser, false, &element->item_count, depth + 1); break;
    default: element->number = read_number(parser, element->tag);
    }
}

static const aotc_element *read_elements(const Parser *parser, bool are_named, size_t *count,
                                         unsigned depth) {
    if (depth > NESTING_LIMIT)
        reader_fail(parser->reader, "annotations are nested more than %d deep", NESTING_LIMIT);
    *count = reader_u2(parser->reader);
    Reader ahead = *parser->reader;
    reader_bytes(&ahead, *count * SMALLEST_VALUE);
    aotc_element *elements = ARENA_ARRAY(parser->arena, aotc_element, *count);
    for (size_t i = 0; i < *count; i++) {
        if (are_named) elements[i].name = read_text(parser);
        read_value(parser, &elements[i], depth);
    }
    return elements;
}

static const aotc_annotation *read_annotation(const Parser *parser, unsigned depth) {
    aotc_annotation *annotation = ARENA_NEW(parser->arena, aotc_annotation);
    annotation->descriptor = read_text(parser);
    annotation->is_visible = parser->search->is_visible;
    annotation->elements = read_elements(parser, true, &annotation->element_count, depth);
    return annotation;
}

static void search_attribute(Reader *reader, void *context) {
    Search *search = context;
    for (uint32_t count = reader_u2(reader); count > 0 && !search->found; count--) {
        Reader ahead = *reader;
        const char *type = constant_pool_next(&ahead, search->file, CONSTANT_UTF8)->text;
        if (strcmp(type, search->descriptor) == 0)
            search->found = read_annotation(&(Parser){search, reader, search->arena}, 0);
        else
            read_annotation(&(Parser){search, reader, search->scratch}, 0);
    }
}

const aotc_annotation *annotations_find(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes,
                                        const char *descriptor) {
    VECTOR_EACH(attribute, *attributes) {
        bool is_visible = strcmp(attribute.name, "RuntimeVisibleAnnotations") == 0;
        if (!is_visible && strcmp(attribute.name, "RuntimeInvisibleAnnotations") != 0) continue;
        Search search = {file, descriptor, is_visible, arena, arena_new(), NULL};
        const char *fault =
            reader_run(arena, attribute.contents, attribute.name, search_attribute, &search);
        arena_free(search.scratch);
        if (fault) class_file_report_damage(diagnostics, file, fault);
        if (fault || search.found) return search.found;
    }
    return NULL;
}

typedef struct {
    Search search;
    aotc_element *value;
} DefaultSearch;

static void read_default(Reader *reader, void *context) {
    DefaultSearch *wanted = context;
    read_value(&(Parser){&wanted->search, reader, wanted->search.arena}, wanted->value, 0);
}

const aotc_element *annotations_default(Arena *arena, Diagnostics *diagnostics,
                                        const ClassFile *file, const Attributes *attributes) {
    const Attribute *attribute = class_file_attribute(attributes, "AnnotationDefault");
    if (!attribute) return NULL;
    DefaultSearch wanted = {{.file = file, .arena = arena}, ARENA_NEW(arena, aotc_element)};
    const char *fault =
        reader_run(arena, attribute->contents, attribute->name, read_default, &wanted);
    if (fault) class_file_report_damage(diagnostics, file, fault);
    return fault ? NULL : wanted.value;
}
