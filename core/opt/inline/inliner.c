/* Decides what to inline, by inlining trials (after Dean and Chambers).
 *
 * A callee is partially evaluated with what is known of its arguments and of the objects that they
 * lead to, and its own calls are decided on the way. Whatever that saves is a *benefit*, weighted
 * by the heat of its place: the call itself, a dispatch that now has one target, an object that no
 * longer escapes. The callee is accepted if it grows the code by no more than its benefit.
 *
 *     int total(int[] prices) {                  static int sum(int[] a, IntUnaryOperator f) {
 *         int tax = rate();                          int s = 0;
 *         return sum(prices, p -> p * tax);          for (int x : a) s += f.applyAsInt(x);
 *     }                                              return s;
 *                                                }
 *
 * By itself, sum is too large to be worth one call. But its trial knows that f is a new object of
 * one class. So the dispatch in the loop becomes a call, a nested trial accepts that, and the load
 * of the captured `tax` folds. All that is credited to sum's trial, as it needs total's knowledge,
 * and it is weighted by the loop's heat. The result leaves the lambda to escape analysis:
 *
 *     int tax = rate(), s = 0;
 *     for (int x : prices) s += x * tax;
 */
#include "ir/encoding.h"
#include "ir/fold.h"
#include "opt/edit.h"
#include "opt/inline/cost_model.h"
#include "opt/inline/devirtualization.h"
#include "opt/inline/splice.h"
#include "opt/tradeoff.h"
#include "opt/weight.h"

/* Growth, in the units of weight.h. */
enum {
    ALLOWED_FOR_METHOD = 400, /* beyond its own weight */
    ALLOWED_FOR_HOT_METHOD = 4000,
    HEAVIEST_GROWING_METHOD = 8, /* times what it is allowed */
};

/* Limits on the search. */
enum {
    MOST_FRAMES_OF_ONE_METHOD = 5,
    MOST_EVALUATIONS = 40,
    NODES_TRIED_PER_WEIGHT = 10, /* that the method may grow by */
    NODES_TRIED_PER_NODE = 30,
    NODES_EVALUATED_PER_NODE_TRIED = 2,
    LARGEST_RARE_CALLEE = 30,  /* nodes */
    MOST_THAT_FOLDS_AWAY = 24, /* nodes, beyond twice the allowance */
};

#define LEAST_SHARE_WHEN_HOT 0.08F
#define LEAST_SHARE 0.4F

static bool inline_calls(InlineScope *scope);

/* ---- Trials ---- */

static InlineScope start_trial(const InlineScope *scope, IrNode *call) {
    const Inliner *inliner = scope->inliner;
    AbstractValue *arguments = ARENA_ARRAY(scope->graph->arena, AbstractValue, call->inputs.count);
    VECTOR_EACH(argument, call->inputs)
        arguments[argument_index] = peval_value(&scope->evaluator, argument);
    int32_t growth_limit =
        scope->growth_limit - (scope->outer ? scope->size.weight : scope->growth);
    if (!scope->outer && cost_tradeoff_here(scope) < inliner->best_tradeoff)
        growth_limit -= inliner->reserve;
    return (InlineScope){.inliner = scope->inliner,
                         .outer = scope,
                         .call = call,
                         .depth = scope->depth + 1,
                         .heat = scope->evaluator.heat,
                         .arguments = arguments,
                         .growth_limit =
                             growth_limit > 0 && cost_tradeoff_here(scope) > 0 ? growth_limit : 0};
}

static bool is_guard(const InlineScope *scope) {
    return scope->call && scope->call->op == IR_DISPATCH;
}

/* A method may take in one level of itself, which spares the calls of most leaves of a recursion.
 * Along a chain of known objects, it is hardly recursion at all. */
static bool is_too_recursive(const InlineScope *trial) {
    IrId callee = trial->call->element;
    uint32_t frames = 0;
    const InlineScope *scope = trial;
    for (; scope->outer; scope = scope->outer) {
        const IrPosition *positions = scope->outer->graph->positions.items;
        for (uint32_t at = scope->call->position; at != IR_NO_CALLER; at = positions[at].caller)
            frames += positions[at].method == callee && !is_guard(scope->outer);
    }
    if (trial->growth_limit == 0) return frames > 0;
    if (trial->call->inputs.count > 0 && trial->arguments[0].object)
        return frames >= MOST_FRAMES_OF_ONE_METHOD;
    return frames > (scope->graph->method == callee);
}

