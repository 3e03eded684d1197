/* Parses pointcuts by recursive descent. A fault escapes to the entry point, so no caller checks.
 */
#include "pointcut.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    PointcutParse *parse;
    const char *text, *next;
    unsigned depth;
    jmp_buf escape;
} Parser;

static TypePattern *parse_type(Parser *parser);
static Pointcut *parse_pointcut(Parser *parser);

/* ---- Tokens ---- */

static _Noreturn __attribute__((format(printf, 2, 3))) void fail(Parser *parser, const char *format,
                                                                 ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->parse->error, sizeof parser->parse->error, format, arguments);
    va_end(arguments);
    parser->parse->error_offset = (size_t)(parser->next - parser->text);
    longjmp(parser->escape, 1);
}

static void *allocate(Parser *parser, size_t size) {
    return parser->parse->allocate(parser->parse->context, size);
}

static char *copy_text(Parser *parser, const char *text, size_t length) {
    return memcpy(allocate(parser, length + 1), text, length);
}

/* A chain of operators counts too, since it makes a tree as deep as it is long. */
static void descend(Parser *parser) {
    if (++parser->depth > POINTCUT_DEPTH_LIMIT)
        fail(parser, "it nests or chains more than %d deep", POINTCUT_DEPTH_LIMIT);
}

static bool sees(Parser *parser, const char *token) {
    parser->next += strspn(parser->next, " \t\r\n\f");
    return strncmp(parser->next, token, strlen(token)) == 0;
}

static bool accept(Parser *parser, const char *token) {
    if (!sees(parser, token)) return false;
    parser->next += strlen(token);
    return true;
}

static void expect(Parser *parser, const char *token) {
    if (!accept(parser, token)) fail(parser, "expected '%s'", token);
}

static bool is_in_name(char character) {
    char lower = (char)(character | 0x20);
    return (lower >= 'a' && lower <= 'z') || (character >= '0' && character <= '9') ||
           (character & 0x80) || (character && strchr("_$*.", character));
}

static bool accept_word(Parser *parser, const char *word) {
    return sees(parser, word) && !is_in_name(parser->next[strlen(word)]) && accept(parser, word);
}

static const char *parse_name(Parser *parser, const char *what) {
    if (sees(parser, ".") || !is_in_name(*parser->next)) fail(parser, "expected %s", what);
    const char *start = parser->next;
    while (is_in_name(*parser->next) && strncmp(parser->next, "...", 3) != 0)
        parser->next++;
    if (parser->next[-1] == '.') fail(parser, "expected a name after the dot");
    return copy_text(parser, start, (size_t)(parser->next - start));
}

/* ---- Type patterns ---- */

bool pointcut_type_is_exact(const TypePattern *pattern) {
    return pattern->kind == TYPE_NAMED && !strchr(pattern->name, '*') &&
           !strstr(pattern->name, "..");
}

bool pointcut_type_is_any(const TypePattern *pattern) {
    return pattern->kind == TYPE_NAMED && strcmp(pattern->name, "*") == 0 && !pattern->dimensions;
}

static TypePattern *new_type(Parser *parser, TypePatternKind kind, TypePattern *left,
                             TypePattern *right) {
    TypePattern *pattern = allocate(parser, sizeof *pattern);
    *pattern = (TypePattern){.kind = kind, .left = left, .right = right};
    return pattern;
}

static TypePattern *named_type(Parser *parser, const char *name) {
    TypePattern *pattern = new_type(parser, TYPE_NAMED, NULL, NULL);
    pattern->name = name;
    pattern->next_named = parser->parse->named;
    return parser->parse->named = pattern;
}

static TypePattern *parse_type_suffixes(Parser *parser, const char *name) {
    TypePattern *pattern = named_type(parser, name);
    if (sees(parser, "<")) fail(parser, "type arguments are not supported; use the raw type");
    pattern->takes_subtypes = accept(parser, "+");
    for (; accept(parser, "["); pattern->dimensions++)
        expect(parser, "]");
    pattern->is_varargs = accept(parser, "...");
    pattern->dimensions += pattern->is_varargs;
    return pattern;
}

static TypePattern *parse_type_in_parentheses(Parser *parser) {
    expect(parser, "(");
    TypePattern *pattern = parse_type(parser);
    expect(parser, ")");
    return pattern;
}

