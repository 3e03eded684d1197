/* Chooses and builds the type tests that tell a dispatch's targets apart.
 *
 * With few targets, each is tested for by its owner, an override before what it overrides. With
 * many, the likely receivers are tested for, and the dispatch stays for the rest. In an open image,
 * all that holds only for the types that were compiled, so one more test comes first. */
#include "opt/inline/devirtualization.h"

#include "ir/builder.h"
#include "opt/edit.h"

enum { MOST_RECEIVERS = 8 };
/* A guess is never so sure that the other ways count as rare. */
#define LEAST_GUESSED_CHANCE 0.1F
/* A late receiver is slow whatever the code around its dispatch is like. */
#define LATE_CHANCE 1e-6F

typedef struct {
    const IrOracle *oracle;
    IrId method;
    IrStamp receiver;
    IrReceiver likely[MOST_RECEIVERS]; /* the commonest first */
    uint32_t likely_count;
    OptGuards guards;
} Choice;

static void find_likely_receivers(Choice *choice, const IrNode *dispatch) {
    const IrOracle *oracle = choice->oracle;
    if (dispatch->bits == 0) {
        if (oracle->guess_receivers)
            choice->likely_count = IR_ASK(oracle, guess_receivers, choice->method, choice->receiver,
                                          choice->likely, MOST_RECEIVERS);
        return;
    }
    IrReceivers seen = IR_ASK(oracle, receivers, (uint32_t)dispatch->bits);
    IrId bound = choice->receiver.type;
    VECTOR_EACH(receiver, seen)
        if (choice->likely_count < MOST_RECEIVERS &&
            (!bound || IR_ASK(oracle, is_subtype, receiver.type, bound)))
            choice->likely[choice->likely_count++] = receiver;
}

static uint32_t find_targets(const Choice *choice, IrStamp receiver, IrId *found,
                             uint32_t capacity) {
    const IrOracle *oracle = choice->oracle;
    return (oracle->compiled_targets ? oracle->compiled_targets : oracle->targets)(
        oracle->context, choice->method, receiver, found, capacity);
}

/* The one method that such a receiver selects, or 0. */
static IrId only_target(const Choice *choice, IrStamp receiver) {
    IrId target;
    return find_targets(choice, receiver, &target, 1) == 1 ? target : 0;
}

static bool is_small(const Choice *choice, IrId target, uint32_t small) {
    IrMethodFacts facts = IR_ASK(choice->oracle, method, target);
    return facts.graph.size > 0 && facts.node_count <= small;
}

/* ---- Few targets ---- */

/* Whether an instance of the candidate's owner can select none of the other targets from `first`
 * on. Those before it have been ruled out by their own tests. */
static bool is_told_by_owner(const Choice *choice, uint32_t first, uint32_t candidate) {
    const OptGuard *guards = choice->guards.items;
    if (!guards[candidate].receiver.type) return false;
    IrId selected[2 * OPT_MOST_GUARDS];
    uint32_t count = find_targets(choice, guards[candidate].receiver, selected, COUNT_OF(selected));
    if (count == IR_MANY_TARGETS) return false;
    for (uint32_t other = first; other < choice->guards.count; other++)
        for (uint32_t index = 0; index < count; index++)
            if (other != candidate && selected[index] == guards[other].target) return false;
    return true;
}

/* Of those that can come next, the commonest does. */
static bool order_targets(Choice *choice) {
    OptGuard *guards = choice->guards.items;
    uint32_t count = choice->guards.count;
    for (uint32_t first = 0; first + 1 < count; first++) {
        uint32_t best = count;
        for (uint32_t next = first; next < count; next++)
            if ((best == count || guards[next].share > guards[best].share) &&
                is_told_by_owner(choice, first, next))
                best = next;
        if (best == count) return false;
        OptGuard guard = guards[best];
        guards[best] = guards[first];
        guards[first] = guard;
    }
    return true;
}

