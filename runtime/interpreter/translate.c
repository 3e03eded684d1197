/* Translates stack code to register code, in one pass over the verified blocks.
 *
 * Each place on the operand stack has a slot of its own, but a load or a constant emits nothing:
 * the stack only notes where the value is, and the op that takes it reads it there. A store changes
 * where the last op writes. At a call and at the end of a block, the values move to their own
 * slots. */
#include "runtime/interpreter/translate.h"

#include "classes/constant_pool.h"
#include "classes/descriptor.h"
#include "ir/ops.h"
#include "runtime/interpreter/verification.h"

#include <stdatomic.h>
#include <string.h>

enum { SHUFFLE_SLOTS = 4, ANY_OUTCOME = IR_LESS | IR_EQUAL | IR_GREATER };

/* The second half of a long or a double counts as lying in its own slot. */
typedef struct {
    bool is_constant;
    uint16_t slot;
    int64_t bits;
} Operand;

typedef struct {
    uint32_t op;
    const CodeBlock *target;
} Jump;

typedef struct {
    Arena *arena;
    const LateMethod *method;
    const Code *code;
    ControlFlow flow;
    uint16_t lock_slot, first_slot;
    InterpretedUsage *usage; /* or NULL */

    VECTOR(Op) ops;
    VECTOR(Jump) jumps;
    uint32_t *starts, *depths; /* by the blocks' order */
    uint16_t *handler_numbers; /* likewise; 0 but for a dispatcher */
    VECTOR(uint32_t) handlers;
    uint16_t last_handler; /* for what no block handles: it unlocks; or 0 */

    const CodeBlock *block;
    Instruction instruction;
    uint16_t handler;
    Operand *stack;
    uint32_t depth;
    uint32_t stale_depth; /* how far the stack may have reached since the last call */
    uint32_t result_end;  /* the count of ops when the last one's result was pushed */
} Translator;

#define EMIT(translator, ...) emit(translator, (Op){__VA_ARGS__})

static Op *emit(Translator *translator, Op op) {
    op.offset = (uint16_t)translator->instruction.offset;
    op.handler = translator->handler;
    VECTOR_PUSH(translator->arena, translator->ops, op);
    return &VECTOR_LAST(translator->ops);
}

static void measure(Translator *translator, OpCode code) {
    if (translator->usage) EMIT(translator, code, .usage = translator->usage);
}

/* ---- The stack ---- */

static uint32_t width_of(Kind kind) {
    return kind == KIND_VOID ? 0 : kind_size(kind) == sizeof(int64_t) ? 2 : 1;
}

static uint16_t own_slot(const Translator *translator, uint32_t place) {
    return (uint16_t)(translator->first_slot + place);
}

static void emit_copy(Translator *translator, uint16_t slot, Operand value) {
    if (value.is_constant)
        EMIT(translator, OP_NUMBER, .a = slot, .bits = value.bits);
    else if (value.slot != slot)
        EMIT(translator, OP_MOVE, .a = slot, .b = value.slot);
}

static void settle(Translator *translator, uint32_t place) {
    emit_copy(translator, own_slot(translator, place), translator->stack[place]);
    translator->stack[place] = (Operand){.slot = own_slot(translator, place)};
}

static void settle_from(Translator *translator, uint32_t place) {
    for (; place < translator->depth; place++)
        settle(translator, place);
}

static void push(Translator *translator, Kind kind, Operand value) {
    for (uint32_t half = 0; half < width_of(kind); half++, translator->depth++)
        translator->stack[translator->depth] =
            half ? (Operand){.slot = own_slot(translator, translator->depth)} : value;
    translator->stale_depth = MAX(translator->stale_depth, translator->depth);
}

static Operand pop_operand(Translator *translator, Kind kind) {
    translator->depth -= width_of(kind);
    return translator->stack[translator->depth];
}

