/* The syntax of AspectJ's pointcuts and type patterns. The parser takes any bytes, and knows
 * nothing of classes or of the compiler. */
#ifndef AOTC_WEAVE_POINTCUT_H
#define AOTC_WEAVE_POINTCUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* On nesting and chains together, so that it is safe to walk a tree by recursion. */
enum { POINTCUT_DEPTH_LIMIT = 250 };

typedef enum {
    TYPE_NAMED,
    TYPE_ELLIPSIS,  /* `..` in a list */
    TYPE_ANNOTATED, /* has an annotation whose type matches `left` */
    TYPE_NOT,
    TYPE_AND,
    TYPE_OR,
} TypePatternKind;

typedef struct TypePattern TypePattern;
struct TypePattern {
    TypePatternKind kind;
    TypePattern *left, *right;
    TypePattern *next; /* in its list */

    const char *name;    /* with its dots and wildcards */
    bool takes_subtypes; /* `+` */
    bool is_varargs;     /* `...`, which is also one of the dimensions */
    uint32_t dimensions;
    TypePattern *next_named; /* in the same text */
    const void *meaning;     /* of the name: the parser leaves this to its caller */
};

typedef enum { MEMBER_METHOD, MEMBER_CONSTRUCTOR, MEMBER_FIELD } MemberKind;

/* A type pattern that is NULL matches all. */
typedef struct {
    MemberKind kind;
    TypePattern *annotations;
    uint16_t required_access, forbidden_access;
    TypePattern *type; /* of the field, or of the result */
    TypePattern *declaring;
    const char *name;
    TypePattern *parameters, *exceptions; /* lists */
} MemberPattern;

typedef enum {
    POINTCUT_NOT,
    POINTCUT_AND,
    POINTCUT_OR,
    /* with a member */
    POINTCUT_EXECUTION,
    POINTCUT_CALL,
    POINTCUT_GET,
    POINTCUT_SET,
    POINTCUT_WITHIN_CODE,
    POINTCUT_INITIALIZATION,
    POINTCUT_PREINITIALIZATION,
    /* with types, or the names of parameters */
    POINTCUT_STATIC_INITIALIZATION,
    POINTCUT_HANDLER,
    POINTCUT_WITHIN,
    POINTCUT_THIS,
    POINTCUT_TARGET,
    POINTCUT_ARGUMENTS,
    POINTCUT_AT_ANNOTATION,
    POINTCUT_AT_WITHIN,
    POINTCUT_AT_WITHIN_CODE,
    POINTCUT_REFERENCE, /* to the named pointcut `name` */
    /* with a pointcut, in `left` */
    POINTCUT_FLOW,
    POINTCUT_FLOW_BELOW,
    POINTCUT_ADVICE_EXECUTION, /* with nothing */
    /* if(), if(true) and if(false) */
    POINTCUT_IF,
    POINTCUT_ALWAYS,
    POINTCUT_NEVER,
} PointcutKind;

typedef struct Pointcut Pointcut;
struct Pointcut {
    PointcutKind kind;
    Pointcut *left, *right;
    MemberPattern *member;
    TypePattern *types; /* a list */
    const char *name;
};

typedef struct {
    /* Gives zeroed memory, which the tree lives in. */
    void *(*allocate)(void *context, size_t size);
    void *context;

    TypePattern *named; /* after a success: every TYPE_NAMED of the text */
    char error[160];    /* after a failure */
    size_t error_offset;
} PointcutParse;

/* Each gives NULL after a failure. */
Pointcut *pointcut_parse(PointcutParse *parse, const char *text);
TypePattern *pointcut_parse_types(PointcutParse *parse, const char *text); /* parted by commas */

/* Whether it is one name without wildcards, and whether it is a lone `*`. */
bool pointcut_type_is_exact(const TypePattern *pattern);
bool pointcut_type_is_any(const TypePattern *pattern);

#endif
