/* Finds what the final statics of a class hold, where its initialiser waits for run time.
 *
 *     static final int CORES = Runtime.getRuntime().availableProcessors();
 *     static final Map<String, Plan> PLANS = new ConcurrentHashMap<>();
 *     static final VarHandle STATE = lookup().findVarHandle(Task.class, "state", int.class);
 *
 * CORES keeps the build from running this. Yet PLANS can only be null or of one class, and STATE
 * null or one object. That holds in an open image too, as not even reflection sets such a field. */
#include "analysis/state.h"
#include "parse/instruction.h"

#include <string.h>

/* Scala sets an object's MODULE$ in its constructor, which only the initialiser calls. */
static void note_stores_in(AnalysisUniverse *universe, const JavaMethod *method) {
    const Code *code = method->body.code;
    Instruction at = {0};
    while (at.next < code->bytes.size && instruction_decode(code, at.next, &at)) {
        if (at.action != ACTION_PUT || at.detail != ACC_STATIC) continue;
        const Constant *named = class_file_constant(code->file, (uint32_t)at.operand);
        if (!named || !named->name || named->text != method->owner->name) continue;
        JavaField *field = type_declared_field(method->owner, named->name, named->descriptor);
        if (!field || !(field->access & ACC_FINAL)) continue;
        analysis_field(universe, field)->is_reassigned = true;
        if (strcmp(method->name, "<init>") != 0) field->flags |= AOTC_FIELD_MUTABLE;
    }
}

void final_statics_note_stores(AnalysisUniverse *universe, const JavaType *type) {
    if (type->origin != ORIGIN_APPLICATION) return;
    VECTOR_EACH(method, type->methods)
        if (method->body.kind == BODY_BYTECODE &&
            method->name != universe->state->class_initializer_name)
            note_stores_in(universe, method);
}

static void note_store(AnalysisUniverse *universe, const IrNode *store,
                       const JavaMethod *initializer, Map *stored, Arena *scratch) {
    AnalysisField *field = analysis_field(universe, universe->loader->fields.items[store->element]);
    IrNode *value = ir_unrefined(store->inputs.items[0]);
    bool is_first = !map_get(stored, MAP_KEY(field, 0));
    map_put(scratch, stored, MAP_KEY(field, 0), field);
    bool is_known = is_first && value->stamp.exact && field->source->owner == initializer->owner &&
                    !field->is_reassigned && field_is_settled(field->source);
    field->only_class = is_known ? value->stamp.type : 0;
    field->only_object = is_known && value->op == IR_OBJECT_CONSTANT ? value->element : 0;
}

void final_statics_find(AnalysisUniverse *universe) {
    Arena *scratch = arena_new();
    VECTOR_EACH(method, universe->methods) {
        const JavaMethod *source = method->source;
        if (source->name != universe->state->class_initializer_name || !method->graph.size ||
            source != type_declared_method(source->owner, source->name, NULL))
            continue;
        const IrGraph *graph = analysis_image_graph(universe, method, scratch);
        Map stored = {0};
        VECTOR_EACH(block, graph->blocks)
            VECTOR_EACH(node, block->nodes)
                if (node->op == IR_STORE_STATIC)
                    note_store(universe, node, source, &stored, scratch);
        arena_reset(scratch);
    }
    arena_free(scratch);
}
