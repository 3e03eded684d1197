/* The folding rules, one function for each operation that has any. */
#include "ir/fold.h"

#include "ir/arithmetic.h"

typedef enum { NEVER, ALWAYS, SOMETIMES } Answer;

static IrNode *input(const IrNode *node, uint32_t index) {
    return ir_current(node->inputs.items[index]);
}

static bool is_value(const IrNode *node, int64_t bits) {
    return node->op == IR_CONSTANT && node->bits == bits;
}

static IrId object_of(const IrNode *node) {
    return node->op == IR_OBJECT_CONSTANT ? node->element : 0;
}

static IrNode *nothing(IrGraph *graph) {
    return ir_constant(graph, KIND_VOID, 0);
}

/* Turns the node into another operation, on one of its inputs or on something before them. */
static IrNode *become_unary(IrGraph *graph, IrNode *node, IrOp op, IrId element, IrNode *operand) {
    node->op = op;
    node->element = element;
    node->inputs.items[0] = operand;
    node->inputs.count = 1;
    return ir_fold(graph, node);
}

/* ---- Numbers ---- */

static IrNode *fold_identity(IrGraph *graph, IrNode *node) {
    if (kind_is_floating(node->kind)) return node;
    IrNode *left = input(node, 0), *right = input(node, 1);
    switch (node->op) {
    case IR_MULTIPLY: return is_value(right, 1) ? left : is_value(right, 0) ? right : node;
    case IR_DIVIDE: return is_value(right, 1) ? left : node;
    case IR_AND:
        return is_value(right, -1) || left == right ? left : is_value(right, 0) ? right : node;
    case IR_SUBTRACT:
    case IR_XOR:
        if (left == right) return ir_constant(graph, node->kind, 0);
        __attribute__((fallthrough));
    default: return is_value(right, 0) ? left : node;
    }
}

static bool is_boolean(const IrNode *node) {
    return node->op == IR_COMPARE || node->op == IR_INSTANCE_OF || node->op == IR_IS_SUBTYPE ||
           node->access == KIND_BOOLEAN || is_value(node, 0) || is_value(node, 1);
}

static IrNode *fold_narrow(IrGraph *graph, IrNode *node) {
    (void)graph;
    IrNode *value = input(node, 0);
    return value->access == node->access || is_boolean(value) ? value : node;
}

static IrNode *fold_select(IrGraph *graph, IrNode *node) {
    int64_t test;
    if (ir_is_constant(input(node, 0), &test)) return input(node, test ? 1 : 2);
    node->stamp = ir_stamp_union(graph->oracle, input(node, 1)->stamp, input(node, 2)->stamp);
    return node;
}

/* ---- Comparisons ---- */

static IrNode *compare_inputs_of(IrGraph *graph, IrNode *node, const IrNode *inner, int64_t bits) {
    node->bits = bits;
    node->inputs.items[0] = input(inner, 0);
    node->inputs.items[1] = input(inner, 1);
    return ir_fold(graph, node);
}

/* The bytecode tests the results of lcmp, fcmpl and instanceof against zero. */
static IrNode *fold_compare_with_zero(IrGraph *graph, IrNode *node, IrNode *value) {
    bool is_real = value->inputs.count == 2 && kind_is_floating(input(value, 0)->kind);
    if (value->op == IR_ORDER && !(node->bits & IR_UNSIGNED)) {
        bool takes_nan = is_real && (node->bits & (value->bits < 0 ? IR_LESS : IR_GREATER));
        return compare_inputs_of(graph, node, value, node->bits | (takes_nan ? IR_UNORDERED : 0));
    }
    if (node->bits == IR_NOT_EQUAL && is_boolean(value)) return value;
    if (node->bits == IR_EQUAL && value->op == IR_COMPARE) {
        int64_t outcomes = IR_EQUAL | IR_NOT_EQUAL | (is_real ? IR_UNORDERED : 0);
        return compare_inputs_of(graph, node, value, value->bits ^ outcomes);
    }
    return node;
}

