/* Interprets graphs, to run class initialisers at build time. Whatever would throw gives up, since
 * an exception holds a stack trace that only the running program has. */
#include "analysis/evaluation.h"
#include "classes/resolve.h"
#include "ir/arithmetic.h"
#include "ir/fold.h"

enum {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    STEP_LIMIT = 2000,
#else
    STEP_LIMIT = 5000000,
#endif
    DEPTH_LIMIT = 200,
    ARGUMENT_LIMIT = 256, /* JVMS 4.3.3 */
};

/* A graph that is kept decoded, with the frame that its runs start from: a slot for each node. */
struct EvaluatorCode {
    const IrGraph *graph;
    int64_t *frame;
};

int64_t evaluation_give_up(Evaluation *evaluation, const char *format, ...) {
    if (evaluation->cause) return 0;
    va_list arguments;
    va_start(arguments, format);
    const char *what = arena_vformat(evaluation->arena, format, arguments);
    va_end(arguments);

    const AnalysisUniverse *universe = evaluation->universe;
    const char *place = "it";
    if (evaluation->node) {
        IrPosition position = evaluation->graph->positions.items[evaluation->node->position];
        const JavaMethod *method = universe->loader->methods.items[position.method];
        place = arena_format(evaluation->arena, "%s, line %u,",
                             method_display_name(evaluation->arena, method), position.line);
    }
    evaluation->cause = arena_format(universe->state->arena, "%s %s", place, what);
    return 0;
}

bool evaluation_require(Evaluation *evaluation, JavaType *type) {
    Initialization answer = initialization_decide(evaluation->universe, type);
    if (answer == INITIALIZATION_AT_BUILD_TIME || answer == INITIALIZATION_EVALUATING) return true;
    return evaluation_give_up(
        evaluation, "needs %s, which %s", type_display_name(evaluation->arena, type),
        answer == INITIALIZATION_AT_RUN_TIME ? "is initialised at run time" : "needs it in turn");
}

/* What can be evaluated must not depend on -g. */
static void drop_debugger_nodes(IrGraph *graph) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (ir_is_for_debugger(node->op)) ir_replace(node, ir_constant(graph, KIND_VOID, 0));
    ir_graph_clean(graph);
}

/* An initialiser runs once, and may be huge, so its code goes when the run is over. */
static const struct EvaluatorCode *code_of(const Evaluation *evaluation, const JavaMethod *source) {
    AnalysisUniverse *universe = evaluation->universe;
    AnalysisMethod *method = analysis_method(universe, source);
    if (method->evaluator_code) return method->evaluator_code;

    /* Parsing leaves much behind, so what is kept is decoded afresh. */
    bool is_kept = evaluation->depth > 0;
    Arena *arena = is_kept ? universe->state->graph_arena : evaluation->arena;
    Arena *scratch = arena_new();
    bool is_valid = analysis_parsed_graph(universe, method, scratch) != NULL;
    arena_free(scratch);
    if (!is_valid) return NULL;

    struct EvaluatorCode *code = ARENA_NEW(arena, struct EvaluatorCode);
    IrGraph *graph = analysis_parsed_graph(universe, method, arena);
    if (universe->parsing.serves_debugger) drop_debugger_nodes(graph);
    code->graph = graph;
    code->frame = ARENA_ARRAY(arena, int64_t, code->graph->node_count);
    VECTOR_EACH(block, code->graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            VECTOR_EACH(input, phi->inputs)
                ir_is_constant(input, &code->frame[input->number]);
        VECTOR_EACH(node, block->nodes)
            VECTOR_EACH(input, node->inputs)
                ir_is_constant(input, &code->frame[input->number]);
    }
    if (is_kept) method->evaluator_code = code;
    return code;
}

/* ---- Nodes ---- */

static int64_t call(Evaluation *evaluation, JavaMethod *method, const int64_t *arguments);

static JavaType *type_of(const Evaluation *evaluation, int64_t object) {
    return evaluation->heap->objects.items[object]->type;
}

static JavaType *named_type(const Evaluation *evaluation, const IrNode *node) {
    return evaluation->universe->loader->types.items[node->element];
}

static bool check_passes(const Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    switch (node->op) {
    case IR_CHECK_BOUNDS: return inputs[0] >= 0 && inputs[0] < inputs[1];
    case IR_CHECK_SIZE: return inputs[0] >= 0;
    case IR_CHECK_CAST:
        return !inputs[0] ||
               type_is_subtype(type_of(evaluation, inputs[0]), named_type(evaluation, node));
    case IR_CHECK_STORE: {
        const JavaType *component = type_of(evaluation, inputs[0])->component;
        return !inputs[1] ||
               (component && type_is_subtype(type_of(evaluation, inputs[1]), component));
    }
    default: return inputs[0] != 0;
    }
}

