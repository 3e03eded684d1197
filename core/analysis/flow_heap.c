/* The types that have instances, and the values that fields start with: those in the image's
 * objects and statics, and the defaults in new objects. */
#include "analysis/flow.h"

static FlowValue any_instance(Flow *flow, JavaType *type) {
    bool is_exact = (type->access & ACC_FINAL) && !type->component;
    return (FlowValue){.count = FLOW_MANY,
                       .types = (is_exact ? type_set_exactly : type_set_cone)(&flow->sets, type)};
}

/* An array type is taken to have instances, as a Class object is all that it takes to make one. */
FlowType *flow_type(Flow *flow, const JavaType *source) {
    FlowType **type = &flow->types[source->id];
    if (*type) return *type;
    *type = ARENA_NEW(flow->arena, FlowType);
    (*type)->instances.op = IR_PHI;
    if (source->component)
        (*type)->instances.value = any_instance(flow, flow->loader->types.items[source->id]);
    return *type;
}

FlowField *flow_field(Flow *flow, const JavaField *source) {
    FlowField **field = &flow->fields[source->id];
    if (*field) return *field;
    const AnalysisField *facts = analysis_field(flow->universe, source);
    *field = ARENA_NEW(flow->arena, FlowField);
    **field = (FlowField){.source = facts->source,
                          .is_exposed = facts->is_exposed,
                          .is_written = facts->is_exposed,
                          .cell = {.op = IR_PHI, .access = (uint8_t)source->type.kind}};
    return *field;
}

FlowType *flow_lay_out(Flow *flow, const JavaType *source) {
    FlowType *type = flow_type(flow, source);
    if (type->is_laid_out) return type;
    type->is_laid_out = true;
    const FlowType *super = source->super ? flow_lay_out(flow, source->super) : &(FlowType){0};
    VECTOR_EACH(field, super->fields)
        VECTOR_PUSH(flow->arena, type->fields, field);
    VECTOR_EACH(declared, source->fields) {
        if (field_is_static(declared)) continue;
        FlowField *field = flow_field(flow, declared);
        field->bit = type->fields.count < 63 ? UINT64_C(1) << type->fields.count : LATER_FIELDS;
        VECTOR_PUSH(flow->arena, type->fields, field);
    }
    return type;
}

FlowValue flow_constant(Flow *flow, Kind kind, int64_t bits) {
    if (kind != KIND_REFERENCE) return (FlowValue){.count = FLOW_ONE, .bits = bits};
    if (!bits) return (FlowValue){.may_be_null = true};
    JavaType *type = flow->universe->heap->objects.items[bits]->type;
    return (FlowValue){bits, type_set_exactly(&flow->sets, type), FLOW_ONE, false};
}

/* ---- Instances ---- */

static void add_instantiated_subtype(Flow *flow, JavaType *source, JavaType *subtype) {
    FlowType *type = flow_type(flow, source);
    if (type->instantiated_subtypes.count == 0)
        flow_raise(flow, &type->instances, any_instance(flow, source));
    VECTOR_PUSH(flow->arena, type->instantiated_subtypes, subtype);
    VECTOR_EACH(dispatch, type->dispatches)
        flow_add_receiver(flow, dispatch, subtype);
}

void flow_instantiate(Flow *flow, JavaType *source, FieldMask unassigned) {
    FlowType *type = flow_lay_out(flow, source);
    if (unassigned & ~type->defaulted) {
        type->defaulted |= unassigned;
        VECTOR_EACH(field, type->fields)
            if (field->bit & unassigned)
                flow_raise(flow, &field->cell, flow_constant(flow, field->source->type.kind, 0));
    }
    if (type->is_instantiated) return;
    type->is_instantiated = true;
    VECTOR_EACH(supertype, source->supertypes)
        add_instantiated_subtype(flow, supertype, source);
}

/* ---- The image heap ---- */

void flow_reach_object(Flow *flow, HeapObject *object) {
    if (!object || flow->has_object[object->id]) return;
    flow->has_object[object->id] = true;
    VECTOR_PUSH(flow->arena, flow->found_objects, object);
}

/* `holder` is NULL for a static field. */
static void take_contents(Flow *flow, const HeapObject *holder, FlowField *field) {
    const Heap *heap = flow->universe->heap;
    Kind kind = field->source->type.kind;
    int64_t bits = heap_load_field(heap, holder, field->source);
    if (kind == KIND_REFERENCE) flow_reach_object(flow, heap->objects.items[bits]);
    if (!field->is_exposed) flow_raise(flow, &field->cell, flow_constant(flow, kind, bits));
}

void flow_read_field(Flow *flow, FlowField *field) {
    if (field->is_read) return;
    field->is_read = true;
    if (field_is_static(field->source)) take_contents(flow, NULL, field);
    VECTOR_EACH(holder, field->holders)
        take_contents(flow, holder, field);
}

void flow_scan_object(Flow *flow, HeapObject *object) {
    flow_instantiate(flow, object->type, 0);
    const FlowType *type = flow_type(flow, object->type);
    VECTOR_EACH(field, type->fields) {
        bool is_reference = field->source->type.kind == KIND_REFERENCE;
        if (field->is_read || !is_reference ||
            !heap_load_field(flow->universe->heap, object, field->source))
            take_contents(flow, object, field);
        else
            VECTOR_PUSH(flow->arena, field->holders, object);
    }
    if (object->length < 0 || object->type->component->kind != KIND_REFERENCE) return;
    for (int32_t i = 0; i < object->length; i++) {
        int64_t bits = heap_load(object, heap_element_offset(object, i), KIND_REFERENCE);
        flow_reach_object(flow, flow->universe->heap->objects.items[bits]);
    }
}
