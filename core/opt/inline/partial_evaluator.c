/* Evaluates a callee with what is known at one call, to see what folds.
 *
 * One pass in reverse postorder. Nothing flows along back edges: of an object that a loop uses,
 * only the immutable fields are known past its header. */
#include "opt/inline/partial_evaluator.h"

#include "ir/arithmetic.h"
#include "ir/fold.h"
#include "opt/edit.h"

enum { LONGEST_ARRAY = 8, LARGEST_UNCUT_CONSTANT = 127 };
#define LEAST_FOLLOWED_SHARE 0.12F

typedef struct EvaluatedBlock {
    bool is_reached;
    float expected, arrived; /* the heat of the edges into it, before and after folding */
    float heat;
    AbstractHeap at_end;
} WalkBlock;

/* ---- Values ---- */

static void link(PartialEvaluator *evaluator, IrNode *node, AbstractValue known) {
    if (!known.object && known.origin >= evaluator->depth) return;
    if (node->kind != KIND_REFERENCE && node->op != IR_CONSTANT) return;
    Arena *arena = evaluator->graph->arena;
    map_put(arena, &evaluator->links, MAP_KEY(node, 0), arena_copy(arena, &known, sizeof known));
}

AbstractValue peval_value(const PartialEvaluator *evaluator, IrNode *value) {
    value = ir_current(value);
    AbstractValue known = {.stamp = value->stamp, .origin = evaluator->depth};
    known.is_constant = ir_is_constant(value, &known.bits);
    if (value->kind != KIND_REFERENCE && !known.is_constant) return known;
    const AbstractValue *linked = map_get(&evaluator->links, MAP_KEY(ir_unrefined(value), 0));
    if (linked) known.object = linked->object;
    if (linked) known.origin = linked->origin;
    return known;
}

static const AbstractObject *object_of(const PartialEvaluator *evaluator, IrNode *value) {
    if (value->kind != KIND_REFERENCE || evaluator->memory.objects.count == 0) return NULL;
    return peval_value(evaluator, value).object;
}

/* Gives the node what is known of its value. True when that is a constant, which replaces it. */
static bool assume(PartialEvaluator *evaluator, IrNode *node, AbstractValue known) {
    if (known.is_constant)
        ir_replace(node, ir_constant(evaluator->graph, node->kind, known.bits));
    else if (node->kind == KIND_REFERENCE)
        node->stamp = ir_stamp_intersection(evaluator->graph->oracle, node->stamp, known.stamp);
    link(evaluator, ir_current(node), known);
    return known.is_constant;
}

bool peval_specialize(IrGraph *graph, const AbstractValue *arguments) {
    bool is_sharper = false;
    VECTOR_EACH(parameter, graph->parameters) {
        AbstractValue argument = arguments[parameter_index];
        IrStamp declared = parameter->stamp;
        if (parameter->kind == KIND_REFERENCE)
            parameter->stamp = ir_stamp_intersection(graph->oracle, argument.stamp, declared);
        is_sharper |=
            parameter->stamp.type != declared.type || parameter->stamp.exact != declared.exact;
        if (!argument.is_constant) continue;
        graph->parameters.items[parameter_index] = ir_node_new(graph, parameter, NULL, 0);
        ir_replace(parameter, ir_constant(graph, parameter->kind, argument.bits));
    }
    return is_sharper;
}

/* ---- What plainly escapes ---- */

static bool lets_out(const PartialEvaluator *evaluator, const IrNode *user, uint32_t index) {
    switch (user->op) {
    case IR_THROW:
    case IR_STORE_STATIC: return true;
    case IR_RETURN: return evaluator->depth == 0;
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: {
        IrNode *holder = ir_unrefined(user->inputs.items[0]);
        return index > 0 && !(ir_ops[holder->op].traits & IR_FRESH) &&
               !object_of(evaluator, holder);
    }
    default: return false;
    }
}

