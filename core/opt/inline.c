/* Decides what to inline, by trying it.
 *
 * A callee is walked with what is known of its arguments and of the objects that they lead to, and
 * its own calls are decided on the way. Each thing that this saves *earns* some weight, by the heat
 * of its place: the call itself, a dispatch that now has one target, an object that stays local.
 * The callee is kept if it grows by no more than what it earns thanks to its callers. */
#include "ir/encoding.h"
#include "ir/fold.h"
#include "opt/edit.h"
#include "opt/guards.h"
#include "opt/scope.h"
#include "opt/splice.h"
#include "opt/weight.h"
#include "opt/worth.h"

/* Growth, in the units of weight.h. */
enum {
    ALLOWED_FOR_METHOD = 400, /* beyond its own weight */
    ALLOWED_FOR_HOT_METHOD = 4000,
    HEAVIEST_GROWING_METHOD = 8, /* times what it is allowed */
};

/* Limits on the search. */
enum {
    MOST_FRAMES_OF_ONE_METHOD = 5,
    MOST_WALKS = 40,
    NODES_TRIED_PER_WEIGHT = 10, /* that the method may grow by */
    NODES_TRIED_PER_NODE = 30,
    NODES_WALKED_PER_NODE_TRIED = 2,
    LARGEST_RARE_CALLEE = 30,  /* nodes */
    MOST_THAT_FOLDS_AWAY = 24, /* nodes, beyond twice the allowance */
};

#define LEAST_SHARE_WHEN_HOT 0.08F
#define LEAST_SHARE 0.4F

static bool inline_calls(Scope *scope);

/* ---- Trials ---- */

static Scope start_trial(const Scope *scope, IrNode *call) {
    const Inliner *inliner = scope->inliner;
    OptKnown *arguments = ARENA_ARRAY(scope->graph->arena, OptKnown, call->inputs.count);
    VECTOR_EACH(argument, call->inputs)
        arguments[argument_index] = opt_walk_known(&scope->walk, argument);
    int32_t room = scope->room - (scope->outer ? scope->tally.weight : scope->growth);
    if (!scope->outer && scope_worth_here(scope) < inliner->best_worth) room -= inliner->reserve;
    return (Scope){.inliner = scope->inliner,
                   .outer = scope,
                   .call = call,
                   .depth = scope->depth + 1,
                   .heat = scope->walk.heat,
                   .arguments = arguments,
                   .room = room > 0 && scope_worth_here(scope) > 0 ? room : 0};
}

static bool is_guard(const Scope *scope) {
    return scope->call && scope->call->op == IR_DISPATCH;
}

/* A method may take in one level of itself, which spares the calls of most leaves of a recursion.
 * Along a chain of known objects, it is hardly recursion at all. */
static bool is_too_recursive(const Scope *trial) {
    IrId callee = trial->call->element;
    uint32_t frames = 0;
    const Scope *scope = trial;
    for (; scope->outer; scope = scope->outer) {
        const IrPosition *positions = scope->outer->graph->positions.items;
        for (uint32_t at = scope->call->position; at != IR_NO_CALLER; at = positions[at].caller)
            frames += positions[at].method == callee && !is_guard(scope->outer);
    }
    if (trial->room == 0) return frames > 0;
    if (trial->call->inputs.count > 0 && trial->arguments[0].object)
        return frames >= MOST_FRAMES_OF_ONE_METHOD;
    return frames > (scope->graph->method == callee);
}

static bool has_one_use(const Scope *trial, IrMethodFacts facts) {
    const Scope *scope = trial->outer;
    return facts.has_one_use && scope->is_only_copy && trial->room > 0 &&
           scope->graph->positions.items[trial->call->position].caller == IR_NO_CALLER;
}