static int64_t run_call(Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    Loader *loader = evaluation->universe->loader;
    JavaMethod *method = loader->methods.items[node->element];
    if (node->op == IR_DISPATCH)
        method = select_method(loader, type_of(evaluation, inputs[0]), method);
    return call(evaluation, method, inputs);
}

static int64_t run_node(Evaluation *evaluation, const IrNode *node, const int64_t *inputs) {
    HeapObject *const *objects = evaluation->heap->objects.items;
    int64_t result;
    if (ir_compute(node, inputs, &result)) return result;
    switch (node->op) {
    case IR_REFINE: return inputs[0];
    case IR_AT_BUILD_TIME: return 1;
    case IR_HOLD_LOCAL:
    case IR_MONITOR_EXIT:
    case IR_FENCE:
    case IR_FREEZE:
    case IR_KEEP_ALIVE: return 0;
    case IR_CHECK_NULL:
    case IR_CHECK_BOUNDS:
    case IR_CHECK_DIVISOR:
    case IR_CHECK_SIZE:
    case IR_CHECK_CAST:
    case IR_CHECK_STORE:
        return check_passes(evaluation, node, inputs) ? 0
                                                      : evaluation_give_up(evaluation, "throws");
    case IR_LENGTH: return objects[inputs[0]]->length;
    case IR_CLASS_OF:
        return heap_class_object(evaluation->heap, type_of(evaluation, inputs[0]))->id;
    case IR_INSTANCE_OF:
        return inputs[0] &&
               type_is_subtype(type_of(evaluation, inputs[0]), named_type(evaluation, node));
    case IR_IS_SUBTYPE:
        return type_is_subtype(objects[inputs[0]]->mirrored, objects[inputs[1]]->mirrored);
    case IR_INITIALIZE: return evaluation_require(evaluation, named_type(evaluation, node));
    case IR_CALL:
    case IR_DISPATCH: return run_call(evaluation, node, inputs);
    default: return evaluation_access(evaluation, node, inputs);
    }
}

/* ---- Methods ---- */

/* Frames are named by where they start, as the stack moves when it grows. */
static int64_t *slot(const Evaluation *evaluation, uint32_t frame, const IrNode *node) {
    return &evaluation->stack.items[frame + node->number];
}

/* Phis take their values all at once. */
static void enter_block(Evaluation *evaluation, uint32_t frame, const IrBlock *block,
                        const IrBlock *from) {
    if (block->phis.count == 0) return;
    uint32_t edge = ir_predecessor_index(block, from), first = evaluation->stack.count;
    VECTOR_EACH(phi, block->phis)
        VECTOR_PUSH(evaluation->arena, evaluation->stack,
                    *slot(evaluation, frame, phi->inputs.items[edge]));
    VECTOR_EACH(phi, block->phis)
        *slot(evaluation, frame, phi) = evaluation->stack.items[first + phi_index];
    evaluation->stack.count = first;
}

/* Runs the block's nodes, and returns the input of its terminator, if that has one. */
static int64_t run_block(Evaluation *evaluation, const IrGraph *graph, uint32_t frame,
                         const IrBlock *block) {
    int64_t inputs[ARGUMENT_LIMIT];
    inputs[0] = inputs[1] = 0;
    evaluation->steps += block->nodes.count;
    VECTOR_EACH(node, block->nodes) {
        evaluation->graph = graph;
        evaluation->node = node;
        VECTOR_EACH(input, node->inputs)
            inputs[input_index] = *slot(evaluation, frame, input);
        if (node == ir_terminator(block)) break;
        int64_t result = run_node(evaluation, node, inputs);
        if (evaluation->cause) return 0;
        *slot(evaluation, frame, node) = result;
    }
    return inputs[0];
}

static int64_t run_graph(Evaluation *evaluation, const IrGraph *graph, uint32_t frame) {
    for (const IrBlock *block = graph->blocks.items[0];;) {
        int64_t value = run_block(evaluation, graph, frame, block);
        IrOp ending = ir_terminator(block)->op;
        if (evaluation->cause || ending == IR_RETURN) return value;
        if (block->successors.count == 0) return evaluation_give_up(evaluation, "throws");
        if (evaluation->steps > STEP_LIMIT) return evaluation_give_up(evaluation, "takes too long");

        bool chooses = ending == IR_IF || ending == IR_SWITCH;
        const IrBlock *next = block->successors.items[chooses ? ir_successor_for(block, value) : 0];
        enter_block(evaluation, frame, next, block);
        block = next;
    }
}