static void mark_leaks(PartialEvaluator *evaluator, IrNodes users) {
    VECTOR_EACH(user, users)
        VECTOR_EACH(input, user->inputs)
            if (input->kind == KIND_REFERENCE && lets_out(evaluator, user, input_index))
                evaluator->escapes[ir_unrefined(input)->number] = true;
}

bool peval_escapes(PartialEvaluator *evaluator, const IrNode *node) {
    if (!evaluator->escapes) {
        evaluator->escapes =
            ARENA_ARRAY(evaluator->graph->arena, bool, evaluator->graph->node_count);
        VECTOR_EACH(block, evaluator->graph->blocks)
            mark_leaks(evaluator, block->nodes);
    }
    return evaluator->escapes[node->number];
}

/* ---- Nodes ---- */

/* The member that an access to `object` names; without an object when that is not known. */
static AbstractMember member_of(const PartialEvaluator *evaluator, const IrNode *access,
                                const AbstractObject *object) {
    int64_t index;
    if (!object) return (AbstractMember){0};
    if (access->element && object->length < 0)
        return (AbstractMember){object, access->element,
                                IR_ASK(evaluator->graph->oracle, is_immutable, access->element)};
    if (access->element || !ir_is_constant(opt_input(access, 1), &index) || index < 0 ||
        index >= object->length)
        return (AbstractMember){0};
    return (AbstractMember){object, (uint32_t)index, false};
}

static AbstractValue known_constant(const PartialEvaluator *evaluator, int64_t bits) {
    return (AbstractValue){.is_constant = true, .bits = bits, .origin = evaluator->depth};
}

static bool compare_known(const PartialEvaluator *evaluator, const IrNode *node,
                          const AbstractValue *inputs, AbstractValue *known) {
    const AbstractObject *left = inputs[0].object, *right = inputs[1].object;
    int64_t outcome;
    if (inputs[0].is_constant && inputs[1].is_constant) {
        if (!ir_compute(node, (int64_t[]){inputs[0].bits, inputs[1].bits}, &outcome)) return false;
    } else if (left && (left == right || (!left->is_box && (right || inputs[1].is_constant)))) {
        outcome = (left == right) == (node->bits == IR_EQUAL);
    } else {
        return false;
    }
    *known = known_constant(evaluator, outcome);
    return true;
}

/* What the memory tells of a node with such inputs; or false. */
static bool evaluate(const PartialEvaluator *evaluator, const IrNode *node,
                     const AbstractValue *inputs, AbstractValue *known) {
    const AbstractObject *object = inputs[0].object;
    switch (node->op) {
    case IR_COMPARE: return compare_known(evaluator, node, inputs, known);
    case IR_LENGTH:
        if (object) *known = known_constant(evaluator, object->length);
        return object && object->length >= 0;
    default:
        if (node->order != AOTC_PLAIN) return false;
        if (!abstract_heap_load(&evaluator->memory, member_of(evaluator, node, object), known))
            return false;
        if (inputs[0].origin < known->origin) known->origin = inputs[0].origin;
        return true;
    }
}

static bool can_evaluate(const IrNode *node) {
    return node->op == IR_COMPARE || node->op == IR_LENGTH || node->op == IR_LOAD_FIELD ||
           node->op == IR_LOAD_ELEMENT;
}

bool peval_fold(PartialEvaluator *evaluator, IrNode *node) {
    if (opt_fold(evaluator->graph, node)) {
        if (node->op == IR_LOAD_FIELD && node->replacement->op == IR_OBJECT_CONSTANT)
            link(evaluator, node->replacement,
                 (AbstractValue){.origin = peval_value(evaluator, node->inputs.items[0]).origin});
        return true;
    }
    if (!can_evaluate(node) || !object_of(evaluator, node->inputs.items[0])) return false;
    AbstractValue inputs[2] = {0}, known;
    VECTOR_EACH(input, node->inputs)
        inputs[input_index] = peval_value(evaluator, input);
    return evaluate(evaluator, node, inputs, &known) && assume(evaluator, node, known);
}

