/* The dominator tree of a clean graph. It holds until an edge changes. */
#ifndef AOTC_IR_DOMINATORS_H
#define AOTC_IR_DOMINATORS_H

#include "ir/graph.h"

typedef struct {
    IrBlock *parent;      /* the immediate dominator; NULL for the entry */
    uint32_t first, size; /* the span of `preorder` that the block dominates */
} IrDominance;

typedef struct {
    IrDominance *of_block; /* by block number */
    /* Each block comes after its dominators, and after the sources of its forward edges. */
    IrBlocks preorder;
} IrDominators;

IrDominators ir_dominators(const IrGraph *graph, Arena *arena);

static inline IrBlock *ir_immediate_dominator(const IrDominators *tree, const IrBlock *block) {
    return tree->of_block[block->number].parent;
}

/* A block dominates itself. */
static inline bool ir_dominates(const IrDominators *tree, const IrBlock *above,
                                const IrBlock *below) {
    const IrDominance *span = &tree->of_block[above->number];
    return tree->of_block[below->number].first - span->first < span->size;
}

/* The block in which a node's result, and what it checks, first hold; NULL for everywhere. */
static inline IrBlock *ir_home_block(const IrNode *node) {
    return node->covered ? node->block->successors.items[0] : node->block;
}

#endif
