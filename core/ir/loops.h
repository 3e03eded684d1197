/* The nest of loops in a clean graph, and its cold blocks. They hold until an edge changes. */
#ifndef AOTC_IR_LOOPS_H
#define AOTC_IR_LOOPS_H

#include "ir/graph.h"

typedef struct IrLoop IrLoop;

/* Every cycle passes through the header of the innermost loop that holds it all. */
struct IrLoop {
    IrBlock *header;  /* its first block in reverse postorder */
    IrBlocks latches; /* the sources of its edges back to the header */
    IrBlocks entries; /* the sources of the edges into it */
    IrBlocks blocks;  /* those that are in no inner loop, the header among them */
    IrLoop *parent;
    uint32_t number; /* its index in `all` */
    uint32_t depth;  /* 1 for an outermost loop */
    bool has_inner_loop;
    bool is_irreducible; /* it can be entered elsewhere than at the header */
};

typedef struct {
    VECTOR(IrLoop *) all; /* each before the loops around it */
    IrLoop **of_block;    /* by block number: the innermost loop, or NULL */
} IrLoops;

IrLoops ir_loops(const IrGraph *graph, Arena *arena);
bool ir_loop_contains(const IrLoops *loops, const IrLoop *loop, const IrBlock *block);

static inline bool ir_is_back_edge(const IrBlock *from, const IrBlock *to) {
    return to->number <= from->number;
}

static inline uint32_t ir_loop_depth(const IrLoops *loops, const IrBlock *block) {
    const IrLoop *loop = loops->of_block[block->number];
    return loop ? loop->depth : 0;
}

/* By block number: true for a block that runs only after an exception, or on the way to one. */
bool *ir_cold_blocks(const IrGraph *graph, Arena *arena);

#endif
