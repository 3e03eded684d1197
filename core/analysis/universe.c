/* The analysis universe's tables, and the course of the analysis. */
#include "analysis/state.h"

const ServiceInfo service_table[SERVICE_COUNT] = {
#define SERVICE_ROW(constant, name, descriptor) {name, descriptor},
    SERVICES(SERVICE_ROW)
#undef SERVICE_ROW
};

static IrId string_object(void *context, const char *text) {
    const AnalysisUniverse *universe = context;
    return heap_string(universe->heap, text)->id;
}

AnalysisUniverse *analysis_new(Loader *loader, IrInspection inspection) {
    Arena *arena = arena_new();
    struct AnalysisState *state = ARENA_NEW(arena, struct AnalysisState);
    state->arena = arena;
    state->graph_arena = arena_new();
    state->class_initializer_name = symbol_intern(loader->symbols, "<clinit>");

    AnalysisUniverse *universe = ARENA_NEW(arena, AnalysisUniverse);
    *universe = (AnalysisUniverse){
        .loader = loader,
        .heap = heap_new(loader),
        .parsing = {loader, &state->parsing_oracle, .string_object = string_object},
        .inspection = inspection,
        .thread_count = 1,
        .state = state,
    };
    analysis_make_oracles(universe);
    return universe;
}

void analysis_drop_graphs(AnalysisUniverse *universe) {
    struct AnalysisState *state = universe->state;
    VECTOR_EACH(method, state->methods)
        if (method) method->parsed = method->graph = (Bytes){0};
    worker_arenas_free(&state->flow_results);
    arena_free(state->graph_arena);
    state->graph_arena = NULL;
}

void analysis_free(AnalysisUniverse *universe) {
    if (!universe) return;
    analysis_drop_graphs(universe);
    arena_free(universe->state->arena);
}

/* Defines the lookup of an element's facts, which are made on first use. */
#define DEFINE_LOOKUP(Facts, function, Element, table)                                             \
    struct Facts *function(AnalysisUniverse *universe, const Element *element) {                   \
        struct AnalysisState *state = universe->state;                                             \
        while (state->table.count <= element->id)                                                  \
            VECTOR_PUSH(state->arena, state->table, NULL);                                         \
        if (!state->table.items[element->id]) {                                                    \
            state->table.items[element->id] = ARENA_NEW(state->arena, struct Facts);               \
            state->table.items[element->id]->source = universe->loader->table.items[element->id];  \
        }                                                                                          \
        return state->table.items[element->id];                                                    \
    }

DEFINE_LOOKUP(AnalysisType, analysis_type, JavaType, types)
DEFINE_LOOKUP(AnalysisField, analysis_field, JavaField, fields)
DEFINE_LOOKUP(AnalysisMethod, analysis_method, JavaMethod, methods)

void analysis_blame(AnalysisUniverse *universe, const JavaMethod *method) {
    const struct AnalysisState *state = universe->state;
    AnalysisMethod *facts = analysis_method(universe, method);
    if (!facts->is_reachable) {
        if (!facts->is_parsed || state->done.methods == 0) return;
        facts->reason = (Reason){
            .kind = REASON_USE, .method = universe->methods.items[state->done.methods - 1]->source};
    }
    VECTOR_EACH(known, universe->blamed)
        if (known == method) return;
    VECTOR_PUSH(state->arena, universe->blamed, method);
}

static bool has_failed(const AnalysisUniverse *universe) {
    return diagnostics_failed(universe->loader->diagnostics);
}

static bool reach_services(AnalysisUniverse *universe) {
    for (Service service = 0; service < SERVICE_COUNT; service++) {
        if (!universe->services[service])
            return diagnostics_error(universe->loader->diagnostics,
                                     "no plugin provides the service %s; load the jdk plugin",
                                     service_table[service].name);
        analysis_reach_method(universe, universe->services[service],
                              (Reason){.kind = REASON_ENTRY_POINT});
    }
    universe->parsing.recover_memory = universe->services[SERVICE_RECOVER_MEMORY];
    return true;
}

/* Nothing initialises a class before compiled code or the runtime calls one of these. */
static void check_entry_point(AnalysisUniverse *universe, const JavaMethod *method) {
    if (analysis_initialize(universe, method->owner)) return;
    diagnostics_error(
        universe->loader->diagnostics,
        "%s is an entry point, so its class must be initialised at build time, but %s",
        method_display_name(universe->state->arena, method),
        analysis_type(universe, method->owner)->deferral);
}

static uint32_t marked_count(const AnalysisUniverse *universe) {
    return universe->types.count + universe->state->instantiated.count + universe->methods.count +
           universe->state->initialized.count + universe->state->read_fields.count;
}

static void run_to_fixed_point(AnalysisUniverse *universe) {
    uint32_t before;
    do {
        reach_drain(universe);
        before = marked_count(universe) + universe->objects.count;
        if (!has_failed(universe)) CALL_HOOK(universe, during, universe->hooks.context);
        if (universe->is_open) open_world_keep(universe);
    } while (marked_count(universe) + universe->objects.count != before && !has_failed(universe));
}

bool analysis_run(AnalysisUniverse *universe) {
    JavaType *class_type = loader_core_type(universe->loader, "java/lang/Class");
    universe->type_id_field =
        loader_add_field(universe->loader, class_type, "typeId", "I", ACC_PRIVATE | ACC_SYNTHETIC);
    analysis_expose_field(universe, universe->type_id_field);
    CALL_HOOK(universe, before, universe->hooks.context);
    if (has_failed(universe) || !reach_services(universe)) return false;

    run_to_fixed_point(universe);
    if (has_failed(universe)) return false;
    for (Service service = 0; service < SERVICE_COUNT; service++)
        check_entry_point(universe, universe->services[service]);
    VECTOR_EACH(method, universe->methods)
        if (method->export_name) check_entry_point(universe, method->source);

    uint32_t final_count = marked_count(universe);
    CALL_HOOK(universe, after, universe->hooks.context);
    scan_seal(universe);
    reach_link_array_types(universe);
    if (!has_failed(universe)) final_statics_find(universe);
    if (!has_failed(universe)) open_world_finish(universe);
    if (!has_failed(universe) && marked_count(universe) != final_count)
        diagnostics_error(universe->loader->diagnostics,
                          "a plugin made something reachable after the analysis had ended");
    return !has_failed(universe);
}
