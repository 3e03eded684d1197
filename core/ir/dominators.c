/* Dominators, by the iterative method of Cooper, Harvey and Kennedy. */
#include "ir/dominators.h"

static IrBlock *common_dominator(const IrDominance *tree, IrBlock *first, IrBlock *second) {
    while (first != second) {
        if (first->number > second->number)
            first = tree[first->number].parent;
        else
            second = tree[second->number].parent;
    }
    return first;
}

/* Goes from the last predecessor to the first: a handler's many predecessors mostly form a chain,
 * which is then climbed only once. */
static IrBlock *dominator_of_predecessors(const IrDominance *tree, const IrBlock *block) {
    IrBlock *dominator = NULL;
    for (uint32_t index = block->predecessors.count; index-- > 0;) {
        IrBlock *from = block->predecessors.items[index];
        if (from->number != 0 && !tree[from->number].parent) continue;
        dominator = dominator ? common_dominator(tree, dominator, from) : from;
    }
    return dominator;
}

static void find_parents(const IrGraph *graph, IrDominance *tree) {
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t number = 1; number < graph->blocks.count; number++) {
            IrBlock *parent = dominator_of_predecessors(tree, graph->blocks.items[number]);
            changed |= parent != tree[number].parent;
            tree[number].parent = parent;
        }
    }
}

/* A parent precedes its children in reverse postorder, so no walk of the tree is needed. */
static void assign_spans(const IrGraph *graph, IrDominance *tree, Arena *arena) {
    uint32_t count = graph->blocks.count;
    for (uint32_t number = count; number-- > 0;) {
        tree[number].size++;
        if (number > 0) tree[tree[number].parent->number].size += tree[number].size;
    }
    uint32_t *taken = ARENA_ARRAY(arena, uint32_t, count);
    for (uint32_t number = 1; number < count; number++) {
        uint32_t parent = tree[number].parent->number;
        assert(parent < number);
        tree[number].first = tree[parent].first + 1 + taken[parent];
        taken[parent] += tree[number].size;
    }
}

IrDominators ir_dominators(const IrGraph *graph, Arena *arena) {
    uint32_t count = graph->blocks.count;
    assert(graph->blocks.items[0]->predecessors.count == 0);
    IrDominators tree = {ARENA_ARRAY(arena, IrDominance, count),
                         {ARENA_ARRAY(arena, IrBlock *, count), count, count}};
    find_parents(graph, tree.of_block);
    assign_spans(graph, tree.of_block, arena);
    VECTOR_EACH(block, graph->blocks)
        tree.preorder.items[tree.of_block[block->number].first] = block;
    return tree;
}
