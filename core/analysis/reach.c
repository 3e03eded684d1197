/* Rapid type analysis: a virtual call reaches the methods that the instantiated types select.
 *
 * Marking an element only lists it, so plugins may mark from any hook. reach_drain does the rest.
 */
#include "analysis/state.h"
#include "classes/resolve.h"

#include <string.h>

#define LIST(universe, list, item) VECTOR_PUSH((universe)->state->arena, list, item)

/* ---- Marking ---- */

void analysis_reach_type(AnalysisUniverse *universe, JavaType *source, Reason reason) {
    AnalysisType *type = analysis_type(universe, source);
    if (type->is_reachable) return;
    type->is_reachable = true;
    type->reason = reason;
    LIST(universe, universe->types, type);
}

void analysis_instantiate(AnalysisUniverse *universe, JavaType *source, Reason reason) {
    AnalysisType *type = analysis_type(universe, source);
    type->is_allocated_elsewhere |= reason.kind == REASON_PLUGIN && !source->component;
    if (type->is_instantiated) return;
    analysis_reach_type(universe, source, reason);
    type->is_instantiated = true;
    type->reason = reason;
    LIST(universe, universe->state->instantiated, type);
}

void analysis_reach_method(AnalysisUniverse *universe, JavaMethod *source, Reason reason) {
    AnalysisMethod *method = analysis_method(universe, source);
    method->is_called_elsewhere |= reason.kind >= REASON_PLUGIN;
    if (method->is_reachable) return;
    method->is_reachable = true;
    method->reason = reason;
    LIST(universe, universe->methods, method);
}

void analysis_export_method(AnalysisUniverse *universe, JavaMethod *method, const char *symbol) {
    analysis_method(universe, method)->export_name =
        symbol_intern(universe->loader->symbols, symbol);
    analysis_reach_method(universe, method, (Reason){.kind = REASON_ENTRY_POINT});
}

static void access_field(AnalysisUniverse *universe, JavaField *source, bool reads, Reason reason) {
    AnalysisField *field = analysis_field(universe, source);
    if (!field->is_read && !field->is_written) {
        LIST(universe, universe->fields, field);
        analysis_reach_type(universe, source->owner, reason);
    }
    if (reads && !field->is_read) {
        field->read_reason = reason;
        LIST(universe, universe->state->read_fields, field);
    }
    field->is_read |= reads;
    field->is_written |= !reads;
}

static void expose_field(AnalysisUniverse *universe, JavaField *field, Reason reason) {
    access_field(universe, field, true, reason);
    access_field(universe, field, false, reason);
    analysis_field(universe, field)->is_exposed = true;
}

/* A final field that is not settled is one that reflection may set. */
void reach_open_field(AnalysisUniverse *universe, JavaField *source, Reason reason) {
    access_field(universe, source, true, reason);
    access_field(universe, source, false, reason);
    if ((source->access & ACC_FINAL) && !field_is_settled(source))
        expose_field(universe, source, reason);
}

void analysis_expose_field(AnalysisUniverse *universe, JavaField *field) {
    expose_field(universe, field, (Reason){.kind = REASON_USE});
}

/* ---- Virtual calls ---- */

static void reach_target(AnalysisUniverse *universe, const AnalysisMethod *method,
                         const AnalysisType *receiver) {
    Reason reason = method->dispatch_reason;
    reason.receiver = receiver->source;
    analysis_reach_method(
        universe, select_method(universe->loader, receiver->source, method->source), reason);
}

static void dispatch(AnalysisUniverse *universe, JavaMethod *source, Reason reason) {
    AnalysisMethod *method = analysis_method(universe, source);
    if (method->is_dispatched) return;
    method->is_dispatched = true;
    method->dispatch_reason = reason;
    analysis_reach_type(universe, source->owner, reason);

    AnalysisType *owner = analysis_type(universe, source->owner);
    LIST(universe, universe->dispatched_methods, method);
    LIST(universe, owner->dispatched_methods, method);
    VECTOR_EACH(receiver, owner->instantiated_subtypes)
        reach_target(universe, method, receiver);
}

/* ---- Following up ---- */

static void follow_type(AnalysisUniverse *universe, const AnalysisType *type) {
    JavaType *source = type->source;
    Reason reason = type->reason;
    reason.kind = REASON_USE;
    VECTOR_EACH(supertype, source->supertypes)
        analysis_reach_type(universe, supertype, reason);
    if (source->component) {
        /* Its Class object is all that it takes to make one. */
        analysis_reach_type(universe, source->component, reason);
        analysis_instantiate(universe, source, type->reason);
    }
    scan_reach_object(universe, heap_class_object(universe->heap, source), reason);
    CALL_HOOK(universe, type_reachable, universe->hooks.context, source);
}

static void follow_instances(AnalysisUniverse *universe, AnalysisType *type) {
    if (!type->source->component) loader_lay_out(universe->loader, type->source);
    VECTOR_EACH(source, type->source->supertypes) {
        AnalysisType *supertype = analysis_type(universe, source);
        LIST(universe, supertype->instantiated_subtypes, type);
        VECTOR_EACH(method, supertype->dispatched_methods)
            reach_target(universe, method, type);
    }
    CALL_HOOK(universe, type_instantiated, universe->hooks.context, type->source);
}

