/* Gives an innermost loop a copy without checks, which runs when tests ahead of it show that none
 * of them can fail. Otherwise the original runs, and throws where Java would.
 *
 *   if (a != null && 0 <= first && last < a.length)   for (i = first; i <= last; i++) a[i]
 * unchecked else                                              the loop as it was
 *
 * An index that moves steadily is in bounds on all trips if it is on the first and the last. Those
 * are worked out in longs, which do not wrap. The copy indexes and counts by longs too, so that
 * LLVM need not prove the same again. */
#include "opt/copying.h"
#include "opt/edit.h"
#include "opt/loops/counted.h"
#include "opt/loops/induction.h"
#include "opt/loops/loop_edit.h"
#include "opt/passes.h"
#include "opt/weight.h"

enum { HEAVIEST_COPIED_LOOP = 300, MOST_COPIES = 24, LEAST_GAIN = 2 };
enum { ANY_OUTCOME = IR_LESS | IR_EQUAL | IR_GREATER };

typedef enum {
    REPLACE_NODE, /* by `value` */
    DECIDE_BRANCH,
    INDEX_BY_LINE,
    COUNT_TRIPS, /* the branch leaves after `value` trips */
} ChangeKind;

/* What is to be done to the copy of a node. */
typedef struct {
    ChangeKind kind;
    const IrNode *node;
    IrNode *value;
    OptLine line;
} Change;

typedef struct {
    IrGraph *graph;
    OptMotions motions;
    OptPreconditions *chain;
    IrNode *last_trip; /* a long, from 0, that bounds the trips that get this far; or NULL */
    IrNode *stride;    /* a step that is known not to be 0 */
    Map bounded;       /* the indices that do not wrap */
    VECTOR(Change) changes;
    uint32_t gain;
    bool walks_array;
    bool may_wait; /* for another thread to change a field that is not volatile */
} Predicator;

static void plan(Predicator *predicator, Change change, uint32_t gain) {
    VECTOR_PUSH(predicator->graph->arena, predicator->changes, change);
    predicator->gain += gain;
}

static OptMotion motion_of(const Predicator *predicator, const IrNode *node, uint32_t index) {
    return opt_motion_of(&predicator->motions, node->inputs.items[index]);
}

static IrNode *hoist_input(Predicator *predicator, const IrNode *node, uint32_t index) {
    return opt_hoist(&predicator->motions, node->inputs.items[index]);
}

static IrNode *long_constant(const Predicator *predicator, int64_t value) {
    return ir_constant(predicator->graph, KIND_LONG, value);
}

/* ---- Lines ---- */

static OptLine long_line(Predicator *predicator, IrNode *value) {
    OptLine line = opt_hoist_line(&predicator->motions, value);
    IrNode *first = opt_precompute_long(predicator->chain, line.first);
    return (OptLine){first, opt_precompute_long(predicator->chain, line.slope)};
}

static IrNode *value_on_trip(Predicator *predicator, OptLine line, IrNode *trip) {
    IrNode *gained = opt_precompute_binary(predicator->chain, IR_MULTIPLY, trip, line.slope);
    return opt_precompute_binary(predicator->chain, IR_ADD, gained, line.first);
}

static void require_int(Predicator *predicator, IrNode *value) {
    OptPreconditions *chain = predicator->chain;
    IrNode *cut = opt_precompute(chain, &(IrNode){.op = IR_CONVERT, .kind = KIND_INT}, &value);
    opt_require(chain,
                opt_precompute_test(chain, IR_EQUAL, opt_precompute_long(chain, cut), value));
}

static bool is_false(const IrNode *test) {
    return test->op == IR_CONSTANT && test->bits == 0;
}

/* False, with nothing required, if the value is sure to miss the bound. */
static bool require_at_ends(Predicator *predicator, IrNode *value, IrCondition holds,
                            IrNode *bound) {
    OptPreconditions *chain = predicator->chain;
    OptLine line = long_line(predicator, value);
    IrNode *last = value_on_trip(predicator, line, predicator->last_trip);
    bound = opt_precompute_long(chain, bound);
    IrNode *at_first = opt_precompute_test(chain, holds, line.first, bound);
    IrNode *at_last = opt_precompute_test(chain, holds, last, bound);
    bool is_negative = line.first->op == IR_CONSTANT && line.first->bits < 0;
    if (is_false(at_first) || is_false(at_last) || (is_negative && (holds & IR_UNSIGNED)))
        return false;
    opt_require(chain, at_first);
    opt_require(chain, at_last);
    if (!(holds & IR_UNSIGNED)) require_int(predicator, last);
    return true;
}

