/* Decides what to inline, by trying it.
 *
 * A callee is decoded, specialised to its arguments and given its own callees, and only then
 * weighed. It is kept if it outweighs the call by no more than the site allows. */
#include "ir/encoding.h"
#include "ir/fold.h"
#include "ir/loops.h"
#include "opt/edit.h"
#include "opt/guards.h"
#include "opt/leaks.h"
#include "opt/passes.h"
#include "opt/splice.h"
#include "opt/weight.h"

/* Growth, in the units of weight.h. */
enum {
    ALLOWED_ANYWHERE_WARM = 6,
    ALLOWED_IN_LOOP = 50,
    ALLOWED_IN_INNER_LOOP = 100,
    ALLOWED_FOR_ONE_USE = 300,     /* the callee itself then leaves the image */
    BONUS_FOR_LOCAL_OBJECT = 24,   /* which may then need no allocating */
    BONUS_FOR_DEVIRTUALIZING = 12, /* a dispatch in the callee */
    BONUS_FOR_DEVIRTUALIZED_LOOP = 80,
    PENALTY_FOR_CALL = 12,    /* each that the callee still makes, after the first */
    ALLOWED_FOR_METHOD = 500, /* beyond its own weight */
    KEPT_FOR_LOOPS = 250,     /* of that */
    HEAVIEST_GROWING_METHOD = 3000,
};

/* Limits on the search. */
enum {
    DEEPEST_NESTING = 12,
    NODES_TRIED_PER_METHOD = 20000,
    NODES_TRIED_PER_NODE = 30,
    MOST_THAT_FOLDS_AWAY = 24, /* nodes, beyond twice the allowance */
    MOST_THAT_CALLS_SHRINK = 12,
};

typedef struct {
    Optimizer *optimizer;
    bool may_grow;
    int64_t fuel;      /* how many more nodes may be decoded */
    Map local_objects; /* values that are new, and that their graph does not plainly let out */
} Inliner;

typedef struct {
    IrNode *call;
    IrGraph *callee;
} Plan;

/* A graph whose calls are being decided: the method's own, or a callee's on trial. */
typedef struct Scope Scope;
struct Scope {
    Inliner *inliner;
    IrGraph *graph;
    const Scope *outer;
    const IrNode *call; /* in the outer graph */
    uint32_t depth;
    uint32_t heat; /* how many loops are around it */
    bool is_cold;
    bool is_only_copy; /* of its own code in the image */
    int32_t budget;    /* how much it may still grow */
    bool *leaks;       /* by node number; NULL when nothing may grow */
    VECTOR(Plan) plans;
};

/* One call, and what its place is worth. */
typedef struct {
    IrNode *call;
    uint32_t heat;
    bool is_cold;
    IrMethodFacts facts;
    int32_t budget; /* what its scope can spare for it */
} Site;

static bool inline_calls(Scope *scope);

static int32_t smaller(int32_t first, int32_t second) {
    return first < second ? first : second;
}

static bool is_local_object(const Inliner *inliner, IrNode *value) {
    return map_get(&inliner->local_objects, MAP_KEY(ir_unrefined(value), 0)) != NULL;
}

static void note_local_object(Scope *scope, IrNode *value) {
    if (!scope->leaks || scope->leaks[value->number]) return;
    map_put(scope->graph->arena, &scope->inliner->local_objects, MAP_KEY(value, 0), value);
}

static bool is_guard(const Scope *scope) {
    return scope->call && scope->call->op == IR_DISPATCH;
}

/* A method may take in one level of itself, which spares the calls of most leaves of a recursion.
 */
static bool is_too_recursive(const Scope *scope, const Site *site) {
    const IrNode *call = site->call;
    IrId callee = call->element;
    uint32_t frames = 0;
    for (;; call = scope->call, scope = scope->outer) {
        const IrPosition *positions = scope->graph->positions.items;
        for (uint32_t at = call->position; at != IR_NO_CALLER; at = positions[at].caller)
            frames += positions[at].method == callee && !is_guard(scope);
        if (!scope->outer) return frames > (scope->graph->method == callee && site->budget > 0);
    }
}

