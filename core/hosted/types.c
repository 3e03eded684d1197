/* Builds the hosted types: their ids, subtype tests, layouts and initialisation. */
#include "hosted/build.h"

#include "hosted/packing.h"
#include "hosted/type_order.h"
#include "runtime/layout.h"

#include <stdlib.h>

static HostedType *type_of(const UniverseBuilder *builder, const JavaType *source) {
    const HostedUniverse *universe = builder->universe;
    return universe->types.items[hosted_translate(universe, IR_TYPE, source->id)];
}

static void number_types(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    uint32_t count = builder->analysis->types.count;
    const JavaType **sources = ARENA_ARRAY(builder->scratch, const JavaType *, count);
    VECTOR_EACH(type, builder->analysis->types)
        sources[type_index] = type->source;

    const TypePlace *places = type_order(builder->scratch, sources, count);
    for (uint32_t i = 0; i < count; i++) {
        HostedType *type = ARENA_NEW(builder->arena, HostedType);
        type->id = universe->types.count;
        type->source = places[i].type;
        type->is_application =
            type->source->origin == ORIGIN_APPLICATION ||
            (type->source->entry && type->source->entry == builder->analysis->main_entry);
        type->subtype_count = places[i].subtype_count;
        type->is_instantiated = analysis_type(builder->analysis, type->source)->is_instantiated;
        universe->translations[IR_TYPE].ids[type->source->id] = type->id;
        VECTOR_PUSH(builder->arena, universe->types, type);
    }
}

/* Adds the type to the row, found by id, of each of its supertypes that has one. */
static void add_to_rows(const UniverseBuilder *builder, const HostedType *type,
                        const HostedTypes *marked, SparseRow *const *rows) {
    if (type->source->component) {
        VECTOR_EACH(supertype, *marked)
            if (type_is_subtype(type->source, supertype->source))
                VECTOR_PUSH(builder->scratch, rows[supertype->id]->columns, type->id);
        return;
    }
    VECTOR_EACH(supertype, type->source->supertypes) {
        SparseRow *row = rows[hosted_translate(builder->universe, IR_TYPE, supertype->id)];
        if (row) VECTOR_PUSH(builder->scratch, row->columns, type->id);
    }
}

static void assign_marks(const UniverseBuilder *builder) {
    HostedUniverse *universe = builder->universe;
    SparseRow *rows = ARENA_ARRAY(builder->scratch, SparseRow, universe->types.count);
    SparseRow **by_id = ARENA_ARRAY(builder->scratch, SparseRow *, universe->types.count);
    HostedTypes marked = {0};
    VECTOR_EACH(type, universe->types) {
        if (!type || type->subtype_count) continue;
        by_id[type->id] = &rows[marked.count];
        VECTOR_PUSH(builder->scratch, marked, type);
    }
    VECTOR_EACH(type, universe->types)
        if (type) add_to_rows(builder, type, &marked, by_id);

    universe->marks = pack_marks(builder->arena, rows, marked.count, universe->types.count);
    VECTOR_EACH(type, marked) {
        universe->types.items[type->id]->mark_row = rows[type_index].offset;
        universe->types.items[type->id]->mark = rows[type_index].mark;
    }
}

static int compare_ids(const void *first, const void *second) {
    uint32_t left = (*(const HostedType *const *)first)->id;
    uint32_t right = (*(const HostedType *const *)second)->id;
    return (left > right) - (left < right);
}

static void relate(const UniverseBuilder *builder, HostedType *type) {
    type->component = hosted_type_of(builder->universe, type->source->component);
    HostedTypes *subtypes = &type->instantiated_subtypes;
    VECTOR_EACH(subtype, analysis_type(builder->analysis, type->source)->instantiated_subtypes)
        VECTOR_PUSH(builder->arena, *subtypes, type_of(builder, subtype->source));
    if (subtypes->count > 1)
        qsort((void *)subtypes->items, subtypes->count, sizeof(HostedType *), compare_ids);
}