static void follow_element(AnalysisUniverse *universe, const IrNode *node, Reason reason) {
    const Loader *loader = universe->loader;
    IrId id = node->element;
    switch (node->op) {
    case IR_NEW:
    case IR_NEW_ARRAY:
        reason.kind = REASON_ALLOCATION;
        analysis_instantiate(universe, loader->types.items[id], reason);
        break;
    case IR_INITIALIZE:
        reason.kind = REASON_INITIALIZER;
        analysis_reach_initializer(universe, loader->types.items[id], reason);
        break;
    case IR_CALL:
        reason.kind = REASON_DIRECT_CALL;
        analysis_reach_method(universe, loader->methods.items[id], reason);
        break;
    case IR_DISPATCH:
        reason.kind = REASON_VIRTUAL_CALL;
        dispatch(universe, loader->methods.items[id], reason);
        break;
    case IR_INTERPRET: break;
    case IR_STATIC_ADDRESS: expose_field(universe, loader->fields.items[id], reason); break;
    default:
        if (ir_ops[node->op].element == IR_TYPE)
            analysis_reach_type(universe, loader->types.items[id], reason);
        else if (universe->is_open)
            reach_open_field(universe, loader->fields.items[id], reason);
        else
            access_field(universe, loader->fields.items[id], node->kind != KIND_VOID, reason);
    }
}

static bool reassigns(const IrNode *node, const JavaMethod *method) {
    if (node->op == IR_STORE_STATIC) return strcmp(method->name, "<clinit>") != 0;
    return node->op == IR_STORE_FIELD && strcmp(method->name, "<init>") != 0 &&
           ir_unrefined(node->inputs.items[0])->op != IR_NEW;
}

static void follow_node(AnalysisUniverse *universe, const IrGraph *graph, const IrNode *node) {
    Reason reason = {
        .kind = REASON_USE,
        .method = universe->loader->methods.items[graph->method],
        .line = graph->positions.items[node->position].line,
    };
    if (ir_ops[node->op].element != IR_NO_ELEMENT) follow_element(universe, node, reason);
    if (reassigns(node, reason.method))
        analysis_field(universe, universe->loader->fields.items[node->element])->is_reassigned =
            true;
    VECTOR_EACH(input, node->inputs) {
        if (input->op != IR_OBJECT_CONSTANT) continue;
        HeapObject *object = universe->heap->objects.items[input->element];
        LIST(universe, universe->state->constants, object);
        scan_reach_object(universe, object, reason);
    }
}

static void follow_method(AnalysisUniverse *universe, AnalysisMethod *method, Arena *scratch) {
    analysis_reach_type(universe, method->source->owner,
                        (Reason){.kind = REASON_USE, .method = method->source});
    CALL_HOOK(universe, method_reachable, universe->hooks.context, method->source);
    if (method->source->body.kind == BODY_C_FUNCTION) return;

    arena_reset(scratch);
    const IrGraph *graph = analysis_image_graph(universe, method, scratch);
    if (!graph) return;
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            follow_node(universe, graph, phi);
        VECTOR_EACH(node, block->nodes)
            follow_node(universe, graph, node);
    }
}

/* Methods come last, and each list is first in, first out, so reasons make short chains. */
static bool follow_next(AnalysisUniverse *universe, Arena *scratch) {
    struct AnalysisState *state = universe->state;
    if (state->done.types < universe->types.count) {
        follow_type(universe, universe->types.items[state->done.types++]);
    } else if (state->done.instantiated < state->instantiated.count) {
        follow_instances(universe, state->instantiated.items[state->done.instantiated++]);
    } else if (state->done.initialized < state->initialized.count) {
        initialization_reach(universe, state->initialized.items[state->done.initialized++]);
    } else if (state->done.read_fields < state->read_fields.count) {
        scan_field(universe, state->read_fields.items[state->done.read_fields++]);
    } else if (state->done.objects < universe->objects.count) {
        uint32_t index = state->done.objects++;
        scan_object(universe, universe->objects.items[index], state->object_reasons.items[index]);
    } else if (state->done.methods < universe->methods.count) {
        follow_method(universe, universe->methods.items[state->done.methods++], scratch);
    } else {
        return false;
    }
    return true;
}

void reach_drain(AnalysisUniverse *universe) {
    Arena *scratch = arena_new();
    while (!diagnostics_failed(universe->loader->diagnostics) && follow_next(universe, scratch)) {
    }
    arena_free(scratch);
}

/* ---- Arrays ---- */

typedef VECTOR(JavaType *) JavaTypes;

/* The loaded array types that an array of `component` is assignable to. */
static JavaTypes array_supertypes(Arena *arena, const JavaType *component) {
    JavaTypes arrays = {0};
    VECTOR_EACH(supertype, component->supertypes)
        if (supertype->array) VECTOR_PUSH(arena, arrays, supertype->array);
    if (!component->component) return arrays;
    JavaTypes inner = array_supertypes(arena, component->component);
    VECTOR_EACH(supertype, inner)
        if (supertype != component && supertype->array)
            VECTOR_PUSH(arena, arrays, supertype->array);
    return arrays;
}

void reach_link_array_types(AnalysisUniverse *universe) {
    VECTOR_EACH(type, universe->state->instantiated) {
        if (!type->source->component) continue;
        JavaTypes arrays = array_supertypes(universe->state->arena, type->source->component);
        VECTOR_EACH(array, arrays)
            if (array != type->source)
                LIST(universe, analysis_type(universe, array)->instantiated_subtypes, type);
    }
}