/* Gives the callee's parameters what is known of the arguments. */
static void specialize(Inliner *inliner, IrGraph *callee, const IrNode *call) {
    bool changed = false;
    VECTOR_EACH(parameter, callee->parameters) {
        IrNode *argument = opt_input(call, parameter_index);
        int64_t bits;
        if (ir_is_constant(argument, &bits)) {
            IrNode *unused = ir_node_new(callee, parameter, NULL, 0);
            callee->parameters.items[parameter_index] = unused;
            ir_replace(parameter, ir_constant(callee, parameter->kind, bits));
            changed = true;
        } else if (parameter->kind == KIND_REFERENCE) {
            IrStamp declared = parameter->stamp;
            parameter->stamp = ir_stamp_intersection(callee->oracle, argument->stamp, declared);
            changed |= !ir_stamp_equals(parameter->stamp, declared);
            if (is_local_object(inliner, argument))
                map_put(callee->arena, &inliner->local_objects, MAP_KEY(parameter, 0), parameter);
        }
    }
    if (changed) opt_settle(callee);
}

/* ---- What a site is worth ---- */

static bool is_forced(const Site *site) {
    return site->call->op == IR_CALL && (site->facts.flags & AOTC_METHOD_ALWAYS_INLINE);
}

static bool is_only_use(const Scope *scope, const Site *site) {
    return site->call->op == IR_CALL && site->facts.has_one_use && scope->is_only_copy &&
           scope->graph->positions.items[site->call->position].caller == IR_NO_CALLER;
}

static int32_t allowance_for_place(const Site *site) {
    return site->heat > 1 ? ALLOWED_IN_INNER_LOOP
           : site->heat   ? ALLOWED_IN_LOOP
                          : ALLOWED_ANYWHERE_WARM;
}

/* The most that `allowance_for` can come to, before anything is decoded. */
static int32_t largest_allowance(const Scope *scope, const Site *site) {
    int32_t bonus = site->call->kind == KIND_REFERENCE ? BONUS_FOR_LOCAL_OBJECT : 0;
    VECTOR_EACH(argument, site->call->inputs)
        if (is_local_object(scope->inliner, argument) || argument->op == IR_OBJECT_CONSTANT)
            bonus = BONUS_FOR_LOCAL_OBJECT + BONUS_FOR_DEVIRTUALIZED_LOOP;
    bonus += is_only_use(scope, site) ? ALLOWED_FOR_ONE_USE : BONUS_FOR_DEVIRTUALIZING;
    return smaller(allowance_for_place(site) + bonus, site->budget);
}

static IrNode *returned_local_object(const Inliner *inliner, const IrGraph *callee) {
    IrNode *returned = NULL;
    VECTOR_EACH(block, callee->blocks) {
        const IrNode *exit = ir_terminator(block);
        if (exit->op != IR_RETURN || exit->inputs.count == 0) continue;
        IrNode *value = ir_unrefined(opt_input(exit, 0));
        if ((returned && returned != value) || !is_local_object(inliner, value)) return NULL;
        returned = value;
    }
    return returned;
}

static bool has_local_object(const Scope *scope, const Site *site, const IrGraph *callee,
                             OptWeight weight) {
    if (site->budget == 0) return false;
    VECTOR_EACH(parameter, callee->parameters)
        if (is_local_object(scope->inliner, parameter)) return true;
    return weight.allocates && site->call->kind == KIND_REFERENCE &&
           !scope->leaks[site->call->number];
}

/* Whether the callee takes or makes a local object that, once it is inlined, no call sees. */
static bool keeps_object_local(const Scope *scope, const Site *site, const IrGraph *callee) {
    const bool *leaks = opt_find_leaks(callee, OPT_LEAKS_BY_CALL);
    VECTOR_EACH(parameter, callee->parameters)
        if (is_local_object(scope->inliner, parameter) && !leaks[parameter->number]) return true;
    const IrNode *made = returned_local_object(scope->inliner, callee);
    return made && !leaks[made->number] && !scope->leaks[site->call->number];
}

/* `general` is the callee before it was specialised. */
static int32_t allowance_for(const Scope *scope, const Site *site, OptWeight general,
                             OptWeight special) {
    int32_t allowance = allowance_for_place(site);
    if (special.dispatches < general.dispatches)
        allowance += special.has_loop ? BONUS_FOR_DEVIRTUALIZED_LOOP : BONUS_FOR_DEVIRTUALIZING;
    /* A loop gains little from losing its call, and is better served by a budget of its own. */
    if (is_only_use(scope, site) && !special.has_loop) allowance += ALLOWED_FOR_ONE_USE;
    return allowance;
}

static int32_t growth_by(const IrNode *call, OptWeight callee) {
    return callee.total + (call->covered ? callee.throwing_nodes : 0) - opt_node_weight(call);
}

