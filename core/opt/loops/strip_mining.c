/* Cuts counted loops into strips, so that they can vectorise and still let the collector run.
 *
 * A poll in a loop's body would stop the vectoriser. So the loop gets a nearer limit and no poll,
 * and a new loop around it, which will get the poll, starts it again until the real limit is met:
 *
 *   outer:   end = i + STRIP_LENGTH, without overflow
 *   header:  if (i < min(limit, end)) { body; goto header }
 *            if (i < limit) goto outer
 *
 * A light loop that walks an array stays whole.
 */
#include "opt/edit.h"
#include "opt/loops/counted.h"
#include "opt/loops/loop_edit.h"
#include "opt/passes.h"
#include "opt/weight.h"

enum { STRIP_LENGTH = 1 << 16 };

static IrNode *add_node(IrGraph *graph, IrBlock *block, IrNode shape, IrNode *const *inputs) {
    IrNode *node = ir_node_new(graph, &shape, inputs, (uint32_t)ir_ops[shape.op].input_count);
    ir_append(graph, block, node);
    return node;
}

static IrNode *add_comparison(IrGraph *graph, IrBlock *block, IrCondition condition, IrNode *left,
                              IrNode *right) {
    IrNode shape = {.op = IR_COMPARE, .kind = KIND_INT, .bits = condition};
    return add_node(graph, block, shape, (IrNode *[]){left, right});
}

/* The one of the two that the counter comes to first. */
static IrNode *add_nearer(IrGraph *graph, IrBlock *block, const OptCountedLoop *counted,
                          IrNode *first, IrNode *second) {
    IrCondition before = counted->step > 0 ? IR_LESS : IR_GREATER;
    IrNode *inputs[] = {add_comparison(graph, block, before, first, second), first, second};
    return add_node(graph, block, (IrNode){.op = IR_SELECT, .kind = KIND_INT}, inputs);
}

static IrNode *add_strip_end(IrGraph *graph, const OptCountedLoop *counted, IrBlock *outer) {
    IrNode *start = NULL;
    VECTOR_EACH(phi, counted->loop->header->phis)
        if (phi == counted->counter) start = outer->phis.items[phi_index];
    int64_t length = counted->step > 0 ? STRIP_LENGTH : -STRIP_LENGTH;
    IrNode *last_start =
        ir_constant(graph, KIND_INT, (length > 0 ? INT32_MAX : INT32_MIN) - length);
    IrNode *inputs[] = {add_nearer(graph, outer, counted, start, last_start),
                        ir_constant(graph, KIND_INT, length)};
    return add_node(graph, outer, (IrNode){.op = IR_ADD, .kind = KIND_INT}, inputs);
}

/* Puts the header's old branch on its way out, and returns the block for going on. */
static IrBlock *add_second_test(IrGraph *graph, const OptCountedLoop *counted) {
    IrBlock *header = counted->loop->header, *exit = header->successors.items[counted->exit];
    IrBlock *second = ir_add_block(graph), *again = ir_add_block(graph);
    ir_append(graph, second, VECTOR_POP(header->nodes));
    exit->predecessors.items[ir_predecessor_index(exit, header)] = second;
    VECTOR_PUSH(graph->arena, second->successors, counted->exit ? again : exit);
    VECTOR_PUSH(graph->arena, second->successors, counted->exit ? exit : again);
    VECTOR_PUSH(graph->arena, again->predecessors, second);
    VECTOR_PUSH(graph->arena, second->predecessors, header);
    header->successors.items[0] = header->successors.items[!counted->exit];
    header->successors.items[1] = second;
    if (header->chances.count) {
        header->chances.items[0] = header->chances.items[!counted->exit];
        header->chances.items[1] = 1 - header->chances.items[0];
    }
    return again;
}

static void cut_into_strips(IrGraph *graph, const OptCountedLoop *counted) {
    IrBlock *header = counted->loop->header, *outer = opt_new_preheader(graph, counted->loop);
    IrNode branch = *ir_terminator(header);
    opt_divert_entries(counted->loop, outer);
    IrNode *end = add_strip_end(graph, counted, outer);
    opt_jump_with(graph, outer, outer->phis, header);
    opt_jump_with(graph, add_second_test(graph, counted), header->phis, outer);
    IrNode *limit = add_nearer(graph, header, counted, counted->limit, end);
    IrNode *test = add_comparison(graph, header, counted->goes_on, counted->counter, limit);
    add_node(graph, header, branch, &test);
}

static bool is_short(const OptCountedLoop *counted) {
    if (opt_most_trips(counted) <= STRIP_LENGTH) return true;
    return counted->walks_array && opt_loop_weight(counted->loop) <= OPT_HEAVIEST_WHOLE_WALK;
}

bool opt_strip_mine(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    IrLoops loops = ir_loops(graph, graph->arena);
    if (loops.all.count == 0 || opt_is_leaf(graph, graph->method)) return false;
    IrDominators dominators = ir_dominators(graph, graph->arena);
    VECTOR(OptCountedLoop) long_loops = {0};
    VECTOR_EACH(loop, loops.all) {
        OptCountedLoop counted;
        if (map_get(&optimizer->spare_loops, MAP_KEY(loop->header, 0))) continue;
        if (!opt_is_counted(&dominators, &loops, loop, &counted)) continue;
        map_put(graph->arena, &optimizer->short_loops, MAP_KEY(loop->header, 0), loop);
        if (!is_short(&counted)) VECTOR_PUSH(graph->arena, long_loops, counted);
    }
    VECTOR_EACH(counted, long_loops)
        cut_into_strips(graph, &counted);
    if (long_loops.count > 0) ir_graph_clean(graph);
    return long_loops.count > 0;
}