/* The slot in which the value of that place can be read. */
static uint16_t slot_at(Translator *translator, uint32_t place) {
    if (translator->stack[place].is_constant) settle(translator, place);
    return translator->stack[place].slot;
}

static uint16_t pop(Translator *translator, Kind kind) {
    translator->depth -= width_of(kind);
    return slot_at(translator, translator->depth);
}

/* Even an op without a result gets a slot to write. */
static void produce(Translator *translator, Kind kind, Op op) {
    op.a = own_slot(translator, translator->depth);
    emit(translator, op);
    push(translator, kind, (Operand){.slot = op.a});
    translator->result_end = translator->ops.count;
}

static void translate_shuffle(Translator *translator) {
    Shuffle shuffle = instruction_shuffle(&translator->instruction);
    uint32_t first = translator->depth - shuffle.taken;
    translator->result_end = 0;
    if (shuffle.copied == shuffle.taken || shuffle.copied + shuffle.kept == 0) {
        translator->depth = first + shuffle.kept;
        for (uint32_t i = 0; i < shuffle.copied; i++)
            translator->stack[translator->depth++] = translator->stack[first + i];
        return;
    }
    /* What lies in a slot of the stack waits past its end, while the order changes. */
    Operand taken[SHUFFLE_SLOTS];
    for (uint32_t i = 0; i < shuffle.taken; i++) {
        taken[i] = translator->stack[first + i];
        if (taken[i].is_constant || taken[i].slot < translator->first_slot) continue;
        emit_copy(translator, own_slot(translator, translator->flow.max_depth + i), taken[i]);
        taken[i].slot = own_slot(translator, translator->flow.max_depth + i);
    }
    translator->depth = first;
    for (uint32_t i = shuffle.taken - shuffle.copied; i < shuffle.taken; i++)
        translator->stack[translator->depth++] = taken[i];
    for (uint32_t i = 0; i < shuffle.kept; i++)
        translator->stack[translator->depth++] = taken[i];
    settle_from(translator, first);
}

/* ---- Locals and numbers ---- */

static void settle_copies_of(Translator *translator, uint16_t local) {
    for (uint32_t place = 0; place < translator->depth; place++)
        if (!translator->stack[place].is_constant && translator->stack[place].slot == local)
            settle(translator, place);
}

static void translate_store(Translator *translator) {
    uint16_t local = (uint16_t)translator->instruction.operand;
    Operand value = pop_operand(translator, translator->instruction.kind);
    settle_copies_of(translator, local);
    bool is_fresh = translator->result_end == translator->ops.count && !value.is_constant &&
                    value.slot == own_slot(translator, translator->depth) &&
                    VECTOR_LAST(translator->ops).a == value.slot;
    if (is_fresh)
        VECTOR_LAST(translator->ops).a = local;
    else
        emit_copy(translator, local, value);
    translator->result_end = 0;
}

static void push_small_constant(Translator *translator, Kind kind, int32_t value) {
    union {
        float single;
        double real;
        int64_t bits;
    } number = {.bits = value};
    if (kind == KIND_FLOAT) number.single = (float)value;
    if (kind == KIND_DOUBLE) number.real = value;
    push(translator, kind, (Operand){.is_constant = true, .bits = number.bits});
}

static OpCode arithmetic_op(Kind kind, IrOp operation, bool is_by_constant) {
    OpCode first = kind == KIND_INT     ? (is_by_constant ? OP_INT_BY_ADD : OP_INT_ADD)
                   : kind == KIND_LONG  ? (is_by_constant ? OP_LONG_BY_ADD : OP_LONG_ADD)
                   : kind == KIND_FLOAT ? OP_FLOAT_ADD
                                        : OP_DOUBLE_ADD;
    return (OpCode)(first + (operation - IR_ADD));
}

