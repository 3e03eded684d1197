/* Checks and spells descriptors. */
#include "classes/descriptor.h"

#include <string.h>

enum { DIMENSION_LIMIT = 255, PARAMETER_SLOT_LIMIT = 255 }; /* JVMS 4.11 */

static const char *skip_class_name(const char *text) {
    size_t length = strcspn(text, ".;[");
    return length > 0 ? text + length : NULL;
}

const char *descriptor_skip_field(const char *text) {
    size_t dimensions = strspn(text, "[");
    if (dimensions > DIMENSION_LIMIT) return NULL;
    text += dimensions;
    if (*text != 'L') return *text && strchr("ZBCSIJFD", *text) ? text + 1 : NULL;
    const char *end = skip_class_name(text + 1);
    return end && *end == ';' ? end + 1 : NULL;
}

static bool is_at_end(const char *text) {
    return text && *text == '\0';
}

bool descriptor_is_field(const char *text) {
    return is_at_end(descriptor_skip_field(text));
}

bool descriptor_is_method(const char *text) {
    if (*text != '(') return false;
    const char *next = text + 1;
    while (next && *next != ')')
        next = descriptor_skip_field(next);
    if (!next || (strcmp(next + 1, "V") != 0 && !descriptor_is_field(next + 1))) return false;
    return next - text < PARAMETER_SLOT_LIMIT / 2 ||
           descriptor_parameter_slots(text) <= PARAMETER_SLOT_LIMIT;
}

bool descriptor_is_type_name(const char *text) {
    return *text == '[' ? descriptor_is_field(text) : is_at_end(skip_class_name(text));
}

Kind descriptor_kind(const char *descriptor) {
    return *descriptor == '[' ? KIND_REFERENCE : (Kind)*descriptor;
}

/* The name of a class may hold a parenthesis, so this cannot just search for one. */
TypeName descriptor_type_name(SymbolTable *symbols, const char *text) {
    Kind kind = descriptor_kind(text);
    if (kind != KIND_REFERENCE) return (TypeName){kind, NULL};
    size_t length = (size_t)(descriptor_skip_field(text) - text);
    if (*text == '[') return (TypeName){kind, symbol_intern_bytes(symbols, text, length)};
    return (TypeName){kind, symbol_intern_bytes(symbols, text + 1, length - 2)};
}

const char *descriptor_result(const char *method) {
    const char *next = method + 1;
    while (*next != ')')
        next = descriptor_skip_field(next);
    return next + 1;
}

uint32_t descriptor_parameter_slots(const char *method) {
    uint32_t count = 0;
    for (const char *next = method + 1; *next != ')'; next = descriptor_skip_field(next))
        count += *next == KIND_LONG || *next == KIND_DOUBLE ? 2 : 1;
    return count;
}

const char *descriptor_keyword(Kind kind) {
    switch (kind) {
    case KIND_BOOLEAN: return "boolean";
    case KIND_BYTE: return "byte";
    case KIND_CHAR: return "char";
    case KIND_SHORT: return "short";
    case KIND_INT: return "int";
    case KIND_LONG: return "long";
    case KIND_FLOAT: return "float";
    case KIND_DOUBLE: return "double";
    default: return "void";
    }
}

void descriptor_display_type(Buffer *out, const char *descriptor) {
    size_t dimensions = strspn(descriptor, "[");
    const char *element = descriptor + dimensions;
    if (*element == 'L') {
        for (const char *next = element + 1; *next != ';'; next++)
            buffer_append(out, *next == '/' ? "." : next, 1);
    } else {
        buffer_format(out, "%s", descriptor_keyword((Kind)*element));
    }
    for (; dimensions > 0; dimensions--)
        buffer_format(out, "[]");
}

void descriptor_display_parameters(Buffer *out, const char *method) {
    buffer_format(out, "(");
    for (const char *next = method + 1; *next != ')'; next = descriptor_skip_field(next)) {
        if (next != method + 1) buffer_format(out, ", ");
        descriptor_display_type(out, next);
    }
    buffer_format(out, ")");
}
