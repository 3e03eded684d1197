/* Finds where each homed reference is born and where it dies, and stores to its home there. */
#include "llvm/homes.h"

#include "ir/liveness.h"
#include "ir/loops.h"

/* Of references times blocks. Only generated code has more. */
enum { WORK_LIMIT = 1 << 20 };

struct Homes {
    IrLoops loops;
    const IrLiveness *liveness;
    IrNodes values;
    LLVMValueRef *places; /* by node number; NULL for one without a home */
    bool *has_left;       /* likewise: the node being lowered is its last use */
    IrNodes *last_used;   /* by the number of that use */
};

/* ---- Choosing ---- */

static bool has_code_that_runs_once(const Lowering *code) {
    if (code->task->method->flags & AOTC_METHOD_COLD) return false;
    VECTOR_EACH(block, code->graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_HOLD_LOCAL) return true;
    return code->program->parsed.by_method[code->graph->method]->runs_once;
}

typedef struct {
    const IrLoops *loops;
    const GraphFacts *facts;
    uint32_t *born_at; /* by node number: how many safepoints and blocks came before */
    bool *lives_long;
    bool *stays_in_registers; /* a loop uses it, or it is an array that lowering keeps alive */
    uint32_t now;
} Survey;

static void note_use(Survey *survey, const IrNode *value, const IrBlock *block) {
    survey->lives_long[value->number] |= survey->born_at[value->number] != survey->now;
    survey->stays_in_registers[value->number] |= survey->loops->of_block[block->number] != NULL;
}

static void survey_block(Survey *survey, const IrGraph *graph, const IrBlock *block) {
    VECTOR_EACH(phi, block->phis)
        survey->born_at[phi->number] = survey->now;
    VECTOR_EACH(node, block->nodes) {
        VECTOR_EACH(input, node->inputs)
            note_use(survey, input, block);
        VECTOR_EACH(base, survey->facts->nodes[node->number].bases_in_use)
            survey->stays_in_registers[base->number] = true;
        survey->now += (ir_traits(graph, node) & IR_SAFEPOINT) != 0;
        survey->born_at[node->number] = survey->now;
    }
    VECTOR_EACH(to, block->successors)
        VECTOR_EACH(phi, to->phis)
            note_use(survey, phi->inputs.items[ir_predecessor_index(to, block)], block);
    survey->now++;
}

static void offer(const IrGraph *graph, const Survey *survey, IrNodes nodes, IrNodes *chosen) {
    VECTOR_EACH(node, nodes)
        if (node->kind == KIND_REFERENCE && survey->lives_long[node->number] &&
            !survey->stays_in_registers[node->number])
            VECTOR_PUSH(graph->arena, *chosen, node);
}

static IrNodes find_values(const IrGraph *graph, const GraphFacts *facts, const IrLoops *loops) {
    Survey survey = {loops,
                     facts,
                     ARENA_ARRAY(graph->arena, uint32_t, graph->node_count),
                     ARENA_ARRAY(graph->arena, bool, graph->node_count),
                     ARENA_ARRAY(graph->arena, bool, graph->node_count),
                     0};
    VECTOR_EACH(block, graph->blocks)
        survey_block(&survey, graph, block);
    IrNodes chosen = {0};
    offer(graph, &survey, graph->parameters, &chosen);
    VECTOR_EACH(block, graph->blocks) {
        if (loops->of_block[block->number]) continue;
        offer(graph, &survey, block->phis, &chosen);
        offer(graph, &survey, block->nodes, &chosen);
    }
    return chosen;
}

static bool is_live_out_of(const struct Homes *homes, const IrNode *value, const IrBlock *block) {
    VECTOR_EACH(to, block->successors)
        if (ir_is_live_into(homes->liveness, value, to)) return true;
    return false;
}

static void find_last_uses(struct Homes *homes, Arena *arena, const IrBlock *block, Map *found) {
    for (uint32_t index = block->nodes.count; index-- > 0;) {
        const IrNode *user = block->nodes.items[index];
        IrNodes used = {0};
        VECTOR_EACH(input, user->inputs)
            VECTOR_PUSH(arena, used, input);
        if (index + 1 == block->nodes.count)
            VECTOR_EACH(to, block->successors)
                VECTOR_EACH(phi, to->phis)
                    VECTOR_PUSH(arena, used, phi->inputs.items[ir_predecessor_index(to, block)]);
        VECTOR_EACH(value, used) {
            if (!homes->places[value->number] || map_get(found, MAP_KEY(block, value))) continue;
            map_put(arena, found, MAP_KEY(block, value), value);
            /* A covered node makes the edge to its handler, whose phis it must still serve. */
            bool serves_handler = user->op == IR_TRY;
            if (!serves_handler && !is_live_out_of(homes, value, block))
                VECTOR_PUSH(arena, homes->last_used[user->number], value);
        }
    }
}

