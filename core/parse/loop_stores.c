/* Finds the local variables that each loop assigns.
 *
 * A loop is taken to be the run of blocks from its header to the last that leads back into the run.
 * If any run can be entered from before its header, every loop gets all the method's stores. */
#include "parse/loop_stores.h"

/* Blocks in all the runs, which grows with the square of their nesting. */
enum { STEP_LIMIT = 1 << 22 };

typedef struct {
    uint32_t first_source, last_source; /* of the edges into the block, itself counted */
    uint32_t first_store;
} Summary;

typedef VECTOR(uint16_t) Locals;

static void note_edge(Summary *summaries, const CodeBlock *from, const CodeBlock *to) {
    Summary *target = &summaries[to->order];
    if (from->order < target->first_source) target->first_source = from->order;
    if (from->order > target->last_source) target->last_source = from->order;
}

static void list_stores(Arena *arena, const Code *code, const CodeBlock *block, Locals *stores) {
    Instruction instruction = {.next = block->start};
    while (instruction.next < block->end) {
        instruction_decode(code, instruction.next, &instruction);
        if (instruction.action != ACTION_STORE && instruction.action != ACTION_INCREMENT) continue;
        VECTOR_PUSH(arena, *stores, (uint16_t)instruction.operand);
        if (kind_size(instruction.kind) == 8)
            VECTOR_PUSH(arena, *stores, (uint16_t)(instruction.operand + 1));
    }
}

/* One more than the order of the run's last block, or 0 when the run has another entry. */
static uint32_t end_of_run(const Summary *summaries, uint32_t header) {
    uint32_t last = summaries[header].last_source;
    for (uint32_t i = header + 1; i <= last; i++) {
        if (summaries[i].first_source < header) return 0;
        if (summaries[i].last_source > last) last = summaries[i].last_source;
    }
    return last + 1;
}

static Summary *summarize(Arena *arena, const Code *code, const ControlFlow *flow, Locals *stores) {
    Summary *summaries = ARENA_ARRAY(arena, Summary, flow->blocks.count + 1);
    VECTOR_EACH(block, flow->blocks) {
        summaries[block->order] = (Summary){block->order, block->order, stores->count};
        list_stores(arena, code, block, stores);
    }
    summaries[flow->blocks.count].first_store = stores->count;
    VECTOR_EACH(block, flow->blocks) {
        if (block->dispatcher) note_edge(summaries, block, block->dispatcher);
        VECTOR_EACH(successor, block->successors)
            note_edge(summaries, block, successor);
    }
    return summaries;
}

static Locals without_repeats(Arena *arena, Locals stores, uint32_t local_count) {
    Locals distinct = {0};
    bool *is_listed = ARENA_ARRAY(arena, bool, local_count);
    VECTOR_EACH(local, stores) {
        if (!is_listed[local]) VECTOR_PUSH(arena, distinct, local);
        is_listed[local] = true;
    }
    return distinct;
}

LoopStores *loop_stores_of(Arena *arena, const Code *code, const ControlFlow *flow) {
    LoopStores *loops = ARENA_ARRAY(arena, LoopStores, flow->blocks.count);
    Locals stores = {0};
    VECTOR_RESERVE(arena, stores, 16);
    const Summary *summaries = summarize(arena, code, flow, &stores);
    uint32_t steps = 0;
    VECTOR_EACH(block, flow->blocks) {
        if (!block->is_loop_header || steps > STEP_LIMIT) continue;
        uint32_t end = end_of_run(summaries, block->order);
        steps += end ? end - block->order : STEP_LIMIT + 1;
        uint32_t first = summaries[block->order].first_store;
        loops[block->order] =
            (LoopStores){stores.items + first, summaries[end].first_store - first, end};
    }
    if (steps <= STEP_LIMIT) return loops;

    stores = without_repeats(arena, stores, flow->local_count);
    VECTOR_EACH(block, flow->blocks)
        loops[block->order] = (LoopStores){stores.items, stores.count, flow->blocks.count};
    return loops;
}
