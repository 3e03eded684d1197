/* Finds the fields of a new object that are assigned before anything can read them. Their default
 * values are never seen, so many a reference is never null. */
#include "analysis/flow.h"

#include "ir/encoding.h"

#include <string.h>

/* At one point of a constructor. Once the object is out, all counts as assigned. */
typedef struct {
    FieldMask assigned; /* on every path */
    FieldMask unfenced; /* references stored, on some path, since the last freeze */
} Progress;

typedef struct {
    Flow *flow;
    const IrNode *object;
    Construction *result;
} Walk;

static const Construction *construction_of(Flow *flow, const JavaMethod *constructor);

static FieldMask bit_of(Flow *flow, const IrNode *access) {
    const JavaField *field = flow->loader->fields.items[access->element];
    flow_lay_out(flow, field->owner);
    return flow_field(flow, field)->bit;
}

static uint32_t count_uses(const IrNode *node, const IrNode *object) {
    uint32_t count = 0;
    VECTOR_EACH(input, node->inputs)
        count += ir_unrefined(input) == object;
    return count;
}

static bool is_only_first_input(const IrNode *node, const IrNode *object) {
    return count_uses(node, object) == 1 && ir_unrefined(node->inputs.items[0]) == object;
}

/* What the node does to the object, if it calls a constructor of it; or NULL. */
static const Construction *construction_by(Flow *flow, const IrNode *node, const IrNode *object) {
    if (node->op != IR_CALL || !is_only_first_input(node, object)) return NULL;
    const JavaMethod *callee = flow->loader->methods.items[node->element];
    return strcmp(callee->name, "<init>") == 0 ? construction_of(flow, callee) : NULL;
}

/* ---- Constructors ---- */

static void publish(const Walk *walk, const IrNode *node, Progress *progress) {
    if (progress->unfenced)
        VECTOR_PUSH(walk->flow->arena, walk->result->publications,
                    (Publication){node->number, progress->unfenced});
    progress->unfenced = 0;
}

static void let_out(const Walk *walk, const IrNode *node, Progress *progress, FieldMask seen) {
    publish(walk, node, progress);
    walk->result->lets_out = true;
    walk->result->seen_unassigned |= seen & ~progress->assigned;
    progress->assigned = ALL_FIELDS;
}

static void follow_constructor(const Walk *walk, const IrNode *node, Progress *progress,
                               const Construction *inner) {
    if (inner->lets_out || node->covered) {
        let_out(walk, node, progress,
                node->covered ? ALL_FIELDS : inner->seen_unassigned | ~inner->assigned);
        return;
    }
    walk->result->seen_unassigned |= inner->seen_unassigned & ~progress->assigned;
    progress->assigned |= inner->assigned;
}

static void follow_use(const Walk *walk, const IrNode *node, Progress *progress) {
    const Construction *inner = construction_by(walk->flow, node, walk->object);
    if (inner) {
        follow_constructor(walk, node, progress, inner);
    } else if (node->op == IR_LOAD_FIELD) {
        walk->result->seen_unassigned |= bit_of(walk->flow, node) & ~progress->assigned;
    } else if (node->op == IR_STORE_FIELD && is_only_first_input(node, walk->object)) {
        FieldMask bit = bit_of(walk->flow, node) & ~LATER_FIELDS;
        if (node->access == KIND_REFERENCE) progress->unfenced |= bit & ~progress->assigned;
        progress->assigned |= bit;
    } else if (node->op == IR_FREEZE) {
        progress->unfenced = 0;
    } else if (node->op != IR_REFINE && node->op != IR_CLASS_OF && node->op != IR_COMPARE) {
        let_out(walk, node, progress, ALL_FIELDS);
    }
}

/* An edge back comes from a block that this one dominates, so it has no less assigned. */
static Progress progress_at(const IrBlock *block, const Progress *at_exits) {
    Progress progress = {.assigned = block->number ? ALL_FIELDS : 0};
    VECTOR_EACH(from, block->predecessors) {
        if (from->number >= block->number) continue;
        progress.assigned &= at_exits[from->number].assigned;
        progress.unfenced |= at_exits[from->number].unfenced;
    }
    return progress;
}