static bool has_one_use(const InlineScope *trial, IrMethodFacts facts) {
    const InlineScope *scope = trial->outer;
    return facts.has_one_use && scope->is_only_copy && trial->growth_limit > 0 &&
           scope->graph->positions.items[trial->call->position].caller == IR_NO_CALLER;
}

static bool may_try(const InlineScope *trial, IrMethodFacts facts) {
    enum { LEFT_ALONE = AOTC_METHOD_COLD | AOTC_METHOD_NO_RETURN | AOTC_METHOD_PURE };
    if (facts.graph.size == 0 || (facts.flags & AOTC_METHOD_NEVER_INLINE)) return false;
    if (!trial->is_forced &&
        ((facts.flags & LEFT_ALONE) || trial->depth >= DEEPEST_NESTING ||
         trial->inliner->fuel - trial->inliner->reserved_fuel < facts.node_count))
        return false;
    return !is_too_recursive(trial);
}

static bool fits_budget(const InlineScope *trial, IrMethodFacts facts) {
    return trial->is_forced ||
           (float)facts.node_count <= 2 * trial->trial_budget + MOST_THAT_FOLDS_AWAY;
}

static bool has_informative_argument(const InlineScope *trial) {
    VECTOR_EACH(input, trial->call->inputs) {
        AbstractValue argument = trial->arguments[input_index];
        if (abstract_heap_is_local(&trial->outer->evaluator.memory, argument.object) ||
            (input->op == IR_OBJECT_CONSTANT && input_index == 0))
            return true;
    }
    return false;
}

/* Gives the trial its graph and its budget, or returns false. */
static bool fetch_callee(InlineScope *trial, IrMethodFacts facts) {
    const IrGraph *outer = trial->outer->graph;
    cost_set_budget(trial, true);
    if (!fits_budget(trial, facts) || !may_try(trial, facts)) return false;

    trial->inliner->fuel -= facts.node_count;
    trial->graph = ir_decode(facts.graph, outer->arena, outer->oracle);
    opt_prepare(&(Optimizer){.graph = trial->graph});
    cost_set_budget(trial, peval_specialize(trial->graph, trial->arguments) ||
                               has_informative_argument(trial));
    return fits_budget(trial, facts);
}

static bool try_call(InlineScope *scope, InlineScope *trial) {
    IrMethodFacts facts = IR_ASK(scope->graph->oracle, method, trial->call->element);
    trial->is_forced = (facts.flags & AOTC_METHOD_ALWAYS_INLINE) != 0;
    if ((facts.flags & AOTC_METHOD_RARE) && facts.heat < 1 &&
        facts.node_count > LARGEST_RARE_CALLEE)
        trial->growth_limit = 0;
    trial->is_only_copy = has_one_use(trial, facts);
    if (trial->is_only_copy && facts.heat > trial->heat) trial->heat = facts.heat;
    if (!fetch_callee(trial, facts) || !inline_calls(trial)) return false;
    return trial->is_forced || cost_is_justified(scope, trial);
}

/* In an open image every dispatch tests for a late receiver, so such a guard costs nothing more. */
static bool has_only_target(const OptGuards *guards) {
    return guards->is_complete && guards->count == 1;
}

/* Drops the guards whose targets were not inlined, unless the dispatch would then be needed. */
static void keep_useful_guards(const InlineScope *trial, OptGuards *guards) {
    if (has_only_target(guards)) return;
    uint32_t kept = 0;
    VECTOR_EACH(guard, *guards) {
        bool is_inlined = false;
        VECTOR_EACH(site, trial->accepted)
            is_inlined |= site.callee->method == guard.target;
        if (is_inlined) guards->items[kept++] = guard;
    }
    if (kept == 0 || !guards->is_complete) guards->count = kept;
}

