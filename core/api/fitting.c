/* Checks the references that plugins pass, store and return against the types of those places. The
 * optimiser trusts such types, as the verifier has proved them for bytecode. */
#include "api/graphs.h"
#include "ir/fold.h"

static bool cannot_be(Emitter *graph, IrNode *value, const JavaType *type) {
    IrNode test = IR_SHAPE(IR_INSTANCE_OF, KIND_INT, .element = type->id);
    IrGraph *ir = graph->builder.graph;
    int64_t bits;
    return ir_is_constant(ir_fold(ir, ir_node_new(ir, &test, &value, 1)), &bits) && bits == 0;
}

IrNode *api_fit(aotc_build *build, const char *call, Emitter *graph, IrNode *value, TypeName type,
                const char *place) {
    if (value->kind != KIND_REFERENCE || !type.name || !graph->builder.block ||
        ir_unrefined(value)->op == IR_CONSTANT)
        return value;
    JavaType *wanted = loader_resolve_type(graph->loader, type.name, NULL);
    const JavaType *known = graph->loader->types.items[value->stamp.type];
    if (!wanted || !wanted->super || (known && type_is_subtype(known, wanted))) return value;
    if (known && cannot_be(graph, value, wanted)) {
        Arena *arena = build->host->arena;
        api_refuse(build, call, "in %s, %s must be of type %s, not %s",
                   api_method_name(build, graph->method), place, type_display_name(arena, wanted),
                   type_display_name(arena, known));
    }
    return build->plugin.omits_casts ? value : emit_cast(graph, value, wanted);
}
