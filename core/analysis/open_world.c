/* Keeps what an open image cannot make again at run time.
 *
 * The interpreter can run any bytecode, and give any class a layout and statics. It cannot run a
 * body that a plugin has built, and it must not repeat an initialiser that the build has run. So
 * the image holds those bodies, and all that those initialisers have left behind. */
#include "analysis/state.h"
#include "classes/symbols.h"
#include "parse/emit.h"
#include "support/text.h"

#include <string.h>

static const Reason for_interpreter = {.kind = REASON_INTERPRETER};
static const char entry_key[] = "entry";

static void build_entry(void *function, Emitter *emitter) {
    IrNode *result = emit_call(emitter, function, emitter->builder.graph->parameters.items);
    emit_return(emitter, emitter->builder.graph->result == KIND_VOID ? NULL : result);
}

JavaMethod *analysis_late_entry(const AnalysisUniverse *universe, const JavaMethod *method) {
    JavaMethod *source = universe->loader->methods.items[method->id];
    if (method->body.kind != BODY_C_FUNCTION) return method->is_interpreted ? NULL : source;
    return method_variant(source, symbol_intern(universe->loader->symbols, entry_key));
}

/* Lowering does more for a call of C than to jump there. */
static JavaMethod *add_entry(AnalysisUniverse *universe, JavaMethod *function) {
    JavaMethod *entry = loader_add_variant(universe->loader, function, entry_key);
    entry->body = (MethodBody){.kind = BODY_BUILT, .build = build_entry, .context = function};
    entry->flags = AOTC_METHOD_HIDDEN;
    return entry;
}

static bool must_be_compiled(const JavaMethod *method) {
    BodyKind kind = method->body.kind;
    return kind != BODY_NONE && kind != BODY_BYTECODE && !method->alias &&
           !(method->flags & AOTC_METHOD_FAITHFUL);
}

static void keep_built_body(AnalysisUniverse *universe, JavaMethod *method) {
    if (!must_be_compiled(method)) return;
    JavaMethod *entry = analysis_late_entry(universe, method);
    analysis_reach_method(universe, entry ? entry : add_entry(universe, method), for_interpreter);
}

static void keep_members(AnalysisUniverse *universe, const AnalysisType *type) {
    /* The linker may load any class that has a file. */
    VECTOR_EACH(method, type->source->methods)
        if (type->source->file || type->is_instantiated) keep_built_body(universe, method);
    if (!type->is_reachable) return;
    VECTOR_EACH(field, type->source->fields)
        if (!field->alias && !field_is_static(field) && !type->source->alias)
            reach_open_field(universe, field, for_interpreter);
}

static void keep_statics(AnalysisUniverse *universe, const JavaType *type) {
    VECTOR_EACH(field, type->fields)
        if (!field->alias && field_is_static(field))
            reach_open_field(universe, field, for_interpreter);
}

/* NULL if the program has no such method any more, or defines its class at run time. */
static JavaMethod *method_with_symbol(Loader *loader, Arena *arena, const char *symbol) {
    const char *dot = memrchr(symbol, '.', strcspn(symbol, "("));
    if (!dot) return NULL;
    const char *name = arena_substring(arena, symbol, (size_t)(dot - symbol));
    JavaType *owner = loader_find_type(loader, text_replace_character(arena, name, '.', '/'), NULL);
    if (!owner || owner->alias) return NULL;
    VECTOR_EACH(method, owner->methods)
        if (strncmp(dot + 1, method->name, strlen(method->name)) == 0 &&
            strcmp(symbol_of_method(arena, method), symbol) == 0)
            return method;
    return NULL;
}

static void compile_profiled(AnalysisUniverse *universe, JavaMethod *method) {
    static const Reason reason = {.kind = REASON_PROFILE};
    if (!method || method->body.kind != BODY_BYTECODE || method->alias) return;
    bool is_constructor = strcmp(method->name, "<init>") == 0;
    if (is_constructor || method_is_static(method))
        analysis_reach_initializer(universe, method->owner, reason);
    if (is_constructor && !(method->owner->access & ACC_ABSTRACT))
        analysis_instantiate(universe, method->owner, reason);
    if (strcmp(method->name, "<clinit>") != 0) analysis_reach_method(universe, method, reason);
}

/* This waits until the program's own calls have been followed, so that `--why` shows those. */
static void keep_profiled(AnalysisUniverse *universe) {
    if (universe->state->has_kept_profiled) return;
    universe->state->has_kept_profiled = true;
    Arena *arena = arena_new();
    VECTOR_EACH(symbol, universe->profiled)
        compile_profiled(universe, method_with_symbol(universe->loader, arena, symbol));
    arena_free(arena);
}

static bool has_run(AnalysisUniverse *universe, const JavaMethod *method) {
    struct AnalysisState *state = universe->state;
    SymbolTable *symbols = universe->loader->symbols;
    if (universe->profiled.count == 0) return false;
    if (state->profiled_symbols.count == 0)
        VECTOR_EACH(symbol, universe->profiled)
            map_put(state->arena, &state->profiled_symbols,
                    MAP_KEY(symbol_intern(symbols, symbol), 0), universe);
    Symbol own = symbol_intern(symbols, symbol_of_method(state->arena, method));
    return map_get(&state->profiled_symbols, MAP_KEY(own, 0));
}

/* An accessor is smaller than the stub that would stand for it. */
bool analysis_can_leave(AnalysisUniverse *universe, const JavaMethod *method) {
    enum { LARGEST_ACCESSOR = 16 };
    if (!(method->flags & AOTC_METHOD_INTERPRETABLE) || method->flags & AOTC_METHOD_HIDDEN ||
        method->body.kind != BODY_BYTECODE)
        return false;
    const Code *code = method->body.code;
    return code->file == method->owner->file && !method->variant_key &&
           code->bytes.size > LARGEST_ACCESSOR && !has_run(universe, method);
}

bool open_world_leaves(AnalysisUniverse *universe, const JavaMethod *method) {
    return universe->compiles_only_profiled && !(method->flags & AOTC_METHOD_FOLLOWED) &&
           analysis_can_leave(universe, method);
}

void open_world_finish(AnalysisUniverse *universe) {
    VECTOR_EACH(method, universe->methods)
        if (method->stays_bytecode) method_leave_as_bytecode(method->source);
}

void open_world_keep(AnalysisUniverse *universe) {
    keep_profiled(universe);
    VECTOR_EACH(source, universe->loader->types) {
        if (!source) continue;
        const AnalysisType *type = analysis_type(universe, source);
        if (type->initialization == INITIALIZATION_AT_BUILD_TIME)
            keep_statics(universe, type->source);
        keep_members(universe, type);
    }
}
