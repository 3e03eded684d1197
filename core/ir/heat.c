/* Lets a unit flow through each loop, from the innermost out, much as Wu and Larus do. What leaves
 * a loop in one trip gives the number of its trips, and to the loop around it, it is one block. */
#include "ir/heat.h"

#define USUAL_TRIPS 8.0F
#define MOST_TRIPS 1e9F
#define CHANCE_OF_SAME_REFERENCE 0.25F
#define CHANCE_OF_RARE_PATH 0.002F

/* ---- Branches ---- */

static float guessed_trips(const IrGraph *graph, const IrLoop *loop) {
    IrId method = graph->positions.items[ir_terminator(loop->header)->position].method;
    float trips = IR_ASK(graph->oracle, method, method).trips;
    return trips > USUAL_TRIPS ? trips : USUAL_TRIPS;
}

static float guess_first_successor(const IrHeats *heats, const IrBlock *block) {
    const IrBlock *first = block->successors.items[0], *second = block->successors.items[1];
    if (heats->is_cold[first->number] != heats->is_cold[second->number])
        return heats->is_cold[second->number];
    const IrLoop *loop = heats->loops.of_block[block->number];
    bool stays = loop && ir_loop_contains(&heats->loops, loop, first);
    if (loop && stays != ir_loop_contains(&heats->loops, loop, second)) {
        float leaving = 1 / guessed_trips(heats->graph, loop);
        return stays ? 1 - leaving : leaving;
    }
    const IrNode *test = ir_terminator(block)->inputs.items[0];
    if (test->op != IR_COMPARE || test->inputs.items[0]->kind != KIND_REFERENCE) return 0.5F;
    return test->bits == IR_EQUAL ? CHANCE_OF_SAME_REFERENCE : 1 - CHANCE_OF_SAME_REFERENCE;
}

float ir_chance(const IrHeats *heats, const IrBlock *block, uint32_t index) {
    if (block->chances.count) return block->chances.items[index];
    switch (ir_terminator(block)->op) {
    case IR_SWITCH: return 1 / (float)block->successors.count;
    case IR_IF: {
        float first = guess_first_successor(heats, block);
        return index == 0 ? first : 1 - first;
    }
    default: return index == 0;
    }
}

static bool is_rare_call(const IrGraph *graph, const IrNode *call) {
    IrMethodFacts callee = IR_ASK(graph->oracle, method, call->element);
    if (call->op == IR_DISPATCH) return callee.failures.of_dispatch;
    return callee.failures.of_call || (callee.flags & AOTC_METHOD_RARE);
}

static bool leads_to_rare_call(const IrGraph *graph, const IrBlock *block, const bool *is_rare) {
    VECTOR_EACH(node, block->nodes)
        if (ir_is_call(node) && is_rare_call(graph, node)) return true;
    if (ir_terminator(block)->op == IR_TRY) return is_rare[block->successors.items[0]->number];
    VECTOR_EACH(to, block->successors)
        if (!is_rare[to->number]) return false;
    return block->successors.count > 0;
}

/* In a rare method, to call another is nothing special. */
bool ir_note_rare_paths(IrGraph *graph) {
    if (graph->blocks.count == 1 ||
        (IR_ASK(graph->oracle, method, graph->method).flags & AOTC_METHOD_RARE))
        return false;
    bool *is_rare = ARENA_ARRAY(graph->arena, bool, graph->blocks.count), found = false;
    for (uint32_t number = graph->blocks.count; number-- > 0;) {
        IrBlock *block = graph->blocks.items[number];
        is_rare[number] = number > 0 && leads_to_rare_call(graph, block, is_rare);
        if (ir_terminator(block)->op != IR_IF || block->chances.count) continue;
        IrBlock *const *successors = block->successors.items;
        if (is_rare[successors[0]->number] == is_rare[successors[1]->number]) continue;
        VECTOR_EACH(to, block->successors)
            VECTOR_PUSH(graph->arena, block->chances,
                        is_rare[to->number] ? CHANCE_OF_RARE_PATH : 1 - CHANCE_OF_RARE_PATH);
        found = true;
    }
    return found;
}

/* ---- Flow ---- */

typedef struct {
    const IrBlock *to;
    float flow;
} Exit;