static void translate_binary(Translator *translator, Kind right_kind) {
    Kind kind = translator->instruction.kind;
    Operand right = translator->stack[translator->depth - width_of(right_kind)];
    bool is_by_constant = right.is_constant && !kind_is_floating(kind);
    Op op = {arithmetic_op(kind, (IrOp)translator->instruction.detail, is_by_constant),
             .bits = right.bits};
    op.c = is_by_constant ? pop_operand(translator, right_kind).slot : pop(translator, right_kind);
    op.b = pop(translator, kind);
    produce(translator, kind, op);
}

static void translate_order(Translator *translator, Kind kind) {
    Op op = {kind == KIND_LONG    ? OP_LONG_ORDER
             : kind == KIND_FLOAT ? OP_FLOAT_ORDER
                                  : OP_DOUBLE_ORDER,
             .number = translator->instruction.detail};
    op.c = pop(translator, kind);
    op.b = pop(translator, kind);
    produce(translator, KIND_INT, op);
}

static void convert(Translator *translator, Kind from, Kind to) {
    if (from == KIND_INT && to == KIND_LONG)
        push(translator, to, pop_operand(translator, from));
    else
        produce(translator, to, (Op){OP_CONVERT, from, .b = pop(translator, from), .number = to});
}

/* ---- Objects ---- */

static void translate_element(Translator *translator, bool stores) {
    Kind kind = translator->instruction.kind;
    Op op = {(stores ? OP_SET_ELEMENT_BYTE : OP_ELEMENT_BYTE) + op_memory_variant(kind, stores),
             .a = stores ? pop(translator, kind) : 0};
    op.c = pop(translator, KIND_INT);
    op.b = pop(translator, KIND_REFERENCE);
    if (stores)
        emit(translator, op);
    else
        produce(translator, kind, op);
}

/* Compiled code takes it for granted that an object has the interface that its place declares. */
static void check_operand(Translator *translator, const char *descriptor, uint32_t place,
                          uint16_t position) {
    if (descriptor_kind(descriptor) == KIND_REFERENCE &&
        translator->flow.doubts_interfaces[translator->instruction.offset])
        EMIT(translator, OP_LINK_OPERAND, .b = slot_at(translator, place), .c = position);
}

/* The operands are the top `count` places. */
static void link_with_operands(Translator *translator, uint32_t count, Kind result) {
    settle_from(translator, translator->depth - count);
    translator->depth -= count;
    produce(translator, result, (Op){OP_LINK, .b = own_slot(translator, translator->depth)});
}

static void translate_call(Translator *translator, const char *descriptor, bool has_receiver) {
    uint32_t count = descriptor_parameter_slots(descriptor), place = translator->depth - count;
    const char *next = descriptor + 1;
    for (uint16_t position = 0; *next != ')'; next = descriptor_skip_field(next), position++) {
        check_operand(translator, next, place, position);
        place += width_of(descriptor_kind(next));
    }
    uint16_t stale_end = own_slot(translator, translator->stale_depth);
    translator->stale_depth = translator->depth;
    measure(translator, OP_STOP_CLOCK);
    link_with_operands(translator, count + has_receiver, descriptor_kind(next + 1));
    VECTOR_LAST(translator->ops).c = stale_end;
    measure(translator, OP_START_CLOCK);
}

static void translate_field(Translator *translator, const char *descriptor, bool stores) {
    Kind kind = descriptor_kind(descriptor);
    Op op = {OP_LINK, .c = 0};
    if (stores) check_operand(translator, descriptor, translator->depth - 1, 0);
    if (stores && kind == KIND_BOOLEAN) convert(translator, KIND_INT, kind);
    if (stores) op.c = pop(translator, kind);
    if (translator->instruction.detail != ACC_STATIC) op.b = pop(translator, KIND_REFERENCE);
    produce(translator, stores ? KIND_VOID : kind, op);
}

