/* Decides when each class is initialised, and builds the code that does it at run time (JVMS 5.5).
 *
 * A class is initialised at build time when its supertypes are and its initialiser can be
 * evaluated. Initialisers that depend on each other all wait for run time, where the first one to
 * be triggered decides what the others see. So the outcome does not depend on the order of the
 * questions. */
#include "analysis/state.h"
#include "parse/emit.h"

typedef VECTOR(JavaType *) JavaTypes;

static JavaMethod *class_initializer(const AnalysisUniverse *universe, const JavaType *type) {
    JavaMethod *method = type_declared_method(type, universe->state->class_initializer_name, NULL);
    return method && method_is_static(method) ? method : NULL;
}

/* ---- What is initialised first: step 7 ---- */

static bool has_default_method(const JavaType *interface) {
    VECTOR_EACH(method, interface->methods)
        if (!(method->access & (ACC_ABSTRACT | ACC_STATIC))) return true;
    return false;
}

static void add_interfaces(Arena *arena, const JavaType *type, Map *seen, JavaTypes *types) {
    VECTOR_EACH(interface, type->interfaces) {
        if (map_get(seen, MAP_KEY(interface, 0))) continue;
        map_put(arena, seen, MAP_KEY(interface, 0), interface);
        add_interfaces(arena, interface, seen, types);
        if (has_default_method(interface)) VECTOR_PUSH(arena, *types, interface);
    }
}

static JavaTypes prerequisites(Arena *arena, const JavaType *type) {
    JavaTypes types = {0};
    if (type_is_interface(type) || !type->super) return types;
    VECTOR_PUSH(arena, types, type->super);
    add_interfaces(arena, type, &(Map){0}, &types);
    return types;
}

/* ---- At build time ---- */

static void set_constant_values(Heap *heap, const JavaType *type) {
    VECTOR_EACH(field, type->fields) {
        const Constant *value = field->member ? field->member->constant_value : NULL;
        if (!value || !field_is_static(field)) continue;
        bool is_string = value->tag == CONSTANT_STRING;
        heap_store_field(heap, NULL, field,
                         is_string ? heap_string(heap, value->text)->id : value->bits);
    }
}

static Initialization defer(AnalysisUniverse *universe, AnalysisType *type, const char *cause) {
    type->deferral = cause;
    diagnostics_report(universe->loader->diagnostics, SEVERITY_DETAIL,
                       "%s is initialised at run time: %s",
                       type_display_name(universe->state->arena, type->source), cause);
    return type->initialization = INITIALIZATION_AT_RUN_TIME;
}

/* The least favourable answer for the type's prerequisites, and the one that gave it. */
static Initialization decide_prerequisites(AnalysisUniverse *universe, const JavaType *type,
                                           const JavaType **culprit) {
    Initialization worst = INITIALIZATION_AT_BUILD_TIME;
    JavaTypes types = prerequisites(universe->state->arena, type);
    VECTOR_EACH(prerequisite, types) {
        Initialization answer = initialization_decide(universe, prerequisite);
        if (answer == INITIALIZATION_AT_BUILD_TIME || worst == INITIALIZATION_UNDECIDED) continue;
        *culprit = prerequisite;
        worst = answer;
        if (answer == INITIALIZATION_AT_RUN_TIME) break;
    }
    return worst;
}

Initialization initialization_decide(AnalysisUniverse *universe, JavaType *source) {
    AnalysisType *type = analysis_type(universe, source);
    if (type->initialization == INITIALIZATION_EVALUATING &&
        evaluator_current_type(universe) != source)
        return INITIALIZATION_UNDECIDED;
    if (type->initialization != INITIALIZATION_UNDECIDED) return type->initialization;

    Arena *arena = universe->state->arena;
    JavaMethod *initializer = class_initializer(universe, source);
    set_constant_values(universe->heap, source);
    final_statics_note_stores(universe, source);
    if (initializer) type->initialization = INITIALIZATION_EVALUATING;

    const JavaType *culprit = NULL;
    Initialization answer = decide_prerequisites(universe, source, &culprit);
    if (answer == INITIALIZATION_AT_BUILD_TIME) {
        const char *cause = initializer ? evaluator_run(universe, initializer) : NULL;
        if (cause) return defer(universe, type, cause);
        return type->initialization = INITIALIZATION_AT_BUILD_TIME;
    }
    /* A class without an initialiser has no state to be seen half made: it just follows. */
    if (!initializer && answer != INITIALIZATION_AT_RUN_TIME) return answer;
    if (type->initialization == INITIALIZATION_AT_RUN_TIME) return INITIALIZATION_AT_RUN_TIME;
    return defer(universe, type,
                 arena_format(arena, "its supertype %s is", type_display_name(arena, culprit)));
}

