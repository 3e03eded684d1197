/* Lets plugins walk a whole graph, and change it.
 *
 * To insert code, the block is split before the node, the builder continues the first half, and
 * whatever path it ends on is joined to the second. */
#include "api/graphs.h"
#include "ir/encoding.h"
#include "ir/fold.h"
#include "opt/edit.h"

typedef VECTOR(aotc_block *) Blocks;

/* A block as it was when the hook began. */
struct aotc_block {
    IrNodes nodes;
    Blocks successors, predecessors;
};

typedef struct Rewriting {
    Blocks blocks; /* empty until they are needed */
    bool has_changed;

    /* While code is being inserted. */
    IrNode *cursor;
    uint32_t first_new_block;
} Rewriting;

/* ---- Ids ---- */

JavaType *api_graph_type(const PluginHost *host, IrId id) {
    if (!host->hosted || id == 0) return host->loader->types.items[id];
    return (JavaType *)host->hosted->types.items[id]->source;
}

JavaField *api_graph_field(const PluginHost *host, IrId id) {
    return host->hosted ? (JavaField *)host->hosted->fields.items[id]->source
                        : host->loader->fields.items[id];
}

JavaMethod *api_graph_method(const PluginHost *host, IrId id) {
    return host->hosted ? (JavaMethod *)host->hosted->methods.items[id]->source
                        : host->loader->methods.items[id];
}

/* ---- Reading ---- */

static Blocks counterparts(Arena *arena, Blocks all, IrBlocks blocks) {
    Blocks found = {0};
    VECTOR_EACH(block, blocks)
        VECTOR_PUSH(arena, found, all.items[block->number]);
    return found;
}

static void take_snapshot(Emitter *emitter) {
    const IrGraph *graph = emitter->builder.graph;
    Blocks *blocks = &emitter->rewriting->blocks;
    if (blocks->count > 0) return;
    while (blocks->count < graph->blocks.count)
        VECTOR_PUSH(graph->arena, *blocks, ARENA_NEW(graph->arena, aotc_block));
    VECTOR_EACH(block, graph->blocks) {
        aotc_block *copy = blocks->items[block_index];
        VECTOR_EACH(phi, block->phis)
            VECTOR_PUSH(graph->arena, copy->nodes, phi);
        VECTOR_EACH(node, block->nodes)
            if (node->op != IR_HOLD_LOCAL && !ir_is_for_debugger(node->op))
                VECTOR_PUSH(graph->arena, copy->nodes, node);
        copy->successors = counterparts(graph->arena, *blocks, block->successors);
        copy->predecessors = counterparts(graph->arena, *blocks, block->predecessors);
    }
}

aotc_block *aotc_graph_block(aotc_graph *graph, size_t index) {
    if (!graph->rewriting) return NULL;
    take_snapshot(graph);
    return ITEM_OR_NULL(graph->rewriting->blocks, index);
}

aotc_value *aotc_block_node(const aotc_block *block, size_t index) {
    return ITEM_OR_NULL(block->nodes, index);
}

aotc_block *aotc_block_successor(const aotc_block *block, size_t index) {
    return ITEM_OR_NULL(block->successors, index);
}

aotc_block *aotc_block_predecessor(const aotc_block *block, size_t index) {
    return ITEM_OR_NULL(block->predecessors, index);
}

aotc_node aotc_describe_node(aotc_build *build, aotc_graph *graph, aotc_value *node) {
    if (!ADMIT(build, WITH_GRAPHS, graph && node)) return (aotc_node){.operation = ""};
    const PluginHost *host = build->host;
    const IrGraph *ir = graph->builder.graph;
    const IrOpInfo *op = &ir_ops[node->op];
    IrNode **inputs = ARENA_ARRAY(ir->arena, IrNode *, node->inputs.count);
    VECTOR_EACH(input, node->inputs)
        inputs[input_index] = ir_current(input);
    IrPosition position = ir->positions.items[node->position];
    return (aotc_node){
        .operation = op->name,
        .kind = (char)node->kind,
        .inputs = inputs,
        .input_count = node->inputs.count,
        .method = op->element == IR_METHOD ? api_graph_method(host, node->element) : NULL,
        .field = op->element == IR_FIELD ? api_graph_field(host, node->element) : NULL,
        .type = op->element == IR_TYPE ? api_graph_type(host, node->element) : NULL,
        .outcomes = node->op == IR_COMPARE ? node->bits & (IR_LESS | IR_EQUAL | IR_GREATER) : 0,
        .origin = api_graph_method(host, position.method),
        .line = position.line,
    };
}

/* ---- Inserting ---- */

static void note_author(const aotc_build *build, Emitter *graph) {
    VECTOR_EACH(name, graph->authors)
        if (name == build->plugin.name) return;
    VECTOR_PUSH(graph->builder.graph->arena, graph->authors, build->plugin.name);
}