static void translate_linked(Translator *translator) {
    const Instruction *instruction = &translator->instruction;
    const Constant *constant =
        class_file_constant(translator->code->file, (uint32_t)instruction->operand);
    switch (instruction->action) {
    case ACTION_POOL_CONSTANT: {
        Kind kind = descriptor_kind(constant_descriptor(constant));
        if (constant->tag <= CONSTANT_DOUBLE)
            push(translator, kind, (Operand){.is_constant = true, .bits = constant->bits});
        else
            link_with_operands(translator, 0, kind);
        break;
    }
    case ACTION_GET:
    case ACTION_PUT:
        translate_field(translator, constant->descriptor, instruction->action == ACTION_PUT);
        break;
    case ACTION_INVOKE:
        translate_call(translator, constant->descriptor, instruction->detail != INVOKE_STATIC);
        break;
    case ACTION_INVOKE_DYNAMIC: translate_call(translator, constant->descriptor, false); break;
    case ACTION_NEW: link_with_operands(translator, 0, KIND_REFERENCE); break;
    case ACTION_NEW_NESTED_ARRAY:
        link_with_operands(translator, (uint32_t)instruction->second, KIND_REFERENCE);
        break;
    case ACTION_CAST:
        EMIT(translator, OP_LINK, .b = slot_at(translator, translator->depth - 1));
        break;
    default: produce(translator, KIND_INT, (Op){OP_LINK, .b = pop(translator, KIND_INT)});
    }
}

/* ---- Control ---- */

static void jump(Translator *translator, Op op, const CodeBlock *target) {
    translator->depths[target->order] = translator->depth;
    VECTOR_PUSH(translator->arena, translator->jumps, (Jump){translator->ops.count, target});
    emit(translator, op);
}

static bool comes_next(const Translator *translator, const CodeBlock *block) {
    return block->order == translator->block->order + 1;
}

static void go_on_to(Translator *translator, const CodeBlock *target) {
    settle_from(translator, 0);
    translator->depths[target->order] = translator->depth;
    if (!comes_next(translator, target)) jump(translator, (Op){OP_GOTO, .b = 0}, target);
}

/* A reference compares as an int does. */
static void translate_branch(Translator *translator, bool is_with_zero) {
    if (is_with_zero) push(translator, KIND_INT, (Operand){.is_constant = true});
    Operand right = pop_operand(translator, KIND_INT);
    uint16_t left = pop(translator, KIND_INT);
    settle_from(translator, 0);
    CodeBlock *const *successors = translator->block->successors.items;
    bool is_inverted = comes_next(translator, successors[0]);
    int32_t condition = translator->instruction.detail ^ (is_inverted ? ANY_OUTCOME : 0);
    Op op = {(right.is_constant ? OP_IF_IS_LESS : OP_IF_LESS) + condition - IR_LESS, .b = left,
             .c = right.slot, .number = (int32_t)right.bits};
    jump(translator, op, successors[is_inverted]);
    go_on_to(translator, successors[!is_inverted]);
}

static void translate_switch(Translator *translator) {
    const Instruction *instruction = &translator->instruction;
    uint16_t value = pop(translator, KIND_INT);
    settle_from(translator, 0);
    EMIT(translator, instruction->has_keys ? OP_SPARSE_SWITCH : OP_DENSE_SWITCH, .b = value,
         .number = instruction->operand);
    VECTOR_EACH(target, translator->block->successors) {
        bool is_case = target_index < (uint32_t)instruction->operand;
        int32_t key = is_case ? instruction_case_key(instruction, target_index) : 0;
        jump(translator, (Op){OP_GOTO, .number = key}, target);
    }
}

static void leave(Translator *translator) {
    translator->handler = 0;
    measure(translator, OP_STOP_CLOCK);
    if (translator->last_handler) EMIT(translator, OP_MONITOR_EXIT, .b = translator->lock_slot);
}

static void translate_return(Translator *translator) {
    const char *result = descriptor_result(translator->code->descriptor);
    Kind kind = descriptor_kind(result);
    check_operand(translator, result, translator->depth - 1, 0);
    if (kind != kind_widened(kind)) convert(translator, KIND_INT, kind);
    uint16_t value = kind == KIND_VOID ? translator->lock_slot : pop(translator, kind);
    leave(translator);
    EMIT(translator, translator->code->is_constructor ? OP_RETURN_CONSTRUCTED : OP_RETURN,
         .b = value);
}

