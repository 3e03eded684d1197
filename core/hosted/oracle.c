/* Answers the IR's questions from the hosted universe.
 *
 * Every answer only reads, so any number of threads may ask. */
#include "hosted/oracle.h"

#include "ir/heat.h"

#include <math.h>

static const HostedUniverse *universe_of(void *context) {
    return ((const Program *)context)->universe;
}

static const HostedType *type_at(void *context, IrId id) {
    return universe_of(context)->types.items[id];
}

static const HostedObject *object_at(void *context, IrId id) {
    return universe_of(context)->objects.items[id];
}

static const char *object_name(Arena *arena, const HostedObject *object) {
    if (object->source->text) return arena_format(arena, "\"%s\"", object->source->text);
    if (object->mirrored)
        return arena_format(arena, "%s.class", type_display_name(arena, object->mirrored->source));
    return arena_format(arena, "%s#%u", type_display_name(arena, object->type->source), object->id);
}

static const char *name(void *context, Arena *arena, IrElementKind kind, IrId id) {
    const HostedUniverse *universe = universe_of(context);
    switch (kind) {
    case IR_TYPE: return type_display_name(arena, universe->types.items[id]->source);
    case IR_FIELD: return field_display_name(arena, universe->fields.items[id]->source);
    case IR_METHOD: return method_body_name(arena, universe->methods.items[id]->source);
    case IR_OBJECT: return object_name(arena, universe->objects.items[id]);
    default: return "";
    }
}

/* ---- Types ---- */

static bool is_subtype(void *context, IrId type, IrId supertype) {
    return hosted_is_subtype(universe_of(context), type_at(context, type),
                             type_at(context, supertype));
}

static const HostedType *with_fewer_subtypes(const HostedType *first, const HostedType *second) {
    return first->instantiated_subtypes.count <= second->instantiated_subtypes.count ? first
                                                                                     : second;
}

static bool may_overlap(void *context, IrId first, IrId second) {
    const HostedType *fewer =
        with_fewer_subtypes(type_at(context, first), type_at(context, second));
    IrId other = fewer->id == first ? second : first;
    VECTOR_EACH(subtype, fewer->instantiated_subtypes)
        if (is_subtype(context, subtype->id, other)) return true;
    return false;
}

static IrId only_subtype(void *context, IrId type) {
    const HostedTypes *subtypes = &type_at(context, type)->instantiated_subtypes;
    return subtypes->count == 1 ? subtypes->items[0]->id : 0;
}

static IrId component(void *context, IrId type) {
    const HostedType *element = type_at(context, type)->component;
    return element && element->source->kind == KIND_REFERENCE ? element->id : 0;
}

static bool is_initialized(void *context, IrId type) {
    return type_at(context, type)->is_initialized;
}

static IrId class_object(void *context, IrId type) {
    return type_at(context, type)->class_object->id;
}

/* ---- Objects ---- */

static IrId object_type(void *context, IrId object) {
    return object_at(context, object)->type->id;
}

static IrId mirrored_type(void *context, IrId object) {
    const HostedType *mirrored = object_at(context, object)->mirrored;
    return mirrored ? mirrored->id : 0;
}

static int32_t array_length(void *context, IrId object) {
    return object_at(context, object)->source->length;
}

/* False for a reference to an object that is not in the image. */
static bool translate_value(void *context, Kind kind, int64_t value, int64_t *bits) {
    if (kind == KIND_REFERENCE && value) {
        value = hosted_translate(universe_of(context), IR_OBJECT, (IrId)value);
        if (!value) return false;
    }
    *bits = value;
    return true;
}

static bool constant_field(void *context, IrId field_id, IrId object, int64_t *bits) {
    const HostedUniverse *universe = universe_of(context);
    const HostedField *field = universe->fields.items[field_id];
    if (!field->is_constant) return false;
    const HeapObject *holder = object ? object_at(context, object)->source : NULL;
    /* Dead code can apply a field to anything. */
    if (!field_is_static(field->source) &&
        (!holder || !type_is_subtype(holder->type, field->source->owner)))
        return false;
    int64_t value = heap_load_field(universe->heap, holder, field->source);
    return translate_value(context, field->source->type.kind, value, bits);
}

static bool constant_element(void *context, IrId object, int32_t index, int64_t *bits) {
    const HeapObject *array = object_at(context, object)->source;
    if (!array->is_stable || index < 0 || index >= array->length) return false;
    Kind kind = array->type->component->kind;
    return translate_value(context, kind, heap_load(array, heap_element_offset(array, index), kind),
                           bits);
}

static IrId only_class(void *context, IrId field) {
    const HostedUniverse *universe = universe_of(context);
    IrId type = hosted_translate(universe, IR_TYPE, universe->fields.items[field]->only_class);
    return type && type_at(context, type)->is_instantiated ? type : 0;
}

static IrId only_object(void *context, IrId field) {
    const HostedUniverse *universe = universe_of(context);
    return hosted_translate(universe, IR_OBJECT, universe->fields.items[field]->only_object);
}

static bool is_immutable(void *context, IrId id) {
    const HostedField *field = universe_of(context)->fields.items[id];
    return (field->source->access & ACC_FINAL) && !(field->source->flags & AOTC_FIELD_MUTABLE) &&
           !field->is_exposed && !field->is_reassigned;
}

/* ---- Methods ---- */

