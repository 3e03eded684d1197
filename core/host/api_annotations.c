/* Reads annotations (JVMS 4.7.16) when a plugin first asks for them. */
#include "host/state.h"

#include <string.h>

enum { NESTING_LIMIT = 64 };

typedef VECTOR(aotc_annotation) Annotations;

/* After a fault, every read gives zero, so every loop ends. */
typedef struct {
    Arena *arena;
    const ClassFile *file;
    Bytes rest;
    bool is_visible, is_damaged;
} AnnotationReader;

static uint8_t read_byte(AnnotationReader *reader) {
    if (reader->rest.size == 0) reader->is_damaged = true;
    if (reader->is_damaged) return 0;
    reader->rest.size--;
    return *reader->rest.data++;
}

static uint16_t read_short(AnnotationReader *reader) {
    uint16_t high = read_byte(reader);
    return (uint16_t)(high << 8 | read_byte(reader));
}

/* The length of a list, none of whose items is empty. */
static uint16_t read_count(AnnotationReader *reader) {
    uint16_t count = read_short(reader);
    if (count > reader->rest.size) reader->is_damaged = true;
    return reader->is_damaged ? 0 : count;
}

static aotc_pool_entry read_constant(AnnotationReader *reader, ConstantTag tag) {
    const Constant *constant = class_file_constant(reader->file, read_short(reader));
    if (constant->tag != tag) reader->is_damaged = true;
    return host_pool_entry(constant);
}

static const char *read_text(AnnotationReader *reader) {
    return read_constant(reader, CONSTANT_UTF8).text;
}

static aotc_annotation read_annotation(AnnotationReader *reader, uint32_t depth);

static aotc_element read_element(AnnotationReader *reader, const char *name, uint32_t depth) {
    if (depth > NESTING_LIMIT) reader->is_damaged = true;
    aotc_element element = {.name = name, .tag = (char)read_byte(reader)};
    switch (element.tag) {
    case 'Z':
    case 'B':
    case 'C':
    case 'S':
    case 'I': element.number = read_constant(reader, CONSTANT_INTEGER).number; break;
    case 'J': element.number = read_constant(reader, CONSTANT_LONG).number; break;
    case 'F': element.number = read_constant(reader, CONSTANT_FLOAT).number; break;
    case 'D': element.number = read_constant(reader, CONSTANT_DOUBLE).number; break;
    case 's':
    case 'c': element.text = read_text(reader); break;
    case 'e':
        element.enum_type = read_text(reader);
        element.text = read_text(reader);
        break;
    case '@': {
        aotc_annotation nested = read_annotation(reader, depth + 1);
        element.annotation = arena_copy(reader->arena, &nested, sizeof nested);
        break;
    }
    case '[': {
        element.item_count = read_count(reader);
        aotc_element *items = ARENA_ARRAY(reader->arena, aotc_element, element.item_count);
        for (size_t i = 0; i < element.item_count; i++)
            items[i] = read_element(reader, NULL, depth + 1);
        element.items = items;
        break;
    }
    default: reader->is_damaged = true;
    }
    return element;
}

static aotc_annotation read_annotation(AnnotationReader *reader, uint32_t depth) {
    const char *descriptor = read_text(reader);
    uint16_t count = read_count(reader);
    aotc_element *elements = ARENA_ARRAY(reader->arena, aotc_element, count);
    for (size_t i = 0; i < count; i++)
        elements[i] = read_element(reader, read_text(reader), depth);
    return (aotc_annotation){descriptor, reader->is_visible, elements, count};
}

static void read_attribute(Host *host, const ClassFile *file, const Attributes *attributes,
                           bool is_visible, Annotations *annotations) {
    const char *name = is_visible ? "RuntimeVisibleAnnotations" : "RuntimeInvisibleAnnotations";
    const Attribute *attribute = class_file_attribute(attributes, name);
    if (!attribute) return;
    AnnotationReader reader = {host->arena, file, attribute->contents, is_visible, false};
    for (uint16_t count = read_count(&reader); count > 0; count--) {
        aotc_annotation annotation = read_annotation(&reader, 0);
        if (!reader.is_damaged) VECTOR_PUSH(host->arena, *annotations, annotation);
    }
    /* The JVM runs such a class, so it does not stop a build. */
    if (reader.is_damaged)
        diagnostics_report(host->diagnostics, SEVERITY_WARNING,
                           "%s: a damaged %s attribute is ignored; compile the class again",
                           file->location, name);
}

static const aotc_annotation *find_annotation(Host *host, const ClassFile *file,
                                              const Attributes *attributes,
                                              const char *descriptor) {
    if (attributes->count == 0) return NULL;
    Annotations *annotations = map_get(&host->annotations, MAP_KEY(attributes, 0));
    if (!annotations) {
        annotations = ARENA_NEW(host->arena, Annotations);
        read_attribute(host, file, attributes, true, annotations);
        read_attribute(host, file, attributes, false, annotations);
        map_put(host->arena, &host->annotations, MAP_KEY(attributes, 0), annotations);
    }
    for (uint32_t i = 0; i < annotations->count; i++)
        if (strcmp(annotations->items[i].descriptor, descriptor) == 0)
            return &annotations->items[i];
    return NULL;
}

const aotc_annotation *aotc_type_annotation(aotc_build *build, aotc_type *type,
                                            const char *descriptor) {
    if (!ADMIT(build, ALWAYS, type && descriptor) || !type->file) return NULL;
    return find_annotation(build->host, type->file, &type->file->attributes, descriptor);
}

const aotc_annotation *aotc_field_annotation(aotc_build *build, aotc_field *field,
                                             const char *descriptor) {
    if (!ADMIT(build, ALWAYS, field && descriptor) || !field->member) return NULL;
    return find_annotation(build->host, field->owner->file, &field->member->attributes, descriptor);
}

const aotc_annotation *aotc_method_annotation(aotc_build *build, aotc_method *method,
                                              const char *descriptor) {
    if (!ADMIT(build, ALWAYS, method && descriptor) || !method->member) return NULL;
    return find_annotation(build->host, method->owner->file, &method->member->attributes,
                           descriptor);
}

const aotc_element *aotc_annotation_element(const aotc_annotation *annotation, const char *name) {
    for (size_t i = 0; annotation && i < annotation->element_count; i++)
        if (strcmp(annotation->elements[i].name, name) == 0) return &annotation->elements[i];
    return NULL;
}
