/* Finds the objects of the image heap: those that reachable code can get to, through the fields
 * that it reads. */
#include "analysis/state.h"

void scan_reach_object(AnalysisUniverse *universe, HeapObject *object, Reason reason) {
    if (!object || object->is_reachable) return;
    object->is_reachable = true;
    VECTOR_PUSH(universe->state->arena, universe->objects, object);
    VECTOR_PUSH(universe->state->arena, universe->state->object_reasons, reason);
}

/* The reason for an object is the code that reads the field in which it was found. */
static void follow_field(AnalysisUniverse *universe, HeapObject *holder, AnalysisField *field) {
    Heap *heap = universe->heap;
    int64_t bits = heap_load_field(heap, holder, field->source);
    if (bits == 0) return;
    if (!field->is_read) {
        if (holder) VECTOR_PUSH(universe->state->arena, field->holders, holder);
        return;
    }
    if (field->source->flags & AOTC_FIELD_STABLE) heap_mark_stable(heap, KIND_REFERENCE, bits);
    Reason reason = field->read_reason;
    reason.field = field->source;
    scan_reach_object(universe, heap->objects.items[bits], reason);
}

static void follow_contents(AnalysisUniverse *universe, HeapObject *object, Reason reason) {
    if (object->length >= 0 && object->type->component->kind == KIND_REFERENCE) {
        for (int32_t i = 0; i < object->length; i++) {
            int64_t bits = heap_load(object, heap_element_offset(object, i), KIND_REFERENCE);
            scan_reach_object(universe, universe->heap->objects.items[bits], reason);
        }
    }
    for (const JavaType *type = object->type; type; type = type->super)
        VECTOR_EACH(field, type->fields)
            if (!field_is_static(field) && field->type.kind == KIND_REFERENCE)
                follow_field(universe, object, analysis_field(universe, field));
}

void scan_object(AnalysisUniverse *universe, HeapObject *object, Reason reason) {
    reason.kind = REASON_IMAGE_HEAP;
    analysis_instantiate(universe, object->type, reason);
    if (object->mirrored) analysis_reach_type(universe, object->mirrored, reason);
    follow_contents(universe, object, reason);
    CALL_HOOK(universe, object_reachable, universe->hooks.context, object);
}

void scan_field(AnalysisUniverse *universe, AnalysisField *field) {
    bool is_static = field_is_static(field->source);
    if (is_static) analysis_initialize(universe, field->source->owner);
    if (field->source->type.kind != KIND_REFERENCE) return;
    if (is_static) follow_field(universe, NULL, field);
    VECTOR_EACH(holder, field->holders)
        follow_field(universe, holder, field);
    field->holders.count = 0;
}

void analysis_note_store(AnalysisUniverse *universe, HeapObject *object, JavaField *field,
                         HeapObject *value) {
    if (object && !object->is_reachable) return;
    if (!field)
        scan_reach_object(universe, value, (Reason){.kind = REASON_PLUGIN});
    else if (field->type.kind == KIND_REFERENCE)
        follow_field(universe, object, analysis_field(universe, field));
}

static void check_known(AnalysisUniverse *universe, const HeapObject *object) {
    if (analysis_type(universe, object->type)->is_instantiated &&
        (!object->mirrored || analysis_type(universe, object->mirrored)->is_reachable))
        return;
    diagnostics_error(universe->loader->diagnostics,
                      "a plugin put %s in the image after the analysis had ended without its type",
                      heap_display_name(universe->state->arena, object));
}

void scan_seal(AnalysisUniverse *universe) {
    struct AnalysisState *state = universe->state;
    VECTOR_EACH(object, universe->objects)
        object->is_reachable = false;
    universe->objects.count = state->object_reasons.count = 0;

    Reason reason = {.kind = REASON_IMAGE_HEAP};
    VECTOR_EACH(type, universe->types)
        scan_reach_object(universe, heap_class_object(universe->heap, type->source), reason);
    VECTOR_EACH(constant, state->constants)
        scan_reach_object(universe, constant, reason);
    VECTOR_EACH(field, state->read_fields)
        if (field_is_static(field->source) && field->source->type.kind == KIND_REFERENCE)
            follow_field(universe, NULL, field);

    VECTOR_EACH(object, universe->objects) {
        check_known(universe, object);
        follow_contents(universe, object, reason);
    }
}