/* False when the object goes through a phi, or a loop has a second entrance. */
static bool is_easy_to_follow(const IrGraph *graph, const IrNode *object) {
    IrDominators dominators = ir_dominators(graph, graph->arena);
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            if (count_uses(phi, object)) return false;
        VECTOR_EACH(from, block->predecessors)
            if (from->number >= block->number && !ir_dominates(&dominators, block, from))
                return false;
    }
    return true;
}

static void walk_constructor(Flow *flow, const IrGraph *graph, Construction *result) {
    Walk walk = {flow, graph->parameters.items[0], result};
    Progress *at_exits = ARENA_ARRAY(graph->arena, Progress, graph->blocks.count);
    VECTOR_EACH(block, graph->blocks) {
        Progress progress = progress_at(block, at_exits);
        VECTOR_EACH(node, block->nodes)
            if (count_uses(node, walk.object)) follow_use(&walk, node, &progress);
        if (ir_terminator(block)->op == IR_RETURN) {
            publish(&walk, ir_terminator(block), &progress);
            result->assigned &= progress.assigned;
        }
        at_exits[block->number] = progress;
    }
}

/* The worst stands in while the work is under way, for constructors that call each other. */
static const Construction *construction_of(Flow *flow, const JavaMethod *constructor) {
    FlowMethod *method = flow_method(flow, constructor);
    if (method->construction) return method->construction;
    method->construction = ARENA_NEW(flow->arena, Construction);
    *method->construction = (Construction){.seen_unassigned = ALL_FIELDS, .lets_out = true};
    if (!method->facts->graph.size) return method->construction;

    Arena *scratch = arena_new();
    const IrGraph *graph = ir_decode(method->facts->graph, scratch, NULL);
    if (is_easy_to_follow(graph, graph->parameters.items[0])) {
        Construction result = {.assigned = ALL_FIELDS};
        walk_constructor(flow, graph, &result);
        *method->construction = result;
    }
    arena_free(scratch);
    return method->construction;
}

/* ---- Allocations ---- */

/* Plugins fill an object in without a constructor: with stores, and then a freeze. */
static FieldMask assigned_in_line(Flow *flow, const IrNode *object) {
    const IrBlock *block = ir_home_block(object);
    uint32_t index = object->covered ? 0 : object->number - block->nodes.items[0]->number + 1;
    for (FieldMask stored = 0; index < block->nodes.count; index++) {
        const IrNode *node = block->nodes.items[index];
        if (!count_uses(node, object)) continue;
        if (node->op == IR_FREEZE) return stored & ~LATER_FIELDS;
        if (node->op != IR_STORE_FIELD || !is_only_first_input(node, object)) break;
        stored |= bit_of(flow, node);
    }
    return 0;
}

typedef struct {
    Flow *flow;
    const IrDominators *dominators;
    Cell *cells;
    const IrNode **first_uses; /* by node number */
} Allocations;

/* A constructor vouches for the object only where it is sure to have run. */
static void judge_use(const Allocations *work, const IrNode *user, const IrBlock *block,
                      const IrNode *object) {
    if (object->op != IR_NEW || user->op == IR_REFINE) return;
    FieldMask *unassigned = &work->cells[object->number].unassigned;
    const IrNode *first = work->first_uses[object->number];
    if (first) {
        bool is_vouched_for = first->op != IR_CALL || first == user ||
                              ir_dominates(work->dominators, ir_home_block(first), block);
        if (!is_vouched_for) *unassigned = ALL_FIELDS;
        return;
    }
    work->first_uses[object->number] = user;
    const Construction *construction = construction_by(work->flow, user, object);
    *unassigned = construction ? construction->seen_unassigned | ~construction->assigned
                               : ~assigned_in_line(work->flow, object);
    *unassigned |= LATER_FIELDS;
}

void flow_judge_allocations(Flow *flow, const IrGraph *graph, const IrDominators *dominators,
                            Cell *cells) {
    Allocations work = {flow, dominators, cells,
                        ARENA_ARRAY(graph->arena, const IrNode *, graph->node_count)};
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(node, block->nodes) {
            if (node->op == IR_NEW) cells[node->number].unassigned = ALL_FIELDS;
            VECTOR_EACH(input, node->inputs)
                judge_use(&work, node, block, ir_unrefined(input));
        }
    }
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(phi, block->phis)
            VECTOR_EACH(input, phi->inputs)
                judge_use(&work, phi, block->predecessors.items[input_index], ir_unrefined(input));
}