static void pass_allocation(PartialEvaluator *evaluator, IrNode *node) {
    int64_t length = -1;
    if (node->op == IR_NEW_ARRAY &&
        (!ir_is_constant(opt_input(node, 0), &length) || length < 0 || length > LONGEST_ARRAY))
        return;
    AbstractObject *object = ARENA_NEW(evaluator->graph->arena, AbstractObject);
    *object =
        (AbstractObject){evaluator->depth, evaluator->heat, (int32_t)length, node->op == IR_CALL};
    abstract_heap_add(&evaluator->memory, object, peval_escapes(evaluator, node));
    link(evaluator, node, (AbstractValue){.object = object, .origin = evaluator->depth});
}

static void pass_access(PartialEvaluator *evaluator, const IrNode *node) {
    const AbstractObject *object = object_of(evaluator, node->inputs.items[0]);
    AbstractMember member = member_of(evaluator, node, object);
    if (!member.object || node->order != AOTC_PLAIN)
        abstract_heap_escape(&evaluator->memory, object, 0);
    if (node->kind != KIND_VOID) return;
    AbstractValue value = peval_value(evaluator, VECTOR_LAST(node->inputs));
    if (kind_widened(node->access) != node->access)
        value.is_constant &= value.bits >= 0 && value.bits <= LARGEST_UNCUT_CONSTANT;
    abstract_heap_store(&evaluator->memory, member, value, evaluator->heat);
}

static void release_inputs(PartialEvaluator *evaluator, const IrNode *node, float heat) {
    VECTOR_EACH(input, node->inputs)
        abstract_heap_escape(&evaluator->memory, object_of(evaluator, input), heat);
}

void peval_pass(PartialEvaluator *evaluator, IrBlock *block, uint32_t index) {
    IrNode *node = block->nodes.items[index];
    if (!evaluator->is_irreducible && ir_never_continues(evaluator->graph, node))
        ir_cut_after(evaluator->graph, block, index);
    switch (node->op) {
    case IR_NEW:
    case IR_NEW_ARRAY: pass_allocation(evaluator, node); break;
    case IR_LOAD_FIELD:
    case IR_LOAD_ELEMENT:
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: pass_access(evaluator, node); break;
    default:
        if (ir_is_boxing(evaluator->graph, node))
            pass_allocation(evaluator, node);
        else if (!opt_only_inspects(node))
            release_inputs(evaluator, node, evaluator->heat);
    }
}

IrNode *peval_pass_callee(PartialEvaluator *evaluator, IrBlock *block, uint32_t index,
                          CallOutcome outcome) {
    IrNode *call = block->nodes.items[index];
    evaluator->memory = outcome.memory;
    if (!outcome.returns || call->kind == KIND_VOID) return call;
    if (outcome.result.origin > evaluator->depth) outcome.result.origin = evaluator->depth;
    if (outcome.result.is_constant) {
        block->nodes.items[index] =
            ir_node_new(evaluator->graph, call, call->inputs.items, call->inputs.count);
        block->nodes.items[index]->block = block;
    }
    assume(evaluator, call, outcome.result);
    return block->nodes.items[index];
}

/* ---- Loops ---- */

/* What a node of the header gives on the first trip. */
static AbstractValue foresee(const PartialEvaluator *evaluator, const IrLoop *loop, IrNode *node,
                             bool *has_object) {
    node = ir_current(node);
    AbstractValue inputs[2] = {0}, known = peval_value(evaluator, node);
    if (node->block == loop->header && node->op == IR_PHI) {
        uint32_t entry = ir_predecessor_index(loop->header, loop->entries.items[0]);
        known = peval_value(evaluator, node->inputs.items[entry]);
        *has_object |= node->kind == KIND_REFERENCE && known.is_constant; /* a chain's end */
    } else if (node->block == loop->header && node->op == IR_REFINE) {
        known = foresee(evaluator, loop, node->inputs.items[0], has_object);
    } else if (node->block == loop->header && can_evaluate(node)) {
        VECTOR_EACH(input, node->inputs)
            inputs[input_index] = foresee(evaluator, loop, input, has_object);
        evaluate(evaluator, node, inputs, &known);
    }
    *has_object |= abstract_heap_is_local(&evaluator->memory, known.object);
    return known;
}