static bool is_steady_here(const Predicator *predicator, const IrNode *node, uint32_t index) {
    return predicator->last_trip && motion_of(predicator, node, index) == OPT_STEADY;
}

static bool bound_index(Predicator *predicator, IrNode *index, IrNode *length) {
    if (length->op != IR_LENGTH)
        opt_require_of(predicator->chain, length, IR_GREATER | IR_EQUAL, 0);
    if (!require_at_ends(predicator, index, IR_LESS | IR_UNSIGNED, length)) return false;
    map_put(predicator->graph->arena, &predicator->bounded, MAP_KEY(index, 0), index);
    return true;
}

/* ---- Checks and accesses ---- */

static bool require_check(Predicator *predicator, const IrNode *check) {
    OptPreconditions *chain = predicator->chain;
    if (check->op == IR_CHECK_STORE || check->op == IR_CHECK_STACK ||
        motion_of(predicator, check, check->inputs.count - 1) != OPT_STILL)
        return false;
    if (is_steady_here(predicator, check, 0))
        return bound_index(predicator, check->inputs.items[0], hoist_input(predicator, check, 1));
    if (motion_of(predicator, check, 0) != OPT_STILL) return false;

    IrNode *value = hoist_input(predicator, check, 0);
    if (check->op == IR_CHECK_BOUNDS) {
        IrNode *length = hoist_input(predicator, check, 1);
        opt_require(chain, opt_precompute_test(chain, IR_LESS | IR_UNSIGNED, value, length));
    } else if (check->op == IR_CHECK_CAST) {
        IrNode test = {.op = IR_INSTANCE_OF, .kind = KIND_INT, .element = check->element};
        opt_require(chain, opt_precompute(chain, &test, &value));
    } else {
        opt_require_of(chain, value,
                       check->op == IR_CHECK_SIZE ? IR_GREATER | IR_EQUAL : IR_NOT_EQUAL, 0);
    }
    return true;
}

/* LLVM takes what is still out of the header by itself. */
static uint32_t gain_by_hoisting(const Predicator *predicator, const IrNode *node) {
    return node->block != predicator->motions.loop->header;
}

static void visit_check(Predicator *predicator, const IrNode *check) {
    if (!require_check(predicator, check)) return;
    bool is_still = motion_of(predicator, check, 0) == OPT_STILL;
    plan(predicator,
         (Change){REPLACE_NODE, check, ir_constant(predicator->graph, KIND_VOID, 0), {0}},
         is_still ? gain_by_hoisting(predicator, check) : LEAST_GAIN);
}

static void visit_element(Predicator *predicator, const IrNode *access) {
    IrNode *index = access->inputs.items[1];
    if (!map_get(&predicator->bounded, MAP_KEY(index, 0)) &&
        !bound_index(predicator, index, ir_constant(predicator->graph, KIND_INT, INT32_MAX)))
        return;
    OptLine line = long_line(predicator, index);
    predicator->walks_array |=
        line.slope->op == IR_CONSTANT ? line.slope->bits != 0 : line.slope == predicator->stride;
    plan(predicator, (Change){INDEX_BY_LINE, access, NULL, line}, 0);
}

static void visit_node(Predicator *predicator, IrNode *node) {
    uint32_t traits = ir_ops[node->op].traits;
    bool is_element = node->op == IR_LOAD_ELEMENT || node->op == IR_STORE_ELEMENT;
    if (traits == IR_CHECK) {
        visit_check(predicator, node);
    } else if (is_element && is_steady_here(predicator, node, 1)) {
        visit_element(predicator, node);
    } else if ((traits == IR_READS || node->op == IR_LENGTH) &&
               opt_motion_of(&predicator->motions, node) == OPT_STILL) {
        plan(predicator, (Change){REPLACE_NODE, node, opt_hoist(&predicator->motions, node), {0}},
             0);
    }
}

/* ---- Branches out of the loop ---- */

/* The loop goes on while `holds` of the value and the bound. */
typedef struct {
    IrNode *value, *bound;
    IrCondition holds;
} Exit;