/* Each target must be justified by itself. */
static bool try_dispatch(InlineScope *scope, InlineScope *trial) {
    float tradeoff = cost_tradeoff_at_call(trial);
    bool is_warm = tradeoff >= OPT_TRADEOFF_IN_LOOP;
    bool is_open = scope->graph->oracle->compiled_targets != NULL;
    if (!(is_warm || (is_open && tradeoff > 0)) || trial->depth >= DEEPEST_NESTING) return false;
    uint32_t small = (uint32_t)(tradeoff * (SAVED_BY_CALL + SAVED_BY_DIRECT_CALL));
    bool is_hot = trial->heat >= 1 || trial->call->bits > 0;
    OptGuards guards = opt_choose_guards(scope->graph, trial->call, small,
                                         is_hot ? LEAST_SHARE_WHEN_HOT : LEAST_SHARE);
    if (!is_warm && !has_only_target(&guards)) return false;
    for (uint32_t tried = 0; guards.count > 0 && guards.count != tried;) {
        *trial = start_trial(scope, trial->call);
        trial->trial_budget = cost_remaining_budget(scope);
        trial->graph = opt_build_guards(scope->graph, trial->call, &guards);
        peval_specialize(trial->graph, trial->arguments);
        if (!inline_calls(trial)) return false;
        tried = guards.count;
        keep_useful_guards(trial, &guards);
    }
    return guards.count > 0;
}

/* ---- The calls of one graph ---- */

