/* This must name all that lowering will: a use that it misses is an undefined symbol. */
#include "hosted/uses.h"

typedef struct {
    const HostedUniverse *universe;
    CompileTask *task;
    Arena *arena, *scratch;
    Map seen; /* by element and list */
} Collector;

const HostedMethod *uses_failure_service(const HostedUniverse *universe, IrOp op) {
    switch (op) {
    case IR_CHECK_NULL: return universe->services[SERVICE_THROW_NULL_POINTER];
    case IR_CHECK_BOUNDS: return universe->services[SERVICE_THROW_BAD_INDEX];
    case IR_CHECK_DIVISOR: return universe->services[SERVICE_THROW_ZERO_DIVISOR];
    case IR_CHECK_SIZE: return universe->services[SERVICE_THROW_NEGATIVE_SIZE];
    case IR_CHECK_CAST: return universe->services[SERVICE_THROW_BAD_CAST];
    case IR_CHECK_STORE: return universe->services[SERVICE_THROW_BAD_STORE];
    default: return NULL;
    }
}

static bool is_first_use(Collector *collector, const void *element, const void *list) {
    if (!element || map_get(&collector->seen, MAP_KEY(element, list))) return false;
    map_put(collector->scratch, &collector->seen, MAP_KEY(element, list), collector);
    return true;
}

static void use_method(Collector *collector, HostedMethods *list, const HostedMethod *method) {
    if (is_first_use(collector, method, list)) VECTOR_PUSH(collector->arena, *list, method);
}

static void use_static(Collector *collector, const HostedField *field) {
    if (is_first_use(collector, field, NULL))
        VECTOR_PUSH(collector->arena, collector->task->statics, field);
}

static void use_initializer(Collector *collector, const HostedType *type) {
    if (type->is_initialized) return;
    if (!type->initializer)
        diagnostics_internal_error("%s initialises %s, whose initialiser is not reachable",
                                   collector->task->method->symbol, type->source->name);
    use_method(collector, &collector->task->calls, type->initializer);
    use_static(collector, type->initialized_flag);
}

static void use_node(Collector *collector, const IrNode *node) {
    const HostedUniverse *universe = collector->universe;
    CompileTask *task = collector->task;
    switch (node->op) {
    case IR_CALL:
        VECTOR_PUSH(collector->arena, task->calls, universe->methods.items[node->element]);
        break;
    case IR_DISPATCH:
        use_method(collector, &task->dispatches, universe->methods.items[node->element]);
        break;
    case IR_INITIALIZE: use_initializer(collector, universe->types.items[node->element]); break;
    case IR_LOAD_STATIC:
    case IR_STORE_STATIC:
    case IR_STATIC_ADDRESS: use_static(collector, universe->fields.items[node->element]); break;
    default: use_method(collector, &task->calls, uses_failure_service(universe, node->op));
    }
}

void uses_collect(const HostedUniverse *universe, const IrGraph *graph, CompileTask *task,
                  Arena *arena) {
    Collector collector = {universe, task, arena, graph->arena, {0}};
    task->node_count = graph->node_count;
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(node, block->nodes)
            use_node(&collector, node);
        VECTOR_EACH(successor, block->successors)
            task->has_loops |= successor->number <= block->number;
    }
}
