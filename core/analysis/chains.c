/* Finds the shortest chains of calls, for --why.
 *
 * A breadth-first search of the graphs that analysis has made. */
#include "analysis/chains.h"

#include "classes/resolve.h"
#include "ir/encoding.h"

struct Chains {
    AnalysisUniverse *universe;
    Arena *arena;
    Map reasons;    /* by method or type */
    Map dispatched; /* the methods whose targets are queued */
    VECTOR(const AnalysisMethod *) queue;
};

static const Reason *reason_for(const Chains *chains, const void *element) {
    return map_get(&chains->reasons, MAP_KEY(element, 0));
}

static void set_reason(Chains *chains, const void *element, Reason reason) {
    map_put(chains->arena, &chains->reasons, MAP_KEY(element, 0),
            arena_copy(chains->arena, &reason, sizeof reason));
}

static void step_to_method(Chains *chains, const JavaMethod *source, Reason reason) {
    const AnalysisMethod *method = source ? analysis_method(chains->universe, source) : NULL;
    if (!method || reason_for(chains, source)) return;
    /* Methods are parsed ahead, to be folded or evaluated, so an error may come before its turn. */
    if (!method->is_reachable && !(method->is_parsed && chains->universe->blamed.count)) return;
    set_reason(chains, source, reason);
    VECTOR_PUSH(chains->arena, chains->queue, method);
}

static void step_to_targets(Chains *chains, JavaMethod *method, Reason reason) {
    if (map_get(&chains->dispatched, MAP_KEY(method, 0))) return;
    map_put(chains->arena, &chains->dispatched, MAP_KEY(method, 0), method);
    VECTOR_EACH(receiver, analysis_type(chains->universe, method->owner)->instantiated_subtypes) {
        reason.receiver = receiver->source;
        step_to_method(chains, select_method(chains->universe->loader, receiver->source, method),
                       reason);
    }
}

static void step_to_type(Chains *chains, const JavaType *type, Reason reason) {
    bool is_instantiated = analysis_type(chains->universe, type)->is_instantiated;
    if ((reason.kind == REASON_ALLOCATION || !is_instantiated) && !reason_for(chains, type))
        set_reason(chains, type, reason);
}

static ReasonKind kind_of_step(IrOp op) {
    switch (op) {
    case IR_CALL: return REASON_DIRECT_CALL;
    case IR_DISPATCH: return REASON_VIRTUAL_CALL;
    case IR_INITIALIZE: return REASON_INITIALIZER;
    case IR_NEW:
    case IR_NEW_ARRAY: return REASON_ALLOCATION;
    default: return REASON_USE;
    }
}

static void follow_node(Chains *chains, const IrNode *node, Reason reason) {
    const Loader *loader = chains->universe->loader;
    if (ir_ops[node->op].element == IR_TYPE) {
        const JavaType *type = loader->types.items[node->element];
        step_to_type(chains, type, reason);
        if (node->op == IR_INITIALIZE)
            step_to_method(chains, analysis_type(chains->universe, type)->initializer, reason);
    } else if (node->op == IR_DISPATCH) {
        step_to_targets(chains, loader->methods.items[node->element], reason);
    } else if (node->op == IR_CALL) {
        JavaMethod *callee = loader->methods.items[node->element];
        step_to_method(chains, callee, reason);
        reason.kind = REASON_USE;
        step_to_type(chains, callee->owner, reason);
    }
}

static void follow_method(Chains *chains, const AnalysisMethod *method, Arena *scratch) {
    if (!method->parsed.data) return;
    arena_reset(scratch);
    const IrGraph *graph =
        ir_decode(method->graph.data ? method->graph : method->parsed, scratch, NULL);
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            follow_node(chains, node,
                        (Reason){.kind = kind_of_step(node->op),
                                 .method = method->source,
                                 .line = graph->positions.items[node->position].line});
}

Chains *chains_find(AnalysisUniverse *universe, const JavaMethod *main, Arena *arena) {
    Chains *chains = ARENA_NEW(arena, Chains);
    *chains = (Chains){.universe = universe, .arena = arena};
    Arena *scratch = arena_new();
    if (main) step_to_method(chains, main, (Reason){.kind = REASON_ENTRY_POINT});
    uint32_t done = 0;
    /* A method's own reason names one that was found before it, and so has a chain by now. */
    VECTOR_EACH(method, universe->methods) {
        for (; done < chains->queue.count; done++)
            follow_method(chains, chains->queue.items[done], scratch);
        step_to_method(chains, method->source, method->reason);
    }
    arena_free(scratch);
    return chains;
}

Reason chains_to_method(const Chains *chains, const JavaMethod *method) {
    const Reason *reason = reason_for(chains, method);
    return reason ? *reason : analysis_method(chains->universe, method)->reason;
}

Reason chains_to_type(const Chains *chains, const JavaType *type) {
    const Reason *reason = reason_for(chains, type);
    return reason ? *reason : analysis_type(chains->universe, type)->reason;
}
