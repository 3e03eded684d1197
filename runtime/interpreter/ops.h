/* The interpreter's own code, for a machine with registers: the *slots* of a frame.
 *
 *     iload_1; iconst_2; imul; istore_3        INT_BY_MULTIPLY a=3 b=1 bits=2
 *
 * An op writes slot `a`, from slots `b` and `c`. One that names something starts as a LINK, and is
 * rewritten when it first runs. */
#ifndef AOTC_RUNTIME_INTERPRETER_OPS_H
#define AOTC_RUNTIME_INTERPRETER_OPS_H

#include "runtime/interpreter/classes.h"
#include "runtime/interpreter/usage.h"

/* An int or a Ref is sign-extended. A float is its bits, in the lower half. */
typedef int64_t Slot;

/* In the order of the IR's operations, and of its conditions, which opcodes.def names. */
#define REAL_OPS(kind)                                                                             \
    OP_##kind##_ADD, OP_##kind##_SUBTRACT, OP_##kind##_MULTIPLY, OP_##kind##_DIVIDE,               \
        OP_##kind##_REMAINDER, OP_##kind##_NEGATE
#define INTEGER_OPS(kind)                                                                          \
    REAL_OPS(kind), OP_##kind##_AND, OP_##kind##_OR, OP_##kind##_XOR, OP_##kind##_SHIFT_LEFT,      \
        OP_##kind##_SHIFT_RIGHT, OP_##kind##_SHIFT_UNSIGNED
#define BRANCH_OPS(kind)                                                                           \
    OP_##kind##_LESS, OP_##kind##_EQUAL, OP_##kind##_AT_MOST, OP_##kind##_GREATER,                 \
        OP_##kind##_UNEQUAL, OP_##kind##_AT_LEAST
/* By how a kind lies in memory. Loads of booleans are those of bytes, and of references, words. */
#define MEMORY_OPS(kind)                                                                           \
    OP_##kind##_BYTE, OP_##kind##_CHAR, OP_##kind##_SHORT, OP_##kind##_WORD, OP_##kind##_LONG

typedef enum {
    OP_NOTHING,
    OP_MOVE,
    OP_NUMBER, /* `bits` */
    OP_OBJECT, /* the class's object `number` */
    OP_MIRROR, /* its Class */

    /* With _BY, the right operand is `bits`. */
    INTEGER_OPS(INT),
    INTEGER_OPS(INT_BY),
    INTEGER_OPS(LONG),
    INTEGER_OPS(LONG_BY),
    REAL_OPS(FLOAT),
    REAL_OPS(DOUBLE),
    OP_LONG_ORDER,
    OP_FLOAT_ORDER, /* `number` is the result for a NaN */
    OP_DOUBLE_ORDER,
    OP_CONVERT, /* from `kind` to the Kind `number` */

    /* These jump by `bits` ops. IF_IS compares with `number`. */
    BRANCH_OPS(IF),
    BRANCH_OPS(IF_IS),
    OP_GOTO,
    OP_RESUME, /* at the address `bits` */
    /* `number` cases follow, each a GOTO with its key for a `number`, and then the default. */
    OP_DENSE_SWITCH,
    OP_SPARSE_SWITCH,
    OP_RETURN,
    OP_RETURN_CONSTRUCTED,
    OP_THROW,

    /* Of the array `b`, at the index `c`. A store's value is `a`. */
    MEMORY_OPS(ELEMENT),
    MEMORY_OPS(SET_ELEMENT),
    OP_SET_ELEMENT_REFERENCE,
    OP_LENGTH,
    /* Of the object `b`, at the offset `bits`. A store's value is `c`. */
    MEMORY_OPS(FIELD),
    MEMORY_OPS(SET_FIELD),
    OP_SET_FIELD_REFERENCE,
    /* The same for any `kind`, with `number` for a base as in a Link. */
    OP_LOAD,
    OP_STORE,
    OP_STORE_VOLATILE,

    /* Of the type `bits`. */
    OP_NEW,
    OP_NEW_ARRAY,
    OP_CAST,
    OP_CHECK_OPERAND,
    OP_INSTANCE_OF,
    OP_MONITOR_ENTER,
    OP_MONITOR_EXIT,

    /* The arguments are the slots from `b` on. Those after them, up to `c`, are dead. */
    OP_CALL,
    OP_CALL_SPECIAL,
    OP_DISPATCH,
    OP_ROUTINE, /* the class's object `number` */

    /* Only a method that has a `usage` has these. */
    OP_COUNT_CALL,
    OP_START_CLOCK,
    OP_STOP_CLOCK,

    OP_LINK,         /* what the instruction names */
    OP_LINK_CATCH,   /* the class at index `c` of the pool, for an INSTANCE_OF */
    OP_LINK_OPERAND, /* the type of the parameter `c`, for a CHECK_OPERAND */
} OpCode;

/* Linking changes only `kind`, `number`, the union, and last `code`. */
typedef struct {
    _Atomic uint8_t code;
    uint8_t kind;
    uint16_t a, b, c;
    uint16_t offset;  /* of its instruction */
    uint16_t handler; /* where its exceptions go; or 0 */
    int32_t number;
    union {
        int64_t bits;
        LateMethod *method;
        InterpretedUsage *usage;
    };
} Op;

/* A frame has the locals, the object that a synchronized method locks, and the operand stack. */
typedef struct Translation {
    uint32_t slot_count, local_count, exception_slot;
    const uint32_t *handlers; /* indexes of ops, from 1; NULL if there are none */
    Op ops[];
} Translation;

/* A call of an interpreted method that is under way. */
typedef struct {
    const LateMethod *method;
    Slot *slots;
    Op *op;           /* the last that could throw or call; or else where to go on */
    Ref mirror;       /* this keeps the class loaded */
    bool has_started; /* which is not so if the stack overflows first */
    Slot result;
    UsageClock clock;
    Op scratch[2]; /* for a link that holds only once */
} Activation;

static inline Ref slot_reference(Slot slot) {
    return (Ref){(uint32_t)slot};
}

static inline Slot slot_of_reference(Ref object) {
    return (int32_t)object.bits;
}

/* The distance of a kind's op from the first of its MEMORY_OPS. */
static inline int op_memory_variant(char kind, bool stores) {
    switch (kind) {
    case 'Z':
    case 'B': return 0;
    case 'C': return 1;
    case 'S': return 2;
    case 'J':
    case 'D': return 4;
    default: return kind == 'L' && stores ? 5 : 3;
    }
}

#endif
