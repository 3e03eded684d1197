/* Says what each local variable holds, so that an object lives as long as it does in the JVM's
 * interpreter, and not just until its last use. Programs rely on that without knowing it:
 *
 *     FileLock lock = channel.tryLock();     hold_local 1, lock
 *     serve();                               the lock's file must not be closed meanwhile
 *     return;                                hold_local 1, null
 *
 * Only a method that runs once keeps these nodes: see heat/runs_once.c. None stands in a loop. A
 * local that a loop changes is let go of before the loop, as it may be the head of a list that the
 * loop walks, and is held again after it. */
#include "parse/parser.h"

static bool makes_calls(const Code *code) {
    Instruction instruction = {0};
    while (instruction_decode(code, instruction.next, &instruction))
        if (instruction.action == ACTION_INVOKE) return true;
    return false;
}

static bool is_in_loop(const Parser *parser) {
    return parser->block && parser->block->order < parser->held.loop_end;
}

/* A constructor that held its object would seem to let it out. */
static void hold(Parser *parser, uint32_t slot, IrNode *value) {
    int64_t bits;
    bool is_object = value && value->kind == KIND_REFERENCE && !ir_is_constant(value, &bits) &&
                     !(slot == 0 && parser->code->is_constructor);
    if (!parser->builder->block || (!is_object && !parser->held.was_held[slot])) return;
    parser->held.was_held[slot] = true;
    IR_BUILD(parser->builder, IR_SHAPE(IR_HOLD_LOCAL, KIND_VOID, .bits = slot),
             is_object ? value : emit_constant(parser->emitter, KIND_REFERENCE, 0));
}

void held_locals_start(Parser *parser) {
    const Emitter *emitter = parser->emitter;
    uint64_t most_nodes = (uint64_t)parser->flow.local_count * parser->flow.blocks.count;
    if (!emitter->environment->holds_locals ||
        emitter->method->owner->origin != ORIGIN_APPLICATION ||
        most_nodes > HELD_LOCALS_NODE_LIMIT || !makes_calls(parser->code))
        return;
    parser->held.was_held = ARENA_ARRAY(parser->arena, bool, parser->flow.local_count + 1);
    for (uint32_t slot = 0; slot < parser->flow.local_count; slot++)
        hold(parser, slot, *parser_local(parser, slot));
}

/* The loop that follows keeps an iterator alive, and escape analysis is to have a free hand. */
static bool starts_iteration(const Parser *parser, uint32_t slot) {
    const CodeBlock *block = parser->block;
    Instruction next;
    return parser->instruction.next == block->end && block->successors.items[0]->is_loop_header &&
           instruction_decode(parser->code, block->end, &next) && next.action == ACTION_LOAD &&
           next.operand == (int32_t)slot;
}

void held_locals_store(Parser *parser, uint32_t slot) {
    if (parser->held.was_held && !is_in_loop(parser))
        hold(parser, slot, starts_iteration(parser, slot) ? NULL : *parser_local(parser, slot));
}

void held_locals_jump(Parser *parser, const CodeBlock *to) {
    if (!parser->held.was_held) return;
    if (is_in_loop(parser)) {
        if (to->order >= parser->held.loop_end)
            parser->entries[to->order].after = parser->held.loop;
    } else if (to->is_loop_header) {
        LoopStores stores = parser->loops[to->order];
        for (uint32_t i = 0; i < stores.count; i++) {
            hold(parser, stores.locals[i], NULL);
            parser->held.was_held[stores.locals[i]] = false;
        }
    }
}

void held_locals_enter(Parser *parser, const LoopStores *after) {
    if (!parser->held.was_held || is_in_loop(parser)) return;
    if (parser->block->is_loop_header) {
        parser->held.loop = &parser->loops[parser->block->order];
        parser->held.loop_end = parser->held.loop->end;
        return;
    }
    bool *is_done = after ? ARENA_ARRAY(parser->arena, bool, parser->flow.local_count) : NULL;
    for (uint32_t i = 0; after && i < after->count; i++) {
        uint32_t slot = after->locals[i];
        if (!is_done[slot]) hold(parser, slot, *parser_local(parser, slot));
        is_done[slot] = true;
    }
}

void held_locals_return(Parser *parser) {
    for (uint32_t slot = 0; parser->held.was_held && slot < parser->flow.local_count; slot++)
        hold(parser, slot, NULL);
}

/* ---- Collections that go by listings ---- */

static void keep_alive(Parser *parser, uint32_t slot) {
    IrNode *value = *parser_local(parser, slot);
    if (value && value->kind == KIND_REFERENCE)
        IR_BUILD(parser->builder, IR_SHAPE(IR_KEEP_ALIVE, KIND_VOID), value);
}

void held_locals_outlive_request(Parser *parser) {
    for (uint32_t slot = 0; slot < parser->flow.local_count; slot++)
        keep_alive(parser, slot);
}

/* This is the one chance to free what the handler is about to drop, before stale words of it
 * count again. A method with a loop holds nothing once memory has run out. */
void held_locals_outlive_recovery(Parser *parser, const CodeBlock *handler) {
    if (parser->flow.has_loops) return;
    bool *is_set_later = ARENA_ARRAY(parser->arena, bool, parser->code->max_locals + 1);
    Instruction instruction = {.next = handler->start};
    while (instruction_decode(parser->code, instruction.next, &instruction))
        if (instruction.action == ACTION_STORE) is_set_later[instruction.operand] = true;
    for (uint32_t slot = 0; slot < parser->flow.local_count; slot++)
        if (!is_set_later[slot]) keep_alive(parser, slot);
}
