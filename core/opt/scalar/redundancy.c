/* Removes what the code that dominates it has already computed, checked or tested.
 *
 * What a check or a branch proves of a reference becomes a refine, which later uses take as their
 * input, so that folding does the rest. */
#include "ir/fold.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"
#include "opt/scalar/facts.h"

enum { ANY_OUTCOME = IR_LESS | IR_EQUAL | IR_GREATER };

typedef struct {
    OptFacts facts;
    bool changed; /* refines alone do not count */
} Walk;

static IrNode *int_constant(OptFacts *facts, int64_t value) {
    return ir_constant(facts->graph, KIND_INT, value);
}

/* ---- Learning ---- */

static void learn_stamp(OptFacts *facts, IrNode *reference, IrStamp stamp) {
    IrNode *known = opt_facts_alias(facts, reference);
    if (known->op == IR_OBJECT_CONSTANT) return;
    IrNode *refined = opt_refine(facts->graph, facts->block, known, stamp);
    if (refined == known) return;
    opt_fold(facts->graph, refined);
    opt_facts_add_alias(facts, reference, ir_current(refined));
}

static void learn_same_object(OptFacts *facts, IrNode *left, IrNode *right) {
    IrNode *value = ir_unrefined(left);
    if (right->op == IR_CONSTANT) {
        opt_facts_add_alias(facts, left, right);
    } else if (value->op == IR_CLASS_OF && right->op == IR_OBJECT_CONSTANT) {
        IrId type = IR_ASK(facts->graph->oracle, mirrored_type, right->element);
        if (type) learn_stamp(facts, opt_input(value, 0), (IrStamp){type, true, true});
    }
}

static void learn_comparison(OptFacts *facts, const IrNode *test, bool is_true) {
    IrNode *left = opt_input(test, 0), *right = opt_input(test, 1);
    IrCondition holds = (IrCondition)(test->bits ^ (is_true ? 0 : ANY_OUTCOME));
    if (kind_is_floating(left->kind)) return;
    opt_facts_add_comparison(facts, left, right, holds);
    if (left->kind != KIND_REFERENCE) return;
    if (holds == IR_EQUAL) {
        learn_same_object(facts, left, right);
        learn_same_object(facts, right, left);
    } else if (right->op == IR_CONSTANT) {
        learn_stamp(facts, left, (IrStamp){.non_null = true});
    }
}

static void learn_test(OptFacts *facts, IrNode *test, bool is_true) {
    opt_facts_add_comparison(facts, test, int_constant(facts, 0),
                             is_true ? IR_NOT_EQUAL : IR_EQUAL);
    if (test->op == IR_INSTANCE_OF && is_true)
        learn_stamp(facts, opt_input(test, 0), (IrStamp){test->element, false, true});
    if (test->op != IR_COMPARE) return;
    learn_comparison(facts, test, is_true);
    IrNode *inner = opt_input(test, 0), *zero = opt_input(test, 1);
    if (inner->op == IR_INSTANCE_OF && zero == int_constant(facts, 0) && test->bits == IR_EQUAL)
        learn_test(facts, inner, !is_true);
}

static void learn_bounds(OptFacts *facts, IrNode *index, IrNode *length) {
    opt_facts_add_range(facts, length, (OptRange){0, INT32_MAX});
    opt_facts_add_range(facts, index, (OptRange){0, INT32_MAX});
    opt_facts_add_comparison(facts, index, length, IR_LESS);
}

/* A class that this thread is still initialising stays so until this method has returned, so a
 * second initialize has nothing to do either way. */
static bool is_repeatable(const IrGraph *graph, const IrNode *node) {
    if (node->op == IR_INITIALIZE) return true;
    uint32_t traits = ir_traits(graph, node) & ~IR_COMMUTES;
    return traits == IR_PURE || traits == IR_CHECK;
}

static void learn_node(OptFacts *facts, IrNode *node) {
    if (node->op == IR_REFINE) {
        opt_facts_add_alias(facts, node, node);
        return;
    }
    if (is_repeatable(facts->graph, node)) opt_facts_add_node(facts, node);
    if (node->op == IR_CHECK_NULL)
        learn_stamp(facts, opt_input(node, 0), (IrStamp){.non_null = true});
    else if (node->op == IR_CHECK_CAST)
        learn_stamp(facts, opt_input(node, 0), (IrStamp){.type = node->element});
    else if (node->op == IR_CHECK_BOUNDS)
        learn_bounds(facts, opt_input(node, 0), opt_input(node, 1));
    else if (node->op == IR_CHECK_SIZE)
        opt_facts_add_range(facts, opt_input(node, 0), (OptRange){0, INT32_MAX});
}