static bool may_try(const Scope *trial, IrMethodFacts facts) {
    enum { LEFT_ALONE = AOTC_METHOD_COLD | AOTC_METHOD_NO_RETURN | AOTC_METHOD_PURE };
    if (facts.graph.size == 0 || (facts.flags & AOTC_METHOD_NEVER_INLINE)) return false;
    if (!trial->is_forced &&
        ((facts.flags & LEFT_ALONE) || trial->depth >= DEEPEST_NESTING ||
         trial->inliner->fuel - trial->inliner->spared_fuel < facts.node_count))
        return false;
    return !is_too_recursive(trial);
}

static bool is_within_hope(const Scope *trial, IrMethodFacts facts) {
    return trial->is_forced || (float)facts.node_count <= 2 * trial->hope + MOST_THAT_FOLDS_AWAY;
}

static bool has_telling_argument(const Scope *trial) {
    VECTOR_EACH(input, trial->call->inputs) {
        OptKnown argument = trial->arguments[input_index];
        if (opt_memory_is_local(&trial->outer->walk.memory, argument.object) ||
            (input->op == IR_OBJECT_CONSTANT && input_index == 0))
            return true;
    }
    return false;
}

/* Gives the trial its graph and its hope, or returns false. */
static bool fetch_callee(Scope *trial, IrMethodFacts facts) {
    const IrGraph *outer = trial->outer->graph;
    scope_set_hope(trial, true);
    if (!is_within_hope(trial, facts) || !may_try(trial, facts)) return false;

    trial->inliner->fuel -= facts.node_count;
    trial->graph = ir_decode(facts.graph, outer->arena, outer->oracle);
    opt_prepare(&(Optimizer){.graph = trial->graph});
    scope_set_hope(trial,
                   opt_specialize(trial->graph, trial->arguments) || has_telling_argument(trial));
    return is_within_hope(trial, facts);
}

static bool try_call(Scope *scope, Scope *trial) {
    IrMethodFacts facts = IR_ASK(scope->graph->oracle, method, trial->call->element);
    trial->is_forced = (facts.flags & AOTC_METHOD_ALWAYS_INLINE) != 0;
    if ((facts.flags & AOTC_METHOD_RARE) && facts.heat < 1 &&
        facts.node_count > LARGEST_RARE_CALLEE)
        trial->room = 0;
    trial->is_only_copy = has_one_use(trial, facts);
    if (trial->is_only_copy && facts.heat > trial->heat) trial->heat = facts.heat;
    if (!fetch_callee(trial, facts) || !inline_calls(trial)) return false;
    return trial->is_forced || scope_pays_its_way(scope, trial);
}

/* Drops the guards whose targets were not inlined, unless the dispatch would then be needed. */
static void keep_useful_guards(const Scope *trial, OptGuards *guards) {
    uint32_t kept = 0;
    VECTOR_EACH(guard, *guards) {
        bool is_inlined = false;
        VECTOR_EACH(plan, trial->plans)
            is_inlined |= plan.callee->method == guard.target;
        if (is_inlined) guards->items[kept++] = guard;
    }
    if (kept == 0 || !guards->is_complete) guards->count = kept;
}

/* Each target pays its own way. */
static bool try_dispatch(Scope *scope, Scope *trial) {
    float worth = scope_worth_of_site(trial);
    if (worth < OPT_WORTH_OF_LOOP || trial->depth >= DEEPEST_NESTING) return false;
    uint32_t small = (uint32_t)(worth * (SAVED_BY_CALL + SAVED_BY_DIRECT_CALL));
    bool is_hot = trial->heat >= 1 || trial->call->bits > 0;
    OptGuards guards = opt_choose_guards(scope->graph, trial->call, small,
                                         is_hot ? LEAST_SHARE_WHEN_HOT : LEAST_SHARE);
    for (uint32_t tried = 0; guards.count > 0 && guards.count != tried;) {
        *trial = start_trial(scope, trial->call);
        trial->hope = scope_slack(scope);
        trial->graph = opt_build_guards(scope->graph, trial->call, &guards);
        opt_specialize(trial->graph, trial->arguments);
        if (!inline_calls(trial)) return false;
        tried = guards.count;
        keep_useful_guards(trial, &guards);
    }
    return guards.count > 0;
}

/* ---- The calls of one graph ---- */

