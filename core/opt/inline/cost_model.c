/* Sums a trial's cost and benefit as the partial evaluator goes through its graph. */
#include "opt/inline/cost_model.h"

#include "opt/edit.h"
#include "opt/tradeoff.h"
#include "opt/weight.h"

/* In the units of weight.h. */
enum {
    ALLOWED_FOR_ONE_USE = 300, /* the callee itself then leaves the image */
    PENALTY_FOR_CALL = 6,      /* each that the callee still makes, after the first */
    MOST_THAT_DIES = 12,       /* weight that has been counted, and is then not used */
};

float cost_tradeoff_here(const InlineScope *scope) {
    return scope->growth_limit > 0 && scope->growth_limit > scope->growth
               ? opt_tradeoff(scope->graph, scope->evaluator.heat)
               : 0;
}

static void credit(InlineScope *scope, uint32_t origin, float weight) {
    if (origin < scope->depth && origin < DEEPEST_NESTING) scope->benefit[origin] += weight;
}

static float total_benefit(const InlineScope *trial) {
    float sum = 0;
    for (uint32_t origin = 0; origin < trial->depth && origin < DEEPEST_NESTING; origin++)
        sum += trial->benefit[origin];
    return sum;
}

static bool touches_local_object(const InlineScope *scope, const IrNode *node) {
    if (node->inputs.count == 0 || ir_is_call(node) || scope->evaluator.memory.objects.count == 0)
        return false;
    const PartialEvaluator *evaluator = &scope->evaluator;
    return abstract_heap_is_local(&evaluator->memory,
                                  peval_value(evaluator, node->inputs.items[0]).object);
}

/* Short paths that are seldom taken cost space but little else. */
void cost_count_node(InlineScope *scope, const IrNode *node) {
    SizeEstimate *size = &scope->size;
    int32_t weight = opt_node_weight(node);
    bool is_seldom = scope->evaluator.heat * 32 < scope->heat;
    size->weight += weight;
    size->discount += touches_local_object(scope, node) ? weight : is_seldom ? weight / 2 : 0;
    size->throwing_nodes += (ir_ops[node->op].traits & IR_THROWS) && !node->covered;
    size->calls += ir_is_call(node) && !is_seldom;
}

static int32_t growth_of(const InlineScope *trial) {
    int32_t tries = trial->call->covered ? trial->size.throwing_nodes : 0;
    return trial->size.weight + tries - opt_node_weight(trial->call);
}

/* What the benefit must make up for. A callee that is mostly calls has little to gain. */
static float cost_of(const InlineScope *trial) {
    const SizeEstimate *size = &trial->size;
    if (trial->growth_limit <= 0 || trial->is_only_copy) return (float)growth_of(trial);
    int32_t extra_calls = size->calls > 1 ? size->calls - 1 : 0;
    return (float)(growth_of(trial) - size->discount + PENALTY_FOR_CALL * extra_calls);
}

float cost_remaining_budget(const InlineScope *scope) {
    if (!scope->outer) return (float)scope->growth_limit;
    if (scope->is_forced) return cost_remaining_budget(scope->outer);
    return total_benefit(scope) + scope->trial_budget - cost_of(scope);
}

bool cost_exceeds_budget(const InlineScope *scope) {
    if (!scope->outer || scope->is_forced) return false;
    return growth_of(scope) > scope->growth_limit + MOST_THAT_DIES ||
           cost_remaining_budget(scope) < -MOST_THAT_DIES;
}

void cost_add_callee(InlineScope *scope, const InlineScope *trial) {
    SizeEstimate *size = &scope->size;
    int32_t growth = growth_of(trial), weight = growth + opt_node_weight(trial->call);
    bool is_seldom = scope->evaluator.heat * 32 < scope->heat;
    scope->growth += growth;
    size->weight += weight;
    size->discount += is_seldom ? weight / 2 : trial->size.discount;
    size->throwing_nodes += trial->call->covered ? 0 : trial->size.throwing_nodes;
    size->calls += is_seldom ? 0 : trial->size.calls;
    size->has_loop |= trial->size.has_loop;
    size->has_kernel |= trial->size.has_kernel;
    for (uint32_t origin = 0; origin < scope->depth && origin < DEEPEST_NESTING; origin++)
        scope->benefit[origin] += trial->benefit[origin];
}

float cost_tradeoff_at_call(const InlineScope *trial) {
    return trial->growth_limit > 0 ? opt_tradeoff(trial->outer->graph, trial->heat) : 0;
}

void cost_credit_input(InlineScope *scope, const IrNode *node, uint32_t index, float saved) {
    credit(scope, peval_value(&scope->evaluator, node->inputs.items[index]).origin,
           cost_tradeoff_here(scope) * saved);
}

void cost_set_budget(InlineScope *trial, bool has_context) {
    float tradeoff = cost_tradeoff_at_call(trial), remaining = cost_remaining_budget(trial->outer);
    uint32_t saved = SAVED_BY_CALL;
    if (trial->call->kind == KIND_REFERENCE) saved += SAVED_BY_LOCAL_OBJECT;
    if (has_context && tradeoff >= OPT_TRADEOFF_IN_LOOP) saved += EXPECTED_FROM_ARGUMENTS;
    trial->trial_budget =
        tradeoff * (float)saved + (float)(trial->is_only_copy ? ALLOWED_FOR_ONE_USE : 0);
    trial->budget_was_clamped = trial->outer->outer && trial->trial_budget > remaining;
    if (trial->trial_budget > remaining) trial->trial_budget = remaining > 0 ? remaining : 0;
}

/* The oldest of the callee's arguments that is still a local object after it; or NULL. */
static const AbstractObject *kept_object(const InlineScope *trial) {
    const AbstractObject *kept = NULL;
    for (uint32_t index = 0; index < trial->call->inputs.count; index++) {
        const AbstractObject *object = trial->arguments[index].object;
        if (abstract_heap_is_local(&trial->evaluator.outcome.memory, object) &&
            (!kept || object->depth < kept->depth))
            kept = object;
    }
    return kept;
}

static bool gives_local_object(InlineScope *scope, const InlineScope *trial) {
    const CallOutcome *outcome = &trial->evaluator.outcome;
    return (outcome->has_likely_object ||
            abstract_heap_is_local(&outcome->memory, outcome->result.object)) &&
           !peval_escapes(&scope->evaluator, trial->call);
}

/* A loop is better served by a budget of its own, and one over an array by a small method, which
 * LLVM may vectorise. */
bool cost_is_justified(InlineScope *scope, const InlineScope *trial) {
    float tradeoff = cost_tradeoff_at_call(trial), cost = cost_of(trial),
          allowance = total_benefit(trial);
    if (!trial->size.has_kernel) allowance += tradeoff * SAVED_BY_CALL;
    if (!trial->size.has_loop && trial->is_only_copy) allowance += ALLOWED_FOR_ONE_USE;
    if (trial->inliner->takes_boxes) allowance *= 2;
    const AbstractObject *kept = kept_object(trial);
    if (kept || gives_local_object(scope, trial)) allowance += tradeoff * SAVED_BY_LOCAL_OBJECT;
    if (growth_of(trial) > trial->growth_limit || cost > allowance) return false;
    if (kept && cost > total_benefit(trial))
        credit(scope, kept->depth, cost - total_benefit(trial));
    return true;
}
