/* Parses generic signatures (JVMS 4.7.9.1).
 *
 * A recursive descent over the text. A fault escapes through the reader. */
#include "classes/generics.h"

#include "classes/reader.h"

#include <string.h>

enum { NESTING_LIMIT = 256 };

typedef VECTOR(const aotc_generic_type *) Types;

typedef struct {
    Arena *arena;
    Reader *reader;
    unsigned depth;
    aotc_signature result;
} Parser;

static char peek(const Parser *parser) {
    return parser->reader->next < parser->reader->end ? (char)*parser->reader->next : '\0';
}

static bool accept(Parser *parser, char wanted) {
    return peek(parser) == wanted && reader_u1(parser->reader);
}

static void descend(Parser *parser) {
    if (++parser->depth > NESTING_LIMIT) reader_fail(parser->reader, "it is nested too deeply");
}

static const char *read_name(Parser *parser, const char *terminators) {
    const char *start = (const char *)parser->reader->next;
    size_t length = reader_bytes(parser->reader, strcspn(start, terminators)).size;
    if (length == 0 || !peek(parser)) reader_fail(parser->reader, "a name is not whole");
    return arena_substring(parser->arena, start, length);
}

static aotc_generic_type *new_type(const Parser *parser, aotc_generic_type type) {
    return arena_copy(parser->arena, &type, sizeof type);
}

static const aotc_generic_type *read_type(Parser *parser, const char *tags);

#define REFERENCE_TAGS "LT["
#define VALUE_TAGS REFERENCE_TAGS "ZBCSIJFD"

/* `end` may be the NUL at the end of the text. */
static aotc_generic_types read_types(Parser *parser, const char *tags, char end) {
    Types types = {0};
    while (peek(parser) != end)
        VECTOR_PUSH(parser->arena, types, read_type(parser, tags));
    if (end) reader_u1(parser->reader);
    return (aotc_generic_types){types.items, types.count};
}

static const aotc_generic_type *read_class(Parser *parser, const aotc_generic_type *outer) {
    const char *name = read_name(parser, "<.;");
    if (outer) name = arena_format(parser->arena, "%s$%s", outer->name, name);
    aotc_generic_type *type = new_type(parser, (aotc_generic_type){'L', name, .outer = outer});
    if (accept(parser, '<')) type->arguments = read_types(parser, REFERENCE_TAGS "*+-", '>');
    if (accept(parser, ';')) return type;
    if (!accept(parser, '.')) reader_fail(parser->reader, "a class has no semicolon");
    descend(parser);
    return read_class(parser, type);
}

static const aotc_generic_type *read_tagged(Parser *parser, char tag) {
    if (tag == 'L') return read_class(parser, NULL);
    aotc_generic_type *type = new_type(parser, (aotc_generic_type){.tag = tag});
    if (tag == 'T') {
        type->name = read_name(parser, ";");
        reader_u1(parser->reader);
    } else if (strchr("[+-", tag)) {
        type->element = read_type(parser, tag == '[' ? VALUE_TAGS : REFERENCE_TAGS);
    }
    return type;
}

static const aotc_generic_type *read_type(Parser *parser, const char *tags) {
    char tag = (char)reader_u1(parser->reader);
    if (!strchr(tags, tag)) reader_fail(parser->reader, "no such type can stand here");
    unsigned depth = parser->depth;
    descend(parser);
    const aotc_generic_type *type = read_tagged(parser, tag);
    parser->depth = depth;
    return type;
}

/* As in `T:Ljava/lang/Object;` or, with no class among the bounds, `T::Ljava/lang/Runnable;`. */
static const aotc_generic_type *read_variable(Parser *parser) {
    const char *name = read_name(parser, ":");
    Types bounds = {0};
    while (accept(parser, ':'))
        if (peek(parser) != ':')
            VECTOR_PUSH(parser->arena, bounds, read_type(parser, REFERENCE_TAGS));
    return new_type(parser, (aotc_generic_type){'T', name, .bounds = {bounds.items, bounds.count}});
}

static void read_signature(Reader *reader, void *context) {
    Parser *parser = context;
    aotc_signature *signature = &parser->result;
    parser->reader = reader;
    Types variables = {0}, exceptions = {0};
    if (accept(parser, '<'))
        while (!accept(parser, '>'))
            VECTOR_PUSH(parser->arena, variables, read_variable(parser));
    signature->variables = (aotc_generic_types){variables.items, variables.count};

    bool is_method = accept(parser, '(');
    signature->types = read_types(parser, VALUE_TAGS, is_method ? ')' : '\0');
    if (is_method) signature->result = read_type(parser, VALUE_TAGS "V");
    while (accept(parser, '^'))
        VECTOR_PUSH(parser->arena, exceptions, read_type(parser, "LT"));
    signature->exceptions = (aotc_generic_types){exceptions.items, exceptions.count};
    reader_finish(reader);
}

const aotc_signature *generics_read(Arena *arena, const char *text) {
    Parser parser = {.arena = arena};
    Bytes contents = {(const uint8_t *)text, strlen(text)};
    if (reader_run(arena, contents, "a signature", read_signature, &parser))
        parser.result = (aotc_signature){0};
    parser.result.text = text;
    return arena_copy(arena, &parser.result, sizeof parser.result);
}

Symbol generics_text(const ClassFile *file, const Attributes *attributes) {
    const Constant *constant = class_file_listed_constant(file, attributes, "Signature", 0);
    return constant->tag == CONSTANT_UTF8 ? constant->text : NULL;
}