static void splice_plans(Scope *scope) {
    while (scope->plans.count > 0) {
        Plan plan = VECTOR_POP(scope->plans);
        opt_splice(scope->graph, plan.call, plan.callee, plan.call->op == IR_CALL);
    }
    ir_graph_clean(scope->graph);
}

/* A call is weighed again only when more is known of it. */
static MapKey refusal_key(const IrNode *call) {
    uint32_t known = call->op == IR_CALL;
    VECTOR_EACH(argument, call->inputs)
        known += argument->stamp.exact + (argument->op == IR_CONSTANT) +
                 (ir_unrefined(argument)->op == IR_NEW);
    return MAP_KEY(call, known);
}

/* Until the end, a box is a call, which escape analysis understands. */
static bool is_wanted(const Scope *scope, const IrNode *call) {
    if (scope->inliner->takes_boxes) return scope->outer || ir_is_boxing(scope->graph, call);
    return !ir_is_boxing(scope->graph, call) &&
           !map_get(&scope->inliner->optimizer->refused, refusal_key(call));
}

static bool may_unfold(const Scope *scope) {
    return scope->walks < MOST_WALKS && scope->inliner->fuel > 0 && !is_guard(scope) &&
           !scope->inliner->takes_boxes && scope_worth_here(scope) >= OPT_WORTH_OF_UNFOLDING;
}

/* A callee that gives an object only on some paths is spliced at once, for those to be unfolded. */
static void note_outcome(Scope *scope, OptOutcome outcome) {
    if (!outcome.has_likely_object || outcome.result.object) return;
    scope->must_restart = may_unfold(scope);
    scope->walk.outcome.has_likely_object |= is_guard(scope);
}

static bool take_call(Scope *scope, IrBlock *block, uint32_t index) {
    Arena *arena = scope->graph->arena;
    IrNode *call = block->nodes.items[index];
    if (!is_wanted(scope, call)) return false;
    if (!scope->outer) scope->inliner->spared_fuel = scope->inliner->fuel / 4 * 3;
    Scope trial = start_trial(scope, call);
    if (!(call->op == IR_CALL ? try_call(scope, &trial) : try_dispatch(scope, &trial))) {
        if (!trial.is_cramped)
            map_put(arena, &scope->inliner->optimizer->refused, refusal_key(call), call);
        return false;
    }
    scope_take_callee(scope, &trial);
    note_outcome(scope, trial.walk.outcome);
    splice_plans(&trial);
    call = opt_walk_pass_callee(&scope->walk, block, index, trial.walk.outcome);
    VECTOR_PUSH(arena, scope->plans, (Plan){call, trial.graph});
    return true;
}

static bool is_element_access(const IrNode *node) {
    return node->op == IR_LOAD_ELEMENT || node->op == IR_STORE_ELEMENT;
}

static void walk_node(Scope *scope, IrBlock *block, uint32_t index) {
    IrNode *node = block->nodes.items[index];
    bool was_dispatch = node->op == IR_DISPATCH;
    if (opt_walk_fold(&scope->walk, node)) return;
    if (was_dispatch && node->op == IR_CALL)
        scope_earn_by_input(scope, node, 0, SAVED_BY_DIRECT_CALL);
    if ((node->op == IR_DIVIDE || node->op == IR_REMAINDER) &&
        opt_input(node, 1)->op == IR_CONSTANT)
        scope_earn_by_input(scope, node, 1, SAVED_BY_CONSTANT_DIVISOR);
    if (ir_is_call(node) && take_call(scope, block, index)) return;
    scope_count_node(scope, node);
    opt_walk_pass(&scope->walk, block, index);
}

