/* The IR's questions, answered while the world is still open: from class files and the heap, and
 * never from what has been found reachable so far. */
#include "analysis/state.h"
#include "classes/resolve.h"

#include <string.h>

/* Enough for a getter of a constant, or a test of a flag. */
enum { CONSTANT_METHOD_BYTES = 16 };

static JavaType *type_of(const AnalysisUniverse *universe, IrId id) {
    return universe->loader->types.items[id];
}

static HeapObject *object_of(const AnalysisUniverse *universe, IrId id) {
    return universe->heap->objects.items[id];
}

static const char *name(void *context, Arena *arena, IrElementKind kind, IrId id) {
    const AnalysisUniverse *universe = context;
    switch (kind) {
    case IR_TYPE: return type_display_name(arena, type_of(universe, id));
    case IR_FIELD: return field_display_name(arena, universe->loader->fields.items[id]);
    case IR_METHOD: return method_body_name(arena, universe->loader->methods.items[id]);
    default: return heap_display_name(arena, object_of(universe, id));
    }
}

/* ---- Types ---- */

static bool is_subtype(void *context, IrId type, IrId supertype) {
    return type_is_subtype(type_of(context, type), type_of(context, supertype));
}

static bool may_overlap(void *context, IrId first, IrId second) {
    return types_may_overlap(type_of(context, first), type_of(context, second));
}

/* An exact stamp turns a dispatch into a call, which would make a final class's methods reachable
 * before it has an instance. So exactness waits for the hosted universe. */
static IrId only_subtype(void *context, IrId type) {
    (void)context;
    (void)type;
    return 0;
}

static IrId component(void *context, IrId type) {
    const JavaType *element = type_of(context, type)->component;
    return element && element->kind == KIND_REFERENCE ? element->id : 0;
}

static bool was_initialized(void *context, IrId type) {
    return analysis_type(context, type_of(context, type))->initialization ==
           INITIALIZATION_AT_BUILD_TIME;
}

static bool initialize(void *context, IrId type) {
    return analysis_initialize(context, type_of(context, type));
}

static IrId class_object(void *context, IrId type) {
    const AnalysisUniverse *universe = context;
    return heap_class_object(universe->heap, type_of(universe, type))->id;
}

/* ---- Objects ---- */

static IrId object_type(void *context, IrId object) {
    return object_of(context, object)->type->id;
}

static IrId mirrored_type(void *context, IrId object) {
    const JavaType *type = object_of(context, object)->mirrored;
    return type ? type->id : 0;
}

static int32_t array_length(void *context, IrId object) {
    return object_of(context, object)->length;
}

/* Reflection can set an application's final instance fields, but for those of records and hidden
 * classes. Only the finished analysis knows whether it may. */
static bool reflection_may_set(const JavaField *field) {
    const JavaType *owner = field->owner;
    return !field_is_static(field) && owner->origin == ORIGIN_APPLICATION && owner->file &&
           strcmp(owner->super->name, "java/lang/Record") != 0;
}

bool field_is_settled(const JavaField *field) {
    if (field->flags & (AOTC_FIELD_MUTABLE | AOTC_FIELD_CACHE)) return false;
    return (field->flags & AOTC_FIELD_STABLE) ||
           ((field->access & ACC_FINAL) && !reflection_may_set(field));
}

/* A plugin may yet fill in the objects of the classes that it makes for the application. */
static bool settled_field(void *context, IrId field_id, IrId object_id, int64_t *bits) {
    AnalysisUniverse *universe = context;
    const JavaField *field = universe->loader->fields.items[field_id];
    const HeapObject *object = object_of(universe, object_id);
    if (!field_is_settled(field)) return false;
    if (object ? field->owner->origin == ORIGIN_APPLICATION ||
                     !type_is_subtype(object->type, field->owner)
               : !was_initialized(universe, field->owner->id))
        return false;
    *bits = heap_load_field(universe->heap, object, field);
    if (field->flags & AOTC_FIELD_STABLE) heap_mark_stable(universe->heap, field->type.kind, *bits);
    return true;
}

static bool initialized_field(void *context, IrId field_id, IrId object, int64_t *bits) {
    AnalysisUniverse *universe = context;
    if (!object) analysis_initialize(universe, universe->loader->fields.items[field_id]->owner);
    return settled_field(universe, field_id, object, bits);
}

static bool constant_element(void *context, IrId array_id, int32_t index, int64_t *bits) {
    const AnalysisUniverse *universe = context;
    const HeapObject *array = object_of(universe, array_id);
    if (!array->is_stable) return false;
    *bits = heap_load(array, heap_element_offset(array, index), array->type->component->kind);
    return true;
}

/* ---- Methods ---- */

static IrMethodFacts method_facts(void *context, IrId id) {
    const AnalysisUniverse *universe = context;
    const JavaMethod *method = universe->loader->methods.items[id];
    return (IrMethodFacts){.flags = method->flags, .owner = method->owner->id};
}

static bool constant_result(void *context, IrId id, int64_t *bits) {
    AnalysisUniverse *universe = context;
    AnalysisMethod *method = analysis_method(universe, universe->loader->methods.items[id]);
    if (method->source->flags & AOTC_METHOD_NEVER_INLINE) return false;
    const MethodBody *body = &method->source->body;
    if (!method->graph.data && !method->is_specializing && body->kind == BODY_BYTECODE &&
        body->code->bytes.size <= CONSTANT_METHOD_BYTES &&
        universe->state->nesting < ANALYSIS_NESTING_LIMIT) {
        Arena *scratch = arena_new();
        universe->state->nesting++;
        analysis_image_graph(universe, method, scratch);
        universe->state->nesting--;
        arena_free(scratch);
    }
    *bits = method->constant;
    return method->returns_constant;
}

static uint32_t targets(void *context, IrId id, IrStamp receiver, IrId *found, uint32_t capacity) {
    const AnalysisUniverse *universe = context;
    JavaMethod *method = universe->loader->methods.items[id];
    JavaType *type = type_of(universe, receiver.type);
    if (!receiver.exact || capacity == 0 || !type_is_subtype(type, method->owner))
        return IR_MANY_TARGETS;
    found[0] = select_method(universe->loader, type, method)->id;
    return 1;
}

void analysis_make_oracles(AnalysisUniverse *universe) {
    struct AnalysisState *state = universe->state;
    state->parsing_oracle = (IrOracle){
        .context = universe,
        .name = name,
        .is_subtype = is_subtype,
        .may_overlap = may_overlap,
        .only_subtype = only_subtype,
        .component = component,
        .is_initialized = was_initialized,
        .class_object = class_object,
        .object_type = object_type,
        .mirrored_type = mirrored_type,
        .array_length = array_length,
        .constant_field = settled_field,
        .constant_element = constant_element,
        .method = method_facts,
        .targets = targets,
    };
    state->image_oracle = state->parsing_oracle;
    state->image_oracle.at_run_time = true;
    state->image_oracle.is_initialized = initialize;
    state->image_oracle.constant_field = initialized_field;
    state->image_oracle.constant_result = constant_result;
}