void build_types(const UniverseBuilder *builder) {
    number_types(builder);
    assign_marks(builder);
    VECTOR_EACH(type, builder->universe->types)
        if (type) relate(builder, type);
}

static void add_instance_fields(const UniverseBuilder *builder, HostedType *type,
                                const JavaType *owner) {
    if (owner->super) add_instance_fields(builder, type, owner->super);
    VECTOR_EACH(field, owner->fields) {
        if (field_is_static(field)) continue;
        const AnalysisField *facts = analysis_field(builder->analysis, field);
        bool is_settled = (field->access & ACC_FINAL) || (field->flags & AOTC_FIELD_CACHE);
        type->is_mutable |= facts->is_written && !is_settled;
        if (field->type.kind != KIND_REFERENCE) continue;
        ReferenceSlot slot = {field->offset, facts->is_read || facts->is_exposed};
        VECTOR_PUSH(builder->arena, type->references, slot);
    }
}

static void lay_out_instances(const UniverseBuilder *builder, HostedType *type) {
    const uint32_t word = 1U << LAYOUT_WORD_SHIFT;
    JavaType *source = analysis_type(builder->analysis, type->source)->source;
    loader_lay_out(builder->analysis->loader, source);
    type->size = (source->instance_size + word - 1) & ~(word - 1);
    add_instance_fields(builder, type, source);
}

/* Whether the type's own initialiser is still to be run when the image starts. */
static bool has_own_work(const UniverseBuilder *builder, const JavaType *type) {
    switch (analysis_type(builder->analysis, type)->initialization) {
    case INITIALIZATION_AT_BUILD_TIME: return false;
    case INITIALIZATION_AT_RUN_TIME: return true;
    default: {
        Symbol name = symbol_intern(builder->analysis->loader->symbols, "<clinit>");
        return type_declared_method(type, name, NULL) != NULL;
    }
    }
}

static bool declares_default_method(const JavaType *type) {
    VECTOR_EACH(method, type->methods)
        if (!(method->access & (ACC_STATIC | ACC_ABSTRACT))) return true;
    return false;
}

/* JVMS 5.5, step 7, says which supertypes are initialised along with a class. */
static bool needs_initializing(const UniverseBuilder *builder, const JavaType *type) {
    if (analysis_type(builder->analysis, type)->initialization == INITIALIZATION_AT_BUILD_TIME)
        return false;
    if (type->component) return false;
    if (type_is_interface(type)) return has_own_work(builder, type);
    VECTOR_EACH(supertype, type->supertypes) {
        if (type_is_interface(supertype) && !declares_default_method(supertype)) continue;
        if (has_own_work(builder, supertype)) return true;
    }
    return false;
}

static void link_initializer(const UniverseBuilder *builder, HostedType *type) {
    const HostedUniverse *universe = builder->universe;
    const AnalysisType *facts = analysis_type(builder->analysis, type->source);
    type->is_initialized = !needs_initializing(builder, type->source);
    if (type->is_initialized || !facts->initializer) return;
    type->initializer =
        universe->methods.items[hosted_translate(universe, IR_METHOD, facts->initializer->id)];
    type->initialized_flag =
        universe->fields.items[hosted_translate(universe, IR_FIELD, facts->initialized_flag->id)];
}

void build_type_details(const UniverseBuilder *builder) {
    VECTOR_EACH(type, builder->universe->types) {
        if (!type) continue;
        JavaType *source = analysis_type(builder->analysis, type->source)->source;
        if (builder->universe->is_open) loader_lay_out(builder->analysis->loader, source);
        if (type->is_instantiated && !type->component) lay_out_instances(builder, type);
        link_initializer(builder, type);
        if (!type->class_object)
            diagnostics_internal_error("%s is reachable without its Class", type->source->name);
    }
}