/* False when the walk is to stop. */
static bool walk_block(Scope *scope, IrBlock *block) {
    OptWalk *walk = &scope->walk;
    if (!opt_walk_enter(walk, block)) return true;
    OptUnfolding unfolding;
    if (block->predecessors.count > 1 && may_unfold(scope) &&
        opt_find_unfolding(walk, block, &unfolding)) {
        scope->unfolding = unfolding;
        scope->must_restart = true;
        return false;
    }
    const IrLoop *loop = walk->heats.loops.of_block[block->number];
    if (loop && loop->header == block) opt_walk_enter_loop(walk, loop);
    scope->tally.has_loop |= loop != NULL;
    for (uint32_t index = 0; index + 1 < block->nodes.count; index++) {
        scope->tally.has_kernel |= loop && is_element_access(block->nodes.items[index]);
        walk_node(scope, block, index);
        if (scope->must_restart || scope_is_hopeless(scope)) return false;
    }
    opt_walk_leave(walk, block);
    scope_count_node(scope, ir_terminator(block));
    return true;
}

/* Leaves the last plans to be spliced. False when the trial has been given up. */
static bool inline_calls(Scope *scope) {
    IrGraph *graph = scope->graph;
    OptMemory empty = {.arena = graph->arena};
    for (;;) {
        scope->walks++;
        scope->tally = (Tally){0};
        scope->must_restart = false;
        scope->unfolding = (OptUnfolding){0};
        scope->walk =
            opt_walk_start(graph, scope->depth, scope->heat,
                           scope->outer ? &scope->outer->walk.memory : &empty, scope->arguments);
        VECTOR_EACH(block, graph->blocks)
            if (!walk_block(scope, block)) break;
        if (!scope->must_restart) return !scope_is_hopeless(scope);
        splice_plans(scope);
        scope->growth += opt_unfold(graph, scope->unfolding);
        scope->inliner->fuel -= graph->node_count / NODES_WALKED_PER_NODE_TRIED;
    }
}

/* ---- The passes ---- */

static bool has_call(const IrGraph *graph, bool of_box) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (ir_is_call(node) && ir_is_boxing(graph, node) == of_box) return true;
    return false;
}

static bool inline_method(Inliner *inliner, int32_t room) {
    IrGraph *graph = inliner->optimizer->graph;
    inliner->fuel = (int64_t)NODES_TRIED_PER_WEIGHT * (room + ALLOWED_FOR_METHOD) +
                    (int64_t)NODES_TRIED_PER_NODE * graph->node_count;
    Scope scope = {.inliner = inliner,
                   .graph = graph,
                   .heat = opt_entry_heat(graph),
                   .is_only_copy = true,
                   .room = room};
    inline_calls(&scope);
    bool changed = scope.plans.count > 0 || scope.walks > 1;
    splice_plans(&scope);
    if (changed) ir_simplify(graph);
    inliner->optimizer->growth += scope.growth;
    return changed;
}

bool opt_inline_trivial(Optimizer *optimizer) {
    return has_call(optimizer->graph, false) &&
           inline_method(&(Inliner){.optimizer = optimizer}, 0);
}

bool opt_inline(Optimizer *optimizer) {
    const IrGraph *graph = optimizer->graph;
    if (!has_call(graph, false)) return false;
    if (optimizer->allowed == 0) {
        optimizer->highest_heat = ir_highest_heat(graph, opt_entry_heat(graph));
        int32_t own = opt_graph_weight(graph);
        int32_t more = optimizer->highest_heat > 1 ? ALLOWED_FOR_HOT_METHOD : ALLOWED_FOR_METHOD;
        optimizer->allowed = own <= more * HEAVIEST_GROWING_METHOD ? own + more : -1;
    }
    Inliner inliner = {.optimizer = optimizer,
                       .best_worth = opt_worth(optimizer->highest_heat),
                       .reserve = optimizer->allowed / 2};
    int32_t room = optimizer->allowed - optimizer->growth;
    return inline_method(&inliner, optimizer->allowed > 0 && room > 0 ? room : 0);
}

bool opt_inline_boxes(Optimizer *optimizer) {
    Inliner inliner = {.optimizer = optimizer, .takes_boxes = true};
    if (!has_call(optimizer->graph, true) || !inline_method(&inliner, ALLOWED_FOR_HOT_METHOD))
        return false;
    opt_remove_redundancy(optimizer);
    return true;
}