static void learn_from_edge(OptFacts *facts, const IrBlock *from) {
    const IrNode *exit = ir_terminator(from);
    bool is_first = from->successors.items[0] == facts->block;
    if (exit->op == IR_IF) learn_test(facts, opt_input(exit, 0), is_first);
    if (exit->op != IR_TRY || !is_first) return;
    IrNode *covered = from->nodes.items[from->nodes.count - 2];
    if (covered->covered && !covered->replacement) learn_node(facts, covered);
}

/* ---- Counters ---- */

/* The block that a loop's header goes on to only while `counter` is less than some int, or NULL. */
static const IrBlock *body_below_limit(const IrNode *counter, IrNodes header_nodes) {
    const IrNode *exit = VECTOR_LAST(header_nodes);
    if (exit->op != IR_IF || opt_input(exit, 0)->op != IR_COMPARE) return NULL;
    const IrNode *test = opt_input(exit, 0);
    IrCondition condition = (IrCondition)test->bits;
    if (opt_input(test, 1) == counter)
        condition = ir_mirrored(condition);
    else if (opt_input(test, 0) != counter)
        return NULL;
    if (condition != IR_LESS && condition != (IR_GREATER | IR_EQUAL)) return NULL;
    const IrBlock *body = counter->block->successors.items[condition != IR_LESS];
    return body->predecessors.count == 1 ? body : NULL;
}

/* A counter that gains one only while it is below a limit never falls below where it starts. */
static void learn_counter(OptFacts *facts, IrNode *phi, IrNodes header_nodes) {
    const IrBlock *body = body_below_limit(phi, header_nodes);
    if (!body) return;
    OptRange range = {INT32_MAX, INT32_MAX};
    VECTOR_EACH(input, phi->inputs) {
        const IrBlock *from = phi->block->predecessors.items[input_index];
        int64_t step;
        if (!ir_is_back_edge(from, phi->block)) {
            int64_t start = opt_facts_range(facts, input).low;
            if (start < range.low) range.low = start;
        } else if (!opt_is_offset(input, phi, &step) || step < 0 || step > 1 ||
                   !ir_dominates(&facts->dominators, body, from)) {
            return;
        }
    }
    opt_facts_add_range(facts, phi, range);
}

/* ---- Deciding ---- */

static IrNode *decide_comparison(OptFacts *facts, const IrNode *node) {
    IrNode *left = opt_input(node, 0), *right = opt_input(node, 1);
    if (kind_is_floating(left->kind)) return NULL;
    IrCondition possible = opt_facts_outcomes(facts, left, right, node->bits & IR_UNSIGNED);
    if (!(possible & node->bits)) return int_constant(facts, 0);
    return possible & ~node->bits ? NULL : int_constant(facts, 1);
}

/* A stamp holds one type, so that of a successful test may have been displaced. */
static bool was_found_instance(OptFacts *facts, const IrNode *check) {
    IrNode test = *check;
    test.op = IR_INSTANCE_OF;
    test.kind = KIND_INT;
    IrNode *twin = opt_facts_twin(facts, &test);
    return twin && opt_facts_range(facts, twin).low == 1;
}

static bool must_pass(OptFacts *facts, const IrNode *check) {
    IrNode *value = opt_input(check, 0);
    switch (check->op) {
    case IR_CHECK_CAST: return was_found_instance(facts, check);
    case IR_CHECK_SIZE: return opt_facts_range(facts, value).low >= 0;
    case IR_CHECK_BOUNDS:
        return opt_facts_outcomes(facts, value, opt_input(check, 1), IR_UNSIGNED) == IR_LESS;
    default: {
        IrNode *zero = ir_constant(facts->graph, value->kind, 0);
        return !(opt_facts_outcomes(facts, value, zero, 0) & IR_EQUAL);
    }
    }
}