/* What must fit the allowance. Short paths to a throw cost space but little else, while a callee
 * that is mostly calls has little to gain. */
static int32_t price_of(const IrNode *call, OptWeight callee) {
    int32_t extra_calls = callee.warm_calls > 1 ? callee.warm_calls - 1 : 0;
    return growth_by(call, callee) - callee.of_cold_blocks / 2 + PENALTY_FOR_CALL * extra_calls;
}

/* ---- Trials ---- */

static IrGraph *fetch_callee(Scope *scope, const Site *site) {
    const IrGraph *graph = scope->graph;
    IrMethodFacts facts = site->facts;
    uint32_t most_nodes = (uint32_t)(2 * largest_allowance(scope, site)) + MOST_THAT_FOLDS_AWAY;
    if (site->call->op == IR_DISPATCH) {
        if (site->budget == 0 || site->heat == 0) return NULL;
        return opt_guard_dispatch(graph, site->call, (uint32_t)allowance_for_place(site));
    }
    if (facts.graph.size == 0 || (facts.flags & AOTC_METHOD_NEVER_INLINE)) return NULL;
    if (!is_forced(site)) {
        if (facts.flags & (AOTC_METHOD_COLD | AOTC_METHOD_NO_RETURN | AOTC_METHOD_PURE))
            return NULL;
        if (facts.node_count > most_nodes || scope->depth >= DEEPEST_NESTING) return NULL;
        if (scope->inliner->fuel < facts.node_count) return NULL;
    }
    if (is_too_recursive(scope, site)) return NULL;
    scope->inliner->fuel -= facts.node_count;
    IrGraph *callee = ir_decode(facts.graph, graph->arena, graph->oracle);
    opt_recover_booleans(&(Optimizer){.graph = callee});
    return callee;
}

static bool inline_into_callee(Scope *scope, const Site *site, IrGraph *callee, int32_t budget) {
    Scope trial = {.inliner = scope->inliner,
                   .graph = callee,
                   .outer = scope,
                   .call = site->call,
                   .depth = scope->depth + 1,
                   .heat = site->heat,
                   .is_cold = site->is_cold,
                   .is_only_copy = is_only_use(scope, site),
                   .budget = budget};
    return inline_calls(&trial);
}

/* The graph to put in the call's place, with its growth taken from the budget; or NULL. */
static IrGraph *try_site(Scope *scope, const Site *site) {
    IrGraph *callee = fetch_callee(scope, site);
    if (!callee) return NULL;
    OptWeight general = opt_weigh(callee);
    specialize(scope->inliner, callee, site->call);
    OptWeight weight = opt_weigh(callee);

    int32_t allowance = smaller(allowance_for(scope, site, general, weight), site->budget);
    int32_t bonus = has_local_object(scope, site, callee, weight) ? BONUS_FOR_LOCAL_OBJECT : 0;
    int32_t with_bonus = smaller(allowance + bonus, site->budget);
    int32_t price = growth_by(site->call, weight) - weight.of_cold_blocks / 2;
    if (!is_forced(site) && price - smaller(weight.of_calls, MOST_THAT_CALLS_SHRINK) > with_bonus)
        return NULL;

    /* A loop is taken with all that it would have inlined on its own, or not at all. */
    int32_t room = is_forced(site) || weight.has_loop ? site->budget : with_bonus - price;
    if (inline_into_callee(scope, site, callee, room))
        weight = opt_weigh(callee);
    else if (site->call->op == IR_DISPATCH)
        return NULL;
    int32_t growth = growth_by(site->call, weight);
    price = is_only_use(scope, site) || site->budget == 0 ? growth : price_of(site->call, weight);
    if (price > allowance && !is_forced(site) &&
        (price > with_bonus || !keeps_object_local(scope, site, callee)))
        return NULL;
    scope->budget -= growth;
    return callee;
}

/* ---- The calls of one graph ---- */

/* Lets the calls that follow see the result as it will be. */
static void foresee_result(Scope *scope, IrNode *call, const IrGraph *callee) {
    const IrOracle *oracle = callee->oracle;
    IrNode results = {.op = IR_PHI, .kind = call->kind};
    if (call->kind != KIND_REFERENCE) return;
    VECTOR_EACH(block, callee->blocks) {
        const IrNode *exit = ir_terminator(block);
        if (exit->op == IR_RETURN) VECTOR_PUSH(callee->arena, results.inputs, opt_input(exit, 0));
    }
    call->stamp = ir_stamp_intersection(oracle, ir_stamp_of_phi(oracle, &results), call->stamp);
    if (returned_local_object(scope->inliner, callee)) note_local_object(scope, call);
}

