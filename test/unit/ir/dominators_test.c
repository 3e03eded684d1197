/* Compares dominators and loops with their definitions, on random and often irreducible graphs. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "test/ir/reader.h"
#include "test/unit/ir/dice.h"
#include "test/unit/unit.h"

enum { TRIALS = 1500, BLOCKS = 14 };

typedef uint32_t BlockSet;

static BlockSet only(const IrBlock *block) {
    return 1U << block->number;
}

static IrGraph *random_graph(Arena *arena, Dice *dice) {
    Buffer text = {.arena = arena};
    buffer_format(&text, "graph @f(i: int): void\n");
    for (uint32_t number = 0; number < BLOCKS; number++) {
        uint32_t next = number + 1 < BLOCKS ? number + 1 : 1;
        uint32_t first = dice_below(dice, 3) ? next : 1 + dice_below(dice, BLOCKS - 1);
        buffer_format(&text, "b%u:\n", number);
        if (dice_below(dice, 3) == 0)
            buffer_format(&text, "goto -> b%u\n", first);
        else
            buffer_format(&text, "if i -> b%u, b%u\n", first, 1 + dice_below(dice, BLOCKS - 1));
    }
    IrGraph *graph = reader_graph_of(arena, buffer_text(&text));
    ir_graph_clean(graph);
    return graph;
}

/* The blocks that one or more edges lead to, keeping to those that are allowed. */
static BlockSet reached_from(const IrBlock *block, BlockSet allowed, BlockSet reached) {
    VECTOR_EACH(to, block->successors)
        if (only(to) & allowed & ~reached) reached = reached_from(to, allowed, reached | only(to));
    return reached;
}

static void check_dominators(const IrGraph *graph) {
    IrDominators tree = ir_dominators(graph, graph->arena);
    VECTOR_EACH(above, graph->blocks) {
        const IrBlock *entry = graph->blocks.items[0];
        BlockSet free = above == entry ? 0 : reached_from(entry, ~only(above), only(entry));
        VECTOR_EACH(below, graph->blocks)
            CU_ASSERT(ir_dominates(&tree, above, below) == !(free & only(below)));
    }
    BlockSet seen = 0;
    VECTOR_EACH(block, tree.preorder) {
        VECTOR_EACH(from, block->predecessors)
            CU_ASSERT(ir_is_back_edge(from, block) || (seen & only(from)));
        seen |= only(block);
    }
}

/* A loop is all that lies on a cycle through its header, among the blocks from the header on. */
static void check_loop(const IrGraph *graph, const IrLoops *loops, const IrLoop *loop) {
    IrDominators tree = ir_dominators(graph, graph->arena);
    BlockSet allowed = ~(only(loop->header) - 1), ahead = reached_from(loop->header, allowed, 0);
    bool has_side_entry = false;
    VECTOR_EACH(block, graph->blocks) {
        bool is_in =
            (ahead & only(block)) && (reached_from(block, allowed, 0) & only(loop->header));
        CU_ASSERT(ir_loop_contains(loops, loop, block) == is_in);
        has_side_entry |= is_in && !ir_dominates(&tree, loop->header, block);
    }
    CU_ASSERT(loop->is_irreducible == has_side_entry);
}

UNIT_TEST(dominators_are_on_every_path) {
    Arena *arena = arena_new();
    Dice dice = {1};
    for (int trial = 0; trial < TRIALS; trial++, arena_reset(arena))
        check_dominators(random_graph(arena, &dice));
    arena_free(arena);
}

UNIT_TEST(loops_hold_the_cycles_through_their_headers) {
    Arena *arena = arena_new();
    Dice dice = {2};
    uint32_t irreducible = 0, nested = 0;
    for (int trial = 0; trial < TRIALS; trial++, arena_reset(arena)) {
        const IrGraph *graph = random_graph(arena, &dice);
        IrLoops loops = ir_loops(graph, arena);
        VECTOR_EACH(loop, loops.all) {
            check_loop(graph, &loops, loop);
            irreducible += loop->is_irreducible;
            nested += loop->depth > 2;
        }
    }
    CU_ASSERT(irreducible > 100 && nested > 100);
    arena_free(arena);
}

UNIT_TEST(a_loop_that_ends_only_by_throwing_is_warm) {
    Arena *arena = arena_new();
    IrGraph *graph = reader_graph_of(arena, "graph @f(i: int, r: ref): void\n"
                                            "entry:\n goto -> loop\n"
                                            "loop:\n call @read\n try -> test, handler\n"
                                            "test:\n if i -> loop, failure\n"
                                            "failure:\n throw r\n"
                                            "handler:\n e: ref = catch\n return");
    const bool *cold = ir_cold_blocks(graph, arena);
    CU_ASSERT(!cold[0] && !cold[1] && !cold[2]);
    CU_ASSERT(cold[3] && cold[4]);
    arena_free(arena);
}
