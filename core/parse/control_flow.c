/* Finds the blocks of a method's bytecode, and puts them in order. */
#include "parse/control_flow.h"

#include "classes/descriptor.h"
#include "support/map.h"

/* Instructions, cases and dispatchers, with every copy counted; and pairs of a block and a range
 * that covers it. */
enum { SIZE_LIMIT = 1 << 18, COVER_LIMIT = 1 << 22, SUBROUTINE_DEPTH_LIMIT = 64 };

enum { STARTS_INSTRUCTION = 1, STARTS_BLOCK = 2, IS_TARGET = 4 };

/* One activation of a subroutine. */
typedef struct Subroutine {
    const struct Subroutine *caller;
    uint32_t entry, return_offset, depth;
} Subroutine;

typedef VECTOR(const ExceptionRange *) Ranges;

typedef struct {
    Arena *arena;
    const Code *code;
    uint8_t *marks; /* for each offset, and the end */
    Ranges *covers; /* for each offset that starts a block, last range first; or NULL */
    bool has_subroutines, steps_over_subroutines;
    Map main_blocks; /* those that the method reaches without entering a subroutine */
    Map blocks, dispatchers, subroutines;
    uint32_t size, cover_count;
    ControlFlow flow;
} Finder;

static bool fail(Finder *finder, uint32_t offset, const char *fault) {
    if (!finder->flow.fault.text) finder->flow.fault = (CodeFault){FAULT_INVALID, offset, fault};
    return false;
}

static bool exceed(Finder *finder, const char *fault) {
    if (!finder->flow.fault.text) finder->flow.fault = (CodeFault){FAULT_LIMIT, 0, fault};
    return false;
}

/* ---- Where blocks start ---- */

static bool mark_target(Finder *finder, uint32_t from, int64_t target) {
    if (target < 0 || (uint64_t)target >= finder->code->bytes.size)
        return fail(finder, from, "a jump leads outside the code");
    finder->marks[target] |= STARTS_BLOCK | IS_TARGET;
    return true;
}

static bool mark_local(Finder *finder, const Instruction *instruction) {
    uint32_t end = (uint32_t)instruction->operand + (kind_size(instruction->kind) == 8 ? 2 : 1);
    if (end > finder->code->max_locals)
        return fail(finder, instruction->offset, "a local variable is past max_locals");
    if (end > finder->flow.local_count) finder->flow.local_count = end;
    return true;
}

static bool mark_instruction(Finder *finder, const Instruction *instruction) {
    finder->marks[instruction->offset] |= STARTS_INSTRUCTION;
    finder->has_subroutines |= instruction->action == ACTION_JSR;
    if (instruction_ends_block(instruction)) finder->marks[instruction->next] |= STARTS_BLOCK;
    switch (instruction->action) {
    case ACTION_LOAD:
    case ACTION_STORE:
    case ACTION_INCREMENT:
    case ACTION_RET: return mark_local(finder, instruction);
    case ACTION_SWITCH:
        for (uint32_t i = 0; i < (uint32_t)instruction->operand; i++) {
            if (i > 0 &&
                instruction_case_key(instruction, i) <= instruction_case_key(instruction, i - 1))
                return fail(finder, instruction->offset, "a switch's keys are out of order");
            if (!mark_target(finder, instruction->offset, instruction_case_target(instruction, i)))
                return false;
        }
        __attribute__((fallthrough));
    case ACTION_IF:
    case ACTION_IF_ZERO:
    case ACTION_GOTO:
    case ACTION_JSR: return mark_target(finder, instruction->offset, instruction->target);
    default: return true;
    }
}

static bool mark_code(Finder *finder) {
    const Code *code = finder->code;
    Instruction instruction;
    for (uint32_t offset = 0; offset < code->bytes.size; offset = instruction.next) {
        if (!instruction_decode(code, offset, &instruction))
            return fail(finder, offset, "the instruction is unknown or cut short");
        if (!mark_instruction(finder, &instruction)) return false;
    }
    finder->marks[code->bytes.size] |= STARTS_BLOCK;
    VECTOR_EACH(range, code->ranges) {
        if (!mark_target(finder, range.start, range.start) ||
            !mark_target(finder, range.start, range.handler))
            return false;
        if (range.end < code->bytes.size) mark_target(finder, range.start, range.end);
    }
    for (uint32_t offset = 0; offset < code->bytes.size; offset++)
        if ((finder->marks[offset] & (IS_TARGET | STARTS_INSTRUCTION)) == IS_TARGET)
            return fail(finder, offset, "a jump or an exception range splits an instruction");
    return true;
}