bool api_begin_emitting(aotc_build *build, const char *call, Emitter *graph) {
    note_author(build, graph);
    return !graph->rewriting || graph->rewriting->cursor ||
           api_refuse(build, call, "aotc_move_before must first say where in %s",
                      api_method_name(build, graph->method));
}

/* New nodes that throw go to the cursor's handler. Another node in a `try` does not know that. */
static bool route_exceptions(IrGraph *graph, const IrNode *cursor, IrBlock *block) {
    VECTOR_EACH(node, block->nodes) {
        if (node->op == IR_THROW || node->op == IR_RETURN) return false;
        if (node->covered || !(ir_traits(graph, node) & IR_THROWS)) continue;
        if (!cursor->covered) return false;
        IrBlock *handler = cursor->block->successors.items[1];
        opt_cover(graph, block, node_index, handler, ir_predecessor_index(handler, cursor->block));
        break;
    }
    return true;
}

static void end_insertion(Emitter *emitter) {
    Rewriting *rewriting = emitter->rewriting;
    IrBuilder *builder = &emitter->builder;
    IrGraph *graph = builder->graph;
    const IrNode *cursor = rewriting->cursor;
    if (!cursor) return;
    if (builder->block) {
        opt_insert(graph, builder->block, builder->block->nodes.count, IR_GOTO, cursor->position);
        ir_add_edge(graph, builder->block, cursor->block);
    }
    builder->block = NULL;
    rewriting->cursor = NULL;

    bool is_in_try = cursor->covered || graph->positions.items[cursor->position].is_guarded;
    for (uint32_t i = rewriting->first_new_block; i < graph->blocks.count; i++) {
        IrBlock *block = graph->blocks.items[i];
        if (block->nodes.count == 0) {
            emit_refuse(emitter, "a label is never bound");
        } else if (is_in_try && !route_exceptions(graph, cursor, block)) {
            emit_refuse(emitter,
                        "within a try, it may leave without running the handler; insert it "
                        "before a node that can throw, or from a parsing hook");
            return;
        }
    }
}

static bool admit_change(aotc_build *build, const char *call, Emitter *graph, const IrNode *node) {
    if (!graph->rewriting)
        return api_refuse(build, call, "only graph_parsed and optimize may rewrite a graph");
    if (!node->block || node->replacement)
        return api_refuse(build, call,
                          "in %s, the node is a constant, a parameter or one that is gone",
                          api_method_name(build, graph->method));
    take_snapshot(graph);
    note_author(build, graph);
    return graph->rewriting->has_changed = true;
}

void aotc_move_before(aotc_build *build, aotc_graph *graph, aotc_value *node) {
    if (!ADMIT(build, WITH_GRAPHS, graph && node) || !admit_change(build, __func__, graph, node) ||
        !EXPECT(build, node->op != IR_PHI && node->op != IR_CATCH && node->op != IR_TRY,
                "nothing can come before a %s", ir_ops[node->op].name))
        return;
    end_insertion(graph);
    IrGraph *ir = graph->builder.graph;
    IrBlock *head = node->block;
    uint32_t index = 0;
    while (head->nodes.items[index] != node)
        index++;
    ir_split_block(ir, head, index);

    graph->rewriting->cursor = node;
    graph->rewriting->first_new_block = ir->blocks.count;
    graph->builder.block = ir_add_block(ir);
    graph->builder.position = node->position;
    graph->builder.variables.count = 0;
    graph->exception_variable = ir_add_variable(&graph->builder, NULL);
    opt_insert(ir, head, index, IR_GOTO, node->position);
    ir_add_edge(ir, head, graph->builder.block);
}

/* ---- Replacing ---- */

static bool is_known_to_be(const IrGraph *graph, const IrNode *value, IrStamp stamp) {
    if (value->kind != KIND_REFERENCE) return true;
    if (value->op == IR_CONSTANT) return !stamp.non_null;
    if ((stamp.non_null && !value->stamp.non_null) || (stamp.exact && !value->stamp.exact))
        return false;
    return !stamp.type ||
           (value->stamp.type && IR_ASK(graph->oracle, is_subtype, value->stamp.type, stamp.type));
}

static bool can_stand_for(aotc_build *build, const char *call, const Emitter *graph,
                          const IrNode *value, Kind kind, IrStamp stamp) {
    const char *method = api_method_name(build, graph->method);
    if (value->kind != kind)
        return api_refuse(build, call, "in %s, the value is of kind %c, not %c", method,
                          value->kind, kind);
    const JavaType *type = api_graph_type(build->host, stamp.type);
    return is_known_to_be(graph->builder.graph, value, stamp) ||
           api_refuse(build, call, "in %s, the value must be known to be %s%s%s", method,
                      stamp.exact ? "exactly of type " : "of type ",
                      type ? type_display_name(build->host->arena, type) : "java.lang.Object",
                      stamp.non_null ? ", and not null" : "");
}

