/* The instructions that work on the operand stack, the locals and arrays, and resolve nothing. */
#include "parse/parser.h"

static bool is_wide(Kind kind) {
    return kind_size(kind) == 8;
}

/* ---- Slots ---- */

static void push_slot(Parser *parser, IrNode *value) {
    *parser_slot(parser, parser->depth++) = value;
}

static IrNode *pop_slot(Parser *parser) {
    IrNode **slot = parser_slot(parser, --parser->depth), *value = *slot;
    *slot = NULL;
    return value;
}

void parser_push(Parser *parser, IrNode *value) {
    if (value->kind == KIND_VOID) return;
    push_slot(parser, value);
    if (is_wide(value->kind)) push_slot(parser, parser->second_half);
}

IrNode *parser_pop(Parser *parser, Kind kind) {
    if (is_wide(kind)) pop_slot(parser);
    return pop_slot(parser);
}

static IrNode *load_local(Parser *parser) {
    return *parser_local(parser, (uint32_t)parser->instruction.operand);
}

static void store_local(Parser *parser, IrNode *value) {
    uint32_t index = (uint32_t)parser->instruction.operand;
    *parser_local(parser, index) = value;
    if (parser->emitter->environment->serves_debugger)
        IR_BUILD(parser->builder, IR_SHAPE(IR_SET_LOCAL, KIND_VOID, .bits = index), value);
    held_locals_store(parser, index);
    if (is_wide(value->kind)) *parser_local(parser, index + 1) = parser->second_half;
}

static void parse_shuffle(Parser *parser) {
    Shuffle shuffle = instruction_shuffle(&parser->instruction);
    uint32_t first_copied = shuffle.taken - shuffle.copied;
    IrNode *slots[4] = {0};
    for (uint32_t i = shuffle.taken; i-- > 0;)
        slots[i] = pop_slot(parser);
    for (uint32_t i = first_copied; i < shuffle.taken; i++)
        push_slot(parser, slots[i]);
    for (uint32_t i = 0; i < shuffle.kept; i++)
        push_slot(parser, slots[i]);
}

/* ---- Values ---- */

static IrNode *small_constant(Parser *parser) {
    Kind kind = parser->instruction.kind;
    if (kind == KIND_REFERENCE) return emit_constant(parser->emitter, kind, 0);
    IrNode *number = emit_constant(parser->emitter, KIND_INT, parser->instruction.operand);
    return emit_convert(parser->emitter, number, kind);
}

static IrNode *binary(Parser *parser) {
    const Instruction *instruction = &parser->instruction;
    Kind kind = instruction->kind;
    IrNode *right = parser_pop(parser, instruction->action == ACTION_SHIFT ? KIND_INT : kind);
    IrNode *left = parser_pop(parser, kind);
    if (instruction->action == ACTION_ORDER)
        return IR_BUILD(parser->builder, IR_SHAPE(IR_ORDER, KIND_INT, .bits = instruction->detail),
                        left, right);

    IrOp op = (IrOp)instruction->detail;
    if ((op == IR_DIVIDE || op == IR_REMAINDER) && !kind_is_floating(kind))
        IR_BUILD(parser->builder, IR_SHAPE(IR_CHECK_DIVISOR, KIND_VOID), right);
    return IR_BUILD(parser->builder, IR_SHAPE(op, kind), left, right);
}

static IrNode *unary(Parser *parser) {
    IrNode *value = parser_pop(parser, parser->instruction.kind);
    if (parser->instruction.action == ACTION_CONVERT)
        return emit_convert(parser->emitter, value, (Kind)parser->instruction.detail);
    return ir_build(parser->builder, IR_SHAPE(IR_NEGATE, value->kind), &value, 1);
}

static void parse_increment(Parser *parser) {
    IrNode *delta = emit_constant(parser->emitter, KIND_INT, parser->instruction.second);
    IrNode *value = load_local(parser);
    store_local(parser, IR_BUILD(parser->builder, IR_SHAPE(IR_ADD, KIND_INT), value, delta));
}

/* ---- Arrays and monitors ---- */

static void parse_element(Parser *parser) {
    Kind kind = parser->instruction.kind;
    bool stores = parser->instruction.action == ACTION_STORE_ELEMENT;
    IrNode *value = stores ? parser_pop(parser, kind) : NULL;
    IrNode *index = parser_pop(parser, KIND_INT);
    IrNode *array = parser_pop(parser, KIND_REFERENCE);
    if (stores)
        emit_store_element(parser->emitter, kind, array, index, value);
    else
        parser_push(parser, emit_load_element(parser->emitter, kind, array, index));
}

static IrNode *new_primitive_array(Parser *parser) {
    Kind kind = instruction_array_kind(&parser->instruction);
    Loader *loader = parser->emitter->loader;
    JavaType *type = loader_array_of(loader, loader_primitive_type(loader, kind));
    IrNode *length = parser_pop(parser, KIND_INT);
    return emit_new_array(parser->emitter, type, &length, 1);
}

static bool may_hold_monitor(Parser *parser) {
    if (parser->emitter->method->access & ACC_SYNCHRONIZED) return true;
    Instruction next = {.next = parser->searched_for_monitors};
    while (next.next < parser->code->bytes.size &&
           instruction_decode(parser->code, next.next, &next)) {
        if (next.action == ACTION_MONITOR && next.detail == IR_MONITOR_ENTER) return true;
        parser->searched_for_monitors = next.next;
    }
    return false;
}

/* A method can exit only a monitor that it has entered itself (JVMS 2.11.10). */
static void parse_monitor(Parser *parser) {
    IrNode *object = parser_pop(parser, KIND_REFERENCE);
    emit_null_check(parser->emitter, object);
    if (may_hold_monitor(parser))
        IR_BUILD(parser->builder, IR_SHAPE((IrOp)parser->instruction.detail, KIND_VOID), object);
    else
        emit_failure(parser->emitter,
                     (LinkFailure){"java/lang/IllegalMonitorStateException", NULL});
}

void parse_instruction(Parser *parser) {
    switch (parser->instruction.action) {
    case ACTION_NOTHING: break;
    case ACTION_CONSTANT: parser_push(parser, small_constant(parser)); break;
    case ACTION_LOAD: parser_push(parser, load_local(parser)); break;
    case ACTION_STORE: store_local(parser, parser_pop(parser, parser->instruction.kind)); break;
    case ACTION_INCREMENT: parse_increment(parser); break;
    case ACTION_POP:
    case ACTION_DUPLICATE:
    case ACTION_DUPLICATE_2:
    case ACTION_SWAP: parse_shuffle(parser); break;
    case ACTION_BINARY:
    case ACTION_SHIFT:
    case ACTION_ORDER: parser_push(parser, binary(parser)); break;
    case ACTION_NEGATE:
    case ACTION_CONVERT: parser_push(parser, unary(parser)); break;
    case ACTION_LOAD_ELEMENT:
    case ACTION_STORE_ELEMENT: parse_element(parser); break;
    case ACTION_LENGTH:
        parser_push(parser, emit_array_length(parser->emitter, parser_pop(parser, KIND_REFERENCE)));
        break;
    case ACTION_NEW_PRIMITIVE_ARRAY: parser_push(parser, new_primitive_array(parser)); break;
    case ACTION_MONITOR: parse_monitor(parser); break;
    default: parse_linked_instruction(parser);
    }
}
