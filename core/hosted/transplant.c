/* Rewrites every id in a graph. In a closed image, values of types that nothing instantiates become
 * null. */
#include "hosted/transplant.h"

#include "ir/encoding.h"

typedef struct {
    const HostedUniverse *universe;
    const HostedMethod *method;
    IrGraph *graph;
} Transplant;

typedef void NodeVisitor(const Transplant *transplant, IrNode *node);

static void visit_nodes(const Transplant *transplant, NodeVisitor *visit) {
    VECTOR_EACH(parameter, transplant->graph->parameters)
        visit(transplant, parameter);
    VECTOR_EACH(block, transplant->graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            visit(transplant, phi);
        VECTOR_EACH(node, block->nodes)
            visit(transplant, node);
    }
}

static IrId required_id(const Transplant *transplant, IrElementKind kind, IrId id) {
    IrId hosted = hosted_translate(transplant->universe, kind, id);
    if (!hosted)
        diagnostics_internal_error("%s uses element %u of kind %d, which is not reachable",
                                   transplant->method->symbol, id, (int)kind);
    return hosted;
}

/* Takes a stamp with analysis's ids. */
static bool admits_only_null(const HostedUniverse *universe, IrStamp stamp) {
    if (!stamp.type || stamp.non_null || universe->is_open) return false;
    const JavaType *source = universe->heap->loader->types.items[stamp.type];
    const HostedType *type = hosted_type_of(universe, source);
    /* The subtypes of an array type can be reachable when it is not. */
    return type ? type->instantiated_subtypes.count == 0 : !source->component;
}

static IrNode *transplant_input(const Transplant *transplant, IrNode *input) {
    int64_t bits;
    if (ir_is_constant(input, &bits)) {
        if (input->op == IR_OBJECT_CONSTANT) bits = required_id(transplant, IR_OBJECT, (IrId)bits);
        return ir_constant(transplant->graph, input->kind, bits);
    }
    if (input->kind == KIND_REFERENCE && admits_only_null(transplant->universe, input->stamp))
        return ir_constant(transplant->graph, KIND_REFERENCE, 0);
    return input;
}

static void transplant_inputs(const Transplant *transplant, IrNode *node) {
    VECTOR_EACH(input, node->inputs)
        node->inputs.items[input_index] = transplant_input(transplant, input);
}

static void transplant_ids(const Transplant *transplant, IrNode *node) {
    IrElementKind kind = ir_ops[node->op].element;
    if (kind != IR_NO_ELEMENT) node->element = required_id(transplant, kind, node->element);
    node->stamp.type = hosted_translate(transplant->universe, IR_TYPE, node->stamp.type);
    node->stamp.exact = node->stamp.exact && node->stamp.type;
}

IrGraph *transplant_graph(const HostedUniverse *universe, const IrOracle *oracle,
                          const HostedMethod *method, Arena *arena) {
    IrGraph *graph = ir_decode(method->analysis_graph, arena, oracle);
    Transplant transplant = {universe, method, graph};
    graph->method = method->id;
    for (uint32_t i = 0; i < graph->positions.count; i++)
        graph->positions.items[i].method = method->id;

    /* Constants are found by their ids, so all are made anew. */
    graph->constants = (Map){0};
    visit_nodes(&transplant, transplant_inputs);
    visit_nodes(&transplant, transplant_ids);
    ir_graph_clean(graph);
    return graph;
}