static bool indexes_local_array(const PartialEvaluator *evaluator, const IrLoop *loop) {
    VECTOR_EACH(block, loop->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_LOAD_ELEMENT &&
                abstract_heap_is_local(&evaluator->memory,
                                       object_of(evaluator, node->inputs.items[0])))
                return true;
    return false;
}

bool peval_decides_first_test(PartialEvaluator *evaluator, const IrLoop *loop) {
    const IrNode *branch = ir_terminator(loop->header);
    if (evaluator->memory.objects.count == 0 || branch->op != IR_IF || loop->entries.count != 1)
        return false;
    IrBlock *const *successors = loop->header->successors.items;
    if (ir_loop_contains(&evaluator->heats.loops, loop, successors[0]) &&
        ir_loop_contains(&evaluator->heats.loops, loop, successors[1]))
        return false;
    bool has_object = false;
    return foresee(evaluator, loop, branch->inputs.items[0], &has_object).is_constant &&
           (has_object || indexes_local_array(evaluator, loop));
}

static void release_used(PartialEvaluator *evaluator, IrNodes nodes) {
    VECTOR_EACH(node, nodes) {
        release_inputs(evaluator, node, 0);
        if (node->op != IR_STORE_FIELD) continue;
        AbstractMember member =
            member_of(evaluator, node, object_of(evaluator, node->inputs.items[0]));
        abstract_heap_store(&evaluator->memory, member, (AbstractValue){.origin = evaluator->depth},
                            0);
    }
}

void peval_enter_loop(PartialEvaluator *evaluator, const IrLoop *loop) {
    if (evaluator->memory.objects.count == 0) return;
    VECTOR_EACH(inner, evaluator->heats.loops.all) {
        if (!ir_loop_contains(&evaluator->heats.loops, loop, inner->header)) continue;
        VECTOR_EACH(block, inner->blocks) {
            release_used(evaluator, block->phis);
            release_used(evaluator, block->nodes);
        }
    }
}

/* ---- Blocks ---- */

PartialEvaluator peval_start(IrGraph *graph, uint32_t depth, float heat, const AbstractHeap *memory,
                             const AbstractValue *arguments) {
    PartialEvaluator evaluator = {.graph = graph,
                                  .depth = depth,
                                  .memory = abstract_heap_copy(memory),
                                  .heats = ir_heats(graph, heat),
                                  .outcome.memory.arena = graph->arena,
                                  .blocks =
                                      ARENA_ARRAY(graph->arena, WalkBlock, graph->blocks.count)};
    VECTOR_EACH(loop, evaluator.heats.loops.all)
        evaluator.is_irreducible |= loop->is_irreducible;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(to, block->successors)
            if (!ir_is_back_edge(block, to))
                evaluator.blocks[to->number].expected +=
                    evaluator.heats.of_block[block_index] *
                    ir_chance(&evaluator.heats, block, to_index);
    for (uint32_t index = 0; arguments && index < graph->parameters.count; index++) {
        IrNode *value = graph->parameters.items[index];
        if (arguments[index].is_constant)
            value = ir_constant(graph, value->kind, arguments[index].bits);
        link(&evaluator, value, arguments[index]);
    }
    return evaluator;
}

/* A handler knows nothing, as its exception may come from the middle of a callee. */
static void merge_memories(PartialEvaluator *evaluator, const IrBlock *block) {
    evaluator->memory = (AbstractHeap){.arena = evaluator->graph->arena};
    if (evaluator->is_irreducible || block->nodes.items[0]->op == IR_CATCH) return;
    bool is_first = true, is_header = false;
    VECTOR_EACH(from, block->predecessors)
        is_header |= ir_is_back_edge(from, block);
    VECTOR_EACH(from, block->predecessors) {
        if (ir_is_back_edge(from, block)) continue;
        AbstractHeap memory = abstract_heap_copy(&evaluator->blocks[from->number].at_end);
        VECTOR_EACH(phi, block->phis)
            if (!phi->replacement && !is_header)
                abstract_heap_escape(
                    &memory, peval_value(evaluator, phi->inputs.items[from_index]).object, 0);
        if (is_first)
            evaluator->memory = memory;
        else
            abstract_heap_merge(evaluator->graph->oracle, &evaluator->memory, &memory);
        is_first = false;
    }
}