/* NULL when no `@` or `!@` comes next. */
static TypePattern *parse_annotation(Parser *parser) {
    const char *start = parser->next;
    bool is_negated = accept(parser, "!");
    if (!accept(parser, "@")) {
        parser->next = start;
        return NULL;
    }
    bool is_named = !sees(parser, "(");
    TypePattern *type = is_named ? named_type(parser, parse_name(parser, "an annotation"))
                                 : parse_type_in_parentheses(parser);
    if (is_named && *parser->next == '(') fail(parser, "annotation values are not supported");
    TypePattern *pattern = new_type(parser, TYPE_ANNOTATED, type, NULL);
    return is_negated ? new_type(parser, TYPE_NOT, pattern, NULL) : pattern;
}

static TypePattern *parse_annotations(Parser *parser) {
    unsigned depth = parser->depth;
    TypePattern *all = NULL;
    for (TypePattern *one; (one = parse_annotation(parser)); descend(parser))
        all = all ? new_type(parser, TYPE_AND, one, all) : one;
    parser->depth = depth;
    return all;
}

static TypePattern *parse_unary_type(Parser *parser) {
    descend(parser);
    TypePattern *annotations = parse_annotations(parser), *pattern;
    if (accept(parser, "!"))
        pattern = new_type(parser, TYPE_NOT, parse_unary_type(parser), NULL);
    else if (sees(parser, "("))
        pattern = parse_type_in_parentheses(parser);
    else
        pattern = parse_type_suffixes(parser, parse_name(parser, "a type"));
    parser->depth--;
    return annotations ? new_type(parser, TYPE_AND, pattern, annotations) : pattern;
}

static TypePattern *parse_type_chain(Parser *parser, TypePatternKind kind) {
    TypePattern *pattern =
        kind == TYPE_OR ? parse_type_chain(parser, TYPE_AND) : parse_unary_type(parser);
    if (!accept(parser, kind == TYPE_OR ? "||" : "&&")) return pattern;
    descend(parser);
    pattern = new_type(parser, kind, pattern, parse_type_chain(parser, kind));
    parser->depth--;
    return pattern;
}

static TypePattern *parse_type(Parser *parser) {
    return parse_type_chain(parser, TYPE_OR);
}

static TypePattern *parse_list(Parser *parser, TypePattern *(*parse_item)(Parser *parser)) {
    TypePattern *first = parse_item(parser);
    for (TypePattern *last = first; accept(parser, ","); last = last->next)
        last->next = parse_item(parser);
    return first;
}

static TypePattern *parse_arguments(Parser *parser, TypePattern *(*parse_item)(Parser *parser)) {
    expect(parser, "(");
    TypePattern *list = sees(parser, ")") ? NULL : parse_list(parser, parse_item);
    expect(parser, ")");
    return list;
}

/* ---- Member patterns ---- */

static TypePattern *parse_parameter(Parser *parser) {
    if (accept(parser, "..")) return new_type(parser, TYPE_ELLIPSIS, NULL, NULL);
    const char *start = parser->next;
    TypePattern *named = parser->parse->named;
    if (parse_annotations(parser) && sees(parser, "("))
        fail(parser, "annotations on parameters are not supported");
    parser->next = start;
    parser->parse->named = named;
    return parse_type(parser);
}

static bool parse_modifier(Parser *parser, MemberPattern *member) {
    static const struct {
        const char *word;
        uint16_t flag;
    } modifiers[] = {
        {"public", 0x001},    {"private", 0x002},  {"protected", 0x004},    {"static", 0x008},
        {"final", 0x010},     {"volatile", 0x040}, {"synchronized", 0x020}, {"native", 0x100},
        {"transient", 0x080}, {"abstract", 0x400}, {"strictfp", 0x800},     {"synthetic", 0x1000},
    };
    const char *start = parser->next;
    uint16_t *flags = accept(parser, "!") ? &member->forbidden_access : &member->required_access;
    for (size_t index = 0; index < COUNT(modifiers); index++) {
        if (!accept_word(parser, modifiers[index].word)) continue;
        *flags |= modifiers[index].flag;
        return true;
    }
    parser->next = start;
    return false;
}

/* `pattern` has just been read: it is the declaring type, or that and the member's name in one. */
static void parse_member_name(Parser *parser, MemberPattern *member, TypePattern *pattern) {
    if (accept(parser, ".")) {
        member->declaring = pattern;
        member->name = parse_name(parser, "a member's name");
        if (strchr(member->name, '.')) fail(parser, "a member's name has no dots");
        return;
    }
    if (pattern->kind != TYPE_NAMED || pattern->takes_subtypes || pattern->dimensions)
        fail(parser, "expected '.' and a member's name");
    const char *dot = strrchr(pattern->name, '.');
    member->name = dot ? dot + 1 : pattern->name;
    if (!dot) {
        parser->parse->named = pattern->next_named;
        return;
    }
    bool ends_in_gap = dot[-1] == '.';
    pattern->name = copy_text(parser, pattern->name, (size_t)(dot - pattern->name) + ends_in_gap);
    member->declaring = pattern;
}

