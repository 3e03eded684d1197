/* Decodes instructions by the table in opcodes.def. */
#include "parse/instruction.h"

#include "ir/ops.h"

typedef enum {
    OPERANDS_NONE,
    OPERANDS_IMPLIED,
    OPERANDS_BYTE,
    OPERANDS_SHORT,
    OPERANDS_LOCAL,
    OPERANDS_LOCAL_DELTA,
    OPERANDS_INDEX_1,
    OPERANDS_INDEX_2,
    OPERANDS_INDEX_PADDED,
    OPERANDS_INDEX_COUNT,
    OPERANDS_JUMP_2,
    OPERANDS_JUMP_4,
    OPERANDS_TABLE,
    OPERANDS_PAIRS,
    OPERANDS_WIDE,
} Operands;

typedef struct {
    const char *mnemonic;
    Operands operands;
    Action action;
    Kind kind;
    int32_t detail;
} Opcode;

static const Opcode opcodes[256] = {
#define OPCODE(code, mnemonic, operands, action, kind, detail)                                     \
    [code] = {#mnemonic, OPERANDS_##operands, ACTION_##action, KIND_##kind, detail},
#include "parse/opcodes.def"
#undef OPCODE
};

/* Reading past the end gives zeros, and leaves the offset past the end to tell of it. */
typedef struct {
    Bytes bytes;
    uint64_t offset;
} Reader;

static uint32_t read_unsigned(Reader *reader, uint32_t size) {
    uint32_t value = 0;
    for (uint32_t i = 0; i < size; i++, reader->offset++)
        value = value << 8 |
                (reader->offset < reader->bytes.size ? reader->bytes.data[reader->offset] : 0);
    return value;
}

static int32_t read_signed(Reader *reader, uint32_t size) {
    uint32_t unused = 32 - 8 * size;
    return (int32_t)(read_unsigned(reader, size) << unused) >> unused;
}

static bool read_switch(Reader *reader, Instruction *instruction, bool has_keys) {
    reader->offset = (reader->offset + 3) & ~UINT64_C(3);
    instruction->target = (int64_t)instruction->offset + read_signed(reader, 4);
    int64_t count = instruction->second = read_signed(reader, 4);
    if (!has_keys) count = (int64_t)read_signed(reader, 4) - instruction->second + 1;
    if (count < 0 || reader->offset > reader->bytes.size) return false;

    instruction->operand = (int32_t)count;
    instruction->has_keys = has_keys;
    instruction->cases = reader->bytes.data + reader->offset;
    reader->offset += (uint64_t)count * (has_keys ? 8 : 4);
    return true;
}

static bool read_operands(Reader *reader, Instruction *out, Operands operands,
                          uint32_t local_size) {
    switch (operands) {
    case OPERANDS_NONE: break;
    case OPERANDS_IMPLIED: out->operand = out->detail; break;
    case OPERANDS_BYTE: out->operand = read_signed(reader, 1); break;
    case OPERANDS_SHORT: out->operand = read_signed(reader, 2); break;
    case OPERANDS_LOCAL:
    case OPERANDS_LOCAL_DELTA:
    case OPERANDS_INDEX_1:
        out->operand = (int32_t)read_unsigned(reader, local_size);
        if (operands == OPERANDS_LOCAL_DELTA) out->second = read_signed(reader, local_size);
        break;
    case OPERANDS_INDEX_2:
    case OPERANDS_INDEX_COUNT:
    case OPERANDS_INDEX_PADDED:
        out->operand = (int32_t)read_unsigned(reader, 2);
        if (operands == OPERANDS_INDEX_COUNT) out->second = (int32_t)read_unsigned(reader, 1);
        if (operands == OPERANDS_INDEX_PADDED) reader->offset += 2;
        break;
    case OPERANDS_JUMP_2: out->target = (int64_t)out->offset + read_signed(reader, 2); break;
    case OPERANDS_JUMP_4: out->target = (int64_t)out->offset + read_signed(reader, 4); break;
    case OPERANDS_TABLE: return read_switch(reader, out, false);
    case OPERANDS_PAIRS: return read_switch(reader, out, true);
    case OPERANDS_WIDE: return false;
    }
    return true;
}

bool instruction_decode(const Code *code, uint32_t offset, Instruction *instruction) {
    Reader reader = {code->bytes, offset};
    const Opcode *opcode = &opcodes[read_unsigned(&reader, 1)];
    bool is_wide = opcode->operands == OPERANDS_WIDE;
    if (is_wide) {
        opcode = &opcodes[read_unsigned(&reader, 1)];
        if (opcode->operands != OPERANDS_LOCAL && opcode->operands != OPERANDS_LOCAL_DELTA)
            return false;
    }
    *instruction = (Instruction){
        .offset = offset,
        .mnemonic = opcode->mnemonic,
        .action = opcode->action,
        .kind = opcode->kind,
        .detail = opcode->detail,
    };
    if (!opcode->mnemonic ||
        !read_operands(&reader, instruction, opcode->operands, is_wide ? 2 : 1))
        return false;
    instruction->next = (uint32_t)reader.offset;
    return reader.offset <= code->bytes.size;
}

static int32_t case_word(const Instruction *instruction, size_t index) {
    Reader reader = {{instruction->cases + 4 * index, 4}, 0};
    return read_signed(&reader, 4);
}

int32_t instruction_case_key(const Instruction *instruction, uint32_t index) {
    if (instruction->has_keys) return case_word(instruction, 2 * (size_t)index);
    return instruction->second + (int32_t)index;
}

int64_t instruction_case_target(const Instruction *instruction, uint32_t index) {
    size_t word = instruction->has_keys ? 2 * (size_t)index + 1 : index;
    return (int64_t)instruction->offset + case_word(instruction, word);
}

Kind instruction_array_kind(const Instruction *instruction) {
    static const char kinds[] = "VVVVZCFDBSIJ";
    return (size_t)instruction->operand < sizeof kinds - 1 ? (Kind)kinds[instruction->operand]
                                                           : KIND_VOID;
}

Shuffle instruction_shuffle(const Instruction *instruction) {
    uint32_t count = (uint32_t)instruction->operand;
    switch (instruction->action) {
    case ACTION_POP: return (Shuffle){count, 0, 0};
    case ACTION_DUPLICATE: return (Shuffle){count + 1, 1, count + 1};
    case ACTION_DUPLICATE_2: return (Shuffle){count + 2, 2, count + 2};
    case ACTION_SWAP: return (Shuffle){2, 1, 1};
    default: return (Shuffle){0};
    }
}
