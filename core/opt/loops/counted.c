/* Recognises counted loops. */
#include "opt/loops/counted.h"

#include "opt/edit.h"
#include "opt/weight.h"

enum { HEAVIEST_QUICK_LOOP = 400 };

static bool is_slow(const IrNode *node) {
    if (ir_ops[node->op].traits & IR_FRESH) return true;
    return ir_is_call(node) || node->op == IR_MONITOR_ENTER || node->op == IR_COPY_ELEMENTS ||
           node->order != AOTC_PLAIN;
}

bool opt_has_quick_trips(const IrLoop *loop) {
    VECTOR_EACH(block, loop->blocks)
        VECTOR_EACH(node, block->nodes)
            if (is_slow(node)) return false;
    return !loop->has_inner_loop && !loop->is_irreducible &&
           opt_loop_weight(loop) <= HEAVIEST_QUICK_LOOP;
}

static bool changes_nothing(const IrBlock *block) {
    VECTOR_EACH(node, block->nodes) {
        uint32_t traits = ir_ops[node->op].traits;
        if ((traits & IR_EFFECT) && traits != IR_CHECK && node->op != IR_IF) return false;
    }
    return true;
}

static bool find_step(OptCountedLoop *counted) {
    const IrNode *phi = counted->counter;
    if (phi->op != IR_PHI || phi->block != counted->loop->header || phi->kind != KIND_INT)
        return false;
    VECTOR_EACH(input, phi->inputs) {
        if (!ir_is_back_edge(phi->block->predecessors.items[input_index], phi->block)) continue;
        int64_t step;
        if (!opt_is_offset(input, phi, &step) || step == 0) return false;
        if (counted->step && counted->step != step) return false;
        counted->step = step;
    }
    return (counted->goes_on & ~IR_EQUAL) == (counted->step > 0 ? IR_LESS : IR_GREATER);
}

static bool find_counter(const IrLoops *loops, const IrLoop *loop, OptCountedLoop *counted) {
    const IrBlock *header = loop->header;
    const IrNode *test = opt_input(ir_terminator(header), 0);
    uint32_t exit = ir_loop_contains(loops, loop, header->successors.items[0]);
    if (test->op != IR_COMPARE || ir_loop_contains(loops, loop, header->successors.items[exit]))
        return false;
    IrCondition goes_on = (IrCondition)(test->bits ^ (exit ? 0 : IR_EQUAL | IR_NOT_EQUAL));
    IrNode *left = opt_input(test, 0), *right = opt_input(test, 1);
    *counted = (OptCountedLoop){loop, left, right, 0, goes_on, exit, false};
    if (find_step(counted)) return true;
    *counted = (OptCountedLoop){loop, right, left, 0, ir_mirrored(goes_on), exit, false};
    return find_step(counted);
}

static bool stops_before_wrapping(const OptCountedLoop *counted) {
    int64_t step = counted->step, last;
    if (!ir_is_constant(counted->limit, &last)) last = step > 0 ? INT32_MAX : INT32_MIN;
    if (!(counted->goes_on & IR_EQUAL)) last -= step > 0 ? 1 : -1;
    return last + step >= INT32_MIN && last + step <= INT32_MAX;
}

static bool is_invariant(const IrLoops *loops, const IrLoop *loop, const IrNode *value) {
    return !value->block || !ir_loop_contains(loops, loop, value->block);
}

static bool follows_counter(const IrLoops *loops, const OptCountedLoop *counted, IrNode *value) {
    int64_t offset;
    if (opt_is_offset(value, counted->counter, &offset)) return true;
    if (value->op != IR_ADD) return false;
    const IrNode *left = opt_input(value, 0), *right = opt_input(value, 1);
    return (left == counted->counter && is_invariant(loops, counted->loop, right)) ||
           (right == counted->counter && is_invariant(loops, counted->loop, left));
}

static IrNode *array_index_of(const IrLoops *loops, const IrLoop *loop, const IrNode *node) {
    if (node->op == IR_LOAD_ELEMENT || node->op == IR_STORE_ELEMENT) return opt_input(node, 1);
    if (node->op != IR_CHECK_BOUNDS) return NULL;
    bool goes_on = node->covered && ir_loop_contains(loops, loop, node->block->successors.items[1]);
    return goes_on ? NULL : opt_input(node, 0);
}

static bool indexes_by_counter(const IrLoops *loops, const OptCountedLoop *counted,
                               const IrBlock *block) {
    VECTOR_EACH(node, block->nodes) {
        IrNode *index = array_index_of(loops, counted->loop, node);
        if (index && follows_counter(loops, counted, index)) return true;
    }
    return false;
}

static bool walks_array(const IrDominators *dominators, const IrLoops *loops,
                        const OptCountedLoop *counted) {
    VECTOR_EACH(block, counted->loop->latches) {
        for (; !indexes_by_counter(loops, counted, block);
             block = ir_immediate_dominator(dominators, block))
            if (block == counted->loop->header) return false;
    }
    return true;
}

/* An index that moves by a constant cannot step over all the negative numbers, so a loop that walks
 * an array cannot wrap either. */
bool opt_is_counted(const IrDominators *dominators, const IrLoops *loops, const IrLoop *loop,
                    OptCountedLoop *counted) {
    if (!opt_has_quick_trips(loop) || !changes_nothing(loop->header)) return false;
    if (!find_counter(loops, loop, counted)) return false;
    counted->walks_array = walks_array(dominators, loops, counted);
    return counted->walks_array || stops_before_wrapping(counted);
}

int64_t opt_most_trips(const OptCountedLoop *counted) {
    const IrNode *phi = counted->counter;
    if (counted->limit->op != IR_CONSTANT) return INT64_MAX;
    int64_t direction = counted->step > 0 ? 1 : -1, most = 0;
    VECTOR_EACH(from, counted->loop->entries) {
        const IrNode *start = phi->inputs.items[ir_predecessor_index(phi->block, from)];
        if (start->op != IR_CONSTANT) return INT64_MAX;
        int64_t room =
            (counted->limit->bits - start->bits) * direction - !(counted->goes_on & IR_EQUAL);
        int64_t trips = room < 0 ? 0 : room / (counted->step * direction) + 1;
        if (trips > most) most = trips;
    }
    return most;
}