static bool count_covers(Finder *finder, uint32_t count) {
    finder->cover_count += count;
    return finder->cover_count <= COVER_LIMIT ||
           exceed(finder, "its exception ranges overlap too much");
}

static bool list_covers(Finder *finder) {
    const Code *code = finder->code;
    if (code->ranges.count == 0) return true;
    uint32_t size = (uint32_t)code->bytes.size;
    uint32_t *block_ends = ARENA_ARRAY(finder->arena, uint32_t, size);
    for (uint32_t offset = size; offset > 0; offset--)
        block_ends[offset - 1] = finder->marks[offset] & STARTS_BLOCK ? offset : block_ends[offset];

    finder->covers = ARENA_ARRAY(finder->arena, Ranges, size);
    for (uint32_t i = code->ranges.count; i-- > 0;) {
        const ExceptionRange *range = &code->ranges.items[i];
        for (uint32_t offset = range->start; offset < range->end; offset = block_ends[offset]) {
            if (!count_covers(finder, 1)) return false;
            VECTOR_PUSH(finder->arena, finder->covers[offset], range);
        }
    }
    finder->cover_count = 0;
    return true;
}

/* ---- Subroutines ---- */

static const Subroutine *enter_subroutine(Finder *finder, const Subroutine *caller,
                                          const Instruction *jsr) {
    /* Subroutines are never recursive (JVMS 4.9.2), so one that seems active was left by a jump. */
    for (const Subroutine *active = caller; active; active = active->caller)
        if (active->entry == jsr->target) caller = active->caller;

    MapKey key = MAP_KEY(caller, jsr->offset);
    Subroutine *subroutine = map_get(&finder->subroutines, key);
    if (!subroutine) {
        subroutine = ARENA_NEW(finder->arena, Subroutine);
        *subroutine =
            (Subroutine){caller, (uint32_t)jsr->target, jsr->next, caller ? caller->depth + 1 : 1};
        if (subroutine->depth > SUBROUTINE_DEPTH_LIMIT)
            exceed(finder, "its subroutines nest too deeply");
        map_put(finder->arena, &finder->subroutines, key, subroutine);
    }
    return subroutine;
}

/* A ret may leave several subroutines at once: up to the one that put its address in the local. The
 * verifier checks the choice against the local's value. */
static const Subroutine *returning_subroutine(const Finder *finder, const Subroutine *innermost,
                                              int32_t local) {
    for (const Subroutine *active = innermost; active; active = active->caller) {
        Instruction first;
        instruction_decode(finder->code, active->entry, &first);
        if (first.action == ACTION_STORE && first.operand == local) return active;
    }
    return innermost;
}

/* ---- Blocks ---- */

static CodeBlock *intern_block(Finder *finder, Map *map, MapKey key, CodeBlock shape) {
    CodeBlock *block = map_get(map, key);
    if (!block) {
        block = arena_copy(finder->arena, &shape, sizeof shape);
        map_put(finder->arena, map, key, block);
        finder->size += shape.range != NULL;
    }
    return block;
}

/* A jump or an exception that gets back to the main code leaves its subroutines. Otherwise each of
 * a series of `finally` blocks could double the rest of the method. */
static CodeBlock *block_at(Finder *finder, int64_t offset, const Subroutine *subroutine) {
    if (map_get(&finder->main_blocks, MAP_KEY(NULL, offset))) subroutine = NULL;
    CodeBlock shape = {.start = (uint32_t)offset, .subroutine = subroutine};
    return intern_block(finder, &finder->blocks, MAP_KEY(subroutine, offset), shape);
}

static void add_successor(Finder *finder, CodeBlock *block, int64_t offset,
                          const Subroutine *subroutine) {
    if ((uint64_t)offset == finder->code->bytes.size)
        fail(finder, block->start, "control runs off the end of the code");
    else
        VECTOR_PUSH(finder->arena, block->successors, block_at(finder, offset, subroutine));
}

/* Chains are built from their ends, so blocks in nested ranges share the outer part. */
static CodeBlock *dispatcher_for(Finder *finder, const CodeBlock *block) {
    CodeBlock *chain = NULL;
    if (!finder->covers || !count_covers(finder, finder->covers[block->start].count)) return NULL;
    VECTOR_EACH(range, finder->covers[block->start]) {
        CodeBlock shape = {
            .start = range->handler, .range = range, .subroutine = block->subroutine};
        shape.dispatcher = range->catch_type ? chain : NULL;
        const void *context = shape.dispatcher ? (const void *)chain : block->subroutine;
        MapKey key = MAP_KEY(context, (uint32_t)range->handler << 16 | range->catch_type);
        chain = intern_block(finder, &finder->dispatchers, key, shape);
    }
    return chain;
}