static bool starts_constructor(Parser *parser, const TypePattern *first) {
    if (sees(parser, ".")) return true;
    if (first->kind != TYPE_NAMED || !sees(parser, "(")) return false;
    const char *dot = strrchr(first->name, '.');
    return strcmp(dot ? dot + 1 : first->name, "new") == 0;
}

static MemberPattern *parse_member(Parser *parser, MemberKind kind) {
    MemberPattern *member = allocate(parser, sizeof *member);
    member->annotations = parse_annotations(parser);
    while (parse_modifier(parser, member))
        ;
    TypePattern *first = parse_type(parser);
    member->kind =
        kind == MEMBER_METHOD && starts_constructor(parser, first) ? MEMBER_CONSTRUCTOR : kind;
    if (member->kind != MEMBER_CONSTRUCTOR) member->type = first;
    if (member->type && (sees(parser, ")") || sees(parser, "()") || sees(parser, "(..")))
        fail(parser, "expected a type and then a name");
    bool has_type = member->kind != MEMBER_CONSTRUCTOR;
    parse_member_name(parser, member, has_type ? parse_unary_type(parser) : first);
    if ((member->kind == MEMBER_CONSTRUCTOR) != (strcmp(member->name, "new") == 0))
        fail(parser, member->type ? "a constructor has no result" : "expected a result type first");
    if (kind == MEMBER_FIELD) return member;

    member->parameters = parse_arguments(parser, parse_parameter);
    if (accept_word(parser, "throws")) member->exceptions = parse_list(parser, parse_type);
    return member;
}

/* ---- Pointcuts ---- */

static const struct {
    const char *word;
    PointcutKind kind;
} designators[] = {
    {"execution", POINTCUT_EXECUTION},
    {"call", POINTCUT_CALL},
    {"get", POINTCUT_GET},
    {"set", POINTCUT_SET},
    {"initialization", POINTCUT_INITIALIZATION},
    {"preinitialization", POINTCUT_PREINITIALIZATION},
    {"staticinitialization", POINTCUT_STATIC_INITIALIZATION},
    {"handler", POINTCUT_HANDLER},
    {"adviceexecution", POINTCUT_ADVICE_EXECUTION},
    {"withincode", POINTCUT_WITHIN_CODE},
    {"within", POINTCUT_WITHIN},
    {"this", POINTCUT_THIS},
    {"target", POINTCUT_TARGET},
    {"args", POINTCUT_ARGUMENTS},
    {"@annotation", POINTCUT_AT_ANNOTATION},
    {"@within", POINTCUT_AT_WITHIN},
    {"@withincode", POINTCUT_AT_WITHIN_CODE},
    {"cflow", POINTCUT_FLOW},
    {"cflowbelow", POINTCUT_FLOW_BELOW},
    {"if", POINTCUT_IF},
};

static const char *const unsupported_designators[] = {
    "lock", "unlock", "@this", "@target", "@args",
};

static Pointcut *new_pointcut(Parser *parser, PointcutKind kind, Pointcut *left, Pointcut *right) {
    Pointcut *pointcut = allocate(parser, sizeof *pointcut);
    *pointcut = (Pointcut){.kind = kind, .left = left, .right = right};
    return pointcut;
}

/* What a value is tested against, or bound to. */
static TypePattern *parse_binding(Parser *parser) {
    TypePattern *pattern = parse_type_suffixes(parser, parse_name(parser, "a type or a parameter"));
    if (!pointcut_type_is_exact(pattern) && !pointcut_type_is_any(pattern))
        fail(parser, "a type with wildcards cannot stand here");
    return pattern;
}

static TypePattern *parse_binding_or_ellipsis(Parser *parser) {
    return accept(parser, "..") ? new_type(parser, TYPE_ELLIPSIS, NULL, NULL)
                                : parse_binding(parser);
}

static TypePattern *parse_bound_arguments(Parser *parser) {
    TypePattern *list = parse_arguments(parser, parse_binding_or_ellipsis);
    unsigned ellipses = 0;
    for (const TypePattern *each = list; each; each = each->next)
        ellipses += each->kind == TYPE_ELLIPSIS;
    if (ellipses > 1) fail(parser, "args takes only one '..'");
    return list;
}

