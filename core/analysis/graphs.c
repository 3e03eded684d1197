/* A method's two graphs: the one parsed, which initialisers run at build time, and the one that is
 * specialised from it for the image, once those initialisers have run. */
#include "analysis/state.h"
#include "ir/encoding.h"
#include "ir/fold.h"

IrGraph *analysis_parsed_graph(AnalysisUniverse *universe, AnalysisMethod *method, Arena *arena) {
    if (method->is_parsed)
        return method->parsed.data ? ir_decode(method->parsed, arena, universe->parsing.oracle)
                                   : NULL;
    method->is_parsed = true;
    IrGraph *graph = parse_method(&universe->parsing, method->source, arena);
    if (!graph && universe->blamed.count == 0) analysis_blame(universe, method->source);
    if (!graph || diagnostics_failed(universe->loader->diagnostics)) return NULL;
    ir_inspect(&universe->inspection, graph, "parsing");
    method->parsed = ir_encode(graph, universe->state->graph_arena);
    return graph;
}

/* A debugger's user may want to stop in the application's methods, so their calls are kept. */
static void note_constant_result(AnalysisMethod *method, const IrGraph *graph) {
    IrNode *const *nodes = graph->blocks.items[0]->nodes.items;
    bool is_application = method->source->owner->origin == ORIGIN_APPLICATION;
    while (nodes[0]->op == IR_HOLD_LOCAL || (ir_is_for_debugger(nodes[0]->op) && !is_application))
        nodes++;
    const IrNode *first = nodes[0];
    method->returns_constant =
        first->op == IR_RETURN &&
        (first->inputs.count == 0 || ir_is_constant(first->inputs.items[0], &method->constant));
}

IrGraph *analysis_image_graph(AnalysisUniverse *universe, AnalysisMethod *method, Arena *arena) {
    const IrOracle *oracle = &universe->state->image_oracle;
    if (method->graph.data) return ir_decode(method->graph, arena, oracle);

    method->stays_bytecode = open_world_leaves(universe, method->source);
    IrGraph *graph = method->stays_bytecode ? parse_stub(&universe->parsing, method->source, arena)
                                            : analysis_parsed_graph(universe, method, arena);
    if (!graph) return NULL;
    graph->oracle = oracle;
    method->is_specializing = true;
    ir_simplify(graph);
    method->is_specializing = false;
    ir_inspect(&universe->inspection, graph, "analysis");
    note_constant_result(method, graph);
    method->graph = ir_encode(graph, universe->state->graph_arena);
    return graph;
}
