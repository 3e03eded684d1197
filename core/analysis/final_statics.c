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

/* A class file from before Java 9 may set its final fields in any of its methods, and an open image
 * may interpret that one. */
static bool stores_static(const Code *code, const JavaField *field) {
    Instruction at = {0};
    while (at.next < code->bytes.size && instruction_decode(code, at.next, &at)) {
        if (at.action != ACTION_PUT || at.detail != ACC_STATIC) continue;
        const Constant *named = class_file_constant(code->file, (uint32_t)at.operand);
        if (named && named->name == field->name) return true;
    }
    return false;
}

static bool is_set_only_by(const AnalysisField *field, const JavaMethod *initializer) {
    if (field->source->owner != initializer->owner || field->is_reassigned ||
        !field_is_settled(field->source))
        return false;
    VECTOR_EACH(method, initializer->owner->methods)
        if (method != initializer && method->body.kind == BODY_BYTECODE &&
            stores_static(method->body.code, field->source))
            return false;
    return true;
}

static void note_store(AnalysisUniverse *universe, const IrNode *store,
                       const JavaMethod *initializer, Map *stored, Arena *scratch) {
    AnalysisField *field = analysis_field(universe, universe->loader->fields.items[store->element]);
    IrNode *value = ir_unrefined(store->inputs.items[0]);
    bool is_first = !map_get(stored, MAP_KEY(field, 0));
    map_put(scratch, stored, MAP_KEY(field, 0), field);
    bool is_known = is_first && value->stamp.exact && is_set_only_by(field, initializer);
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
