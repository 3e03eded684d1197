/* The inliner's accounts: what a callee costs, and what it has earned. */
#include "opt/scope.h"

#include "opt/edit.h"
#include "opt/weight.h"
#include "opt/worth.h"

/* In the units of weight.h. */
enum {
    ALLOWED_FOR_ONE_USE = 300, /* the callee itself then leaves the image */
    PENALTY_FOR_CALL = 6,      /* each that the callee still makes, after the first */
    MOST_THAT_DIES = 12,       /* weight that has been counted, and is then not used */
};

float scope_worth_here(const Scope *scope) {
    return scope->room > 0 && scope->room > scope->growth ? opt_worth(scope->walk.heat) : 0;
}

static void earn(Scope *scope, uint32_t origin, float weight) {
    if (origin < scope->depth && origin < DEEPEST_NESTING) scope->earned[origin] += weight;
}

static float earnings(const Scope *trial) {
    float sum = 0;
    for (uint32_t origin = 0; origin < trial->depth && origin < DEEPEST_NESTING; origin++)
        sum += trial->earned[origin];
    return sum;
}

static bool touches_local_object(const Scope *scope, const IrNode *node) {
    if (node->inputs.count == 0 || ir_is_call(node) || scope->walk.memory.objects.count == 0)
        return false;
    const OptWalk *walk = &scope->walk;
    return opt_memory_is_local(&walk->memory, opt_walk_known(walk, node->inputs.items[0]).object);
}

/* Short paths that are seldom taken cost space but little else. */
void scope_count_node(Scope *scope, const IrNode *node) {
    Tally *tally = &scope->tally;
    int32_t weight = opt_node_weight(node);
    bool is_seldom = scope->walk.heat * 32 < scope->heat;
    tally->weight += weight;
    tally->discount += touches_local_object(scope, node) ? weight : is_seldom ? weight / 2 : 0;
    tally->throwing_nodes += (ir_ops[node->op].traits & IR_THROWS) && !node->covered;
    tally->calls += ir_is_call(node) && !is_seldom;
}

static int32_t growth_of(const Scope *trial) {
    int32_t tries = trial->call->covered ? trial->tally.throwing_nodes : 0;
    return trial->tally.weight + tries - opt_node_weight(trial->call);
}

/* What must be earned. A callee that is mostly calls has little to gain. */
static float price_of(const Scope *trial) {
    const Tally *tally = &trial->tally;
    if (trial->room <= 0 || trial->is_only_copy) return (float)growth_of(trial);
    int32_t extra_calls = tally->calls > 1 ? tally->calls - 1 : 0;
    return (float)(growth_of(trial) - tally->discount + PENALTY_FOR_CALL * extra_calls);
}

float scope_slack(const Scope *scope) {
    if (!scope->outer) return (float)scope->room;
    if (scope->is_forced) return scope_slack(scope->outer);
    return earnings(scope) + scope->hope - price_of(scope);
}

bool scope_is_hopeless(const Scope *scope) {
    if (!scope->outer || scope->is_forced) return false;
    return growth_of(scope) > scope->room + MOST_THAT_DIES || scope_slack(scope) < -MOST_THAT_DIES;
}

void scope_take_callee(Scope *scope, const Scope *trial) {
    Tally *tally = &scope->tally;
    int32_t growth = growth_of(trial), weight = growth + opt_node_weight(trial->call);
    bool is_seldom = scope->walk.heat * 32 < scope->heat;
    scope->growth += growth;
    tally->weight += weight;
    tally->discount += is_seldom ? weight / 2 : trial->tally.discount;
    tally->throwing_nodes += trial->call->covered ? 0 : trial->tally.throwing_nodes;
    tally->calls += is_seldom ? 0 : trial->tally.calls;
    tally->has_loop |= trial->tally.has_loop;
    tally->has_kernel |= trial->tally.has_kernel;
    for (uint32_t origin = 0; origin < scope->depth && origin < DEEPEST_NESTING; origin++)
        scope->earned[origin] += trial->earned[origin];
}

float scope_worth_of_site(const Scope *trial) {
    return trial->room > 0 ? opt_worth(trial->heat) : 0;
}

void scope_earn_by_input(Scope *scope, const IrNode *node, uint32_t index, float saved) {
    earn(scope, opt_walk_known(&scope->walk, node->inputs.items[index]).origin,
         scope_worth_here(scope) * saved);
}

void scope_set_hope(Scope *trial, bool has_context) {
    float worth = scope_worth_of_site(trial), slack = scope_slack(trial->outer);
    uint32_t saved = SAVED_BY_CALL;
    if (trial->call->kind == KIND_REFERENCE) saved += SAVED_BY_LOCAL_OBJECT;
    if (has_context && worth >= OPT_WORTH_OF_LOOP) saved += HOPED_FROM_ARGUMENTS;
    trial->hope = worth * (float)saved + (float)(trial->is_only_copy ? ALLOWED_FOR_ONE_USE : 0);
    trial->is_cramped = trial->outer->outer && trial->hope > slack;
    if (trial->hope > slack) trial->hope = slack > 0 ? slack : 0;
}

/* The oldest of the callee's arguments that is still a local object after it; or NULL. */
static const OptObject *kept_object(const Scope *trial) {
    const OptObject *kept = NULL;
    for (uint32_t index = 0; index < trial->call->inputs.count; index++) {
        const OptObject *object = trial->arguments[index].object;
        if (opt_memory_is_local(&trial->walk.outcome.memory, object) &&
            (!kept || object->depth < kept->depth))
            kept = object;
    }
    return kept;
}

static bool gives_local_object(Scope *scope, const Scope *trial) {
    const OptOutcome *outcome = &trial->walk.outcome;
    return (outcome->has_likely_object ||
            opt_memory_is_local(&outcome->memory, outcome->result.object)) &&
           !opt_walk_lets_out(&scope->walk, trial->call);
}

/* A loop is better served by a budget of its own, and one over an array by a small method, which
 * LLVM may vectorise. */
bool scope_pays_its_way(Scope *scope, const Scope *trial) {
    float worth = scope_worth_of_site(trial), price = price_of(trial), allowance = earnings(trial);
    if (!trial->tally.has_kernel) allowance += worth * SAVED_BY_CALL;
    if (!trial->tally.has_loop && trial->is_only_copy) allowance += ALLOWED_FOR_ONE_USE;
    if (trial->inliner->takes_boxes) allowance *= 2;
    const OptObject *kept = kept_object(trial);
    if (kept || gives_local_object(scope, trial)) allowance += worth * SAVED_BY_LOCAL_OBJECT;
    if (growth_of(trial) > trial->room || price > allowance) return false;
    if (kept && price > earnings(trial)) earn(scope, kept->depth, price - earnings(trial));
    return true;
}
