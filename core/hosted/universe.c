/* Stage 3: builds the hosted universe from the results of analysis. */
#include "hosted/build.h"

#include "classes/resolve.h"
#include "classes/symbols.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

static void start_translation(const UniverseBuilder *builder, IrElementKind kind, uint32_t count) {
    builder->universe->translations[kind] =
        (Translation){ARENA_ARRAY(builder->arena, IrId, count), count};
}

static void start_tables(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    const Loader *loader = builder->analysis->loader;
    start_translation(builder, IR_TYPE, loader->types.count);
    start_translation(builder, IR_FIELD, loader->fields.count);
    start_translation(builder, IR_METHOD, loader->methods.count);
    start_translation(builder, IR_OBJECT, universe->heap->objects.count);
    VECTOR_PUSH(builder->arena, universe->types, NULL);
    VECTOR_PUSH(builder->arena, universe->fields, NULL);
    VECTOR_PUSH(builder->arena, universe->methods, NULL);
    VECTOR_PUSH(builder->arena, universe->objects, NULL);
}

static const HostedType *required_type(const UniverseBuilder *builder, const JavaType *source) {
    const HostedType *type = hosted_type_of(builder->universe, source);
    if (!type) diagnostics_internal_error("%s is in use, but not reachable", source->name);
    return type;
}

/* ---- Fields ---- */

static bool keeps_its_value(const UniverseBuilder *builder, const AnalysisField *facts) {
    const JavaField *field = facts->source;
    if (facts->is_exposed || (field->flags & AOTC_FIELD_MUTABLE)) return false;
    if (field == builder->analysis->type_id_field) return false; /* stage 7 fills it in */
    if (!facts->is_written) return true;
    if (facts->is_reassigned && field->owner->origin == ORIGIN_APPLICATION) return false;
    if (!(field->access & ACC_FINAL) && !(field->flags & AOTC_FIELD_STABLE)) return false;
    return !field_is_static(field) ||
           analysis_type(builder->analysis, field->owner)->initialization ==
               INITIALIZATION_AT_BUILD_TIME;
}

static void build_fields(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    VECTOR_EACH(facts, builder->analysis->fields) {
        JavaField *source = facts->source;
        if (!field_is_static(source)) loader_lay_out(builder->analysis->loader, source->owner);
        HostedField *field = ARENA_NEW(builder->arena, HostedField);
        *field = (HostedField){
            .id = universe->fields.count,
            .source = source,
            .symbol = symbol_of_field(builder->arena, source),
            .is_read = facts->is_read || facts->is_exposed,
            .is_exposed = facts->is_exposed,
            .is_reassigned = facts->is_reassigned,
            .only_class = facts->only_class,
            .only_object = facts->only_object,
            .is_constant = keeps_its_value(builder, facts),
        };
        universe->translations[IR_FIELD].ids[source->id] = field->id;
        VECTOR_PUSH(builder->arena, universe->fields, field);
    }
}

/* ---- Methods ---- */

static HostedMethod *method_of(const HostedUniverse *universe, const JavaMethod *source) {
    if (!source) return NULL;
    return universe->methods.items[hosted_translate(universe, IR_METHOD, source->id)];
}

static void add_method(const UniverseBuilder *builder, const AnalysisMethod *facts) {
    HostedMethod *method = ARENA_NEW(builder->arena, HostedMethod);
    method->source = facts->source;
    method->owner = required_type(builder, facts->source->owner);
    method->flags = facts->source->flags;
    if (facts->source == analysis_type(builder->analysis, facts->source->owner)->initializer ||
        strcmp(facts->source->name, "<clinit>") == 0)
        method->flags |= AOTC_METHOD_COLD;
    method->symbol = symbol_of_method(builder->arena, facts->source);
    if (facts->is_reachable) method->analysis_graph = facts->graph;
    VECTOR_PUSH(builder->arena, builder->universe->methods, method);
}

static int compare_symbols(const void *first, const void *second) {
    const HostedMethod *left = *(HostedMethod *const *)first;
    const HostedMethod *right = *(HostedMethod *const *)second;
    int order = strcmp(left->symbol, right->symbol);
    if (order) return order;
    return (left->source->id > right->source->id) - (left->source->id < right->source->id);
}

/* A method that stands for a failed selection may be a namesake of a real one. */
static void tell_namesakes_apart(const UniverseBuilder *builder) {
    const char *previous = "";
    uint32_t repeats = 0;
    VECTOR_EACH(method, builder->universe->methods) {
        if (!method) continue;
        repeats = strcmp(method->symbol, previous) == 0 ? repeats + 1 : 0;
        previous = method->symbol;
        if (repeats) method->symbol = arena_format(builder->arena, "%s##%u", previous, repeats);
    }
}