static int64_t call_plugins(Evaluation *evaluation, JavaMethod *method, const int64_t *arguments) {
    const AnalysisHooks *hooks = &evaluation->universe->hooks;
    uint32_t first_object = evaluation->heap->objects.count;
    int64_t result = 0;
    if (!hooks->evaluate || !hooks->evaluate(hooks->context, method, arguments, &result))
        return evaluation_give_up(evaluation, "calls %s",
                                  method_display_name(evaluation->arena, method));

    /* What a plugin makes for the caller is the caller's. */
    if (method->signature->result.kind == KIND_REFERENCE && result >= first_object) {
        HeapObject *object = evaluation->heap->objects.items[result];
        if (!object->text && !object->mirrored) object->creator = evaluation->type;
    }
    return result;
}

static int64_t call(Evaluation *evaluation, JavaMethod *method, const int64_t *arguments) {
    BodyKind body = method->body.kind;
    if (body == BODY_NONE || body == BODY_C_FUNCTION || (method->flags & AOTC_METHOD_EVALUATED))
        return call_plugins(evaluation, method, arguments);
    struct AnalysisState *state = evaluation->universe->state;
    if (evaluation->depth == DEPTH_LIMIT || state->nesting >= ANALYSIS_NESTING_LIMIT)
        return evaluation_give_up(evaluation, "calls too deeply");
    if (evaluation->steps > STEP_LIMIT) return evaluation_give_up(evaluation, "takes too long");
    const struct EvaluatorCode *code = code_of(evaluation, method);
    if (!code) return evaluation_give_up(evaluation, "calls a method that was refused");

    uint32_t frame = evaluation->stack.count, size = code->graph->node_count;
    VECTOR_RESERVE(evaluation->arena, evaluation->stack, frame + size);
    for (uint32_t i = 0; i < size; i++)
        evaluation->stack.items[evaluation->stack.count++] = code->frame[i];
    VECTOR_EACH(parameter, code->graph->parameters)
        *slot(evaluation, frame, parameter) = arguments[parameter_index];

    evaluation->depth++;
    state->nesting++;
    int64_t result = run_graph(evaluation, code->graph, frame);
    state->nesting--;
    evaluation->depth--;
    evaluation->stack.count = frame;
    return result;
}

/* ---- Initialisers ---- */

/* The objects that the run made need no undoing: nothing refers to them any more. */
static void roll_back(Evaluation *evaluation, const int64_t *statics) {
    VECTOR_EACH(field, evaluation->type->fields)
        if (field_is_static(field))
            heap_store_field(evaluation->heap, NULL, field, statics[field_index]);
    while (evaluation->cache_writes.count > 0) {
        CacheWrite write = VECTOR_POP(evaluation->cache_writes);
        heap_store_field(evaluation->heap, write.object, write.field, write.old_bits);
    }
}

static void commit(Evaluation *evaluation) {
    VECTOR_EACH(write, evaluation->cache_writes) {
        if (write.field->type.kind != KIND_REFERENCE) continue;
        int64_t value = heap_load_field(evaluation->heap, write.object, write.field);
        analysis_note_store(evaluation->universe, write.object, write.field,
                            evaluation->heap->objects.items[value]);
    }
}

const char *evaluator_run(AnalysisUniverse *universe, JavaMethod *initializer) {
    Evaluation evaluation = {
        .universe = universe,
        .heap = universe->heap,
        .arena = arena_new(),
        .type = initializer->owner,
    };
    int64_t *statics = ARENA_ARRAY(evaluation.arena, int64_t, evaluation.type->fields.count);
    VECTOR_EACH(field, evaluation.type->fields)
        statics[field_index] = heap_load_field(universe->heap, NULL, field);

    Evaluation *outer = universe->state->evaluation;
    universe->state->evaluation = &evaluation;
    call(&evaluation, initializer, &(int64_t){0});
    universe->state->evaluation = outer;

    if (evaluation.cause)
        roll_back(&evaluation, statics);
    else
        commit(&evaluation);
    arena_free(evaluation.arena);
    return evaluation.cause;
}

JavaType *evaluator_current_type(const AnalysisUniverse *universe) {
    return universe->state->evaluation ? universe->state->evaluation->type : NULL;
}
