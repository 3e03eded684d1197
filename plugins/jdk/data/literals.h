/* Much of the JDK is tables of text that are spelt as code: its locale data alone is 24 MB of class
 * files. These calls take the tables out of such code, and pack them for aotc.jdk.Packed. */
#ifndef AOTC_JDK_DATA_LITERALS_H
#define AOTC_JDK_DATA_LITERALS_H

#include "jdk.h"

#include <obstack.h>

/* These have the numbers of aotc.jdk.Packed's tags. */
typedef enum {
    LITERAL_STRINGS = 2, /* String[] */
    LITERAL_OBJECTS,     /* Object[] */
    LITERAL_ROWS,        /* Object[][] */
    LITERAL_CHARS,       /* char[] */
    LITERAL_SHORTS,      /* short[] */
    LITERAL_TEXT,        /* a String, or a StringBuilder on the way to one */
} LiteralKind;

/* NULL is null. */
typedef struct Literal {
    LiteralKind kind;
    uint32_t length; /* of an array */
    union {
        const char *text;
        struct Literal **items;
        uint16_t *units;
    };
    uint32_t packed_as; /* 1 for the first array of references that was packed, and so on */
} Literal;

/* These come from `scratch`, or last for the build if that is NULL. */
Literal *literal_new_text(aotc_build *build, struct obstack *scratch, const char *text);
Literal *literal_new_array(aotc_build *build, struct obstack *scratch, LiteralKind kind,
                           size_t length);

/* ---- literals.c ---- */

enum { LITERAL_STATIC_LIMIT = 64 };

/* The values that a class's code has given to its own static fields. */
typedef struct {
    const char *names[LITERAL_STATIC_LIMIT];
    Literal *values[LITERAL_STATIC_LIMIT];
    size_t count;
    const char *cleared;     /* a boolean field that is taken to be false, or NULL */
    struct obstack *scratch; /* that the literals come from; NULL if they must last */
} LiteralStatics;

typedef struct {
    bool has_returned;
    Literal *result;
    uint32_t rest; /* the offset of the statement at which it ended */
} LiteralRun;

/* Runs a method's bytecode from `offset`, for as long as it only puts constants together. */
LiteralRun literals_run(aotc_build *build, aotc_method *method, uint32_t offset,
                        LiteralStatics *statics);

/* The first of that name, even in a class that is only peeked at; or NULL. */
aotc_method *literals_method(const aotc_type *type, const char *name);
/* What a bundle class's getContents returns, or NULL if that is more than constants. */
Literal *literals_of_bundle(aotc_build *build, aotc_type *bundle, struct obstack *scratch);

/* ---- packing.c ---- */

/* For Packed.unpack. An array can be packed only once. */
aotc_bytes packing_pack(aotc_build *build, Literal *literal);
/* Code that gives a new copy of the literal. */
aotc_value *packing_emit(aotc_build *build, aotc_graph *graph, Literal *literal);
/* The bytes of all its text. */
size_t packing_weight(const Literal *literal);

#endif
