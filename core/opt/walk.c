/* One pass in reverse postorder. Nothing flows along back edges: an object that a loop uses is
 * given up at its header, all but its immutable fields. */
#include "opt/walk.h"

#include "ir/arithmetic.h"
#include "ir/fold.h"
#include "opt/edit.h"

enum { LONGEST_ARRAY = 8, LARGEST_UNCUT_CONSTANT = 127 };
#define LEAST_FOLLOWED_SHARE 0.12F

typedef struct OptWalkBlock {
    bool is_reached;
    float expected, arrived; /* the heat of the edges into it, before and after folding */
    float heat;
    OptMemory at_end;
} WalkBlock;

/* ---- Values ---- */

static void link(OptWalk *walk, IrNode *node, OptKnown known) {
    if (!known.object && known.origin >= walk->depth) return;
    if (node->kind != KIND_REFERENCE && node->op != IR_CONSTANT) return;
    Arena *arena = walk->graph->arena;
    map_put(arena, &walk->links, MAP_KEY(node, 0), arena_copy(arena, &known, sizeof known));
}

OptKnown opt_walk_known(const OptWalk *walk, IrNode *value) {
    value = ir_current(value);
    OptKnown known = {.stamp = value->stamp, .origin = walk->depth};
    known.is_constant = ir_is_constant(value, &known.bits);
    if (value->kind != KIND_REFERENCE && !known.is_constant) return known;
    const OptKnown *linked = map_get(&walk->links, MAP_KEY(ir_unrefined(value), 0));
    if (linked) known.object = linked->object;
    if (linked) known.origin = linked->origin;
    return known;
}

static const OptObject *object_of(const OptWalk *walk, IrNode *value) {
    if (value->kind != KIND_REFERENCE || walk->memory.objects.count == 0) return NULL;
    return opt_walk_known(walk, value).object;
}

/* Gives the node what is known of its value. True when that is a constant, which replaces it. */
static bool assume(OptWalk *walk, IrNode *node, OptKnown known) {
    if (known.is_constant)
        ir_replace(node, ir_constant(walk->graph, node->kind, known.bits));
    else if (node->kind == KIND_REFERENCE)
        node->stamp = ir_stamp_intersection(walk->graph->oracle, node->stamp, known.stamp);
    link(walk, ir_current(node), known);
    return known.is_constant;
}