void aotc_replace_node(aotc_build *build, aotc_graph *graph, aotc_value *node, aotc_value *value) {
    if (!ADMIT(build, WITH_GRAPHS, graph && node) || !admit_change(build, __func__, graph, node))
        return;
    value = value ? ir_current(value) : emit_constant(graph, KIND_VOID, 0);
    if (EXPECT(build, !(ir_ops[node->op].traits & IR_TERMINATOR) && node->op != IR_CATCH,
               "a %s cannot be replaced", ir_ops[node->op].name) &&
        value != node && can_stand_for(build, __func__, graph, value, node->kind, node->stamp))
        ir_replace(node, value);
}

/* The object that a node works on has been checked, and may have decided its callee. Any other
 * input need only keep its type, and a null constant has none to go by. */
static IrStamp demand_on_input(const PluginHost *host, const IrNode *node, size_t index) {
    const IrNode *old = ir_current(node->inputs.items[index]);
    const JavaMethod *callee = ir_is_call(node) ? api_graph_method(host, node->element) : NULL;
    switch (node->op) {
    case IR_COMPARE:
    case IR_INSTANCE_OF: return (IrStamp){0};
    case IR_PHI:
    case IR_REFINE:
    case IR_SELECT: return node->stamp;
    default: break;
    }
    bool is_subject = index == 0 && node->op != IR_RETURN && node->op != IR_STORE_STATIC &&
                      !(callee && method_is_static(callee));
    if (is_subject || host->hosted)
        return (IrStamp){old->stamp.type, old->stamp.exact, is_subject || old->stamp.non_null};
    return (IrStamp){.type = old->stamp.type};
}

void aotc_set_input(aotc_build *build, aotc_graph *graph, aotc_value *node, size_t index,
                    aotc_value *value) {
    if (!ADMIT(build, WITH_GRAPHS, graph && node && value) ||
        !admit_change(build, __func__, graph, node) ||
        !EXPECT(build, index < node->inputs.count, "the %s has no input %zu", ir_ops[node->op].name,
                index))
        return;
    const IrNode *old = ir_current(node->inputs.items[index]);
    value = ir_current(value);
    bool replaces_null = old->kind == KIND_REFERENCE && old->op == IR_CONSTANT && value != old;
    if (EXPECT(build, !replaces_null || node->op == IR_COMPARE,
               "a null has no type to check the value by; replace the whole %s",
               ir_ops[node->op].name) &&
        can_stand_for(build, __func__, graph, value, old->kind,
                      demand_on_input(build->host, node, index)))
        node->inputs.items[index] = value;
}

/* ---- The hooks ---- */

bool api_rewrite(aotc_build *build, Emitter *emitter, const char *what,
                 void (*hook)(aotc_build *build, aotc_graph *graph)) {
    Rewriting rewriting = {0};
    emitter->rewriting = &rewriting;
    emitter->authors.count = 0;
    emitter->builder.block = NULL;
    emitter->builder.handler = emitter->catcher = NULL;
    API_ENTER(build, what, hook(build, emitter));
    end_insertion(emitter);
    emitter->rewriting = NULL;
    if (!rewriting.has_changed || diagnostics_failed(build->host->diagnostics)) return false;
    if (!ir_builder_finish(&emitter->builder))
        return emit_refuse(emitter, "a loop uses a variable that one of its paths leaves unset");
    return emit_verify_authors(emitter);
}

/* After an error, a graph may be in pieces, and the rest of the stage needs only one that is whole.
 */
static void run_passes(void *context, IrGraph *graph, const IrInspection *inspection) {
    PluginHost *host = context;
    Emitter emitter = {.builder = ir_builder_resume(graph),
                       .loader = host->loader,
                       .method = api_graph_method(host, graph->method)};
    VECTOR_EACH(build, host->plugins) {
        if (!build->plugin.optimize || diagnostics_failed(host->diagnostics)) continue;
        Bytes before = ir_encode(graph, graph->arena);
        if (api_rewrite(build, &emitter, "its optimize hook", build->plugin.optimize)) {
            ir_simplify(graph);
            ir_inspect(inspection, graph, build->plugin.name);
        } else if (diagnostics_failed(host->diagnostics)) {
            *graph = *ir_decode(before, graph->arena, graph->oracle);
        }
    }
}

OptExtension plugins_passes(PluginHost *host, const HostedUniverse *universe) {
    host->phase = PHASE_OPTIMIZING;
    host->hosted = universe;
    VECTOR_EACH(build, host->plugins)
        if (build->plugin.optimize) return (OptExtension){host, run_passes};
    return (OptExtension){0};
}
