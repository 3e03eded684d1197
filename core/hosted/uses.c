/* Lists the methods, types and objects that a graph refers to.
 *
 * This must name all that lowering will: a use that it misses is an undefined symbol. */
#include "hosted/uses.h"

#include "ir/heat.h"

enum { NESTED_KERNEL_FACTOR = 4 };

typedef struct {
    const HostedUniverse *universe;
    CompileTask *task;
    Arena *arena, *scratch;
    IrHeats heats;
    Map seen; /* the statics and services so far */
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

static bool is_first_use(Collector *collector, const void *element) {
    if (!element || map_get(&collector->seen, MAP_KEY(element, 0))) return false;
    map_put(collector->scratch, &collector->seen, MAP_KEY(element, 0), collector);
    return true;
}

static void use_rarely(Collector *collector, const HostedMethod *method) {
    if (is_first_use(collector, method))
        VECTOR_PUSH(collector->arena, collector->task->calls,
                    (CallSite){.callee = method, .frequency = CALLED_ON_FAILURE});
}

static void use_static(Collector *collector, const HostedField *field) {
    if (is_first_use(collector, field))
        VECTOR_PUSH(collector->arena, collector->task->statics, field);
}

static void use_initializer(Collector *collector, const HostedType *type) {
    if (type->is_initialized) return;
    if (!type->initializer)
        diagnostics_internal_error("%s initialises %s, whose initialiser is not reachable",
                                   collector->task->method->symbol, type->source->name);
    use_rarely(collector, type->initializer);
    use_static(collector, type->initialized_flag);
}

static void use_callee(Collector *collector, const IrNode *call) {
    const IrHeats *heats = &collector->heats;
    uint32_t block = call->block->number;
    CallSite site = {.callee = collector->universe->methods.items[call->element],
                     .is_dispatch = call->op == IR_DISPATCH,
                     .frequency = heats->loops.of_block[block] ? CALLED_IN_LOOP : CALLED_ONCE,
                     .repeats = heats->of_block[block] / IR_ORDINARY_HEAT,
                     .is_late = ir_is_late_dispatch(call)};
    if (heats->is_cold[block] || site.is_late) site.frequency = CALLED_ON_FAILURE;
    VECTOR_PUSH(collector->arena, collector->task->calls, site);
}

static void use_node(Collector *collector, const IrNode *node) {
    const HostedUniverse *universe = collector->universe;
    if (node->op == IR_HOLD_LOCAL) {
        collector->task->node_count--; /* most are removed, and the rest cost next to nothing */
    } else if (node->op == IR_RETURN) {
        collector->task->returns = true;
    } else if (ir_is_call(node)) {
        use_callee(collector, node);
    } else if (node->op == IR_INITIALIZE || node->op == IR_IS_INITIALIZED) {
        use_initializer(collector, universe->types.items[node->element]);
    } else if (ir_ops[node->op].element == IR_FIELD) {
        const HostedField *field = universe->fields.items[node->element];
        if (field_is_static(field->source)) use_static(collector, field);
    } else {
        use_rarely(collector, uses_failure_service(universe, node->op));
    }
}

/* LLVM's loop passes can do little with a loop that has any of these. */
static bool is_opaque(const IrNode *node) {
    return ir_is_call(node) || node->order != AOTC_PLAIN || node->op == IR_MONITOR_ENTER ||
           (ir_ops[node->op].traits & IR_FRESH);
}

static bool carries_number(const IrLoop *loop) {
    VECTOR_EACH(phi, loop->header->phis)
        if (phi->kind != KIND_REFERENCE) return true;
    return false;
}

static uint32_t kernel_weight(const IrLoop *loop, const bool *is_cold) {
    if (loop->has_inner_loop || !carries_number(loop)) return 0;
    uint32_t weight = 0;
    VECTOR_EACH(block, loop->blocks) {
        if (is_cold[block->number]) continue;
        VECTOR_EACH(node, block->nodes)
            if (is_opaque(node)) return 0;
        weight += block->phis.count + block->nodes.count;
    }
    return loop->parent ? weight * NESTED_KERNEL_FACTOR : weight;
}

static bool is_borrowed(const HostedUniverse *universe, const IrGraph *graph, const IrLoop *loop) {
    IrPosition position = graph->positions.items[ir_terminator(loop->header)->position];
    return position.caller != IR_NO_CALLER &&
           !universe->methods.items[position.method]->owner->is_application;
}

void uses_collect(const HostedUniverse *universe, const IrGraph *graph, CompileTask *task,
                  Arena *arena) {
    IrHeats heats = ir_heats(graph, IR_ORDINARY_HEAT);
    Collector collector = {universe, task, arena, graph->arena, heats, {0}};
    task->node_count = graph->node_count;
    task->loop_count = heats.loops.all.count;
    VECTOR_EACH(loop, heats.loops.all) {
        uint32_t weight = kernel_weight(loop, heats.is_cold);
        task->kernel_weight += weight;
        if (is_borrowed(universe, graph, loop)) task->borrowed_weight += weight;
    }
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            use_node(&collector, node);
}