static bool are_different_objects(const IrOracle *oracle, const IrNode *left, const IrNode *right) {
    IrStamp first = left->stamp, second = right->stamp;
    if (is_value(right, 0)) return first.non_null;
    return (first.non_null || second.non_null) && first.type && second.type &&
           !IR_ASK(oracle, may_overlap, first.type, second.type);
}

static bool is_widened_int(const IrNode *node) {
    return node->op == IR_CONVERT && node->kind == KIND_LONG && input(node, 0)->kind == KIND_INT;
}

static IrNode *fold_compare(IrGraph *graph, IrNode *node) {
    IrNode *left = input(node, 0), *right = input(node, 1);
    if (kind_is_floating(left->kind)) return node;
    if (is_widened_int(left) && right->op == IR_CONSTANT && right->bits == (int32_t)right->bits) {
        node->inputs.items[0] = input(left, 0);
        node->inputs.items[1] = ir_constant(graph, KIND_INT, right->bits);
        return ir_fold(graph, node);
    }
    if (ir_unrefined(left) == ir_unrefined(right))
        return ir_constant(graph, KIND_INT, (node->bits & IR_EQUAL) != 0);
    if (left->kind == KIND_REFERENCE && are_different_objects(graph->oracle, left, right))
        return ir_constant(graph, KIND_INT, node->bits != IR_EQUAL);
    if (left->kind == KIND_INT && is_value(right, 0))
        return fold_compare_with_zero(graph, node, left);
    return node;
}

/* ---- Memory ---- */

/* Dead code can apply a field of another kind to a box. */
static IrNode *fold_unboxing(IrGraph *graph, IrNode *node, IrNode *value) {
    if (value->kind != node->kind) return node;
    return node->access == node->kind ? value : become_unary(graph, node, IR_NARROW, 0, value);
}

static IrNode *fold_load_field(IrGraph *graph, IrNode *node) {
    if (node->op == IR_LOAD_FIELD && ir_is_boxing(graph, ir_unrefined(input(node, 0))))
        return fold_unboxing(graph, node, input(ir_unrefined(input(node, 0)), 0));
    IrId object = node->op == IR_LOAD_FIELD ? object_of(input(node, 0)) : 0;
    if (node->op == IR_LOAD_FIELD && !object) return node;
    int64_t bits;
    if (!IR_ASK(graph->oracle, constant_field, node->element, object, &bits)) return node;
    return ir_constant(graph, node->kind, bits);
}

static IrNode *fold_load_static(IrGraph *graph, IrNode *node) {
    const IrOracle *oracle = graph->oracle;
    IrId type = oracle->only_class ? IR_ASK(oracle, only_class, node->element) : 0;
    if (type)
        node->stamp = ir_stamp_intersection(oracle, (IrStamp){type, true, false}, node->stamp);
    return fold_load_field(graph, node);
}

/* The one object that a value can be, unless it is null; or 0. */
static IrId only_object(const IrOracle *oracle, IrNode *value) {
    value = ir_unrefined(value);
    if (value->op != IR_LOAD_STATIC || !oracle->only_object) return 0;
    return IR_ASK(oracle, only_object, value->element);
}

static IrId component_of(const IrOracle *oracle, const IrNode *array) {
    return array->stamp.type ? IR_ASK(oracle, component, array->stamp.type) : 0;
}

static int32_t length_of(const IrOracle *oracle, const IrNode *array) {
    return object_of(array) ? IR_ASK(oracle, array_length, array->element) : -1;
}

static IrNode *fold_load_element(IrGraph *graph, IrNode *node) {
    const IrOracle *oracle = graph->oracle;
    IrNode *array = input(node, 0);
    int64_t index, bits;
    if (ir_is_constant(input(node, 1), &index) && index >= 0 && index < length_of(oracle, array) &&
        IR_ASK(oracle, constant_element, array->element, (int32_t)index, &bits))
        return ir_constant(graph, node->kind, bits);
    if (node->kind == KIND_REFERENCE) {
        IrStamp stamp = {.type = component_of(oracle, array)};
        node->stamp = ir_stamp_intersection(oracle, stamp, node->stamp);
    }
    return node;
}

