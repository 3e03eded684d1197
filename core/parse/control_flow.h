/* The basic blocks of a method's bytecode.
 *
 * A subroutine's blocks are copied for each jsr that leads to them, so that ret is a plain jump.
 * The exception table becomes blocks too: chains of dispatchers, each of which tests one range's
 * type. */
#ifndef AOTC_PARSE_CONTROL_FLOW_H
#define AOTC_PARSE_CONTROL_FLOW_H

#include "parse/instruction.h"

typedef struct CodeBlock CodeBlock;

struct CodeBlock {
    uint32_t start, end;
    const ExceptionRange *range; /* what a dispatcher tests for; NULL in a block of instructions */
    const struct Subroutine *subroutine;

    /* Of a conditional jump, its target and then the next block; of a switch, its cases and then
     * the default; of a dispatcher, its handler. */
    VECTOR(CodeBlock *) successors;
    CodeBlock *dispatcher; /* for exceptions that this block throws, or does not take; or NULL */

    uint32_t order;      /* in reverse postorder */
    bool is_loop_header; /* a block that is no earlier in that order leads here */
    enum { BLOCK_UNSEEN, BLOCK_OPEN, BLOCK_CLOSED } walk;
};

typedef struct {
    VECTOR(CodeBlock *) blocks; /* in order */
    bool *is_local_set;         /* whether any instruction stores to it */

    const char *fault; /* why the code is not valid, or NULL */
    uint32_t fault_offset;
} ControlFlow;

ControlFlow control_flow_of(Arena *arena, const Code *code);

#endif