static float share_of_target(const Choice *choice, IrId target, uint32_t target_count) {
    float share = 0, unknown = 1;
    for (uint32_t index = 0; index < choice->likely_count; index++) {
        IrReceiver likely = choice->likely[index];
        unknown -= likely.share;
        if (only_target(choice, (IrStamp){likely.type, true, true}) == target)
            share += likely.share;
    }
    return share + (unknown > 0 ? unknown / (float)target_count : 0);
}

static bool choose_all_targets(Choice *choice, uint32_t small) {
    IrId targets[OPT_MOST_GUARDS];
    uint32_t count = find_targets(choice, choice->receiver, targets, OPT_MOST_GUARDS);
    if (count < (choice->oracle->compiled_targets ? 1 : 2) || count > OPT_MOST_GUARDS) return false;
    bool has_small = count == 1;
    for (uint32_t index = 0; index < count; index++) {
        IrId target = targets[index], owner = IR_ASK(choice->oracle, method, target).owner;
        choice->guards.items[index] =
            (OptGuard){{owner, false, true}, target, share_of_target(choice, target, count)};
        has_small |= is_small(choice, target, small);
    }
    choice->guards.count = count;
    choice->guards.is_complete = true;
    return has_small && order_targets(choice);
}

/* ---- Many targets ---- */

static bool is_caught(const Choice *choice, IrId type) {
    VECTOR_EACH(guard, choice->guards)
        if (!guard.receiver.exact && IR_ASK(choice->oracle, is_subtype, type, guard.receiver.type))
            return true;
    return false;
}

/* A test for a class with its subclasses is the cheaper, and catches more. */
static void choose_likely_targets(Choice *choice, uint32_t small, float least_share) {
    OptGuards *guards = &choice->guards;
    *guards = (OptGuards){0};
    for (uint32_t index = 0; index < choice->likely_count; index++) {
        IrReceiver likely = choice->likely[index];
        if (likely.share < least_share || guards->count == OPT_MOST_GUARDS) return;
        IrId target = only_target(choice, (IrStamp){likely.type, true, true});
        if (!target || !is_small(choice, target, small) || is_caught(choice, likely.type)) continue;
        bool is_inherited = only_target(choice, (IrStamp){likely.type, false, true}) == target;
        guards->items[guards->count++] =
            (OptGuard){{likely.type, !is_inherited, true}, target, likely.share};
    }
}

static bool relies_on_subtypes(const OptGuards *guards) {
    VECTOR_EACH(guard, *guards)
        if (!guard.receiver.exact) return true;
    return false;
}

OptGuards opt_choose_guards(const IrGraph *graph, const IrNode *dispatch, uint32_t small,
                            float least_share) {
    Choice choice = {.oracle = graph->oracle, .method = dispatch->element};
    if (dispatch->bits < 0) return choice.guards;
    choice.receiver = opt_input(dispatch, 0)->stamp;
    choice.receiver.non_null = true;
    find_likely_receivers(&choice, dispatch);
    if (!choose_all_targets(&choice, small)) choose_likely_targets(&choice, small, least_share);
    choice.guards.excludes_late =
        choice.oracle->compiled_targets && relies_on_subtypes(&choice.guards);
    return choice.guards;
}

/* ---- The graph ---- */

static void build_call(IrBuilder *builder, IrNode shape, IrNode *receiver) {
    IrNodes parameters = builder->graph->parameters;
    IrNode **arguments = arena_copy(builder->graph->arena, (const void *)parameters.items,
                                    parameters.count * sizeof(IrNode *));
    arguments[0] = receiver;
    IrNode *result = ir_build(builder, shape, arguments, parameters.count);
    ir_build(builder, IR_SHAPE(IR_RETURN, KIND_VOID), &result, shape.kind != KIND_VOID);
}

static void build_arm(IrBuilder *builder, const IrNode *dispatch, OptGuard guard) {
    IrNode *receiver =
        IR_BUILD(builder, IR_SHAPE(IR_REFINE, KIND_REFERENCE, .stamp = guard.receiver),
                 builder->graph->parameters.items[0]);
    IrNode call = IR_SHAPE(IR_CALL, dispatch->kind, .element = guard.target);
    call.stamp = dispatch->stamp;
    build_call(builder, call, receiver);
}