bool opt_specialize(IrGraph *graph, const OptKnown *arguments) {
    bool is_sharper = false;
    VECTOR_EACH(parameter, graph->parameters) {
        OptKnown argument = arguments[parameter_index];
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

/* ---- What is plainly let out ---- */

static bool lets_out(const OptWalk *walk, const IrNode *user, uint32_t index) {
    switch (user->op) {
    case IR_THROW:
    case IR_STORE_STATIC: return true;
    case IR_RETURN: return walk->depth == 0;
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: {
        IrNode *holder = ir_unrefined(user->inputs.items[0]);
        return index > 0 && !(ir_ops[holder->op].traits & IR_FRESH) && !object_of(walk, holder);
    }
    default: return false;
    }
}

static void mark_leaks(OptWalk *walk, IrNodes users) {
    VECTOR_EACH(user, users)
        VECTOR_EACH(input, user->inputs)
            if (input->kind == KIND_REFERENCE && lets_out(walk, user, input_index))
                walk->leaks[ir_unrefined(input)->number] = true;
}

bool opt_walk_lets_out(OptWalk *walk, const IrNode *node) {
    if (!walk->leaks) {
        walk->leaks = ARENA_ARRAY(walk->graph->arena, bool, walk->graph->node_count);
        VECTOR_EACH(block, walk->graph->blocks)
            mark_leaks(walk, block->nodes);
    }
    return walk->leaks[node->number];
}

/* ---- Nodes ---- */

/* The member that an access to `object` names; without an object when that is not known. */
static OptMember member_of(const OptWalk *walk, const IrNode *access, const OptObject *object) {
    int64_t index;
    if (!object) return (OptMember){0};
    if (access->element && object->length < 0)
        return (OptMember){object, access->element,
                           IR_ASK(walk->graph->oracle, is_immutable, access->element)};
    if (access->element || !ir_is_constant(opt_input(access, 1), &index) || index < 0 ||
        index >= object->length)
        return (OptMember){0};
    return (OptMember){object, (uint32_t)index, false};
}

static OptKnown known_constant(const OptWalk *walk, int64_t bits) {
    return (OptKnown){.is_constant = true, .bits = bits, .origin = walk->depth};
}

static bool compare_known(const OptWalk *walk, const IrNode *node, const OptKnown *inputs,
                          OptKnown *known) {
    const OptObject *left = inputs[0].object, *right = inputs[1].object;
    int64_t outcome;
    if (inputs[0].is_constant && inputs[1].is_constant) {
        if (!ir_compute(node, (int64_t[]){inputs[0].bits, inputs[1].bits}, &outcome)) return false;
    } else if (left && (left == right || (!left->is_box && (right || inputs[1].is_constant)))) {
        outcome = (left == right) == (node->bits == IR_EQUAL);
    } else {
        return false;
    }
    *known = known_constant(walk, outcome);
    return true;
}

/* What the memory tells of a node with such inputs; or false. */
static bool evaluate(const OptWalk *walk, const IrNode *node, const OptKnown *inputs,
                     OptKnown *known) {
    const OptObject *object = inputs[0].object;
    switch (node->op) {
    case IR_COMPARE: return compare_known(walk, node, inputs, known);
    case IR_LENGTH:
        if (object) *known = known_constant(walk, object->length);
        return object && object->length >= 0;
    default:
        if (node->order != AOTC_PLAIN) return false;
        if (!opt_memory_load(&walk->memory, member_of(walk, node, object), known)) return false;
        if (inputs[0].origin < known->origin) known->origin = inputs[0].origin;
        return true;
    }
}

static bool can_evaluate(const IrNode *node) {
    return node->op == IR_COMPARE || node->op == IR_LENGTH || node->op == IR_LOAD_FIELD ||
           node->op == IR_LOAD_ELEMENT;
}

bool opt_walk_fold(OptWalk *walk, IrNode *node) {
    if (opt_fold(walk->graph, node)) {
        if (node->op == IR_LOAD_FIELD && node->replacement->op == IR_OBJECT_CONSTANT)
            link(walk, node->replacement,
                 (OptKnown){.origin = opt_walk_known(walk, node->inputs.items[0]).origin});
        return true;
    }
    if (!can_evaluate(node) || !object_of(walk, node->inputs.items[0])) return false;
    OptKnown inputs[2] = {0}, known;
    VECTOR_EACH(input, node->inputs)
        inputs[input_index] = opt_walk_known(walk, input);
    return evaluate(walk, node, inputs, &known) && assume(walk, node, known);
}

static void pass_allocation(OptWalk *walk, IrNode *node) {
    int64_t length = -1;
    if (node->op == IR_NEW_ARRAY &&
        (!ir_is_constant(opt_input(node, 0), &length) || length < 0 || length > LONGEST_ARRAY))
        return;
    OptObject *object = ARENA_NEW(walk->graph->arena, OptObject);
    *object = (OptObject){walk->depth, walk->heat, (int32_t)length, node->op == IR_CALL};
    opt_memory_add(&walk->memory, object, opt_walk_lets_out(walk, node));
    link(walk, node, (OptKnown){.object = object, .origin = walk->depth});
}

static void pass_access(OptWalk *walk, const IrNode *node) {
    const OptObject *object = object_of(walk, node->inputs.items[0]);
    OptMember member = member_of(walk, node, object);
    if (!member.object || node->order != AOTC_PLAIN) opt_memory_release(&walk->memory, object, 0);
    if (node->kind != KIND_VOID) return;
    OptKnown value = opt_walk_known(walk, VECTOR_LAST(node->inputs));
    if (kind_widened(node->access) != node->access)
        value.is_constant &= value.bits >= 0 && value.bits <= LARGEST_UNCUT_CONSTANT;
    opt_memory_store(&walk->memory, member, value, walk->heat);
}

static void release_inputs(OptWalk *walk, const IrNode *node, float heat) {
    VECTOR_EACH(input, node->inputs)
        opt_memory_release(&walk->memory, object_of(walk, input), heat);
}

void opt_walk_pass(OptWalk *walk, IrBlock *block, uint32_t index) {
    IrNode *node = block->nodes.items[index];
    if (!walk->is_irreducible && ir_never_continues(walk->graph, node))
        ir_cut_after(walk->graph, block, index);
    switch (node->op) {
    case IR_NEW:
    case IR_NEW_ARRAY: pass_allocation(walk, node); break;
    case IR_LOAD_FIELD:
    case IR_LOAD_ELEMENT:
    case IR_STORE_FIELD:
    case IR_STORE_ELEMENT: pass_access(walk, node); break;
    default:
        if (ir_is_boxing(walk->graph, node))
            pass_allocation(walk, node);
        else if (!opt_only_inspects(node))
            release_inputs(walk, node, walk->heat);
    }
}

IrNode *opt_walk_pass_callee(OptWalk *walk, IrBlock *block, uint32_t index, OptOutcome outcome) {
    IrNode *call = block->nodes.items[index];
    walk->memory = outcome.memory;
    if (!outcome.returns || call->kind == KIND_VOID) return call;
    if (outcome.result.origin > walk->depth) outcome.result.origin = walk->depth;
    if (outcome.result.is_constant) {
        block->nodes.items[index] =
            ir_node_new(walk->graph, call, call->inputs.items, call->inputs.count);
        block->nodes.items[index]->block = block;
    }
    assume(walk, call, outcome.result);
    return block->nodes.items[index];
}

/* ---- Loops ---- */

/* What a node of the header gives on the first trip. */
static OptKnown foresee(const OptWalk *walk, const IrLoop *loop, IrNode *node, bool *has_object) {
    node = ir_current(node);
    OptKnown inputs[2] = {0}, known = opt_walk_known(walk, node);
    if (node->block == loop->header && node->op == IR_PHI) {
        uint32_t entry = ir_predecessor_index(loop->header, loop->entries.items[0]);
        known = opt_walk_known(walk, node->inputs.items[entry]);
        *has_object |= node->kind == KIND_REFERENCE && known.is_constant; /* a chain's end */
    } else if (node->block == loop->header && node->op == IR_REFINE) {
        known = foresee(walk, loop, node->inputs.items[0], has_object);
    } else if (node->block == loop->header && can_evaluate(node)) {
        VECTOR_EACH(input, node->inputs)
            inputs[input_index] = foresee(walk, loop, input, has_object);
        evaluate(walk, node, inputs, &known);
    }
    *has_object |= opt_memory_is_local(&walk->memory, known.object);
    return known;
}

static bool indexes_local_array(const OptWalk *walk, const IrLoop *loop) {
    VECTOR_EACH(block, loop->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_LOAD_ELEMENT &&
                opt_memory_is_local(&walk->memory, object_of(walk, node->inputs.items[0])))
                return true;
    return false;
}

bool opt_walk_foresees_trip(OptWalk *walk, const IrLoop *loop) {
    const IrNode *branch = ir_terminator(loop->header);
    if (walk->memory.objects.count == 0 || branch->op != IR_IF || loop->entries.count != 1)
        return false;
    IrBlock *const *successors = loop->header->successors.items;
    if (ir_loop_contains(&walk->heats.loops, loop, successors[0]) &&
        ir_loop_contains(&walk->heats.loops, loop, successors[1]))
        return false;
    bool has_object = false;
    return foresee(walk, loop, branch->inputs.items[0], &has_object).is_constant &&
           (has_object || indexes_local_array(walk, loop));
}

static void release_used(OptWalk *walk, IrNodes nodes) {
    VECTOR_EACH(node, nodes) {
        release_inputs(walk, node, 0);
        if (node->op != IR_STORE_FIELD) continue;
        OptMember member = member_of(walk, node, object_of(walk, node->inputs.items[0]));
        opt_memory_store(&walk->memory, member, (OptKnown){.origin = walk->depth}, 0);
    }
}

void opt_walk_enter_loop(OptWalk *walk, const IrLoop *loop) {
    if (walk->memory.objects.count == 0) return;
    VECTOR_EACH(inner, walk->heats.loops.all) {
        if (!ir_loop_contains(&walk->heats.loops, loop, inner->header)) continue;
        VECTOR_EACH(block, inner->blocks) {
            release_used(walk, block->phis);
            release_used(walk, block->nodes);
        }
    }
}

/* ---- Blocks ---- */

OptWalk opt_walk_start(IrGraph *graph, uint32_t depth, float heat, const OptMemory *memory,
                       const OptKnown *arguments) {
    OptWalk walk = {.graph = graph,
                    .depth = depth,
                    .memory = opt_memory_copy(memory),
                    .heats = ir_heats(graph, heat),
                    .outcome.memory.arena = graph->arena,
                    .blocks = ARENA_ARRAY(graph->arena, WalkBlock, graph->blocks.count)};
    VECTOR_EACH(loop, walk.heats.loops.all)
        walk.is_irreducible |= loop->is_irreducible;
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(to, block->successors)
            if (!ir_is_back_edge(block, to))
                walk.blocks[to->number].expected +=
                    walk.heats.of_block[block_index] * ir_chance(&walk.heats, block, to_index);
    for (uint32_t index = 0; arguments && index < graph->parameters.count; index++) {
        IrNode *value = graph->parameters.items[index];
        if (arguments[index].is_constant)
            value = ir_constant(graph, value->kind, arguments[index].bits);
        link(&walk, value, arguments[index]);
    }
    return walk;
}

/* A handler knows nothing, as its exception may come from the middle of a callee. */
static void merge_memories(OptWalk *walk, const IrBlock *block) {
    walk->memory = (OptMemory){.arena = walk->graph->arena};
    if (walk->is_irreducible || block->nodes.items[0]->op == IR_CATCH) return;
    bool is_first = true, is_header = false;
    VECTOR_EACH(from, block->predecessors)
        is_header |= ir_is_back_edge(from, block);
    VECTOR_EACH(from, block->predecessors) {
        if (ir_is_back_edge(from, block)) continue;
        OptMemory memory = opt_memory_copy(&walk->blocks[from->number].at_end);
        VECTOR_EACH(phi, block->phis)
            if (!phi->replacement && !is_header)
                opt_memory_release(&memory,
                                   opt_walk_known(walk, phi->inputs.items[from_index]).object, 0);
        if (is_first)
            walk->memory = memory;
        else
            opt_memory_merge(walk->graph->oracle, &walk->memory, &memory);
        is_first = false;
    }
}

bool opt_walk_enter(OptWalk *walk, IrBlock *block) {
    const WalkBlock *state = &walk->blocks[block->number];
    walk->heat = walk->heats.of_block[block->number];
    if (block->number == 0) return true;
    if (!state->is_reached && !walk->is_irreducible) {
        ir_cut_block(walk->graph, block, 0);
        return false;
    }
    if (state->expected > 0) walk->heat *= state->arrived / state->expected;
    VECTOR_EACH(phi, block->phis)
        ir_simplify_phi(walk->graph->oracle, phi);
    merge_memories(walk, block);
    return true;
}

/* Escape analysis merges boxes by itself, and nothing else is to be learnt from them. */
static bool is_worth_following(const OptMemory *memory, const OptObject *object, float share) {
    return object && !object->is_box && opt_memory_is_local(memory, object) &&
           share >= LEAST_FOLLOWED_SHARE;
}

IrNode *opt_walk_lost_object(const OptWalk *walk, const IrNode *phi) {
    if (phi->kind != KIND_REFERENCE || phi->replacement || walk->is_irreducible ||
        walk->heat == 0 || phi->block->nodes.items[0]->op == IR_CATCH)
        return NULL;
    IrNode *likeliest = NULL;
    float most = 0;
    VECTOR_EACH(input, phi->inputs) {
        const WalkBlock *from = &walk->blocks[phi->block->predecessors.items[input_index]->number];
        const OptObject *object = opt_walk_known(walk, input).object;
        if (from->heat <= most ||
            !is_worth_following(&from->at_end, object, from->heat / walk->heat))
            continue;
        likeliest = input;
        most = from->heat;
    }
    return likeliest;
}

static void pass_return(OptWalk *walk, const IrNode *exit) {
    OptOutcome *outcome = &walk->outcome;
    OptKnown result = exit->inputs.count ? opt_walk_known(walk, exit->inputs.items[0])
                                         : (OptKnown){.origin = walk->depth};
    outcome->has_likely_object |=
        walk->heat > 0 &&
        is_worth_following(&walk->memory, result.object, walk->heat / walk->heats.of_block[0]);
    if (!outcome->returns) {
        *outcome = (OptOutcome){true, result, walk->memory, outcome->has_likely_object};
        return;
    }
    if (result.object != outcome->result.object) {
        opt_memory_release(&walk->memory, result.object, 0);
        opt_memory_release(&outcome->memory, outcome->result.object, 0);
    }
    outcome->result = opt_known_union(walk->graph->oracle, outcome->result, result);
    opt_memory_merge(walk->graph->oracle, &outcome->memory, &walk->memory);
}

void opt_walk_leave(OptWalk *walk, IrBlock *block) {
    if (!walk->is_irreducible) ir_simplify_terminator(block);
    if (ir_terminator(block)->op == IR_RETURN) pass_return(walk, ir_terminator(block));
    walk->blocks[block->number].at_end = walk->memory;
    walk->blocks[block->number].heat = walk->heat;
    VECTOR_EACH(to, block->successors) {
        walk->blocks[to->number].is_reached = true;
        walk->blocks[to->number].arrived += walk->heat * ir_chance(&walk->heats, block, to_index);
    }
}
