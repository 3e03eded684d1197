/* The state of the bytecode parser, and its operand stack. Private to this folder.
 *
 * The verifier has passed the code, so the parser checks nothing. */
#ifndef AOTC_PARSE_PARSER_H
#define AOTC_PARSE_PARSER_H

#include "parse/emit.h"
#include "parse/loop_stores.h"

/* How a block of bytecode is entered. */
typedef struct {
    IrLabel *label;          /* NULL until something may lead there */
    uint32_t depth;          /* of the stack */
    const LoopStores *after; /* the outermost loop that leads there from inside, or NULL */
} BlockEntry;

/* See held_locals.c. */
typedef struct {
    bool *was_held;         /* by slot; NULL in a method that holds none */
    const LoopStores *loop; /* the latest outermost one, which has the blocks before `loop_end` */
    uint32_t loop_end;
} HeldLocals;

/* A method's locals times its blocks. Only generated code has more. */
enum { HELD_LOCALS_NODE_LIMIT = 1 << 16 };

/* Locals and stack slots are the builder's variables. A long or a double takes two slots, as in the
 * JVM, with the void constant in the second. */
typedef struct {
    Emitter *emitter;
    IrBuilder *builder;
    Arena *arena;
    const Code *code;
    uint32_t first_local, first_slot, depth;
    IrNode *second_half;

    ControlFlow flow;
    BlockEntry *entries; /* by the blocks' order */
    LoopStores *loops;   /* likewise; NULL without loops */
    uint32_t next_block; /* no block before this one waits to be parsed */
    EmitTry outside;     /* where exceptions go that no range covers */

    const CodeBlock *block;
    Instruction instruction;
    HeldLocals held;
    uint32_t nodes_at_position;
    uint32_t searched_for_monitors; /* no monitorenter lies before this offset */
    bool failed;
} Parser;

/* Refuses the method, once, for what a plugin has done to the present instruction. */
void parser_fail(Parser *parser, const char *format, ...) __attribute__((format(printf, 2, 3)));

void parser_push(Parser *parser, IrNode *value); /* nothing, for a void value */
IrNode *parser_pop(Parser *parser, Kind kind);

/* Parses any instruction that does not end its block. */
void parse_instruction(Parser *parser);
/* Those of them that resolve a constant. */
void parse_linked_instruction(Parser *parser);

/* These tell of the parameters, a store, a jump, the start of a block, and a return. */
void held_locals_start(Parser *parser);
void held_locals_store(Parser *parser, uint32_t slot);
void held_locals_jump(Parser *parser, const CodeBlock *to);
void held_locals_enter(Parser *parser, const LoopStores *after);
void held_locals_return(Parser *parser);
/* These follow a collection that goes by listings: one that the program asked for, and one at the
 * start of a handler for OutOfMemoryError. */
void held_locals_outlive_request(Parser *parser);
void held_locals_outlive_recovery(Parser *parser, const CodeBlock *handler);

/* The body of the emitter's method. False after an error. */
bool parse_bytecode(Emitter *emitter);

static inline IrNode **parser_local(Parser *parser, uint32_t index) {
    return &parser->builder->variables.items[parser->first_local + index].value;
}

static inline IrNode **parser_slot(Parser *parser, uint32_t index) {
    return &parser->builder->variables.items[parser->first_slot + index].value;
}

#endif
