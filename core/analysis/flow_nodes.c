/* What each operation makes of the values of its inputs. An operation that has no rule here gives
 * anything of its type, and so must write only to arrays, raw memory and exposed fields. */
#include "analysis/flow.h"

#include "ir/arithmetic.h"

static const FlowValue completion = {.count = FLOW_ONE};

static JavaType *named_type(const Flow *flow, const Cell *node) {
    return flow->loader->types.items[node->op == IR_REFINE ? node->declared_type : node->element];
}

static void raise_number(Flow *flow, Cell *node, int64_t bits) {
    flow_raise(flow, node, (FlowValue){.count = FLOW_ONE, .bits = bits});
}

static void raise_truth(Flow *flow, Cell *node, bool may_hold, bool may_fail) {
    if (may_hold) raise_number(flow, node, 1);
    if (may_fail) raise_number(flow, node, 0);
}

static void reach_constant(Flow *flow, const Cell *input) {
    if (input->op == IR_OBJECT_CONSTANT)
        flow_reach_object(flow, flow->universe->heap->objects.items[input->value.bits]);
}

/* ---- Numbers and types ---- */

static void compare_references(Flow *flow, Cell *node) {
    FlowValue left = flow_input(node, 0), right = flow_input(node, 1);
    bool are_two = left.count == FLOW_ONE && right.count == FLOW_ONE && left.bits != right.bits;
    bool may_agree = (left.may_be_null && right.may_be_null) ||
                     (left.count != FLOW_NONE && right.count != FLOW_NONE && !are_two);
    bool may_differ =
        !flow_value_is_constant(left) || !flow_value_is_constant(right) || left.bits != right.bits;
    bool wants_equal = node->bits == IR_EQUAL;
    raise_truth(flow, node, wants_equal ? may_agree : may_differ,
                wants_equal ? may_differ : may_agree);
}

static void choose(Flow *flow, Cell *node) {
    FlowValue test = flow_input(node, 0);
    if (test.count == FLOW_MANY || test.bits) flow_raise(flow, node, flow_input(node, 1));
    if (test.count == FLOW_MANY || !test.bits) flow_raise(flow, node, flow_input(node, 2));
}

/* ir_compute wants a node, of whose inputs it looks at the kinds alone. */
static bool compute_constant(const Cell *node, int64_t *result) {
    enum { INPUT_LIMIT = 3 };
    IrNode operands[INPUT_LIMIT], *inputs[INPUT_LIMIT];
    int64_t values[INPUT_LIMIT];
    for (uint32_t i = 0; i < node->input_count; i++) {
        if (i == INPUT_LIMIT || node->inputs[i]->value.count != FLOW_ONE) return false;
        values[i] = node->inputs[i]->value.bits;
        operands[i].kind = node->inputs[i]->kind;
        inputs[i] = &operands[i];
    }
    IrNode shape = {.op = node->op, .kind = node->kind, .access = node->access, .bits = node->bits};
    shape.inputs = (IrNodes){inputs, node->input_count, node->input_count};
    return ir_compute(&shape, values, result);
}

static void compute(Flow *flow, Cell *node) {
    int64_t result;
    if (node->op == IR_SELECT)
        choose(flow, node);
    else if (node->inputs[0]->kind == KIND_REFERENCE)
        compare_references(flow, node);
    else if (compute_constant(node, &result))
        raise_number(flow, node, result);
    else
        flow_make_unknown(flow, node);
}

/* The node's first input, without the objects that are not of the node's type. */
static FlowValue narrowed_input(Flow *flow, const Cell *node) {
    FlowValue value = flow_input(node, 0);
    const JavaType *type = named_type(flow, node);
    if (!type || type_set_is_within(value.types, type)) return value;
    if (value.types->count)
        value.types = type_set_filter(&flow->sets, value.types, type);
    else if (IR_ASK(&flow->universe->state->image_oracle, may_overlap, value.types->cover->id,
                    type->id))
        value.types = flow_type(flow, type)->instances.value.types;
    else
        value.types = NULL;
    return value.types ? value : (FlowValue){.may_be_null = value.may_be_null};
}

static void test_type(Flow *flow, Cell *node) {
    FlowValue value = flow_input(node, 0);
    raise_truth(flow, node, narrowed_input(flow, node).types != NULL,
                value.may_be_null || !type_set_is_within(value.types, named_type(flow, node)));
}

static void raise_objects(Flow *flow, Cell *node, const TypeSet *types) {
    if (types) flow_raise(flow, node, (FlowValue){.count = FLOW_MANY, .types = types});
}

/* ---- Control ---- */

static void take_exit(Flow *flow, const FlowBlock *block, uint32_t index) {
    FlowExit *exit = &block->exits[index];
    if (exit->is_taken) return;
    exit->is_taken = true;
    for (Cell *phi = exit->target->first; phi->op == IR_PHI; phi++) {
        reach_constant(flow, phi->inputs[exit->phi_input]);
        flow_copy_input(flow, phi, exit->phi_input, phi);
    }
    flow_reach_block(flow, exit->target);
}

