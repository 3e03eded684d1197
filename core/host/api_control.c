/* The API's variables, labels and exception handlers. */
#include "host/state.h"
#include "parse/emit.h"

size_t aotc_new_variable(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    if (!ADMIT(build, WHILE_ANALYZING, graph && value)) return 0;
    return ir_add_variable(&graph->builder, value);
}

aotc_value *aotc_get_variable(aotc_build *build, aotc_graph *graph, size_t variable) {
    if (!ADMIT(build, WHILE_ANALYZING, graph)) return NULL;
    const IrBuilder *builder = &graph->builder;
    IrNode *value =
        variable < builder->variables.count ? builder->variables.items[variable].value : NULL;
    return EXPECT(build, value, "variable %zu is not set on every path to here", variable) ? value
                                                                                           : NULL;
}

void aotc_set_variable(aotc_build *build, aotc_graph *graph, size_t variable, aotc_value *value) {
    if (ADMIT(build, WHILE_ANALYZING, graph && value) &&
        EXPECT(build, variable < graph->builder.variables.count, "there is no variable %zu",
               variable))
        graph->builder.variables.items[variable].value = value;
}

aotc_label *aotc_new_label(aotc_build *build, aotc_graph *graph, bool is_loop) {
    return ADMIT(build, WHILE_ANALYZING, graph) ? ir_label_new(&graph->builder, is_loop) : NULL;
}

void aotc_bind_label(aotc_build *build, aotc_graph *graph, aotc_label *label) {
    if (ADMIT(build, WHILE_ANALYZING, graph && label) &&
        EXPECT(build, !ir_label_is_bound(label), "the label is bound already"))
        ir_bind(&graph->builder, label);
}

void aotc_emit_goto(aotc_build *build, aotc_graph *graph, aotc_label *target) {
    if (ADMIT(build, WHILE_ANALYZING, graph && target)) ir_goto(&graph->builder, target);
}

void aotc_emit_branch(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *nonzero,
                      aotc_label *zero) {
    if (ADMIT(build, WHILE_ANALYZING, graph && test && nonzero && zero) &&
        EXPECT(build, test->kind == KIND_INT, "the test is of kind %c, not I", test->kind))
        ir_branch(&graph->builder, test, nonzero, zero);
}

aotc_value *aotc_emit_try(aotc_build *build, aotc_graph *graph, aotc_body_builder *body, void *data,
                          aotc_label *done) {
    if (!ADMIT(build, WHILE_ANALYZING, graph && body && done)) return NULL;
    EmitTry scope = emit_try(graph);
    body(build, graph, data);
    ir_goto(&graph->builder, done);
    return emit_catch(graph, scope);
}
