/* Makes hand-assembled code the body of `static int Sample.run(int)`, in an application's class. */
#ifndef AOTC_TEST_SAMPLE_H
#define AOTC_TEST_SAMPLE_H

#include "classes/class_file.h"

enum {
#define OPCODE(code, mnemonic, operands, action, kind, detail) op_##mnemonic = (code),
#include "parse/opcodes.def"
#undef OPCODE
};

/* The class's constants. */
enum {
    POOL_OBJECT = 1,
    POOL_NUMBER,
    POOL_INTEGER,
    POOL_LONG,
    POOL_MISSING,
    POOL_TEXT,
    POOL_OBJECT_CONSTRUCTOR,
    POOL_INT_VALUE,   /* Number.intValue() */
    POOL_RUN,         /* Runnable.run() */
    POOL_TAKE_MISSING /* static void Sample.take(Missing) */
};

#define WITH(opcode, operand) opcode, (uint8_t)((uint16_t)(operand) >> 8), (uint8_t)(operand)
#define WORD(value) 0, 0, 0, value
#define CODE(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__})})
#define APPEND(buffer, ...) buffer_append(&(buffer), CODE(__VA_ARGS__).data, CODE(__VA_ARGS__).size)

typedef struct {
    Bytes bytes;
    const ExceptionRange *ranges;
    uint32_t range_count;
    uint16_t slot_count; /* locals, and the stack likewise; 0 for 4 locals and a stack of 3 */
    bool is_constructor; /* the code is that of `Sample()` instead, and is not run */
    int32_t argument;
} Sample;

typedef struct {
    char message[400]; /* the last error or warning */
    bool is_refused, is_evaluated;
    int64_t result;
} Outcome;

/* Parses the method, and calls it from a class initialiser at build time. */
Outcome sample_run(Sample sample);

#endif