static IrNode *fold_length(IrGraph *graph, IrNode *node) {
    IrNode *array = ir_unrefined(input(node, 0));
    if (array->op == IR_NEW_ARRAY || array->op == IR_NEW_ARRAY_OF)
        return input(array, array->inputs.count - 1);
    int32_t length = length_of(graph->oracle, array);
    return length < 0 ? node : ir_constant(graph, KIND_INT, length);
}

/* ---- Types ---- */

/* Whether the value, if it is not null, is an instance of the type. */
static Answer is_instance(const IrOracle *oracle, const IrNode *value, IrId type) {
    IrStamp stamp = value->stamp;
    if (stamp.type && IR_ASK(oracle, is_subtype, stamp.type, type)) return ALWAYS;
    if (stamp.exact) return NEVER;
    return IR_ASK(oracle, may_overlap, stamp.type ? stamp.type : type, type) ? SOMETIMES : NEVER;
}

static IrId mirrored_type(const IrOracle *oracle, const IrNode *node) {
    return object_of(node) ? IR_ASK(oracle, mirrored_type, node->element) : 0;
}

static IrNode *fold_new(IrGraph *graph, IrNode *node) {
    (void)graph;
    node->stamp = (IrStamp){node->element, true, true};
    return node;
}

static IrNode *fold_new_array_of(IrGraph *graph, IrNode *node) {
    IrNode *class_object = ir_unrefined(input(node, 0));
    node->stamp.non_null = true;
    IrId type = mirrored_type(graph->oracle, class_object);
    /* Only an array of references is known to be an array: the code may be on a dead path. */
    if (type && IR_ASK(graph->oracle, component, type))
        return become_unary(graph, node, IR_NEW_ARRAY, type, input(node, 1));
    return node;
}

static IrNode *fold_clone(IrGraph *graph, IrNode *node) {
    node->stamp = ir_stamp_intersection(graph->oracle, node->stamp, input(node, 0)->stamp);
    node->stamp.non_null = true;
    return node;
}

static IrNode *fold_class_of(IrGraph *graph, IrNode *node) {
    IrStamp stamp = input(node, 0)->stamp;
    node->stamp.non_null = true;
    IrId object = stamp.exact ? IR_ASK(graph->oracle, class_object, stamp.type) : 0;
    return object ? ir_constant(graph, KIND_REFERENCE, object) : node;
}

static IrNode *fold_is_late(IrGraph *graph, IrNode *node) {
    IrStamp stamp = input(node, 0)->stamp;
    bool is_compiled = stamp.exact && IR_ASK(graph->oracle, has_compiled_instances, stamp.type);
    return is_compiled ? ir_constant(graph, KIND_INT, 0) : node;
}

static IrNode *fold_instance_of(IrGraph *graph, IrNode *node) {
    IrNode *value = input(node, 0);
    Answer answer = is_value(value, 0) ? NEVER : is_instance(graph->oracle, value, node->element);
    if (answer == SOMETIMES || (answer == ALWAYS && !value->stamp.non_null)) return node;
    return ir_constant(graph, KIND_INT, answer == ALWAYS);
}

static IrNode *fold_is_subtype(IrGraph *graph, IrNode *node) {
    IrNode *left = ir_unrefined(input(node, 0)), *right = ir_unrefined(input(node, 1));
    if (left == right) return ir_constant(graph, KIND_INT, 1);
    IrId type = mirrored_type(graph->oracle, left), supertype = mirrored_type(graph->oracle, right);
    if (type && supertype)
        return ir_constant(graph, KIND_INT, IR_ASK(graph->oracle, is_subtype, type, supertype));
    if (supertype && left->op == IR_CLASS_OF)
        return become_unary(graph, node, IR_INSTANCE_OF, supertype, input(left, 0));
    return node;
}

