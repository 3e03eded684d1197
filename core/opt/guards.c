/* Builds the type tests that tell a dispatch's targets apart.
 *
 * Each target is tested for by its owner. An override's owner is tested before that of the method
 * that it overrides, and the last target needs no test. */
#include "opt/guards.h"

#include "ir/builder.h"
#include "opt/edit.h"

enum { MOST_TARGETS = 3 };

typedef struct {
    const IrOracle *oracle;
    IrId method;
    IrId targets[MOST_TARGETS];
    uint32_t count;
} Choice;

static IrId owner_of(const Choice *choice, uint32_t index) {
    return IR_ASK(choice->oracle, method, choice->targets[index]).owner;
}

/* Whether an instance of the candidate's owner can select none of the other targets from `first`
 * on. Those before it have been ruled out by their own tests. */
static bool is_told_by_owner(const Choice *choice, uint32_t first, uint32_t candidate) {
    IrStamp receiver = {.type = owner_of(choice, candidate), .non_null = true};
    if (!receiver.type) return false;
    IrId selected[2 * MOST_TARGETS];
    uint32_t count =
        IR_ASK(choice->oracle, targets, choice->method, receiver, selected, COUNT_OF(selected));
    if (count == IR_MANY_TARGETS) return false;
    for (uint32_t other = first; other < choice->count; other++)
        for (uint32_t index = 0; index < count; index++)
            if (other != candidate && selected[index] == choice->targets[other]) return false;
    return true;
}

static bool order_targets(Choice *choice) {
    for (uint32_t first = 0; first + 1 < choice->count; first++) {
        uint32_t next = first;
        while (!is_told_by_owner(choice, first, next))
            if (++next == choice->count) return false;
        IrId target = choice->targets[next];
        choice->targets[next] = choice->targets[first];
        choice->targets[first] = target;
    }
    return true;
}

static bool has_small_target(const Choice *choice, uint32_t small) {
    for (uint32_t index = 0; index < choice->count; index++) {
        IrMethodFacts facts = IR_ASK(choice->oracle, method, choice->targets[index]);
        if (facts.graph.size > 0 && facts.node_count <= small) return true;
    }
    return false;
}

static void build_call(IrBuilder *builder, const IrNode *dispatch, IrId target) {
    IrNodes arguments = builder->graph->parameters;
    IrNode shape = IR_SHAPE(IR_CALL, dispatch->kind, .element = target, .stamp = dispatch->stamp);
    IrNode *result = ir_build(builder, shape, arguments.items, arguments.count);
    ir_build(builder, IR_SHAPE(IR_RETURN, KIND_VOID), &result, dispatch->kind != KIND_VOID);
}

static void build_tests(IrGraph *guards, const IrNode *dispatch, const Choice *choice) {
    IrBuilder builder = ir_builder_start(guards);
    for (uint32_t index = 0; index + 1 < choice->count; index++) {
        IrLabel *hit = ir_label_new(&builder, false), *miss = ir_label_new(&builder, false);
        IrNode test = IR_SHAPE(IR_INSTANCE_OF, KIND_INT, .element = owner_of(choice, index));
        ir_branch(&builder, IR_BUILD(&builder, test, guards->parameters.items[0]), hit, miss);
        ir_bind(&builder, hit);
        build_call(&builder, dispatch, choice->targets[index]);
        ir_bind(&builder, miss);
    }
    build_call(&builder, dispatch, choice->targets[choice->count - 1]);
    ir_builder_finish(&builder);
}

IrGraph *opt_guard_dispatch(const IrGraph *graph, const IrNode *dispatch, uint32_t small) {
    Choice choice = {.oracle = graph->oracle, .method = dispatch->element};
    IrStamp receiver = opt_input(dispatch, 0)->stamp;
    receiver.non_null = true;
    choice.count =
        IR_ASK(graph->oracle, targets, choice.method, receiver, choice.targets, MOST_TARGETS);
    if (choice.count < 2 || choice.count > MOST_TARGETS) return NULL;
    if (!has_small_target(&choice, small) || !order_targets(&choice)) return NULL;

    IrGraph *guards = ir_graph_new(graph->arena, graph->oracle, choice.method, dispatch->kind);
    ir_add_position(guards, (IrPosition){.method = choice.method, .caller = IR_NO_CALLER});
    VECTOR_EACH(argument, dispatch->inputs)
        ir_add_parameter(guards, argument->kind, argument_index ? (IrStamp){0} : receiver);
    build_tests(guards, dispatch, &choice);
    return guards;
}