static void translate_instruction(Translator *translator) {
    const Instruction *instruction = &translator->instruction;
    Kind kind = instruction->kind;
    uint16_t local = (uint16_t)instruction->operand;
    switch (instruction->action) {
    case ACTION_NOTHING:
    case ACTION_GOTO:
    case ACTION_RET: break;
    case ACTION_JSR: push_small_constant(translator, KIND_INT, 0); break;
    case ACTION_CONSTANT: push_small_constant(translator, kind, instruction->operand); break;
    case ACTION_LOAD: push(translator, kind, (Operand){.slot = local}); break;
    case ACTION_STORE: translate_store(translator); break;
    case ACTION_INCREMENT:
        settle_copies_of(translator, local);
        EMIT(translator, OP_INT_BY_ADD, .a = local, .b = local, .bits = instruction->second);
        break;
    case ACTION_POP:
    case ACTION_DUPLICATE:
    case ACTION_DUPLICATE_2:
    case ACTION_SWAP: translate_shuffle(translator); break;
    case ACTION_BINARY: translate_binary(translator, kind); break;
    case ACTION_SHIFT: translate_binary(translator, KIND_INT); break;
    case ACTION_NEGATE:
        produce(translator, kind,
                (Op){arithmetic_op(kind, IR_NEGATE, false), .b = pop(translator, kind)});
        break;
    case ACTION_CONVERT: convert(translator, kind, (Kind)instruction->detail); break;
    case ACTION_ORDER: translate_order(translator, kind); break;
    case ACTION_LOAD_ELEMENT: translate_element(translator, false); break;
    case ACTION_STORE_ELEMENT: translate_element(translator, true); break;
    case ACTION_LENGTH:
        produce(translator, KIND_INT, (Op){OP_LENGTH, .b = pop(translator, KIND_REFERENCE)});
        break;
    case ACTION_MONITOR:
        EMIT(translator,
             instruction->detail == IR_MONITOR_ENTER ? OP_MONITOR_ENTER : OP_MONITOR_EXIT,
             .b = pop(translator, KIND_REFERENCE));
        break;
    case ACTION_IF: translate_branch(translator, false); break;
    case ACTION_IF_ZERO: translate_branch(translator, true); break;
    case ACTION_SWITCH: translate_switch(translator); break;
    case ACTION_RETURN: translate_return(translator); break;
    case ACTION_THROW:
        measure(translator, OP_STOP_CLOCK);
        EMIT(translator, OP_THROW, .b = pop(translator, KIND_REFERENCE));
        break;
    default: translate_linked(translator);
    }
}

/* ---- Blocks ---- */

static bool goes_straight_on(const Instruction *last) {
    return !instruction_ends_block(last) || last->action == ACTION_GOTO ||
           last->action == ACTION_JSR || last->action == ACTION_RET;
}

/* The exception is the only value on the stack. */
static void translate_dispatcher(Translator *translator, const CodeBlock *block) {
    uint16_t exception = own_slot(translator, 0), verdict = own_slot(translator, 1);
    measure(translator, OP_START_CLOCK);
    if (!block->range->catch_type) {
        go_on_to(translator, block->successors.items[0]);
        return;
    }
    EMIT(translator, OP_LINK_CATCH, .a = verdict, .b = exception, .c = block->range->catch_type);
    jump(translator, (Op){OP_IF_IS_UNEQUAL, .b = verdict}, block->successors.items[0]);
    if (block->dispatcher)
        go_on_to(translator, block->dispatcher);
    else
        EMIT(translator, OP_THROW, .b = exception);
}