bool peval_enter(PartialEvaluator *evaluator, IrBlock *block) {
    const WalkBlock *state = &evaluator->blocks[block->number];
    evaluator->heat = evaluator->heats.of_block[block->number];
    if (block->number == 0) return true;
    if (!state->is_reached && !evaluator->is_irreducible) {
        ir_cut_block(evaluator->graph, block, 0);
        return false;
    }
    if (state->expected > 0) evaluator->heat *= state->arrived / state->expected;
    VECTOR_EACH(phi, block->phis)
        ir_simplify_phi(evaluator->graph->oracle, phi);
    merge_memories(evaluator, block);
    return true;
}

/* Escape analysis merges boxes by itself, and nothing else is to be learnt from them. */
static bool is_worth_following(const AbstractHeap *memory, const AbstractObject *object,
                               float share) {
    return object && !object->is_box && abstract_heap_is_local(memory, object) &&
           share >= LEAST_FOLLOWED_SHARE;
}

IrNode *peval_lost_object(const PartialEvaluator *evaluator, const IrNode *phi) {
    if (phi->kind != KIND_REFERENCE || phi->replacement || evaluator->is_irreducible ||
        evaluator->heat == 0 || phi->block->nodes.items[0]->op == IR_CATCH)
        return NULL;
    IrNode *likeliest = NULL;
    float most = 0;
    VECTOR_EACH(input, phi->inputs) {
        const WalkBlock *from =
            &evaluator->blocks[phi->block->predecessors.items[input_index]->number];
        const AbstractObject *object = peval_value(evaluator, input).object;
        if (from->heat <= most ||
            !is_worth_following(&from->at_end, object, from->heat / evaluator->heat))
            continue;
        likeliest = input;
        most = from->heat;
    }
    return likeliest;
}

static void pass_return(PartialEvaluator *evaluator, const IrNode *exit) {
    CallOutcome *outcome = &evaluator->outcome;
    AbstractValue result = exit->inputs.count ? peval_value(evaluator, exit->inputs.items[0])
                                              : (AbstractValue){.origin = evaluator->depth};
    outcome->has_likely_object |=
        evaluator->heat > 0 && is_worth_following(&evaluator->memory, result.object,
                                                  evaluator->heat / evaluator->heats.of_block[0]);
    if (!outcome->returns) {
        *outcome = (CallOutcome){true, result, evaluator->memory, outcome->has_likely_object};
        return;
    }
    if (result.object != outcome->result.object) {
        abstract_heap_escape(&evaluator->memory, result.object, 0);
        abstract_heap_escape(&outcome->memory, outcome->result.object, 0);
    }
    outcome->result = abstract_value_join(evaluator->graph->oracle, outcome->result, result);
    abstract_heap_merge(evaluator->graph->oracle, &outcome->memory, &evaluator->memory);
}

void peval_leave(PartialEvaluator *evaluator, IrBlock *block) {
    if (!evaluator->is_irreducible) ir_simplify_terminator(block);
    if (ir_terminator(block)->op == IR_RETURN) pass_return(evaluator, ir_terminator(block));
    evaluator->blocks[block->number].at_end = evaluator->memory;
    evaluator->blocks[block->number].heat = evaluator->heat;
    VECTOR_EACH(to, block->successors) {
        evaluator->blocks[to->number].is_reached = true;
        evaluator->blocks[to->number].arrived +=
            evaluator->heat * ir_chance(&evaluator->heats, block, to_index);
    }
}