static uint32_t successor_that_stays(const OptMotions *motions, const IrBlock *block) {
    return !ir_loop_contains(motions->loops, motions->loop, block->successors.items[0]);
}

static bool find_steady_exit(const Predicator *predicator, const IrNode *branch, Exit *exit) {
    const IrNode *test = branch->inputs.items[0];
    if (test->op != IR_COMPARE || (test->bits & IR_UNSIGNED)) return false;
    uint32_t side = motion_of(predicator, test, 0) == OPT_STILL;
    if (motion_of(predicator, test, side) != OPT_STEADY ||
        motion_of(predicator, test, !side) != OPT_STILL)
        return false;
    bool stays_if_false = successor_that_stays(&predicator->motions, branch->block);
    IrCondition holds = (IrCondition)(test->bits ^ (stays_if_false ? ANY_OUTCOME : 0));
    *exit = (Exit){test->inputs.items[side], test->inputs.items[!side],
                   side ? ir_mirrored(holds) : holds};
    return true;
}

/* 1 or -1 for the way that the value must go to reach the bound, or 0 if it may never. */
static int64_t direction_of(Exit exit, const IrNode *slope) {
    int64_t step = slope->op == IR_CONSTANT ? slope->bits : 0;
    if (exit.holds == IR_NOT_EQUAL) return step == 1 || step == -1 ? step : 0;
    if ((exit.holds & ~IR_EQUAL) == IR_LESS) return step >= 0;
    return (exit.holds & ~IR_EQUAL) == IR_GREATER && step <= 0 ? -1 : 0;
}

static IrNode *smaller(OptPreconditions *chain, IrNode *first, IrNode *second) {
    IrNode *inputs[] = {opt_precompute_test(chain, IR_LESS, first, second), first, second};
    return opt_precompute(chain, &(IrNode){.op = IR_SELECT, .kind = KIND_LONG}, inputs);
}

/* Requires a first trip, and that the value does not wrap on its way to the bound. */
static void count_trips(Predicator *predicator, const IrNode *branch, Exit exit) {
    OptPreconditions *chain = predicator->chain;
    OptLine line = long_line(predicator, exit.value);
    int64_t direction = direction_of(exit, line.slope);
    if (direction == 0) return;
    IrNode *bound = opt_precompute_long(chain, opt_hoist(&predicator->motions, exit.bound));
    IrNode *one = long_constant(predicator, 1), *way = long_constant(predicator, direction);
    IrNode *step = opt_precompute_binary(chain, IR_MULTIPLY, line.slope, way);
    IrNode *room = direction > 0 ? opt_precompute_binary(chain, IR_SUBTRACT, bound, line.first)
                                 : opt_precompute_binary(chain, IR_SUBTRACT, line.first, bound);
    if (!(exit.holds & IR_EQUAL)) room = opt_precompute_binary(chain, IR_SUBTRACT, room, one);
    opt_require_of(chain, step, IR_GREATER, 0);
    opt_require_of(chain, room, IR_GREATER | IR_EQUAL, 0);
    if (chain->cannot_hold) return;

    IrNode *last = opt_precompute_binary(chain, IR_DIVIDE, room, step);
    IrNode *trips = opt_precompute_binary(chain, IR_ADD, last, one);
    if (step != one || (exit.holds & IR_EQUAL))
        require_int(predicator, value_on_trip(predicator, line, trips));
    predicator->last_trip =
        predicator->last_trip ? smaller(chain, predicator->last_trip, last) : last;
    predicator->stride = line.slope;
    plan(predicator, (Change){COUNT_TRIPS, branch, trips, {0}}, 0);
}

/* A branch to a throw is a check that the program makes for itself. */
static void visit_own_check(Predicator *predicator, const IrNode *branch) {
    Exit exit;
    if (motion_of(predicator, branch, 0) == OPT_STILL) {
        bool stays_if_false = successor_that_stays(&predicator->motions, branch->block);
        opt_require_of(predicator->chain, hoist_input(predicator, branch, 0),
                       stays_if_false ? IR_EQUAL : IR_NOT_EQUAL, 0);
        plan(predicator, (Change){.kind = DECIDE_BRANCH, .node = branch}, 1);
    } else if (predicator->last_trip && find_steady_exit(predicator, branch, &exit) &&
               exit.holds != IR_NOT_EQUAL &&
               require_at_ends(predicator, exit.value, exit.holds,
                               opt_hoist(&predicator->motions, exit.bound))) {
        plan(predicator, (Change){.kind = DECIDE_BRANCH, .node = branch}, LEAST_GAIN);
    }
}