static void translate_block(Translator *translator, const CodeBlock *block) {
    translator->block = block;
    translator->starts[block->order] = translator->ops.count;
    translator->handler = block->dispatcher ? translator->handler_numbers[block->dispatcher->order]
                                            : translator->last_handler;
    translator->instruction = (Instruction){.offset = block->start, .next = block->start};
    translator->result_end = 0;
    translator->stale_depth = translator->flow.max_depth;
    for (translator->depth = 0;
         translator->depth < (block->range ? 1 : translator->depths[block->order]);)
        push(translator, KIND_INT, (Operand){.slot = own_slot(translator, translator->depth)});
    if (block->range) {
        translator->handlers.items[translator->handler_numbers[block->order]] =
            translator->ops.count;
        translate_dispatcher(translator, block);
        return;
    }
    while (translator->instruction.next < block->end) {
        instruction_decode(translator->code, translator->instruction.next,
                           &translator->instruction);
        translate_instruction(translator);
    }
    if (goes_straight_on(&translator->instruction))
        go_on_to(translator, block->successors.items[0]);
}

static uint16_t add_handler(Translator *translator) {
    VECTOR_PUSH(translator->arena, translator->handlers, 0);
    return (uint16_t)(translator->handlers.count - 1);
}

static void translate_blocks(Translator *translator) {
    uint32_t flags = translator->method->flags;
    add_handler(translator);
    VECTOR_EACH(block, translator->flow.blocks)
        if (block->range) translator->handler_numbers[block->order] = add_handler(translator);
    if (flags & METHOD_IS_SYNCHRONIZED) {
        EMIT(translator, flags & METHOD_IS_STATIC ? OP_MIRROR : OP_MOVE,
             .a = translator->lock_slot);
        EMIT(translator, OP_MONITOR_ENTER, .b = translator->lock_slot);
        translator->last_handler = add_handler(translator);
    }
    measure(translator, OP_COUNT_CALL);
    measure(translator, OP_START_CLOCK);

    VECTOR_EACH(block, translator->flow.blocks)
        translate_block(translator, block);
    if (!translator->last_handler) return;
    translator->handlers.items[translator->last_handler] = translator->ops.count;
    leave(translator);
    EMIT(translator, OP_THROW, .b = own_slot(translator, 0));
}

static const Translation *finish(const Translator *translator) {
    VECTOR_EACH(each, translator->jumps)
        translator->ops.items[each.op].bits =
            (int64_t)translator->starts[each.target->order] - each.op;
    size_t ops_size = translator->ops.count * sizeof(Op);
    size_t handlers_size = translator->handlers.count * sizeof(uint32_t);
    Translation *result =
        late_class_allocate(translator->method->owner, sizeof *result + ops_size + handlers_size);
    result->slot_count = own_slot(translator, translator->flow.max_depth + SHUFFLE_SLOTS);
    result->local_count = MAX(translator->flow.local_count, translator->method->argument_slots);
    result->exception_slot = own_slot(translator, 0);
    memcpy(result->ops, translator->ops.items, ops_size);
    if (translator->handlers.count > 1)
        result->handlers =
            memcpy(result->ops + translator->ops.count, translator->handlers.items, handlers_size);
    return result;
}

const Translation *translate_method(LateMethod *method) {
    Arena *arena = arena_new();
    ControlFlow flow = verification_run(arena, method);
    Translator translator = {
        arena,
        method,
        method->code,
        flow,
        (uint16_t)flow.local_count,
        (uint16_t)(flow.local_count + 1),
        usage_new(arena, method),
        .starts = ARENA_ARRAY(arena, uint32_t, flow.blocks.count),
        .depths = ARENA_ARRAY(arena, uint32_t, flow.blocks.count),
        .handler_numbers = ARENA_ARRAY(arena, uint16_t, flow.blocks.count),
        .stack = ARENA_ARRAY(arena, Operand, flow.max_depth + 1),
    };
    translate_blocks(&translator);
    const Translation *made = finish(&translator), *earlier = NULL;
    arena_free(arena);
    return atomic_compare_exchange_strong(&method->translation, &earlier, made) ? made : earlier;
}
