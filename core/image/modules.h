/* Divides the methods among modules, which are compiled and cached one by one. */
#ifndef AOTC_IMAGE_MODULES_H
#define AOTC_IMAGE_MODULES_H

#include "heat/tiers.h"

/* Small enough to share among threads and to recompile; large enough to pay for its set-up. A
 * module that is larger holds one method. */
enum { MODULE_NODE_LIMIT = 8000 };

/* A number that any edit may shift. Code loads it from its module's table, so that the module's
 * object stays the same. */
typedef enum {
    NUMBER_TYPE_ID,
    NUMBER_SUBTYPE_COUNT,
    NUMBER_MARK_ROW,
    NUMBER_MARK,
    NUMBER_OBJECT, /* the Ref of an image object */
    NUMBER_MEMBER, /* a method's index in aotc_members */
    NUMBER_TYPE_COUNT,
} NumberKind;

typedef struct {
    NumberKind kind;
    IrId element;
} LateNumber;

typedef struct {
    const char *name;
    const char *table_symbol; /* of its numbers, as uint32_t */
    CodeTier tier;            /* of all its methods */
    VECTOR(const CompileTask *) tasks;
    uint32_t node_count;

    /* Stage 6 fills these. */
    VECTOR(LateNumber) numbers;
    VECTOR(const char *) null_messages; /* by the column of a check's call, less one */
    Bytes object;
    bool was_cached;
} CodeModule;

typedef VECTOR(CodeModule *) CodeModules;

/* The modules of an optimised program, in the order that their code has in the image. */
CodeModules modules_partition(Program *program);

#endif