/* A call is weighed again only when more is known of it. */
static MapKey refusal_key(const IrNode *call) {
    uint32_t known = call->op == IR_CALL;
    VECTOR_EACH(argument, call->inputs)
        known += argument->stamp.exact || argument->op == IR_CONSTANT;
    return MAP_KEY(call, known);
}

static int32_t budget_for(const Scope *scope, const Site *site) {
    int32_t budget = scope->budget - (scope->outer || site->heat ? 0 : KEPT_FOR_LOOPS);
    return site->is_cold || budget < 0 ? 0 : budget;
}

static void decide(Scope *scope, Site site) {
    Inliner *inliner = scope->inliner;
    Map *refused = &inliner->optimizer->refused;
    Arena *arena = scope->graph->arena;
    if (map_get(refused, refusal_key(site.call))) return;
    site.facts = IR_ASK(scope->graph->oracle, method, site.call->element);
    site.budget = budget_for(scope, &site);
    IrGraph *callee = try_site(scope, &site);
    if (callee) {
        foresee_result(scope, site.call, callee);
        VECTOR_PUSH(arena, scope->plans, (Plan){site.call, callee});
    } else if (inliner->may_grow) {
        map_put(arena, refused, refusal_key(site.call), site.call);
    }
}

static void decide_block(Scope *scope, const IrBlock *block, Site place) {
    VECTOR_EACH(node, block->nodes) {
        if (scope->plans.count > 0 && opt_fold(scope->graph, node)) continue;
        if (node->op == IR_NEW || (node->op == IR_NEW_ARRAY && !opt_input(node, 0)->block))
            note_local_object(scope, node);
        place.call = node;
        if (opt_is_call(node)) decide(scope, place);
    }
}

static bool has_call(const IrGraph *graph, IrId callee_or_any) {
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (opt_is_call(node) && (!callee_or_any || node->element == callee_or_any))
                return true;
    return false;
}

static bool inline_calls(Scope *scope) {
    IrGraph *graph = scope->graph;
    if (scope->inliner->may_grow)
        scope->leaks = opt_find_leaks(graph, scope->outer ? 0 : OPT_LEAKS_BY_RETURN);
    IrLoops loops = ir_loops(graph, graph->arena);
    const bool *cold = ir_cold_blocks(graph, graph->arena);
    VECTOR_EACH(block, graph->blocks) {
        Site place = {.heat = scope->heat + ir_loop_depth(&loops, block),
                      .is_cold = scope->is_cold || cold[block->number]};
        decide_block(scope, block, place);
    }
    if (scope->plans.count == 0) return false;
    while (scope->plans.count > 0) {
        Plan plan = VECTOR_POP(scope->plans);
        opt_splice(graph, plan.call, plan.callee, plan.call->op == IR_CALL);
    }
    opt_settle(graph);
    return true;
}

static bool inline_method(Optimizer *optimizer, int32_t budget) {
    bool may_grow = budget > 0;
    IrGraph *graph = optimizer->graph;
    if (!has_call(graph, 0)) return false;
    Inliner inliner = {.optimizer = optimizer, .may_grow = may_grow};
    inliner.fuel = NODES_TRIED_PER_METHOD + (int64_t)NODES_TRIED_PER_NODE * graph->node_count;
    Scope scope = {.inliner = &inliner,
                   .graph = graph,
                   .heat = has_call(graph, graph->method), /* recursion is a loop too */
                   .is_cold = !may_grow,
                   .is_only_copy = true,
                   .budget = budget};
    bool changed = inline_calls(&scope);
    if (may_grow) optimizer->growth += budget - scope.budget;
    return changed;
}

bool opt_inline_trivial(Optimizer *optimizer) {
    return inline_method(optimizer, 0);
}

bool opt_inline(Optimizer *optimizer) {
    const IrGraph *graph = optimizer->graph;
    int32_t own = opt_weigh(graph).total - optimizer->growth;
    bool may_grow = own <= HEAVIEST_GROWING_METHOD &&
                    !(opt_method_flags(graph, graph->method) & AOTC_METHOD_COLD);
    return inline_method(optimizer, may_grow ? ALLOWED_FOR_METHOD + own - optimizer->growth : 0);
}