/* A value that contradicts the stamp is on a dead path. It stays hidden, so that nothing reads a
 * constant object as what it is not. */
static IrNode *fold_refine(IrGraph *graph, IrNode *node) {
    IrNode *value = input(node, 0);
    if (is_value(value, 0)) return value;
    if (node->stamp.type && is_instance(graph->oracle, value, node->stamp.type) == NEVER)
        return node;
    node->stamp = ir_stamp_intersection(graph->oracle, value->stamp, node->stamp);
    IrId object = node->stamp.non_null ? only_object(graph->oracle, value) : 0;
    if (object) return ir_constant(graph, KIND_REFERENCE, object);
    return object_of(value) || ir_stamp_equals(node->stamp, value->stamp) ? value : node;
}

/* ---- Checks ---- */

static Answer answer_of(bool holds) {
    return holds ? ALWAYS : NEVER;
}

static Answer store_passes(const IrOracle *oracle, IrNode *array, IrNode *value) {
    IrNode *source = ir_unrefined(value);
    if (is_value(value, 0)) return ALWAYS;
    if (source->op == IR_LOAD_ELEMENT && ir_unrefined(input(source, 0)) == ir_unrefined(array))
        return ALWAYS;
    IrId component = array->stamp.exact ? component_of(oracle, array) : 0;
    return component && is_instance(oracle, value, component) == ALWAYS ? ALWAYS : SOMETIMES;
}

static Answer check_passes(const IrOracle *oracle, const IrNode *node) {
    IrNode *value = input(node, 0);
    bool is_known = value->op == IR_CONSTANT;
    switch (node->op) {
    case IR_CHECK_NULL: return value->stamp.non_null ? ALWAYS : is_known ? NEVER : SOMETIMES;
    case IR_CHECK_DIVISOR: return is_known ? answer_of(value->bits != 0) : SOMETIMES;
    case IR_CHECK_SIZE:
        return is_known ? answer_of(value->bits >= 0) : value->op == IR_LENGTH ? ALWAYS : SOMETIMES;
    case IR_CHECK_BOUNDS:
        if (!is_known || input(node, 1)->op != IR_CONSTANT) return SOMETIMES;
        return answer_of(value->bits >= 0 && value->bits < input(node, 1)->bits);
    case IR_CHECK_CAST: {
        Answer answer = is_known ? ALWAYS : is_instance(oracle, value, node->element);
        return answer == NEVER && !value->stamp.non_null ? SOMETIMES : answer;
    }
    default: return store_passes(oracle, value, input(node, 1));
    }
}

static IrNode *fold_check(IrGraph *graph, IrNode *node) {
    return check_passes(graph->oracle, node) == ALWAYS ? nothing(graph) : node;
}

static IrNode *fold_initialize(IrGraph *graph, IrNode *node) {
    return IR_ASK(graph->oracle, is_initialized, node->element) ? nothing(graph) : node;
}

/* ---- Calls ---- */

static IrNode *fold_call(IrGraph *graph, IrNode *node) {
    int64_t bits;
    if (graph->oracle->constant_result &&
        IR_ASK(graph->oracle, constant_result, node->element, &bits))
        return ir_constant(graph, node->kind, bits);
    node->stamp.non_null |= ir_is_boxing(graph, node);
    return node;
}

static IrNode *fold_dispatch(IrGraph *graph, IrNode *node) {
    IrId target;
    if (IR_ASK(graph->oracle, targets, node->element, input(node, 0)->stamp, &target, 1) != 1)
        return node;
    node->op = IR_CALL;
    node->element = target;
    node->bits = 0;
    return fold_call(graph, node);
}

static IrNode *fold_at_build_time(IrGraph *graph, IrNode *node) {
    return graph->oracle->at_run_time ? ir_constant(graph, KIND_INT, 0) : node;
}