static void select_targets(const UniverseBuilder *builder, HostedMethod *method,
                           JavaMethod *resolved) {
    Loader *loader = builder->analysis->loader;
    method->row_symbol = arena_format(builder->arena, "row:%s", method->symbol);
    VECTOR_RESERVE(builder->arena, method->targets, method->owner->instantiated_subtypes.count);
    VECTOR_EACH(receiver, method->owner->instantiated_subtypes) {
        JavaMethod *selected =
            select_method(loader, loader->types.items[receiver->source->id], resolved);
        const HostedMethod *target = method_of(builder->universe, selected);
        VECTOR_PUSH(builder->arena, method->targets,
                    target && target->analysis_graph.size ? target : NULL);
    }
    const HostedMethods *targets = &method->targets;
    method->run_ends = ARENA_ARRAY(builder->arena, uint32_t, targets->count);
    for (uint32_t index = targets->count, end = index; index-- > 0;) {
        if (targets->items[index] != targets->items[end - 1]) end = index + 1;
        method->run_ends[index] = end;
    }
}

static void link_method(const UniverseBuilder *builder, HostedMethod *method) {
    const AnalysisMethod *facts = analysis_method(builder->analysis, method->source);
    method->is_late_entry =
        builder->universe->is_open && facts->is_called_elsewhere && !facts->source->is_interpreted;
    method->can_stay_bytecode = builder->universe->is_open && !facts->export_name &&
                                analysis_can_leave(builder->analysis, facts->source);
    if (facts->is_dispatched) select_targets(builder, method, facts->source);
    if (method->source->body.kind == BODY_C_FUNCTION) {
        method->symbol = method->source->body.symbol;
    } else if (facts->export_name) {
        bool is_for_runtime = text_starts_with(facts->export_name, "aotc_java_");
        *(is_for_runtime ? &method->symbol : &method->bridge_symbol) = facts->export_name;
        method->is_entry_point = true;
    }
}

static void build_methods(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    VECTOR_EACH(facts, builder->analysis->methods)
        add_method(builder, facts);
    VECTOR_EACH(facts, builder->analysis->dispatched_methods)
        if (!facts->is_reachable) add_method(builder, facts);

    qsort((void *)(universe->methods.items + 1), universe->methods.count - 1,
          sizeof(HostedMethod *), compare_symbols);
    tell_namesakes_apart(builder);
    for (uint32_t id = 1; id < universe->methods.count; id++) {
        universe->methods.items[id]->id = id;
        universe->translations[IR_METHOD].ids[universe->methods.items[id]->source->id] = id;
    }
    VECTOR_EACH(method, universe->methods)
        if (method) link_method(builder, method);
    for (Service service = 0; service < SERVICE_COUNT; service++)
        universe->services[service] = method_of(universe, builder->analysis->services[service]);
}

uint32_t hosted_first_receiver(const HostedMethod *method, uint32_t type_id) {
    const HostedType **receivers = method->owner->instantiated_subtypes.items;
    uint32_t low = 0, high = method->targets.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (receivers[middle]->id < type_id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const HostedMethod *hosted_select(const HostedMethod *method, const HostedType *receiver) {
    uint32_t index = hosted_first_receiver(method, receiver->id);
    bool is_found = index < method->targets.count &&
                    method->owner->instantiated_subtypes.items[index] == receiver;
    return is_found ? method->targets.items[index] : NULL;
}

/* ---- Objects, and the whole ---- */

static void build_objects(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    VECTOR_EACH(source, builder->analysis->objects) {
        HostedObject *object = ARENA_NEW(builder->arena, HostedObject);
        object->id = universe->objects.count;
        object->source = source;
        object->type = required_type(builder, source->type);
        if (source->mirrored) {
            object->mirrored = required_type(builder, source->mirrored);
            universe->types.items[object->mirrored->id]->class_object = object;
        }
        universe->translations[IR_OBJECT].ids[source->id] = object->id;
        VECTOR_PUSH(builder->arena, universe->objects, object);
    }
}

static void show_elements(const HostedUniverse *universe, const HostedHooks *hooks) {
    VECTOR_EACH(type, universe->types)
        if (type && hooks->type) hooks->type(hooks->context, type);
    VECTOR_EACH(field, universe->fields)
        if (field && hooks->field) hooks->field(hooks->context, field);
    VECTOR_EACH(method, universe->methods)
        if (method && hooks->method) hooks->method(hooks->context, method);
}

HostedUniverse *hosted_universe_new(AnalysisUniverse *analysis, const HostedHooks *hooks) {
    if (hooks->before) hooks->before(hooks->context);
    Arena *arena = arena_new();
    HostedUniverse *universe = ARENA_NEW(arena, HostedUniverse);
    universe->arena = arena;
    universe->heap = analysis->heap;
    universe->is_open = analysis->is_open;
    universe->type_id_field = analysis->type_id_field;

    UniverseBuilder builder = {universe, analysis, arena, arena_new()};
    start_tables(&builder);
    build_types(&builder);
    build_fields(&builder);
    build_methods(&builder);
    build_objects(&builder);
    build_type_details(&builder);
    arena_free(builder.scratch);
    VECTOR_EACH(method, universe->methods)
        universe->switches_stacks |= method && method->flags & AOTC_METHOD_SWITCHES_STACKS;

    show_elements(universe, hooks);
    if (hooks->after) hooks->after(hooks->context);
    return universe;
}

void hosted_universe_free(HostedUniverse *universe) {
    if (universe) arena_free(universe->arena);
}
