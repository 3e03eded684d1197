/* The operations of the IR, one row each. */
#ifndef AOTC_IR_OPS_H
#define AOTC_IR_OPS_H

#include <stdbool.h>
#include <stdint.h>

/* What a node's `element` names. */
typedef enum { IR_NO_ELEMENT, IR_TYPE, IR_FIELD, IR_METHOD, IR_OBJECT } IrElementKind;

typedef enum {
    IR_PURE = 0,            /* the result follows from the inputs, once the checks before it pass */
    IR_READS = 1 << 0,      /* depends on memory that can change */
    IR_EFFECT = 1 << 1,     /* stays even when nothing uses its result */
    IR_THROWS = 1 << 2,     /* may throw, and is a safepoint when it does */
    IR_SAFEPOINT = 1 << 3,  /* the collector may run, and then the node continues */
    IR_TERMINATOR = 1 << 4, /* ends its block */
    IR_COMMUTES = 1 << 5,
    IR_FRESH = 1 << 6, /* the result is a new object; the node may go when nothing uses it */

    IR_CHECK = IR_EFFECT | IR_THROWS,
    IR_ALLOCATES = IR_FRESH | IR_THROWS | IR_SAFEPOINT,
    IR_ANYTHING = IR_READS | IR_EFFECT | IR_THROWS | IR_SAFEPOINT,
    IR_UPDATES = IR_READS | IR_EFFECT,
    IR_ENDS = IR_EFFECT | IR_TERMINATOR,
} IrTraits;

enum { IR_VARIADIC = -1 };
enum {
    /* The bits of a call that is left for when the optimiser's own tests have not settled it. */
    IR_LAST_RESORT = -1,
    /* The same for a dispatch that only late types come to, so that it needs no table. */
    IR_LATE_RECEIVER = -2,
};

/* Only the check_ operations check anything: the others rely on checks made before them.
 *
 *    constant         name               inputs       element        traits */