/* A loop, or the whole graph. */
typedef struct {
    const IrLoop *loop;
    IrBlocks members; /* its own blocks, and the headers of the loops just inside, in order */
    VECTOR(Exit) exits;
    float leaving; /* in one trip */
    bool is_measured;
    float heat; /* of its first block */
} Region;

typedef struct {
    IrHeats *heats;
    Region *regions; /* by loop number, and then the whole graph */
    float *inflow;   /* by block number, for each trip of the loop that it is entered in */
} Flow;

static Region *region_of(const Flow *flow, const IrLoop *loop) {
    return &flow->regions[loop ? loop->number : flow->heats->loops.all.count];
}

/* True when the edge leaves the region. */
static bool send(const Flow *flow, Region *region, const IrBlock *to, float amount) {
    if (!region->loop || ir_loop_contains(&flow->heats->loops, region->loop, to)) {
        if (to != region->members.items[0]) flow->inflow[to->number] += amount;
        return false;
    }
    if (amount > 0) VECTOR_PUSH(flow->heats->graph->arena, region->exits, (Exit){to, amount});
    region->leaving += amount;
    return true;
}

static bool has_measured_chances(const IrBlock *block) {
    VECTOR_EACH(chance, block->chances)
        if (chance == CHANCE_OF_RARE_PATH) return false;
    return block->chances.count > 0;
}

static void flow_through(const Flow *flow, Region *region) {
    VECTOR_EACH(block, region->members) {
        float amount = block_index == 0 ? 1 : flow->inflow[block->number];
        const Region *own = region_of(flow, flow->heats->loops.of_block[block->number]);
        if (own != region) {
            VECTOR_EACH(exit, own->exits)
                send(flow, region, exit.to, amount * (exit.flow / own->leaving));
            continue;
        }
        flow->heats->of_block[block->number] = amount;
        VECTOR_EACH(to, block->successors) {
            bool leaves = send(flow, region, to, amount * ir_chance(flow->heats, block, to_index));
            region->is_measured |= leaves && has_measured_chances(block);
        }
    }
}

static void heat_loop(const Flow *flow, const IrLoop *loop) {
    Region *region = region_of(flow, loop);
    const Region *outer = region_of(flow, loop->parent);
    float most = region->is_measured ? MOST_TRIPS : guessed_trips(flow->heats->graph, loop);
    float trips = region->leaving * most > 1 ? 1 / region->leaving : most;
    float entering = outer->heat * flow->inflow[loop->header->number];
    region->heat = entering * trips < MOST_TRIPS ? entering * trips : MOST_TRIPS;
    if (!region->is_measured && region->heat > IR_HIGHEST_GUESSED_HEAT)
        region->heat = entering > IR_HIGHEST_GUESSED_HEAT ? entering : IR_HIGHEST_GUESSED_HEAT;
}

IrHeats ir_heats(const IrGraph *graph, float entry_heat) {
    Arena *arena = graph->arena;
    IrHeats heats = {graph, ir_loops(graph, arena), ir_cold_blocks(graph, arena),
                     ARENA_ARRAY(arena, float, graph->blocks.count)};
    uint32_t loop_count = heats.loops.all.count;
    Flow flow = {&heats, ARENA_ARRAY(arena, Region, loop_count + 1),
                 ARENA_ARRAY(arena, float, graph->blocks.count)};
    VECTOR_EACH(block, graph->blocks) {
        const IrLoop *loop = heats.loops.of_block[block->number];
        region_of(&flow, loop)->loop = loop;
        VECTOR_PUSH(arena, region_of(&flow, loop)->members, block);
        if (loop && block == loop->header)
            VECTOR_PUSH(arena, region_of(&flow, loop->parent)->members, block);
    }
    for (uint32_t number = 0; number <= loop_count; number++)
        flow_through(&flow, &flow.regions[number]);

    region_of(&flow, NULL)->heat = entry_heat;
    for (uint32_t number = loop_count; number-- > 0;)
        heat_loop(&flow, heats.loops.all.items[number]);
    VECTOR_EACH(block, graph->blocks)
        heats.of_block[block->number] *=
            region_of(&flow, heats.loops.of_block[block->number])->heat;
    return heats;
}

float ir_highest_heat(const IrGraph *graph, float entry_heat) {
    IrHeats heats = ir_heats(graph, entry_heat);
    float highest = 0;
    VECTOR_EACH(block, graph->blocks)
        if (heats.of_block[block->number] > highest) highest = heats.of_block[block->number];
    return highest;
}