bool analysis_initialize(AnalysisUniverse *universe, JavaType *type) {
    return initialization_decide(universe, type) == INITIALIZATION_AT_BUILD_TIME;
}

/* ---- At run time ---- */

static void emit_own_initialization(AnalysisUniverse *universe, Emitter *emitter) {
    JavaType *type = emitter->method->owner;
    JavaTypes types = prerequisites(emitter->builder.graph->arena, type);
    VECTOR_EACH(prerequisite, types)
        ir_build(&emitter->builder, IR_SHAPE(IR_INITIALIZE, KIND_VOID, .element = prerequisite->id),
                 NULL, 0);
    JavaMethod *initializer = class_initializer(universe, type);
    if (initializer) emit_call(emitter, initializer, NULL);
}

static void build_initializer(void *context, Emitter *emitter) {
    AnalysisUniverse *universe = context;
    IrBuilder *builder = &emitter->builder;
    JavaMethod *const *services = universe->services;
    JavaType *type = emitter->method->owner;
    IrNode *class_object = emit_class_object(emitter, type);
    IrLabel *begun = ir_label_new(builder, false), *succeeded = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);

    ir_branch(builder, emit_call(emitter, services[SERVICE_BEGIN_INITIALIZATION], &class_object),
              begun, done);
    ir_bind(builder, begun);
    EmitTry scope = emit_try(emitter);
    emit_own_initialization(universe, emitter);
    ir_goto(builder, succeeded);

    IrNode *failure[] = {class_object, emit_catch(emitter, scope)};
    emit_rethrow(emitter, emit_call(emitter, services[SERVICE_FAIL_INITIALIZATION], failure));

    ir_bind(builder, succeeded);
    emit_store_field(emitter, analysis_type(universe, type)->initialized_flag, NULL,
                     emit_constant(emitter, KIND_INT, 1));
    emit_call(emitter, services[SERVICE_END_INITIALIZATION], &class_object);
    ir_bind(builder, done);
    emit_return(emitter, NULL);
}

/* Both members stay out of the class's lists, where reflection would find them. */
static void add_initializer(AnalysisUniverse *universe, AnalysisType *type) {
    JavaType *source = type->source;
    uint16_t access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
    type->initialized_flag =
        loader_add_field(universe->loader, source, "<initialized>", "Z", access | ACC_VOLATILE);
    type->initializer = loader_add_method(universe->loader, source, "<initialize>", "()V", access);
    source->fields.count--;
    source->methods.count--;

    uint32_t flags = AOTC_METHOD_COLD | AOTC_METHOD_NEVER_INLINE;
    type->initializer->flags = flags | AOTC_METHOD_HIDDEN;
    type->initializer->body =
        (MethodBody){.kind = BODY_BUILT, .build = build_initializer, .context = universe};
    JavaMethod *initializer = class_initializer(universe, source);
    if (initializer) initializer->flags |= AOTC_METHOD_COLD;
}

void analysis_reach_initializer(AnalysisUniverse *universe, JavaType *source, Reason reason) {
    AnalysisType *type = analysis_type(universe, source);
    type->is_initialized_elsewhere |= reason.kind == REASON_PLUGIN;
    if (type->needs_initializer) return;
    type->needs_initializer = true;
    type->initializer_reason = reason;
    analysis_reach_type(universe, source, reason);
    VECTOR_PUSH(universe->state->arena, universe->state->initialized, type);
}

void initialization_reach(AnalysisUniverse *universe, AnalysisType *type) {
    if (analysis_initialize(universe, type->source)) return;
    add_initializer(universe, type);
    analysis_expose_field(universe, type->initialized_flag);
    analysis_reach_method(universe, type->initializer, type->initializer_reason);
}