// clang-format off
#define IR_OPS(X)                                                                                  \
    /* Values that stand in no block. */                                                           \
    X(CONSTANT,         "constant",         0,           IR_NO_ELEMENT, IR_PURE) /* bits; or null */ \
    X(OBJECT_CONSTANT,  "object",           0,           IR_OBJECT,     IR_PURE)                   \
    X(PARAMETER,        "parameter",        0,           IR_NO_ELEMENT, IR_PURE) /* bits: index */ \
    /* One input for each predecessor of its block. */                                             \
    X(PHI,              "phi",              IR_VARIADIC, IR_NO_ELEMENT, IR_PURE)                   \
    /* Arithmetic as Java has it: it wraps, MIN / -1 included, and shift counts are masked ints. */ \
    X(ADD,              "add",              2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(SUBTRACT,         "subtract",         2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(MULTIPLY,         "multiply",         2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(DIVIDE,           "divide",           2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(REMAINDER,        "remainder",        2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(NEGATE,           "negate",           1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(AND,              "and",              2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(OR,               "or",               2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(XOR,              "xor",              2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(SHIFT_LEFT,       "shift_left",       2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(SHIFT_RIGHT,      "shift_right",      2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(SHIFT_UNSIGNED,   "shift_unsigned",   2,           IR_NO_ELEMENT, IR_PURE)                   \
    /* A numeric cast, saturating; an int cut to `access` (a boolean to bit 0); the same bits. */  \
    X(CONVERT,          "convert",          1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(NARROW,           "narrow",           1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(REINTERPRET,      "reinterpret",      1,           IR_NO_ELEMENT, IR_PURE)                   \
    /* 1 or 0 by the IrCondition in bits; -1, 0 or 1, and bits for a NaN; (test, then, else). */   \
    X(COMPARE,          "compare",          2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(ORDER,            "order",            2,           IR_NO_ELEMENT, IR_PURE)                   \
    X(SELECT,           "select",           3,           IR_NO_ELEMENT, IR_PURE)                   \
    /* As the methods of Math, Integer and Long. The three counts are ints. */                     \
    X(SQRT,             "sqrt",             1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(ABS,              "abs",              1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(FLOOR,            "floor",            1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(CEIL,             "ceil",             1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(RINT,             "rint",             1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(FMA,              "fma",              3,           IR_NO_ELEMENT, IR_PURE)                   \
    X(MULTIPLY_HIGH,    "multiply_high",    2,           IR_NO_ELEMENT, IR_COMMUTES)               \
    X(REVERSE_BYTES,    "reverse_bytes",    1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(COUNT_ONES,       "count_ones",       1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(LEADING_ZEROS,    "leading_zeros",    1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(TRAILING_ZEROS,   "trailing_zeros",   1,           IR_NO_ELEMENT, IR_PURE)                   \
    /* Memory of kind `access`, with `order`. A store's value is its last input, and is cut to */  \
    /* the size of `access`. A load that is not plain has an effect. */                            \
    X(LOAD_FIELD,       "load_field",       1,           IR_FIELD,      IR_READS)                  \
    X(STORE_FIELD,      "store_field",      2,           IR_FIELD,      IR_EFFECT)                 \
    X(LOAD_STATIC,      "load_static",      0,           IR_FIELD,      IR_READS)                  \
    X(STORE_STATIC,     "store_static",     1,           IR_FIELD,      IR_EFFECT)                 \
    X(STATIC_ADDRESS,   "static_address",   0,           IR_FIELD,      IR_PURE)                   \
    X(LENGTH,           "length",           1,           IR_NO_ELEMENT, IR_PURE)                   \
    /* An index is an int, or the same number as a long. */                                        \
    X(LOAD_ELEMENT,     "load_element",     2,           IR_NO_ELEMENT, IR_READS)                  \
    X(STORE_ELEMENT,    "store_element",    3,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* (from, index, to, index, count), of any one element kind; the ranges may overlap. */        \
    X(COPY_ELEMENTS,    "copy_elements",    5,           IR_NO_ELEMENT, IR_UPDATES)                \
    /* At (object, long offset), or at (null, address), aliasing everything. A plain access may */ \
    /* be unaligned. The updates give the old value; the last takes (.., expected, new). */        \
    X(LOAD_RAW,         "load_raw",         2,           IR_NO_ELEMENT, IR_READS)                  \
    X(STORE_RAW,        "store_raw",        3,           IR_NO_ELEMENT, IR_EFFECT)                 \
    X(EXCHANGE,         "exchange",         3,           IR_NO_ELEMENT, IR_UPDATES)                \
    X(FETCH_ADD,        "fetch_add",        3,           IR_NO_ELEMENT, IR_UPDATES)                \
    X(COMPARE_EXCHANGE, "compare_exchange", 4,           IR_NO_ELEMENT, IR_UPDATES)                \
    X(FENCE,            "fence",            0,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* A release fence for the sake of one object's final fields (JLS 17.5.1). */                  \
    X(FREEZE,           "freeze",           1,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* Objects. new_array_of takes (the array's Class, length). */                                 \
    X(NEW,              "new",              0,           IR_TYPE,       IR_ALLOCATES)              \
    X(NEW_ARRAY,        "new_array",        1,           IR_TYPE,       IR_ALLOCATES)              \
    X(NEW_ARRAY_OF,     "new_array_of",     2,           IR_NO_ELEMENT, IR_ALLOCATES)              \
    X(CLONE,            "clone",            1,           IR_NO_ELEMENT, IR_ALLOCATES | IR_READS)   \
    X(CLASS_OF,         "class_of",         1,           IR_NO_ELEMENT, IR_PURE)                   \
    X(INSTANCE_OF,      "instance_of",      1,           IR_TYPE,       IR_PURE) /* 0 for null */  \
    X(IS_LATE,          "is_late",          1,           IR_NO_ELEMENT, IR_PURE) /* see layout.h */ \
    X(IS_SUBTYPE,       "is_subtype",       2,           IR_NO_ELEMENT, IR_PURE) /* two Classes */ \
    /* Its input, with the node's stamp: something before it has proved the stamp. */              \
    X(REFINE,           "refine",           1,           IR_NO_ELEMENT, IR_PURE)                   \
    /* Checks give no value, and call a service when they fail. */                                 \
    X(CHECK_NULL,       "check_null",       1,           IR_NO_ELEMENT, IR_CHECK)                  \
    X(CHECK_BOUNDS,     "check_bounds",     2,           IR_NO_ELEMENT, IR_CHECK) /* i, length */  \
    X(CHECK_DIVISOR,    "check_divisor",    1,           IR_NO_ELEMENT, IR_CHECK)                  \
    X(CHECK_SIZE,       "check_size",       1,           IR_NO_ELEMENT, IR_CHECK)                  \
    X(CHECK_CAST,       "check_cast",       1,           IR_TYPE,       IR_CHECK)                  \
    X(CHECK_STORE,      "check_store",      2,           IR_NO_ELEMENT, IR_CHECK) /* array, value */ \
    X(CHECK_STACK,      "check_stack",      0,           IR_NO_ELEMENT, IR_CHECK | IR_SAFEPOINT)   \
    X(INITIALIZE,       "initialize",       0,           IR_TYPE,       IR_ANYTHING)               \
    X(IS_INITIALIZED,   "is_initialized",   0,           IR_TYPE,       IR_READS) /* acquires */   \
    /* Calls of exactly this method, and of what the first input's class selects for it. */        \
    /* The bits of a dispatch number its site in the profile. Either may have IR_LAST_RESORT. */   \
    X(CALL,             "call",             IR_VARIADIC, IR_METHOD,     IR_ANYTHING)               \
    X(DISPATCH,         "dispatch",         IR_VARIADIC, IR_METHOD,     IR_ANYTHING)               \
    /* A call of the method's bytecode, in the interpreter. */                                     \
    X(INTERPRET,        "interpret",        IR_VARIADIC, IR_METHOD,     IR_ANYTHING)               \
    /* Threads and the collector. */                                                               \
    X(MONITOR_ENTER,    "monitor_enter",    1,           IR_NO_ELEMENT, IR_UPDATES | IR_SAFEPOINT) \
    X(MONITOR_EXIT,     "monitor_exit",     1,           IR_NO_ELEMENT, IR_UPDATES)                \
    X(POLL,             "poll",             0,           IR_NO_ELEMENT, IR_EFFECT | IR_SAFEPOINT)  \
    X(KEEP_ALIVE,       "keep_alive",       1,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* Keeps the objects alive until the local slot in bits holds others, or the method ends. */   \
    X(HOLD_LOCAL,       "hold_local",       IR_VARIADIC, IR_NO_ELEMENT, IR_EFFECT)                 \
    X(CURRENT_THREAD,   "current_thread",   0,           IR_NO_ELEMENT, IR_READS)                  \
    /* 1 in an initialiser that is being evaluated, and 0 in an image. Analysis removes it. */     \
    X(AT_BUILD_TIME,    "at_build_time",    0,           IR_NO_ELEMENT, IR_READS)                  \
    /* Only for a debugger: a source line starts; the local slot in bits has a new value. */       \
    X(STATEMENT,        "statement",        0,           IR_NO_ELEMENT, IR_EFFECT)                 \
    X(SET_LOCAL,        "set_local",        1,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* For a profile: one more for the method's counter in bits; or for it and the input's type. */ \
    X(COUNT,            "count",            0,           IR_METHOD,     IR_EFFECT)                 \
    X(COUNT_TYPE,       "count_type",       1,           IR_METHOD,     IR_EFFECT)                 \
    /* The exception: the first node of each block that a try leads to when it fails. */           \
    X(CATCH,            "catch",            0,           IR_NO_ELEMENT, IR_EFFECT)                 \
    /* Terminators. Successors: if (nonzero, zero); switch (each key, default); try (normal, */    \
    /* exceptional). A throw leaves the method, with an exception that is not null. */             \
    X(GOTO,             "goto",             0,           IR_NO_ELEMENT, IR_ENDS)                   \
    X(IF,               "if",               1,           IR_NO_ELEMENT, IR_ENDS)                   \
    X(SWITCH,           "switch",           1,           IR_NO_ELEMENT, IR_ENDS)                   \
    X(TRY,              "try",              0,           IR_NO_ELEMENT, IR_ENDS)                   \
    X(RETURN,           "return",           IR_VARIADIC, IR_NO_ELEMENT, IR_ENDS)                   \
    X(THROW,            "throw",            1,           IR_NO_ELEMENT, IR_ENDS)                   \
    X(UNREACHABLE,      "unreachable",      0,           IR_NO_ELEMENT, IR_ENDS)
// clang-format on

typedef enum {
#define IR_OP_CONSTANT(constant, name, inputs, element, traits) IR_##constant,
    IR_OPS(IR_OP_CONSTANT)
#undef IR_OP_CONSTANT
        IR_OP_COUNT
} IrOp;

typedef struct {
    const char *name;
    int input_count;
    IrElementKind element;
    uint32_t traits;
} IrOpInfo;

extern const IrOpInfo ir_ops[IR_OP_COUNT];

static inline bool ir_is_for_debugger(IrOp op) {
    return op == IR_STATEMENT || op == IR_SET_LOCAL;
}

/* IR_OP_COUNT when there is no such operation. */
IrOp ir_op_named(const char *name);

/* The outcomes for which a comparison holds. References are equal, or else both less and greater,
 * so they take only IR_EQUAL and IR_NOT_EQUAL. */
typedef enum {
    IR_LESS = 1,
    IR_EQUAL = 2,
    IR_GREATER = 4,
    IR_UNORDERED = 8, /* floating point only */
    IR_UNSIGNED = 16, /* not an outcome: how integers are read */
    IR_NOT_EQUAL = IR_LESS | IR_GREATER,
} IrCondition;

/* The condition that holds once the operands have changed places. */
static inline IrCondition ir_mirrored(IrCondition condition) {
    return (IrCondition)((condition & ~IR_NOT_EQUAL) | (condition & IR_LESS ? IR_GREATER : 0) |
                         (condition & IR_GREATER ? IR_LESS : 0));
}

#endif