static void link_last_instruction(Finder *finder, CodeBlock *block, const Instruction *last) {
    const Subroutine *subroutine = block->subroutine;
    switch (last->action) {
    case ACTION_SWITCH:
        for (uint32_t i = 0; i < (uint32_t)last->operand; i++)
            add_successor(finder, block, instruction_case_target(last, i), subroutine);
        __attribute__((fallthrough));
    case ACTION_GOTO: add_successor(finder, block, last->target, subroutine); break;
    case ACTION_JSR:
        if (finder->steps_over_subroutines)
            add_successor(finder, block, last->next, NULL);
        else
            add_successor(finder, block, last->target, enter_subroutine(finder, subroutine, last));
        break;
    case ACTION_RET:
        subroutine = returning_subroutine(finder, subroutine, last->operand);
        if (subroutine)
            add_successor(finder, block, subroutine->return_offset, subroutine->caller);
        else
            fail(finder, last->offset, "a ret is outside any subroutine");
        break;
    case ACTION_RETURN:
    case ACTION_THROW: break;
    case ACTION_IF:
    case ACTION_IF_ZERO:
        add_successor(finder, block, last->target, subroutine);
        __attribute__((fallthrough));
    default: add_successor(finder, block, last->next, subroutine);
    }
}

static void link_block(Finder *finder, CodeBlock *block) {
    if (block->range) {
        add_successor(finder, block, block->range->handler, block->subroutine);
        return;
    }
    Instruction last = {.next = block->start};
    uint32_t count = 0;
    do {
        instruction_decode(finder->code, last.next, &last);
        count++;
    } while (!(finder->marks[last.next] & STARTS_BLOCK));
    block->end = last.next;
    block->dispatcher = dispatcher_for(finder, block);
    link_last_instruction(finder, block, &last);
    finder->size += count + (last.action == ACTION_SWITCH ? block->successors.count : 0);
    if (block->dispatcher) finder->flow.weight += count;
}

/* ---- Order ---- */

typedef struct {
    CodeBlock *block;
    uint32_t next_edge;
} Visit;

/* The dispatcher comes first and the fall-through last, which gives the order of the source. */
static CodeBlock *next_edge(Visit *visit) {
    const CodeBlock *block = visit->block;
    if (visit->next_edge == 0) {
        visit->next_edge++;
        if (block->dispatcher) return block->dispatcher;
    }
    if (visit->next_edge > block->successors.count) return NULL;
    return block->successors.items[visit->next_edge++ - 1];
}

static void walk_blocks(Finder *finder) {
    VECTOR(Visit) stack = {0};
    VECTOR(CodeBlock *) postorder = {0};
    CodeBlock *next = block_at(finder, 0, NULL);
    do {
        if (!next) {
            VECTOR_LAST(stack).block->walk = BLOCK_CLOSED;
            VECTOR_PUSH(finder->arena, postorder, VECTOR_POP(stack).block);
        } else if (next->walk == BLOCK_UNSEEN) {
            next->walk = BLOCK_OPEN;
            link_block(finder, next);
            finder->flow.weight += 1 + next->successors.count;
            VECTOR_PUSH(finder->arena, stack, {.block = next});
        } else if (next->walk == BLOCK_OPEN) {
            next->is_loop_header = finder->flow.has_loops = true;
        }
        if (finder->size > SIZE_LIMIT)
            exceed(finder, "it grows too large when its subroutines and handlers are copied");
        next = stack.count > 0 ? next_edge(&VECTOR_LAST(stack)) : NULL;
    } while (stack.count > 0 && !finder->flow.fault.text);

    while (postorder.count > 0) {
        VECTOR_LAST(postorder)->order = finder->flow.blocks.count;
        VECTOR_PUSH(finder->arena, finder->flow.blocks, VECTOR_POP(postorder));
    }
}

/* Code in which a jsr never returns can mislead this, and then it finds nothing. */
static void find_main_blocks(Finder *finder) {
    Finder scout = *finder;
    scout.steps_over_subroutines = true;
    walk_blocks(&scout);
    if (!scout.flow.fault.text) finder->main_blocks = scout.blocks;
}

ControlFlow control_flow_of(Arena *arena, const Code *code) {
    Finder finder = {
        .arena = arena,
        .code = code,
        .marks = ARENA_ARRAY(arena, uint8_t, code->bytes.size + 1),
        .flow.local_count = !code->is_static + descriptor_parameter_slots(code->descriptor),
    };
    if (!mark_code(&finder) || !list_covers(&finder)) return finder.flow;
    if (finder.has_subroutines) find_main_blocks(&finder);
    walk_blocks(&finder);
    return finder.flow;
}
