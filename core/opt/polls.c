/* Puts a poll on each cycle that could otherwise keep the collector waiting.
 *
 * A call does not count as a poll, since its callee may have no stack check. An allocation does,
 * since it soon takes its slow path. Small counted loops go without, so that they vectorise. */
#include "ir/dominators.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/passes.h"

enum { LARGEST_UNPOLLED_LOOP = 400 /* nodes */ };

typedef struct {
    IrGraph *graph;
    IrDominators dominators;
    IrLoops loops;
    const IrLoop *loop;
    const IrNode *counter; /* an int phi of the loop's header, and what each trip adds to it */
    int64_t step;
} Poller;

typedef bool BlockTest(const Poller *poller, const IrBlock *block);

static bool is_inside(const Poller *poller, const IrBlock *block) {
    return block && ir_loop_contains(&poller->loops, poller->loop, block);
}

/* The loop must be reducible, so that its header dominates its latches. */
static bool each_trip_passes(const Poller *poller, BlockTest *test) {
    VECTOR_EACH(block, poller->loop->latches) {
        for (; !test(poller, block); block = ir_immediate_dominator(&poller->dominators, block))
            if (block == poller->loop->header) return false;
    }
    return true;
}

static bool reaches_safepoint(const Poller *poller, const IrBlock *block) {
    (void)poller;
    VECTOR_EACH(node, block->nodes)
        if (node->op == IR_POLL || (ir_ops[node->op].traits & IR_FRESH)) return true;
    return false;
}

static bool is_invariant(const Poller *poller, IrNode *value) {
    if (value->op == IR_LENGTH) value = ir_unrefined(opt_input(value, 0));
    return !is_inside(poller, value->block);
}

static bool follows_counter(const Poller *poller, IrNode *value) {
    int64_t offset;
    if (opt_is_offset(value, poller->counter, &offset)) return true;
    if (value->op != IR_ADD) return false;
    IrNode *left = opt_input(value, 0), *right = opt_input(value, 1);
    return (left == poller->counter && is_invariant(poller, right)) ||
           (right == poller->counter && is_invariant(poller, left));
}

/* Whether a counter must come to fail `condition` against `limit`, rather than wrap round it. */
static bool must_fail(const Poller *poller, IrCondition condition, IrNode *limit) {
    int64_t step = poller->step, last;
    if (condition == IR_NOT_EQUAL) return (step & 1) && is_invariant(poller, limit);
    IrCondition short_of = step > 0 ? IR_LESS : IR_GREATER;
    if ((condition & ~IR_EQUAL) != short_of) return false;
    if (!ir_is_constant(limit, &last)) last = step > 0 ? INT32_MAX : INT32_MIN;
    if (!(condition & IR_EQUAL)) last -= step > 0 ? 1 : -1;
    return last + step >= INT32_MIN && last + step <= INT32_MAX;
}

static bool exits_by_counter(const Poller *poller, const IrBlock *block) {
    const IrNode *branch = ir_terminator(block);
    if (branch->op != IR_IF || opt_input(branch, 0)->op != IR_COMPARE) return false;
    bool stays_if_true = is_inside(poller, block->successors.items[0]);
    if (stays_if_true && is_inside(poller, block->successors.items[1])) return false;
    const IrNode *test = opt_input(branch, 0);
    IrCondition stays = (IrCondition)(test->bits ^ (stays_if_true ? 0 : IR_EQUAL | IR_NOT_EQUAL));
    IrNode *left = opt_input(test, 0), *right = opt_input(test, 1);
    return (follows_counter(poller, left) && must_fail(poller, stays, right)) ||
           (follows_counter(poller, right) && must_fail(poller, opt_mirrored(stays), left));
}

/* An index that moves by a constant cannot step over all the negative numbers. */
static bool bounds_counter(const Poller *poller, const IrBlock *block) {
    VECTOR_EACH(node, block->nodes) {
        if (node->op != IR_CHECK_BOUNDS || !follows_counter(poller, opt_input(node, 0))) continue;
        if (!node->covered || !is_inside(poller, block->successors.items[1])) return true;
    }
    return exits_by_counter(poller, block);
}

static bool find_step(Poller *poller, const IrNode *phi) {
    poller->counter = phi;
    poller->step = 0;
    VECTOR_EACH(input, phi->inputs) {
        if (!ir_is_back_edge(phi->block->predecessors.items[input_index], phi->block)) continue;
        int64_t step;
        if (!opt_is_offset(input, phi, &step) || step == 0) return false;
        if (poller->step && poller->step != step) return false;
        poller->step = step;
    }
    return phi->kind == KIND_INT;
}

static bool is_slow(const IrNode *node) {
    return opt_is_call(node) || node->op == IR_MONITOR_ENTER || node->op == IR_COPY_ELEMENTS ||
           (node->order != AOTC_PLAIN && node->op != IR_FREEZE);
}

static bool has_quick_trips(const IrLoop *loop) {
    uint32_t size = 0;
    VECTOR_EACH(block, loop->blocks) {
        size += block->nodes.count;
        VECTOR_EACH(node, block->nodes)
            if (is_slow(node)) return false;
    }
    return !loop->has_inner_loop && size <= LARGEST_UNPOLLED_LOOP;
}

static bool needs_poll(Poller *poller) {
    if (poller->loop->is_irreducible) return true;
    if (each_trip_passes(poller, reaches_safepoint)) return false;
    if (!has_quick_trips(poller->loop)) return true;
    VECTOR_EACH(phi, poller->loop->header->phis)
        if (find_step(poller, phi) && each_trip_passes(poller, bounds_counter)) return false;
    return true;
}

/* The latch is the better place: a loop that makes no trips then pays nothing. */
static void add_poll(IrGraph *graph, const IrLoop *loop) {
    IrBlock *block = loop->latches.items[0];
    uint32_t index = block->nodes.count - 1;
    if (loop->latches.count > 1 || ir_terminator(block)->op == IR_TRY) {
        block = loop->header;
        index = block->nodes.items[0]->op == IR_CATCH;
    }
    opt_insert(graph, block, index, IR_POLL, block->nodes.items[index]->position);
}

bool opt_place_polls(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    Poller poller = {.graph = graph, .loops = ir_loops(graph, graph->arena)};
    if (poller.loops.all.count == 0) return false;
    if (opt_method_flags(graph, graph->method) & (AOTC_METHOD_LEAF | AOTC_METHOD_PURE))
        return false;
    poller.dominators = ir_dominators(graph, graph->arena);
    bool changed = false;
    VECTOR_EACH(loop, poller.loops.all) {
        poller.loop = loop;
        if (!needs_poll(&poller)) continue;
        add_poll(graph, loop);
        changed = true;
    }
    return changed;
}
