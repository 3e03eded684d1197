/* The state of the verifier, as its two files see it. */
#ifndef AOTC_PARSE_FRAME_H
#define AOTC_PARSE_FRAME_H

#include "parse/control_flow.h"
#include "parse/slot_types.h"

/* The types at one point: of the locals, then of the receiver as it came in, then of the stack. */
typedef struct {
    SlotType *slots;
    uint32_t count;
    bool has_changed; /* since its block was last verified */
} Frame;

typedef struct {
    SlotTypes types;
    const Code *code;
    ControlFlow *flow;
    Arena *fault_arena;
    uint32_t receiver, first_slot; /* places in a frame */

    Frame *entries; /* by the blocks' order */
    uint64_t steps;

    const CodeBlock *block;
    Instruction instruction;
    Frame frame;
    bool handlers_know_locals;
} Verifier;

/* Keeps the first fault, which is at the present instruction. */
void verifier_fail(Verifier *verifier, FaultKind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Adds the second half of a long or a double too. */
void verifier_push(Verifier *verifier, SlotType type);

/* Applies the present instruction to the frame. */
void verify_instruction(Verifier *verifier);
/* Gives the frame the stack that the present dispatcher's handler starts with. */
void verify_catch(Verifier *verifier);

#endif
