/* Decoding of single instructions, with their operands checked against the code's bounds. */
#ifndef AOTC_PARSE_INSTRUCTION_H
#define AOTC_PARSE_INSTRUCTION_H

#include "classes/class_file.h"
#include "classes/kind.h"

/* What an instruction does. Instructions that differ only in kind or operand share an action. */
typedef enum {
    ACTION_NOTHING,
    ACTION_CONSTANT,
    ACTION_POOL_CONSTANT,
    ACTION_LOAD,
    ACTION_STORE,
    ACTION_INCREMENT,
    ACTION_POP,
    ACTION_DUPLICATE,
    ACTION_DUPLICATE_2,
    ACTION_SWAP,
    ACTION_BINARY,
    ACTION_SHIFT,
    ACTION_NEGATE,
    ACTION_CONVERT,
    ACTION_ORDER,
    ACTION_LOAD_ELEMENT,
    ACTION_STORE_ELEMENT,
    ACTION_LENGTH,
    ACTION_MONITOR,
    ACTION_GET,
    ACTION_PUT,
    ACTION_INVOKE,
    ACTION_INVOKE_DYNAMIC,
    ACTION_NEW,
    ACTION_NEW_PRIMITIVE_ARRAY,
    ACTION_NEW_ARRAY,
    ACTION_NEW_NESTED_ARRAY,
    ACTION_CAST,
    ACTION_INSTANCE_OF,
    /* From here on, each ends its block. */
    ACTION_IF,
    ACTION_IF_ZERO,
    ACTION_GOTO,
    ACTION_SWITCH,
    ACTION_JSR,
    ACTION_RET,
    ACTION_RETURN,
    ACTION_THROW,
    ACTION_COUNT,
} Action;

typedef enum { INVOKE_VIRTUAL, INVOKE_SPECIAL, INVOKE_STATIC, INVOKE_INTERFACE } InvokeKind;

typedef struct {
    uint32_t offset, next;
    const char *mnemonic;
    Action action;
    Kind kind;
    int32_t detail;  /* from the table in opcodes.def */
    int32_t operand; /* a value, a local, a constant's index, or a switch's count of keys */
    int32_t second;  /* an increment, a count of dimensions, or a tableswitch's first key */
    int64_t target;  /* of a jump, or a switch's default */

    const uint8_t *cases; /* of a switch */
    bool has_keys;
} Instruction;

/* False when the opcode is unknown, or the instruction runs past the end of the code. */
bool instruction_decode(const Code *code, uint32_t offset, Instruction *instruction);
int32_t instruction_case_key(const Instruction *instruction, uint32_t index);
int64_t instruction_case_target(const Instruction *instruction, uint32_t index);
/* What a newarray holds, or void when it names no type. */
Kind instruction_array_kind(const Instruction *instruction);

/* A pop, dup or swap takes `taken` slots, and puts back the top `copied` of them, and then the
 * first `kept`. All are 0 for any other instruction. */
typedef struct {
    uint32_t taken, copied, kept;
} Shuffle;

Shuffle instruction_shuffle(const Instruction *instruction);

static inline bool instruction_ends_block(const Instruction *instruction) {
    return instruction->action >= ACTION_IF;
}

#endif