static void visit_branch(Predicator *predicator, const IrNode *branch) {
    const OptMotions *motions = &predicator->motions;
    const IrBlock *block = branch->block;
    const IrBlock *other = block->successors.items[!successor_that_stays(motions, block)];
    if (ir_loop_contains(motions->loops, motions->loop, other)) return;
    Exit exit;
    if (motions->is_cold[other->number] && block != motions->loop->header)
        visit_own_check(predicator, branch);
    else if (opt_runs_each_trip(motions, block) && find_steady_exit(predicator, branch, &exit))
        count_trips(predicator, branch, exit);
    else if (motion_of(predicator, branch, 0) == OPT_STILL)
        predicator->may_wait = true;
}

/* ---- The plan ---- */

/* These come first, since the loads of static fields rely on them. */
static void require_classes(Predicator *predicator, const IrBlock *block) {
    VECTOR_EACH(node, block->nodes) {
        if (node->op != IR_INITIALIZE) continue;
        IrNode test = {.op = IR_IS_INITIALIZED, .kind = KIND_INT, .element = node->element};
        test.order = AOTC_ACQUIRE;
        opt_require(predicator->chain, opt_precompute(predicator->chain, &test, NULL));
        IrNode *nothing = ir_constant(predicator->graph, KIND_VOID, 0);
        plan(predicator, (Change){REPLACE_NODE, node, nothing, {0}}, LEAST_GAIN);
    }
}

/* All that follows a block that runs on each trip, in reverse postorder, is dominated by it. So the
 * last trip that the exits so far allow holds for the rest. */
static bool make_plan(Predicator *predicator) {
    OptMotions *motions = &predicator->motions;
    opt_motions_find(motions);
    if (predicator->chain->cannot_hold) return false;
    VECTOR_EACH(block, motions->body)
        require_classes(predicator, block);
    VECTOR_EACH(block, motions->body) {
        if (opt_is_shielded(motions, block)) continue;
        VECTOR_EACH(node, block->nodes)
            visit_node(predicator, node);
        if (ir_terminator(block)->op == IR_IF) visit_branch(predicator, ir_terminator(block));
    }
    /* The memory model would let such a loop spin for ever, but on java it usually ends. */
    if (predicator->may_wait && !predicator->last_trip) return false;
    return predicator->gain >= LEAST_GAIN && !predicator->chain->cannot_hold;
}

/* ---- The copy ---- */

static IrNode *prepend(IrGraph *graph, IrBlock *block, IrNode shape, IrNode *left, IrNode *right) {
    IrNode *node = ir_node_new(graph, &shape, (IrNode *[]){left, right}, 2);
    ir_append(graph, block, node);
    for (uint32_t place = block->nodes.count - 1; place > 0; place--)
        block->nodes.items[place] = block->nodes.items[place - 1];
    return block->nodes.items[0] = node;
}

/* The header's last predecessor is its entry. */
static IrNode *add_counter(IrGraph *graph, IrBlock *header, OptLine line) {
    VECTOR_EACH(phi, header->phis) {
        const IrNode *next = phi->inputs.items[0];
        if (VECTOR_LAST(phi->inputs) == line.first && next->op == IR_ADD &&
            next->inputs.items[0] == phi && next->inputs.items[1] == line.slope)
            return phi;
    }
    IrNode *phi = ir_node_new(graph, &(IrNode){.op = IR_PHI, .kind = KIND_LONG}, NULL, 0);
    IrNode *next =
        prepend(graph, header, (IrNode){.op = IR_ADD, .kind = KIND_LONG}, phi, line.slope);
    ir_append(graph, header, phi);
    while (phi->inputs.count + 1 < header->predecessors.count)
        VECTOR_PUSH(graph->arena, phi->inputs, next);
    VECTOR_PUSH(graph->arena, phi->inputs, line.first);
    return phi;
}

