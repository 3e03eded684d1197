/* Says how much code a saved instruction is worth at each heat.
 *
 * The trade-off grows more slowly than heat, which is mostly a guess, and in steps, so that a small
 * change of a guess seldom changes the code. */
#include "opt/tradeoff.h"

#include <math.h>

/* Where heat was measured, little is this hot. Against 12, it takes 6% off Jackson's time and 2%
 * off jsoup's. 70 gains no more. */
#define LEAST_BUSIEST_HEAT 2.0F
#define WEIGHT_WHERE_BUSIEST 30.0F

static const struct {
    float least_heat, weight;
} steps[] = {
    {1, 12},
    {1.0F / 4, 8},
    {1.0F / 16, 5},
    {1.0F / 40, OPT_TRADEOFF_IN_LOOP},
    {IR_ORDINARY_HEAT / 3, 0.8F},
};

float opt_entry_heat(const IrGraph *graph) {
    IrMethodFacts facts = IR_ASK(graph->oracle, method, graph->method);
    if (facts.flags & AOTC_METHOD_COLD) return 0;
    return facts.heat > 0 ? facts.heat : IR_ORDINARY_HEAT;
}

float opt_tradeoff(const IrGraph *graph, float heat) {
    const IrOracle *oracle = graph->oracle;
    float measured = oracle->has_profile ? heat : 0;
    if (oracle->favours_size && measured < 1) heat = fminf(heat, IR_ORDINARY_HEAT);
    if (!oracle->favours_size && measured > LEAST_BUSIEST_HEAT) return WEIGHT_WHERE_BUSIEST;
    for (size_t index = 0; index < COUNT_OF(steps); index++)
        if (heat >= steps[index].least_heat) return steps[index].weight;
    return 0;
}
