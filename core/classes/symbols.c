/* Makes the symbols of methods and static fields.
 *
 * Java allows nearly any character in a name. Those that mean something to LLVM or to a linker are
 * written as %XX. */
#include "classes/symbols.h"

#include "support/text.h"

static void append_escaped(Buffer *out, const char *text) {
    for (const unsigned char *next = (const unsigned char *)text; *next; next++) {
        bool is_special = *next <= ' ' || *next == '@' || *next == '%' || *next == '#';
        if (is_special) {
            buffer_format(out, "%%%02X", *next);
        } else {
            buffer_append(out, *next == '/' ? (const unsigned char *)"." : next, 1);
        }
    }
}

static Buffer start_symbol(Arena *arena, const char *owner) {
    Buffer out = {.arena = arena};
    /* LLVM takes what starts with "llvm." for an intrinsic. */
    if (text_starts_with(owner, "llvm")) buffer_append(&out, "%", 1);
    append_escaped(&out, owner);
    return out;
}

static void append_part(Buffer *out, const char *separator, const char *text) {
    buffer_format(out, "%s", separator);
    append_escaped(out, text);
}

const char *symbol_of_type(Arena *arena, const JavaType *type) {
    Buffer out = start_symbol(arena, type->name);
    return buffer_text(&out);
}

static Buffer start_method(Arena *arena, const char *owner, const char *name,
                           const char *descriptor) {
    Buffer out = start_symbol(arena, owner);
    append_part(&out, ".", name);
    append_escaped(&out, descriptor);
    return out;
}

const char *symbol_of_names(Arena *arena, const char *owner, const char *name,
                            const char *descriptor) {
    Buffer out = start_method(arena, owner, name, descriptor);
    return buffer_text(&out);
}

const char *symbol_of_method(Arena *arena, const JavaMethod *method) {
    Buffer out = start_method(arena, method->owner->name, method->name, method->descriptor);
    if (method->variant_key) append_part(&out, "#", method->variant_key);
    return buffer_text(&out);
}

const char *symbol_of_field(Arena *arena, const JavaField *field) {
    Buffer out = start_symbol(arena, field->owner->name);
    append_part(&out, ".", field->name);
    append_part(&out, ":", field->descriptor);
    return buffer_text(&out);
}