/* ---- The rules ---- */

static IrNode *(*const rules[IR_OP_COUNT])(IrGraph *graph, IrNode *node) = {
    [IR_ADD] = fold_identity,
    [IR_SUBTRACT] = fold_identity,
    [IR_MULTIPLY] = fold_identity,
    [IR_DIVIDE] = fold_identity,
    [IR_AND] = fold_identity,
    [IR_OR] = fold_identity,
    [IR_XOR] = fold_identity,
    [IR_SHIFT_LEFT] = fold_identity,
    [IR_SHIFT_RIGHT] = fold_identity,
    [IR_SHIFT_UNSIGNED] = fold_identity,
    [IR_NARROW] = fold_narrow,
    [IR_COMPARE] = fold_compare,
    [IR_SELECT] = fold_select,
    [IR_LOAD_FIELD] = fold_load_field,
    [IR_LOAD_STATIC] = fold_load_static,
    [IR_LENGTH] = fold_length,
    [IR_LOAD_ELEMENT] = fold_load_element,
    [IR_NEW] = fold_new,
    [IR_NEW_ARRAY] = fold_new,
    [IR_NEW_ARRAY_OF] = fold_new_array_of,
    [IR_CLONE] = fold_clone,
    [IR_CLASS_OF] = fold_class_of,
    [IR_IS_LATE] = fold_is_late,
    [IR_INSTANCE_OF] = fold_instance_of,
    [IR_IS_SUBTYPE] = fold_is_subtype,
    [IR_REFINE] = fold_refine,
    [IR_CHECK_NULL] = fold_check,
    [IR_CHECK_BOUNDS] = fold_check,
    [IR_CHECK_DIVISOR] = fold_check,
    [IR_CHECK_SIZE] = fold_check,
    [IR_CHECK_CAST] = fold_check,
    [IR_CHECK_STORE] = fold_check,
    [IR_INITIALIZE] = fold_initialize,
    [IR_CALL] = fold_call,
    [IR_DISPATCH] = fold_dispatch,
    [IR_AT_BUILD_TIME] = fold_at_build_time,
};

static IrNode *fold_constants(IrGraph *graph, const IrNode *node) {
    int64_t values[3], result;
    VECTOR_EACH(operand, node->inputs)
        if (!ir_is_constant(operand, &values[operand_index])) return NULL;
    return ir_compute(node, values, &result) ? ir_constant(graph, node->kind, result) : NULL;
}

/* The rules look for a constant on the right. */
static void put_constant_last(IrNode *node) {
    bool may_swap = node->op == IR_COMPARE || (ir_ops[node->op].traits & IR_COMMUTES);
    if (!may_swap || input(node, 0)->op != IR_CONSTANT) return;
    IrNode *constant = input(node, 0);
    node->inputs.items[0] = input(node, 1);
    node->inputs.items[1] = constant;
    if (node->op == IR_COMPARE) node->bits = ir_mirrored((IrCondition)node->bits);
}

IrNode *ir_fold(IrGraph *graph, IrNode *node) {
    VECTOR_EACH(operand, node->inputs)
        node->inputs.items[operand_index] = ir_current(operand);
    if (ir_is_arithmetic(node->op)) {
        IrNode *constant = fold_constants(graph, node);
        if (constant) return constant;
        put_constant_last(node);
    }
    IrNode *folded = rules[node->op] ? rules[node->op](graph, node) : node;
    if (folded == node) node->stamp = ir_stamp_sharpened(graph->oracle, node->stamp);
    return folded;
}

bool ir_never_continues(const IrGraph *graph, const IrNode *node) {
    if (rules[node->op] == fold_check) return check_passes(graph->oracle, node) == NEVER;
    return node->op == IR_CALL &&
           (IR_ASK(graph->oracle, method, node->element).flags & AOTC_METHOD_NO_RETURN);
}
