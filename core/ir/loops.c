/* Finds loops from the inside out, as Havlak does, and the blocks that seldom run. */
#include "ir/loops.h"

static IrLoop *outermost(IrLoop *loop) {
    while (loop->parent)
        loop = loop->parent;
    return loop;
}

/* In reverse postorder, what leads into a loop from outside comes before the header. */
static void follow_edges(IrLoop *loop, IrBlocks sources, IrBlocks *pending, Arena *arena) {
    VECTOR_EACH(from, sources) {
        if (from->number >= loop->header->number) {
            VECTOR_PUSH(arena, *pending, from);
        } else {
            loop->is_irreducible = true;
            VECTOR_PUSH(arena, loop->entries, from);
        }
    }
}

/* Claims all that reaches a latch without passing the header. An inner loop is one step. */
static void gather_body(IrLoops *loops, IrLoop *loop, Arena *arena) {
    IrBlocks pending = {0};
    follow_edges(loop, loop->latches, &pending, arena);
    while (pending.count > 0) {
        IrBlock *block = VECTOR_POP(pending);
        IrLoop *known = loops->of_block[block->number];
        if (!known) {
            loops->of_block[block->number] = loop;
            VECTOR_PUSH(arena, loop->blocks, block);
            follow_edges(loop, block->predecessors, &pending, arena);
        } else if ((known = outermost(known)) != loop) {
            known->parent = loop;
            loop->has_inner_loop = true;
            follow_edges(loop, known->entries, &pending, arena);
        }
    }
}

static bool is_header(const IrBlock *block) {
    VECTOR_EACH(from, block->predecessors)
        if (ir_is_back_edge(from, block)) return true;
    return false;
}

static void add_loop(IrLoops *loops, IrBlock *header, Arena *arena) {
    IrLoop *loop = ARENA_NEW(arena, IrLoop);
    *loop = (IrLoop){.header = header, .number = loops->all.count};
    VECTOR_PUSH(arena, loops->all, loop);
    VECTOR_PUSH(arena, loop->blocks, header);
    loops->of_block[header->number] = loop;
    VECTOR_EACH(from, header->predecessors) {
        IrBlocks *sources = ir_is_back_edge(from, header) ? &loop->latches : &loop->entries;
        VECTOR_PUSH(arena, *sources, from);
    }
    gather_body(loops, loop, arena);
}

IrLoops ir_loops(const IrGraph *graph, Arena *arena) {
    IrLoops loops = {.of_block = ARENA_ARRAY(arena, IrLoop *, graph->blocks.count)};
    for (uint32_t number = graph->blocks.count; number-- > 0;) {
        IrBlock *block = graph->blocks.items[number];
        if (is_header(block)) add_loop(&loops, block, arena);
    }
    for (uint32_t number = loops.all.count; number-- > 0;) {
        IrLoop *loop = loops.all.items[number];
        loop->depth = loop->parent ? loop->parent->depth + 1 : 1;
    }
    return loops;
}

bool ir_loop_contains(const IrLoops *loops, const IrLoop *loop, const IrBlock *block) {
    const IrLoop *around = loops->of_block[block->number];
    while (around && around->depth > loop->depth)
        around = around->parent;
    return around == loop;
}

static bool leads_only_to_cold(const IrBlock *block, const bool *cold) {
    IrOp end = ir_terminator(block)->op;
    if (end == IR_TRY) return cold[block->successors.items[0]->number];
    VECTOR_EACH(to, block->successors)
        if (!cold[to->number]) return false;
    return end != IR_RETURN;
}

static bool follows_only_cold(const IrBlock *block, const bool *cold) {
    if (block->nodes.items[0]->op == IR_CATCH) return true;
    VECTOR_EACH(from, block->predecessors)
        if (!ir_is_back_edge(from, block) && !cold[from->number]) return false;
    return block->number != 0;
}

/* A loop that ends only by throwing, such as a reader's, stays warm: its header is not yet cold
 * when its latch is judged. */
bool *ir_cold_blocks(const IrGraph *graph, Arena *arena) {
    bool *cold = ARENA_ARRAY(arena, bool, graph->blocks.count);
    for (uint32_t number = graph->blocks.count; number-- > 0;)
        cold[number] = leads_only_to_cold(graph->blocks.items[number], cold);
    VECTOR_EACH(block, graph->blocks)
        cold[block->number] |= follows_only_cold(block, cold);
    return cold;
}