static IrNode *build_test(IrBuilder *builder, IrStamp wanted) {
    IrGraph *graph = builder->graph;
    IrNode *receiver = graph->parameters.items[0];
    if (!wanted.exact)
        return IR_BUILD(builder, IR_SHAPE(IR_INSTANCE_OF, KIND_INT, .element = wanted.type),
                        receiver);
    IrId class_object = IR_ASK(graph->oracle, class_object, wanted.type);
    return IR_BUILD(builder, IR_SHAPE(IR_COMPARE, KIND_INT, .bits = IR_EQUAL),
                    IR_BUILD(builder, IR_SHAPE(IR_CLASS_OF, KIND_REFERENCE), receiver),
                    ir_constant(graph, KIND_REFERENCE, class_object));
}

static void set_chance(IrGraph *graph, IrBlock *block, float chance, bool is_guess) {
    if (!block || block->successors.count != 2) return;
    float margin = is_guess ? LEAST_GUESSED_CHANCE : 0;
    chance = chance < margin ? margin : chance > 1 - margin ? 1 - margin : chance;
    VECTOR_PUSH(graph->arena, block->chances, chance);
    VECTOR_PUSH(graph->arena, block->chances, 1 - chance);
}

static void build_tests(IrBuilder *builder, const IrNode *dispatch, const OptGuards *guards) {
    float rest = 1;
    for (uint32_t index = 0; index + guards->is_complete < guards->count; index++) {
        OptGuard guard = guards->items[index];
        IrLabel *hit = ir_label_new(builder, false), *miss = ir_label_new(builder, false);
        IrBlock *block = builder->block;
        ir_branch(builder, build_test(builder, guard.receiver), hit, miss);
        set_chance(builder->graph, block, rest > 0 ? guard.share / rest : 0, dispatch->bits == 0);
        rest -= guard.share;
        ir_bind(builder, hit);
        build_arm(builder, dispatch, guard);
        ir_bind(builder, miss);
    }
}

static void exclude_late(IrBuilder *builder, IrNode *receiver, IrLabel *late) {
    IrLabel *compiled = ir_label_new(builder, false);
    IrBlock *block = builder->block;
    ir_branch(builder, IR_BUILD(builder, IR_SHAPE(IR_IS_LATE, KIND_INT), receiver), late, compiled);
    set_chance(builder->graph, block, LATE_CHANCE, false);
    ir_bind(builder, compiled);
}

IrGraph *opt_build_guards(const IrGraph *graph, const IrNode *dispatch, const OptGuards *guards) {
    IrGraph *tests = ir_graph_new(graph->arena, graph->oracle, dispatch->element, dispatch->kind);
    ir_add_position(tests, (IrPosition){.method = dispatch->element, .caller = IR_NO_CALLER});
    VECTOR_EACH(argument, dispatch->inputs)
        ir_add_parameter(tests, argument->kind, argument->stamp);
    IrNode *receiver = tests->parameters.items[0];
    receiver->stamp.non_null = true;

    IrBuilder builder = ir_builder_start(tests);
    IrLabel *otherwise = ir_label_new(&builder, false);
    if (guards->excludes_late) exclude_late(&builder, receiver, otherwise);
    build_tests(&builder, dispatch, guards);
    IrNode rest = IR_SHAPE(IR_DISPATCH, dispatch->kind, .element = dispatch->element,
                           .stamp = dispatch->stamp,
                           .bits = guards->is_complete ? IR_LATE_RECEIVER : IR_LAST_RESORT);
    if (guards->is_complete) build_arm(&builder, dispatch, guards->items[guards->count - 1]);
    if (ir_label_is_reached(otherwise)) ir_bind(&builder, otherwise);
    if (builder.block) build_call(&builder, rest, receiver);
    ir_builder_finish(&builder);
    return tests;
}