static PointcutKind parse_condition(Parser *parser) {
    if (accept_word(parser, "true")) return POINTCUT_ALWAYS;
    if (accept_word(parser, "false")) return POINTCUT_NEVER;
    if (!sees(parser, ")")) fail(parser, "if() takes its condition from the method's body");
    return POINTCUT_IF;
}

static Pointcut *parse_designated(Parser *parser, PointcutKind kind) {
    Pointcut *pointcut = new_pointcut(parser, kind, NULL, NULL);
    if (kind == POINTCUT_ARGUMENTS) {
        pointcut->types = parse_bound_arguments(parser);
        return pointcut;
    }
    expect(parser, "(");
    switch (kind) {
    case POINTCUT_EXECUTION:
    case POINTCUT_CALL:
    case POINTCUT_WITHIN_CODE: pointcut->member = parse_member(parser, MEMBER_METHOD); break;
    case POINTCUT_GET:
    case POINTCUT_SET: pointcut->member = parse_member(parser, MEMBER_FIELD); break;
    case POINTCUT_INITIALIZATION:
    case POINTCUT_PREINITIALIZATION:
        pointcut->member = parse_member(parser, MEMBER_METHOD);
        if (pointcut->member->kind != MEMBER_CONSTRUCTOR)
            fail(parser, "expected a constructor, such as Shop.new(..)");
        break;
    case POINTCUT_ADVICE_EXECUTION: break;
    case POINTCUT_STATIC_INITIALIZATION:
    case POINTCUT_HANDLER:
    case POINTCUT_WITHIN: pointcut->types = parse_type(parser); break;
    case POINTCUT_FLOW:
    case POINTCUT_FLOW_BELOW: pointcut->left = parse_pointcut(parser); break;
    case POINTCUT_IF: pointcut->kind = parse_condition(parser); break;
    default: pointcut->types = parse_binding(parser);
    }
    expect(parser, ")");
    return pointcut;
}

static Pointcut *parse_primary(Parser *parser) {
    for (size_t index = 0; index < COUNT(designators); index++)
        if (accept_word(parser, designators[index].word))
            return parse_designated(parser, designators[index].kind);
    for (size_t index = 0; index < COUNT(unsupported_designators); index++)
        if (accept_word(parser, unsupported_designators[index]))
            fail(parser, "%s() is not supported", unsupported_designators[index]);

    Pointcut *reference = new_pointcut(parser, POINTCUT_REFERENCE, NULL, NULL);
    reference->name = parse_name(parser, "a pointcut");
    if (strchr(reference->name, '*') || strstr(reference->name, ".."))
        fail(parser, "the name of a pointcut has no wildcards");
    reference->types = parse_arguments(parser, parse_binding);
    return reference;
}

static Pointcut *parse_unary(Parser *parser) {
    descend(parser);
    Pointcut *pointcut;
    if (accept(parser, "!")) {
        pointcut = new_pointcut(parser, POINTCUT_NOT, parse_unary(parser), NULL);
    } else if (accept(parser, "(")) {
        pointcut = parse_pointcut(parser);
        expect(parser, ")");
    } else {
        pointcut = parse_primary(parser);
    }
    parser->depth--;
    return pointcut;
}

static Pointcut *parse_chain(Parser *parser, PointcutKind kind) {
    Pointcut *pointcut =
        kind == POINTCUT_OR ? parse_chain(parser, POINTCUT_AND) : parse_unary(parser);
    if (!accept(parser, kind == POINTCUT_OR ? "||" : "&&")) return pointcut;
    descend(parser);
    pointcut = new_pointcut(parser, kind, pointcut, parse_chain(parser, kind));
    parser->depth--;
    return pointcut;
}

static Pointcut *parse_pointcut(Parser *parser) {
    return parse_chain(parser, POINTCUT_OR);
}

/* ---- Whole texts ---- */

static void expect_end(Parser *parser) {
    if (sees(parser, "") && *parser->next) fail(parser, "expected '&&', '||' or the end");
}

Pointcut *pointcut_parse(PointcutParse *parse, const char *text) {
    Parser parser = {.parse = parse, .text = text, .next = text};
    parse->named = NULL;
    if (setjmp(parser.escape)) return NULL;
    Pointcut *pointcut = parse_pointcut(&parser);
    expect_end(&parser);
    return pointcut;
}

TypePattern *pointcut_parse_types(PointcutParse *parse, const char *text) {
    Parser parser = {.parse = parse, .text = text, .next = text};
    parse->named = NULL;
    if (setjmp(parser.escape)) return NULL;
    TypePattern *list = parse_list(&parser, parse_type);
    expect_end(&parser);
    return list;
}
