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

typedef enum {
    FAULT_INVALID, /* wrong whatever other classes there are */
    FAULT_CLASS,   /* an object is not of the class that is needed, which may have changed since */
    FAULT_LIMIT,
} FaultKind;

typedef struct {
    FaultKind kind;
    uint32_t offset;
    const char *text; /* NULL when there is no fault */
} CodeFault;

/* On a method's weight times its locals and depth of stack, which is what a parse copies. */
enum { CODE_SLOT_LIMIT = 1 << 27 };

typedef struct {
    VECTOR(CodeBlock *) blocks; /* in order */
    uint32_t weight;            /* blocks and edges, with one for each instruction in a range */
    bool has_loops;
    uint32_t local_count, max_depth; /* those in use, which may be fewer than declared */
    bool *doubts_interfaces; /* by offset: whether an operand may not implement its interface */
    CodeFault fault;
} ControlFlow;

/* Leaves `max_depth` and `doubts_interfaces` to the verifier. */
ControlFlow control_flow_of(Arena *arena, const Code *code);

#endif