static void splice_accepted(InlineScope *scope) {
    while (scope->accepted.count > 0) {
        AcceptedCall site = VECTOR_POP(scope->accepted);
        opt_splice(scope->graph, site.call, site.callee, site.call->op == IR_CALL);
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
static bool is_wanted(const InlineScope *scope, const IrNode *call) {
    if (scope->inliner->takes_boxes) return scope->outer || ir_is_boxing(scope->graph, call);
    return !ir_is_boxing(scope->graph, call) &&
           !map_get(&scope->inliner->optimizer->refused, refusal_key(call));
}

static bool may_duplicate(const InlineScope *scope) {
    return scope->evaluations < MOST_EVALUATIONS && scope->inliner->fuel > 0 && !is_guard(scope) &&
           !scope->inliner->takes_boxes && cost_tradeoff_here(scope) >= OPT_TRADEOFF_TO_DUPLICATE;
}

/* A callee that gives an object only on some paths is spliced at once, for those to be duplicated.
 */
static void note_outcome(InlineScope *scope, CallOutcome outcome) {
    if (!outcome.has_likely_object || outcome.result.object) return;
    scope->must_restart = may_duplicate(scope);
    scope->evaluator.outcome.has_likely_object |= is_guard(scope);
}

static bool take_call(InlineScope *scope, IrBlock *block, uint32_t index) {
    Arena *arena = scope->graph->arena;
    IrNode *call = block->nodes.items[index];
    if (!is_wanted(scope, call)) return false;
    if (!scope->outer) scope->inliner->reserved_fuel = scope->inliner->fuel / 4 * 3;
    InlineScope trial = start_trial(scope, call);
    if (!(call->op == IR_CALL ? try_call(scope, &trial) : try_dispatch(scope, &trial))) {
        if (!trial.budget_was_clamped)
            map_put(arena, &scope->inliner->optimizer->refused, refusal_key(call), call);
        return false;
    }
    cost_add_callee(scope, &trial);
    note_outcome(scope, trial.evaluator.outcome);
    splice_accepted(&trial);
    call = peval_pass_callee(&scope->evaluator, block, index, trial.evaluator.outcome);
    VECTOR_PUSH(arena, scope->accepted, (AcceptedCall){call, trial.graph});
    return true;
}

static bool is_element_access(const IrNode *node) {
    return node->op == IR_LOAD_ELEMENT || node->op == IR_STORE_ELEMENT;
}

static void evaluate_node(InlineScope *scope, IrBlock *block, uint32_t index) {
    IrNode *node = block->nodes.items[index];
    bool was_dispatch = node->op == IR_DISPATCH;
    if (peval_fold(&scope->evaluator, node)) return;
    if (was_dispatch && node->op == IR_CALL)
        cost_credit_input(scope, node, 0, SAVED_BY_DIRECT_CALL);
    if ((node->op == IR_DIVIDE || node->op == IR_REMAINDER) &&
        opt_input(node, 1)->op == IR_CONSTANT)
        cost_credit_input(scope, node, 1, SAVED_BY_CONSTANT_DIVISOR);
    if (ir_is_call(node) && take_call(scope, block, index)) return;
    cost_count_node(scope, node);
    peval_pass(&scope->evaluator, block, index);
}

/* False when the evaluation is to stop. */
static bool evaluate_block(InlineScope *scope, IrBlock *block) {
    PartialEvaluator *evaluator = &scope->evaluator;
    if (!peval_enter(evaluator, block)) return true;
    Duplication duplication;
    if (block->predecessors.count > 1 && may_duplicate(scope) &&
        duplication_find(evaluator, block, &duplication)) {
        scope->duplication = duplication;
        scope->must_restart = true;
        return false;
    }
    const IrLoop *loop = evaluator->heats.loops.of_block[block->number];
    if (loop && loop->header == block) peval_enter_loop(evaluator, loop);
    scope->size.has_loop |= loop != NULL;
    for (uint32_t index = 0; index + 1 < block->nodes.count; index++) {
        scope->size.has_kernel |= loop && is_element_access(block->nodes.items[index]);
        evaluate_node(scope, block, index);
        if (scope->must_restart || cost_exceeds_budget(scope)) return false;
    }
    peval_leave(evaluator, block);
    cost_count_node(scope, ir_terminator(block));
    return true;
}

/* Leaves the last accepted calls to be spliced. False when the trial has been abandoned. */
static bool inline_calls(InlineScope *scope) {
    IrGraph *graph = scope->graph;
    AbstractHeap empty = {.arena = graph->arena};
    for (;;) {
        scope->evaluations++;
        scope->size = (SizeEstimate){0};
        scope->must_restart = false;
        scope->duplication = (Duplication){0};
        scope->evaluator =
            peval_start(graph, scope->depth, scope->heat,
                        scope->outer ? &scope->outer->evaluator.memory : &empty, scope->arguments);
        VECTOR_EACH(block, graph->blocks)
            if (!evaluate_block(scope, block)) break;
        if (!scope->must_restart) return !cost_exceeds_budget(scope);
        splice_accepted(scope);
        scope->growth += duplication_apply(graph, scope->duplication);
        scope->inliner->fuel -= graph->node_count / NODES_EVALUATED_PER_NODE_TRIED;
    }
}

/* ---- The passes ---- */

static bool has_call(const IrGraph *graph, bool of_box) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (ir_is_call(node) && ir_is_boxing(graph, node) == of_box) return true;
    return false;
}

static bool inline_method(Inliner *inliner, int32_t growth_limit) {
    IrGraph *graph = inliner->optimizer->graph;
    inliner->fuel = (int64_t)NODES_TRIED_PER_WEIGHT * (growth_limit + ALLOWED_FOR_METHOD) +
                    (int64_t)NODES_TRIED_PER_NODE * graph->node_count;
    InlineScope scope = {.inliner = inliner,
                         .graph = graph,
                         .heat = opt_entry_heat(graph),
                         .is_only_copy = true,
                         .growth_limit = growth_limit};
    inline_calls(&scope);
    bool changed = scope.accepted.count > 0 || scope.evaluations > 1;
    splice_accepted(&scope);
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
                       .best_tradeoff = opt_tradeoff(optimizer->graph, optimizer->highest_heat),
                       .reserve = optimizer->allowed / 2};
    int32_t growth_limit = optimizer->allowed - optimizer->growth;
    return inline_method(&inliner, optimizer->allowed > 0 && growth_limit > 0 ? growth_limit : 0);
}

bool opt_inline_boxes(Optimizer *optimizer) {
    Inliner inliner = {.optimizer = optimizer, .takes_boxes = true};
    if (!has_call(optimizer->graph, true) || !inline_method(&inliner, ALLOWED_FOR_HOT_METHOD))
        return false;
    opt_remove_redundancy(optimizer);
    return true;
}
