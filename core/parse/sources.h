/* Finds which instruction pushed each slot of the operand stack, at every point of a method. */
#ifndef AOTC_PARSE_SOURCES_H
#define AOTC_PARSE_SOURCES_H

#include "parse/instruction.h"

enum { SOURCE_UNKNOWN = UINT16_MAX };

/* The state before one instruction. */
typedef struct {
    uint64_t set_locals; /* which of the first 64 a path to here has stored to */
    uint32_t depth;
    uint16_t slots[]; /* offsets, from the bottom; a copy or a cast keeps its source */
} StackSources;

/* Indexed by offset, with NULL where no instruction is reached. */
StackSources **stack_sources_of(Arena *arena, const Code *code);

/* How many slots the instruction takes from the stack. */
uint32_t instruction_popped_slots(const Code *code, const Instruction *instruction);

#endif
