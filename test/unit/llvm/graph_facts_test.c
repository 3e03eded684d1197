/* Where arrays must be kept alive, which loads must be frozen, and which stores need a card. */
#include "llvm/graph_facts.h"

#include "test/unit/unit.h"

typedef struct {
    IrGraph *graph;
    IrBlock *block;
    IrNode *first, *second, *index; /* the parameters: two arrays and an int */
} Sketch;

static Sketch start(void) {
    IrGraph *graph = ir_graph_new(arena_new(), NULL, 1, KIND_VOID);
    Sketch sketch = {.graph = graph, .block = ir_add_block(graph)};
    sketch.first = ir_add_parameter(graph, KIND_REFERENCE, (IrStamp){0});
    sketch.second = ir_add_parameter(graph, KIND_REFERENCE, (IrStamp){0});
    sketch.index = ir_add_parameter(graph, KIND_INT, (IrStamp){0});
    return sketch;
}

static IrNode *add(const Sketch *sketch, IrOp op, Kind kind, IrNode *left, IrNode *right) {
    IrNode *node = ir_node_new(sketch->graph, &(IrNode){.op = op, .kind = kind},
                               (IrNode *[]){left, right}, (left != NULL) + (right != NULL));
    ir_append(sketch->graph, sketch->block, node);
    return node;
}

static IrNode *step(const Sketch *sketch, IrOp op) {
    return add(sketch, op, KIND_VOID, NULL, NULL);
}

static IrNode *load(const Sketch *sketch, IrNode *array) {
    return add(sketch, IR_LOAD_ELEMENT, KIND_INT, array, sketch->index);
}

static void go_to(Sketch *sketch, IrBlock *target) {
    step(sketch, IR_GOTO);
    ir_add_edge(sketch->graph, sketch->block, target);
    sketch->block = target;
}

/* Whether the safepoint keeps this base alive and no other; with NULL, none. */
static bool keeps(const GraphFacts *facts, const IrNode *safepoint, const IrNode *base) {
    const IrNodes *bases = &facts->nodes[safepoint->number].bases_in_use;
    return base ? bases->count == 1 && bases->items[0] == base : bases->count == 0;
}

UNIT_TEST(only_the_last_safepoint_before_an_access_keeps_its_array) {
    Sketch sketch = start();
    load(&sketch, sketch.first);
    IrNode *early = step(&sketch, IR_POLL), *late = step(&sketch, IR_POLL);
    load(&sketch, add(&sketch, IR_REFINE, KIND_REFERENCE, sketch.second, NULL));
    IrNode *after = step(&sketch, IR_POLL);
    step(&sketch, IR_RETURN);
    GraphFacts facts = graph_facts_find(sketch.graph, true);
    CU_ASSERT(keeps(&facts, early, NULL));
    CU_ASSERT(keeps(&facts, late, sketch.second));
    CU_ASSERT(keeps(&facts, after, NULL));
    arena_free(sketch.graph->arena);
}

UNIT_TEST(a_use_reaches_back_through_a_loop_and_its_phi) {
    Sketch sketch = start();
    IrNode *before = step(&sketch, IR_POLL);
    IrBlock *loop = ir_add_block(sketch.graph);
    go_to(&sketch, loop);
    load(&sketch, add(&sketch, IR_PHI, KIND_REFERENCE, sketch.first, sketch.second));
    IrNode *inside = step(&sketch, IR_POLL);
    go_to(&sketch, loop);
    GraphFacts facts = graph_facts_find(sketch.graph, true);
    CU_ASSERT(keeps(&facts, before, sketch.first));
    CU_ASSERT(keeps(&facts, inside, sketch.second));
    arena_free(sketch.graph->arena);
}

UNIT_TEST(a_load_is_frozen_when_an_index_is_computed_from_it) {
    Sketch sketch = start();
    IrNode *offset = load(&sketch, sketch.first), *other = load(&sketch, sketch.second);
    IrNode *index = add(&sketch, IR_ADD, KIND_INT, offset, sketch.index);
    add(&sketch, IR_CHECK_BOUNDS, KIND_VOID, index,
        add(&sketch, IR_LENGTH, KIND_INT, sketch.first, NULL));
    step(&sketch, IR_RETURN);
    GraphFacts facts = graph_facts_find(sketch.graph, true);
    CU_ASSERT(facts.nodes[offset->number].feeds_check);
    CU_ASSERT_FALSE(facts.nodes[other->number].feeds_check);
    arena_free(sketch.graph->arena);
}

UNIT_TEST(only_the_newest_object_goes_without_cards_until_a_safepoint) {
    Sketch sketch = start();
    IrNode *older = add(&sketch, IR_NEW, KIND_REFERENCE, NULL, NULL);
    IrNode *newer = add(&sketch, IR_NEW, KIND_REFERENCE, NULL, NULL);
    IrNode *into_older = add(&sketch, IR_STORE_FIELD, KIND_VOID, older, newer);
    add(&sketch, IR_CHECK_NULL, KIND_VOID, sketch.first, NULL);
    IrNode *into_newer = add(&sketch, IR_STORE_FIELD, KIND_VOID, newer, older);
    IrBlock *loop = ir_add_block(sketch.graph);
    go_to(&sketch, loop);
    IrNode *in_loop = add(&sketch, IR_STORE_FIELD, KIND_VOID, newer, sketch.first);
    step(&sketch, IR_POLL);
    go_to(&sketch, loop);
    GraphFacts facts = graph_facts_find(sketch.graph, true);
    CU_ASSERT_FALSE(facts.nodes[into_older->number].fills_new_object);
    CU_ASSERT(facts.nodes[into_newer->number].fills_new_object);
    CU_ASSERT_FALSE(facts.nodes[in_loop->number].fills_new_object);
    arena_free(sketch.graph->arena);
}
