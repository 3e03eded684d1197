/* The API's variables, labels and exception handlers. */
#include "api/graphs.h"

size_t aotc_new_variable(aotc_build *build, aotc_graph *graph, aotc_value *value) {
    if (!ADMIT_EMITTING(build, WITH_GRAPHS, graph && value)) return 0;
    uint32_t variable = ir_add_variable(&graph->builder, value);
    map_put(build->host->arena, &build->host->first_values, MAP_KEY(graph, variable), value);
    return variable;
}

static const IrNode *first_value(aotc_build *build, const char *call, const Emitter *graph,
                                 size_t variable) {
    const IrNode *value = variable < graph->builder.variables.count
                              ? map_get(&build->host->first_values, MAP_KEY(graph, variable))
                              : NULL;
    if (!value) api_refuse(build, call, "there is no variable %zu", variable);
    return value;
}

aotc_value *aotc_get_variable(aotc_build *build, aotc_graph *graph, size_t variable) {
    if (!ADMIT_EMITTING(build, WITH_GRAPHS, graph)) return NULL;
    const IrNode *first = first_value(build, __func__, graph, variable);
    if (!first) return NULL;
    if (!graph->builder.block) return emit_constant(graph, first->kind, 0);
    IrNode *value = graph->builder.variables.items[variable].value;
    if (!value) REFUSE(build, "variable %zu is not set on every path to here", variable);
    return value;
}

void aotc_set_variable(aotc_build *build, aotc_graph *graph, size_t variable, aotc_value *value) {
    if (!ADMIT_EMITTING(build, WITH_GRAPHS, graph && value)) return;
    const IrNode *first = first_value(build, __func__, graph, variable);
    if (first && EXPECT(build, value->kind == first->kind, "variable %zu is of kind %c, not %c",
                        variable, first->kind, value->kind))
        graph->builder.variables.items[variable].value = value;
}

aotc_label *aotc_new_label(aotc_build *build, aotc_graph *graph, bool is_loop) {
    return ADMIT_EMITTING(build, WITH_GRAPHS, graph) ? ir_label_new(&graph->builder, is_loop)
                                                     : NULL;
}

#define EXPECT_TARGET(build, label)                                                                \
    EXPECT(build, ir_label_takes_jumps(label), "%s is bound already, and is no loop", #label)

void aotc_bind_label(aotc_build *build, aotc_graph *graph, aotc_label *label) {
    if (ADMIT_EMITTING(build, WITH_GRAPHS, graph && label) &&
        EXPECT(build, !ir_label_is_bound(label), "the label is bound already"))
        ir_bind(&graph->builder, label);
}

void aotc_emit_goto(aotc_build *build, aotc_graph *graph, aotc_label *target) {
    if (ADMIT_EMITTING(build, WITH_GRAPHS, graph && target) && EXPECT_TARGET(build, target))
        ir_goto(&graph->builder, target);
}

void aotc_emit_branch(aotc_build *build, aotc_graph *graph, aotc_value *test, aotc_label *nonzero,
                      aotc_label *zero) {
    if (ADMIT_EMITTING(build, WITH_GRAPHS, graph && test && nonzero && zero) &&
        EXPECT_TARGET(build, nonzero) && EXPECT_TARGET(build, zero) &&
        EXPECT(build, test->kind == KIND_INT, "the test is of kind %c, not I", test->kind))
        ir_branch(&graph->builder, test, nonzero, zero);
}

void aotc_emit_guard(aotc_build *build, aotc_graph *graph, aotc_value *test,
                     aotc_label *otherwise) {
    if (!ADMIT_EMITTING(build, WITH_GRAPHS, graph && test && otherwise)) return;
    aotc_label *next = aotc_new_label(build, graph, false);
    aotc_emit_branch(build, graph, test, next, otherwise);
    aotc_bind_label(build, graph, next);
}

aotc_value *aotc_emit_try(aotc_build *build, aotc_graph *graph, aotc_body_builder *body, void *data,
                          aotc_label *done) {
    if (!ADMIT_EMITTING(build, WHILE_ANALYZING, graph && body && done) ||
        !EXPECT_TARGET(build, done))
        return NULL;
    EmitTry scope = emit_try(graph);
    body(build, graph, data);
    ir_goto(&graph->builder, done);
    return emit_catch(graph, scope);
}