/* What can take the place of a node that folding has left, or NULL. */
static IrNode *decide(OptFacts *facts, const IrNode *node) {
    IrNode *nothing = ir_constant(facts->graph, KIND_VOID, 0), *decided = NULL;
    switch (node->op) {
    case IR_REFINE: return NULL;
    case IR_COMPARE: decided = decide_comparison(facts, node); break;
    case IR_CHECK_CAST:
    case IR_CHECK_SIZE:
    case IR_CHECK_BOUNDS:
    case IR_CHECK_DIVISOR: decided = must_pass(facts, node) ? nothing : NULL; break;
    default: break;
    }
    if (decided || !is_repeatable(facts->graph, node)) return decided;
    IrNode *twin = opt_facts_twin(facts, node);
    return twin && node->kind == KIND_VOID ? nothing : twin;
}

static void decide_branch(Walk *walk, IrNode *branch) {
    IrNode *test = opt_input(branch, 0), *zero = int_constant(&walk->facts, 0);
    IrCondition possible = opt_facts_outcomes(&walk->facts, test, zero, 0);
    if (test->op == IR_CONSTANT || ((possible & IR_EQUAL) && possible != IR_EQUAL)) return;
    branch->inputs.items[0] = int_constant(&walk->facts, possible != IR_EQUAL);
    walk->changed = true;
}

/* ---- The walk ---- */

static void visit_node(Walk *walk, IrNode *node) {
    OptFacts *facts = &walk->facts;
    IrOp op = node->op;
    VECTOR_EACH(input, node->inputs)
        if (input->kind == KIND_REFERENCE)
            node->inputs.items[input_index] = opt_facts_alias(facts, input);
    if (node->op == IR_IF) decide_branch(walk, node);

    if (!opt_fold(facts->graph, node)) {
        IrNode *replacement = decide(facts, node);
        if (replacement) ir_replace(node, replacement);
    }
    walk->changed |= node->op != op || (node->replacement && op != IR_REFINE);
    ir_append(facts->graph, facts->block, node);
    if (!node->replacement && !node->covered) learn_node(facts, node);
}

/* The one object that all inputs of a phi are, however they are refined; or NULL. */
static IrNode *only_object(const IrNode *phi) {
    IrNode *only = NULL;
    VECTOR_EACH(input, phi->inputs) {
        IrNode *object = ir_unrefined(input);
        if (object == phi || object == only) continue;
        if (only) return NULL;
        only = object;
    }
    return only;
}

static void visit_phi(Walk *walk, IrNode *phi, IrNodes nodes) {
    OptFacts *facts = &walk->facts;
    if (phi->kind == KIND_INT) learn_counter(facts, phi, nodes);
    if (phi->kind != KIND_REFERENCE) return;
    IrNode *object = only_object(phi);
    if (!object) {
        IrStamp stamp = ir_stamp_of_phi(facts->graph->oracle, phi);
        phi->stamp = ir_stamp_intersection(facts->graph->oracle, stamp, phi->stamp);
        return;
    }
    learn_stamp(facts, object, phi->stamp);
    ir_replace(phi, opt_facts_alias(facts, object));
    walk->changed = true;
}

/* Lets the phis after a goto see what is known on this way in. */
static void refine_phi_inputs(OptFacts *facts, const IrBlock *block) {
    const IrBlock *to = block->successors.items[0];
    uint32_t index = to->phis.count ? ir_predecessor_index(to, block) : 0;
    VECTOR_EACH(phi, to->phis) {
        if (phi->kind != KIND_REFERENCE || phi->replacement) continue;
        IrNode *alias = opt_facts_alias(facts, phi->inputs.items[index]);
        if (alias->op == IR_REFINE) phi->inputs.items[index] = alias;
    }
}

/* The block's nodes are listed anew, so that refines can go between them. */
static void visit_block(Walk *walk, IrBlock *block) {
    IrNodes nodes = block->nodes;
    block->nodes = (IrNodes){0};
    walk->facts.block = block;
    uint32_t next = 0;
    if (nodes.items[0]->op == IR_CATCH) visit_node(walk, nodes.items[next++]);
    if (block->predecessors.count == 1) learn_from_edge(&walk->facts, block->predecessors.items[0]);
    VECTOR_EACH(phi, block->phis)
        visit_phi(walk, phi, nodes);
    while (next < nodes.count)
        visit_node(walk, nodes.items[next++]);
    if (VECTOR_LAST(nodes)->op == IR_GOTO) refine_phi_inputs(&walk->facts, block);
}

bool opt_remove_redundancy(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Walk walk = {.facts = {.graph = graph, .dominators = ir_dominators(graph, graph->arena)}};
    VECTOR_EACH(block, walk.facts.dominators.preorder)
        visit_block(&walk, block);
    opt_settle(graph);
    return walk.changed;
}