static IrMethodFacts method_facts(void *context, IrId id) {
    const Program *program = context;
    const HostedMethod *method = program->universe->methods.items[id];
    IrMethodFacts facts = {.flags = method->flags, .owner = method->owner->id};
    if (program->failures) facts.failures = program->failures[id];
    const CompileTask *task = program_parsed_task(program, method);
    if (task) {
        if (task->stays_bytecode) facts.flags |= AOTC_METHOD_NEVER_INLINE;
        facts.graph = task->graph;
        facts.node_count = task->node_count;
        facts.has_one_use = task->has_one_use;
        facts.runs_once = task->runs_once;
        /* Code that runs once often makes the objects that hot code uses. Only if it is inlined
         * are those known there, so no count makes a method less than ordinary. */
        facts.heat = task->heat > 0 ? fmaxf(task->heat, IR_ORDINARY_HEAT) : task->guessed_heat;
        facts.trips = task->trips;
    }
    return facts;
}

typedef struct {
    IrId *items;
    uint32_t count, capacity;
} TargetSet;

/* False when there is no room. */
static bool add_target(TargetSet *set, const HostedMethod *target) {
    if (!target) return true;
    VECTOR_EACH(known, *set)
        if (known == target->id) return true;
    if (set->count == set->capacity) return false;
    set->items[set->count++] = target->id;
    return true;
}

/* Whether the run of equal targets from `first` on has a receiver within the bound. */
static bool has_receiver(void *context, const HostedMethod *method, uint32_t first,
                         const HostedType *bound) {
    const HostedType **receivers = method->owner->instantiated_subtypes.items;
    if (!method->targets.items[first]) return false;
    for (uint32_t index = first; index < method->run_ends[first]; index++)
        if (hosted_is_subtype(universe_of(context), receivers[index], bound)) return true;
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through `set` */
static uint32_t targets(void *context, IrId method_id, IrStamp receiver, IrId *found,
                        uint32_t capacity) {
    const HostedMethod *method = universe_of(context)->methods.items[method_id];
    if (!method->row_symbol) return IR_MANY_TARGETS;
    const HostedType *bound = receiver.type ? type_at(context, receiver.type) : method->owner;
    TargetSet set = {found, 0, capacity};
    if (receiver.type && receiver.exact)
        return add_target(&set, hosted_select(method, bound)) ? set.count : IR_MANY_TARGETS;

    const HostedTypes *candidates = &bound->instantiated_subtypes;
    if (candidates->count == 0) return 0;
    const HostedType **receivers = method->owner->instantiated_subtypes.items;
    for (uint32_t index = hosted_first_receiver(method, candidates->items[0]->id);
         index < method->targets.count && receivers[index]->id <= VECTOR_LAST(*candidates)->id;
         index = method->run_ends[index]) {
        if (has_receiver(context, method, index, bound) &&
            !add_target(&set, method->targets.items[index]))
            return IR_MANY_TARGETS;
    }
    return set.count;
}

static IrReceivers receivers(void *context, uint32_t site) {
    return ((const Program *)context)->receivers.items[site - 1];
}

/* ---- An open image, where any type that allows it may get more subtypes ---- */

static bool may_ever_overlap(void *context, IrId first, IrId second) {
    return types_may_overlap(type_at(context, first)->source, type_at(context, second)->source);
}

static bool has_compiled_instances(void *context, IrId type) {
    return type_at(context, type)->is_instantiated;
}

static IrId only_possible_subtype(void *context, IrId id) {
    const HostedType *type = type_at(context, id);
    return type->is_instantiated && type_is_leaf(type->source) ? id : 0;
}

static uint32_t possible_targets(void *context, IrId id, IrStamp receiver, IrId *found,
                                 uint32_t capacity) {
    const HostedMethod *method = universe_of(context)->methods.items[id];
    if (receiver.exact && has_compiled_instances(context, receiver.type))
        return targets(context, id, receiver, found, capacity);
    /* A final method that a compiled subtype of the bound selects is every subtype's. */
    if (targets(context, id, receiver, found, capacity) != 1) return IR_MANY_TARGETS;
    const HostedMethod *target = universe_of(context)->methods.items[found[0]];
    bool is_final = (target->source->access | target->owner->source->access) & ACC_FINAL;
    IrId bound = receiver.type ? receiver.type : method->owner->id;
    return is_final && (target == method || is_subtype(context, bound, target->owner->id))
               ? 1
               : IR_MANY_TARGETS;
}

static IrOracle closed_oracle(Program *program) {
    return (IrOracle){
        .context = program,
        .at_run_time = true,
        .name = name,
        .is_subtype = is_subtype,
        .may_overlap = may_overlap,
        .only_subtype = only_subtype,
        .component = component,
        .is_initialized = is_initialized,
        .class_object = class_object,
        .object_type = object_type,
        .mirrored_type = mirrored_type,
        .array_length = array_length,
        .constant_field = constant_field,
        .constant_element = constant_element,
        .only_class = only_class,
        .only_object = only_object,
        .is_immutable = is_immutable,
        .method = method_facts,
        .targets = targets,
        .receivers = receivers,
    };
}

IrOracle hosted_oracle(Program *program) {
    IrOracle oracle = closed_oracle(program);
    if (!program->universe->is_open) return oracle;
    oracle.may_overlap = may_ever_overlap;
    oracle.only_subtype = only_possible_subtype;
    oracle.targets = possible_targets;
    oracle.compiled_targets = targets;
    oracle.has_compiled_instances = has_compiled_instances;
    return oracle;
}