void homes_choose(Lowering *code) {
    if (!code->unit->options->optimize || !has_code_that_runs_once(code)) return;
    const IrGraph *graph = code->graph;
    Arena *arena = graph->arena;
    struct Homes homes = {.loops = ir_loops(graph, arena)};
    homes.values = find_values(graph, &code->facts, &homes.loops);
    if ((uint64_t)homes.values.count * graph->blocks.count > WORK_LIMIT) return;

    bool *is_homed = ARENA_ARRAY(arena, bool, graph->node_count);
    homes.places = ARENA_ARRAY(arena, LLVMValueRef, graph->node_count);
    code_continue_in(code, code->blocks[0]);
    VECTOR_EACH(value, homes.values) {
        is_homed[value->number] = true;
        homes.places[value->number] = LLVMBuildAlloca(code->builder, code->unit->i32, "");
    }
    homes.liveness = ir_liveness(graph, is_homed);
    homes.has_left = ARENA_ARRAY(arena, bool, graph->node_count);
    homes.last_used = ARENA_ARRAY(arena, IrNodes, graph->node_count);
    Map found = {0};
    VECTOR_EACH(block, graph->blocks)
        find_last_uses(&homes, arena, block, &found);
    code->homes = arena_copy(arena, &homes, sizeof homes);
}

/* ---- Lowering ---- */

LLVMValueRef homes_load(const Lowering *code, const IrNode *node) {
    LLVMValueRef place = code->homes ? code->homes->places[node->number] : NULL;
    if (!place || code->homes->has_left[node->number]) return NULL;
    LLVMValueRef value = LLVMBuildLoad2(code->builder, code->unit->i32, place, "");
    LLVMSetVolatile(value, true);
    return value;
}

static void store(const Lowering *code, const IrNode *node, LLVMValueRef value) {
    LLVMValueRef place = code->homes->places[node->number];
    if (place) LLVMSetVolatile(LLVMBuildStore(code->builder, value, place), true);
}

static bool dies_on_edge(const struct Homes *homes, const IrNode *value, const IrBlock *block) {
    if (ir_is_live_into(homes->liveness, value, block)) return false;
    VECTOR_EACH(from, block->predecessors)
        if (is_live_out_of(homes, value, from)) return true;
    return false;
}

static void enter_block(const Lowering *code, const IrBlock *block) {
    const struct Homes *homes = code->homes;
    if (homes->loops.of_block[block->number]) return;
    VECTOR_EACH(value, homes->values)
        if (value != code->node && dies_on_edge(homes, value, block))
            store(code, value, code_int(code, 0));
    /* Or a home would hold what an earlier frame left there, until its value is born. */
    for (uint32_t i = 0; block->number == 0 && i < homes->values.count; i++)
        store(code, homes->values.items[i], code_int(code, 0));
    IrNodes arriving = block->number == 0 ? code->graph->parameters : block->phis;
    VECTOR_EACH(value, arriving)
        store(code, value, code->values[value->number]);
}

/* Nothing may come before a landing pad. */
void homes_before_node(Lowering *code) {
    const IrNode *node = code->node;
    if (!code->homes || node->op == IR_CATCH) return;
    if (node == node->block->nodes.items[0]) enter_block(code, node->block);
    VECTOR_EACH(value, code->homes->last_used[node->number]) {
        code->values[value->number] = homes_load(code, value);
        code->homes->has_left[value->number] = true;
        store(code, value, code_int(code, 0));
    }
}

void homes_after_node(Lowering *code) {
    const IrNode *node = code->node;
    if (!code->homes) return;
    VECTOR_EACH(value, code->homes->last_used[node->number])
        code->homes->has_left[value->number] = false;
    if (node->op == IR_CATCH) enter_block(code, node->block);
    store(code, node, code->values[node->number]);
}