static void branch(Flow *flow, const Cell *node) {
    const FlowBlock *block = node->block;
    FlowValue test = flow_input(node, 0);
    for (uint32_t index = 0; index < block->exit_count; index++) {
        bool is_chosen = node->op == IR_IF ? test.bits != 0 : test.bits == block->exits[index].key;
        if (test.count == FLOW_ONE && !is_chosen && index + 1 < block->exit_count) continue;
        take_exit(flow, block, index);
        if (test.count == FLOW_ONE) return;
    }
}

/* ---- Nodes that watch their inputs ---- */

void flow_evaluate_node(Flow *flow, Cell *node) {
    switch (node->op) {
    case IR_REFINE: flow_raise(flow, node, narrowed_input(flow, node)); break;
    case IR_CLONE: raise_objects(flow, node, flow_input(node, 0).types); break;
    case IR_INSTANCE_OF: test_type(flow, node); break;
    case IR_CHECK_NULL:
        if (flow_input(node, 0).types) flow_raise(flow, node, completion);
        break;
    case IR_CHECK_CAST:
        if (flow_value_exists(narrowed_input(flow, node))) flow_raise(flow, node, completion);
        break;
    case IR_DISPATCH: flow_dispatch(flow, node); break;
    case IR_IF:
    case IR_SWITCH: branch(flow, node); break;
    default:
        if (node->value.count != FLOW_MANY || node->value.types) compute(flow, node);
    }
}

static void watch_inputs(Flow *flow, Cell *node, uint32_t count) {
    flow_evaluate_node(flow, node);
    /* A number that can be anything, and a check that can pass, have nothing more to learn. */
    bool is_check = ir_ops[node->op].traits == IR_CHECK;
    if (node->kind != KIND_REFERENCE && node->op != IR_DISPATCH &&
        node->value.count == (is_check ? FLOW_ONE : FLOW_MANY))
        return;
    for (uint32_t index = 0; index < count; index++)
        flow_watch(flow, node->inputs[index], node);
    if (node->op != IR_REFINE && ir_ops[node->op].element != IR_TYPE) return;
    if (!named_type(flow, node)) return;
    Cell *instances = &flow_type(flow, named_type(flow, node))->instances;
    if (!instances->value.types) flow_watch(flow, instances, node);
}

/* ---- Nodes that act once ---- */

static void load(Flow *flow, Cell *node) {
    FlowField *field = flow_field(flow, flow->loader->fields.items[node->element]);
    flow_read_field(flow, field);
    if (field->is_exposed)
        flow_make_unknown(flow, node);
    else
        flow_copy(flow, &field->cell, node);
}

static void store(Flow *flow, Cell *node) {
    FlowField *field = flow_field(flow, flow->loader->fields.items[node->element]);
    field->is_written = true;
    if (!field->is_exposed) flow_copy_input(flow, node, node->input_count - 1, &field->cell);
    flow_raise(flow, node, completion);
}

static void allocate(Flow *flow, Cell *node) {
    JavaType *type = named_type(flow, node);
    if (node->op == IR_NEW) flow_instantiate(flow, type, node->unassigned);
    raise_objects(flow, node, type_set_exactly(&flow->sets, type));
}

/* The node completes even when the initialiser cannot, as it may be under way. */
static void initialize(Flow *flow, Cell *node) {
    const AnalysisType *type = analysis_type(flow->universe, named_type(flow, node));
    if (type->initializer)
        flow_reach_entry_point(flow, type->initializer, flow_reason(node, REASON_INITIALIZER));
    flow_raise(flow, node, completion);
}

static void leave(Flow *flow, const Cell *node) {
    Cell *result = &node->block->method->result;
    if (node->input_count)
        flow_copy_input(flow, node, 0, result);
    else
        flow_raise(flow, result, completion);
}

void flow_start_node(Flow *flow, Cell *node) {
    if (node->op == IR_PHI || node->op == IR_PARAMETER || !node->block) return;
    for (uint32_t index = 0; index < node->input_count; index++)
        reach_constant(flow, node->inputs[index]);
    if (node->is_covered) take_exit(flow, node->block, 1);
    switch (node->op) {
    case IR_LOAD_FIELD:
    case IR_LOAD_STATIC: load(flow, node); break;
    case IR_STORE_FIELD:
    case IR_STORE_STATIC: store(flow, node); break;
    case IR_NEW:
    case IR_NEW_ARRAY: allocate(flow, node); break;
    case IR_INITIALIZE: initialize(flow, node); break;
    case IR_CALL: flow_call(flow, node, flow->loader->methods.items[node->element]); break;
    case IR_RETURN: leave(flow, node); break;
    case IR_GOTO:
    case IR_TRY: take_exit(flow, node->block, 0); break;
    case IR_REFINE:
    case IR_CLONE:
    case IR_INSTANCE_OF:
    case IR_CHECK_NULL:
    case IR_CHECK_CAST:
    case IR_DISPATCH:
    case IR_IF:
    case IR_SWITCH: watch_inputs(flow, node, 1); break;
    default:
        if (ir_is_arithmetic(node->op))
            watch_inputs(flow, node, node->input_count);
        else
            flow_make_unknown(flow, node);
    }
}
