/* Each rule of the verifier refuses a graph that breaks it. */
#include "ir/verify.h"
#include "test/ir/reader.h"
#include "test/unit/unit.h"

#include <stdio.h>
#include <string.h>

static IrGraph *graph_of(const char *blocks) {
    Arena *arena = arena_new();
    return reader_graph_of(arena, arena_format(arena, "graph @f(i: int, r: ref): int\n%s", blocks));
}

static bool breaks(IrGraph *graph, const char *rule) {
    const char *broken = ir_verify(graph);
    bool is_that_rule = broken && strstr(broken, rule);
    if (!is_that_rule) printf("expected '%s', not '%s'\n", rule, broken ? broken : "no fault");
    arena_free(graph->arena);
    return is_that_rule;
}

#define REFUSES(rule, blocks) CU_ASSERT(breaks(graph_of(blocks), rule))
#define DIAMOND "a:\n if i -> b, c\n b:\n x: int = negate i\n goto -> d\n c:\n goto -> d\n d:\n"
#define HANDLER "h:\n e: ref = catch\n"

UNIT_TEST(a_sound_graph_passes) {
    IrGraph *graph = graph_of(DIAMOND "p: int = phi b x, c 1\n y: int = call @g p\n try -> n, h\n"
                                      "n:\n return y\n" HANDLER "throw e");
    CU_ASSERT_PTR_NULL(ir_verify(graph));
    arena_free(graph->arena);
}

UNIT_TEST(blocks_are_well_formed) {
    REFUSES("one terminator", "a:\n poll");
    REFUSES("one terminator", "a:\n return i\n return i");
    REFUSES("wrong number of successors", "a:\n if i -> b\n b:\n return i");
    REFUSES("successor is not in the graph", "a:\n goto -> nowhere");
    REFUSES("entry has a predecessor", "a:\n goto -> a");
    REFUSES("b1: the block is unreachable", "a:\n return i\n b:\n return i");
    REFUSES("out of order", "a:\n goto -> c\n b:\n return i\n c:\n goto -> b");
}

UNIT_TEST(nodes_have_the_right_shape_and_kinds) {
    REFUSES("b0, add: wrong number of inputs", "a:\n x: int = add i\n return x");
    REFUSES("element is missing", "a:\n call i\n return i");
    REFUSES("input is of the wrong kind", "a:\n x: int = add i, 1L\n return x");
    REFUSES("input is of the wrong kind", "a:\n store_field.long @f r, i\n return i");
    REFUSES("result is of the wrong kind", "a:\n x: int = load_field @f r\n return x");
    REFUSES("no such condition", "a:\n x: int = compare.lt r, r\n return x");
    REFUSES("sizes differ", "a:\n x: int = reinterpret 1D\n return x");
    REFUSES("only a reference has a stamp", "a:\n x: int non_null = negate i\n return x");
    REFUSES("result is of another kind", "a:\n return r");
    REFUSES("not sign-extended", "a:\n return 4294967295");
}

UNIT_TEST(inputs_dominate_their_uses) {
    REFUSES("does not dominate", "a:\n x: int = negate y\n y: int = negate i\n return x");
    REFUSES("does not dominate", DIAMOND "return x");
    REFUSES("does not dominate", DIAMOND "p: int = phi b i, c x\n return p");
    REFUSES("does not dominate",
            "a:\n x: int = call @g\n try -> n, h\n n:\n return i\n" HANDLER "return x");
}

UNIT_TEST(phis_match_their_edges) {
    REFUSES("one input for each predecessor", DIAMOND "p: int = phi b x\n return p");
    REFUSES("only one distinct input", DIAMOND "p: int = phi b i, c i\n return p");
}

UNIT_TEST(only_a_failing_try_leads_to_a_catch) {
    REFUSES("only a try's failure", "a:\n goto -> h\n" HANDLER "return i");
    REFUSES("must lead to a catch", "a:\n call @g\n try -> n, h\n n:\n return i\n h:\n return i");
    REFUSES("must follow a covered node", "a:\n try -> n, h\n n:\n return i\n" HANDLER "return i");
    REFUSES("able to throw", "a:\n poll\n try -> n, h\n n:\n return i\n" HANDLER "return i");
    REFUSES("has another predecessor",
            "a:\n call @g\n try -> n, h\n" HANDLER "goto -> n\n n:\n return i");
    REFUSES("must start its block", "a:\n poll\n e: ref = catch\n return i");
}

static IrNode *first_node(const IrGraph *graph) {
    return graph->blocks.items[0]->nodes.items[0];
}

UNIT_TEST(half_made_edits_are_caught) {
    IrGraph *graph = graph_of("a:\n x: int = negate i\n return x");
    ir_replace(first_node(graph), graph->parameters.items[0]);
    CU_ASSERT(breaks(graph, "replaced node"));

    graph = graph_of("a:\n call @g\n return i");
    first_node(graph)->covered = true;
    CU_ASSERT(breaks(graph, "just before a try"));

    graph = graph_of("a:\n call @g\n return i");
    first_node(graph)->position = graph->positions.count;
    CU_ASSERT(breaks(graph, "no such position"));

    graph = graph_of("a:\n call @g\n return i");
    first_node(graph)->number = 0;
    CU_ASSERT(breaks(graph, "two nodes have one number"));

    graph = graph_of("a:\n x: int = negate i\n return x");
    graph->blocks.items[0]->nodes.items++;
    graph->blocks.items[0]->nodes.count--;
    CU_ASSERT(breaks(graph, "input is not in the graph"));

    graph = graph_of(DIAMOND "return i");
    VECTOR_LAST(graph->blocks)->predecessors.count--;
    CU_ASSERT(breaks(graph, "disagree"));
}