static void apply(const Predicator *predicator, Change change, IrNode *node, IrBlock *header) {
    IrGraph *graph = predicator->graph;
    const OptMotions *motions = &predicator->motions;
    if (change.kind == REPLACE_NODE) {
        ir_replace(node, change.value);
    } else if (change.kind == INDEX_BY_LINE) {
        node->inputs.items[1] = add_counter(graph, header, change.line);
    } else if (change.kind == DECIDE_BRANCH) {
        ir_keep_successor(node->block, successor_that_stays(motions, change.node->block));
    } else {
        OptLine trips = {long_constant(predicator, 0), long_constant(predicator, 1)};
        IrNode test = {.op = IR_COMPARE, .kind = KIND_INT};
        test.bits = successor_that_stays(motions, change.node->block) ? IR_EQUAL : IR_NOT_EQUAL;
        node->inputs.items[0] =
            prepend(graph, header, test, add_counter(graph, header, trips), change.value);
    }
}

/* A copy that is not short keeps its own count, by which it can be cut into strips. */
static IrBlock *make_copy(Optimizer *optimizer, const Predicator *predicator, IrBlock *preheader) {
    IrGraph *graph = predicator->graph;
    const IrLoop *loop = predicator->motions.loop;
    opt_divert_entries(loop, preheader);
    OptCopier copier = {.graph = graph};
    IrBlock *header = opt_copy_cycle(&copier, loop->blocks);
    opt_finish_copies(&copier);
    opt_jump_with(graph, predicator->chain->block, preheader->phis, header);
    opt_jump_with(graph, predicator->chain->failure, preheader->phis, loop->header);

    bool is_short = predicator->walks_array && opt_loop_weight(loop) <= OPT_HEAVIEST_WHOLE_WALK;
    VECTOR_EACH(change, predicator->changes)
        if (is_short || change.kind != COUNT_TRIPS)
            apply(predicator, change, opt_copy_of(&copier, change.node), header);
    if (is_short) map_put(graph->arena, &optimizer->short_loops, MAP_KEY(header, 0), header);
    map_put(graph->arena, &optimizer->spare_loops, MAP_KEY(loop->header, 0), header);
    return header;
}

static bool is_candidate(const IrLoops *loops, const IrLoop *loop, const bool *is_cold) {
    return !is_cold[loop->header->number] && opt_has_quick_trips(loop) &&
           opt_loop_weight(loop) <= HEAVIEST_COPIED_LOOP && opt_can_copy_loop(loops, loop);
}

/* A plan that is given up leaves only blocks that nothing leads to. */
static bool copy_one_loop(Optimizer *optimizer, Map *tried) {
    IrGraph *graph = optimizer->graph;
    IrLoops loops = ir_loops(graph, graph->arena);
    if (loops.all.count == 0) return false;
    IrDominators dominators = ir_dominators(graph, graph->arena);
    const bool *is_cold = ir_cold_blocks(graph, graph->arena);
    VECTOR_EACH(loop, loops.all) {
        if (map_get(tried, MAP_KEY(loop->header, 0)) || !is_candidate(&loops, loop, is_cold))
            continue;
        map_put(graph->arena, tried, MAP_KEY(loop->header, 0), loop);
        IrBlock *preheader = opt_new_preheader(graph, loop);
        Predicator predicator = {.graph = graph,
                                 .motions = {.loop = loop,
                                             .body = opt_loop_body(graph, &loops, loop),
                                             .loops = &loops,
                                             .dominators = &dominators,
                                             .is_cold = is_cold,
                                             .preheader = preheader,
                                             .chain = {.graph = graph, .block = preheader}}};
        predicator.chain = &predicator.motions.chain;
        predicator.chain->failure = ir_add_block(graph);
        if (!make_plan(&predicator)) continue;
        const IrBlock *copy = make_copy(optimizer, &predicator, preheader);
        map_put(graph->arena, tried, MAP_KEY(copy, 0), loop);
        return true;
    }
    return false;
}

bool opt_predicate_loops(Optimizer *optimizer) {
    IrGraph *graph = optimizer->graph;
    if (opt_method_flags(graph, graph->method) & AOTC_METHOD_COLD) return false;
    Map tried = {0};
    uint32_t copies = 0;
    for (bool has_copied = true; has_copied && copies < MOST_COPIES; copies += has_copied) {
        uint32_t block_count = graph->blocks.count;
        has_copied = copy_one_loop(optimizer, &tried);
        if (graph->blocks.count > block_count) ir_graph_clean(graph);
    }
    return copies > 0;
}
