/* Asks the linker about an instruction, and chooses the op that does what it answers. */
#include "runtime/interpreter/links.h"

#include "classes/descriptor.h"
#include "parse/instruction.h"

#include <stdatomic.h>

typedef struct {
    Request request;
    int64_t subject;
    OpCode for_type; /* what an OUTCOME_TYPE makes of it */
} Question;

static Question ask_of_instruction(const Instruction *instruction) {
    int32_t index = instruction->operand;
    bool is_static = instruction->detail == ACC_STATIC;
    switch (instruction->action) {
    case ACTION_INVOKE: return (Question){REQUEST_VIRTUAL + instruction->detail, index, 0};
    case ACTION_INVOKE_DYNAMIC: return (Question){REQUEST_DYNAMIC, index, 0};
    case ACTION_GET:
        return (Question){is_static ? REQUEST_GET_STATIC : REQUEST_GET_FIELD, index, 0};
    case ACTION_PUT:
        return (Question){is_static ? REQUEST_PUT_STATIC : REQUEST_PUT_FIELD, index, 0};
    case ACTION_POOL_CONSTANT: return (Question){REQUEST_CONSTANT, index, 0};
    case ACTION_NEW: return (Question){REQUEST_NEW, index, OP_NEW};
    case ACTION_NEW_ARRAY: return (Question){REQUEST_ARRAY, index, OP_NEW_ARRAY};
    case ACTION_NEW_NESTED_ARRAY:
        return (Question){REQUEST_NESTED_ARRAY, index | instruction->second << 16, 0};
    case ACTION_NEW_PRIMITIVE_ARRAY:
        return (Question){REQUEST_PRIMITIVE_ARRAY, instruction_array_kind(instruction),
                          OP_NEW_ARRAY};
    case ACTION_CAST: return (Question){REQUEST_CLASS, index, OP_CAST};
    default: return (Question){REQUEST_CLASS, index, OP_INSTANCE_OF};
    }
}

static const char *operand_descriptor(const Code *code, const Instruction *instruction,
                                      uint32_t position) {
    if (instruction->action == ACTION_RETURN) return descriptor_result(code->descriptor);
    const char *next = class_file_constant(code->file, (uint32_t)instruction->operand)->descriptor;
    for (next += *next == '('; position > 0; position--)
        next = descriptor_skip_field(next);
    return next;
}

static Question question_of(const Code *code, const Op *op, OpCode link) {
    if (link == OP_LINK_CATCH) return (Question){REQUEST_CLASS, op->c, OP_INSTANCE_OF};
    Instruction instruction;
    instruction_decode(code, op->offset, &instruction);
    if (link == OP_LINK) return ask_of_instruction(&instruction);
    return (Question){REQUEST_OPERAND, (intptr_t)operand_descriptor(code, &instruction, op->c),
                      OP_CHECK_OPERAND};
}

static OpCode op_for_place(const Link *link, Request request) {
    bool stores = request == REQUEST_PUT_FIELD || request == REQUEST_PUT_STATIC;
    bool is_volatile = link->outcome == OUTCOME_VOLATILE;
    if (is_volatile || link->object != BASE_OPERAND)
        return !stores ? OP_LOAD : is_volatile ? OP_STORE_VOLATILE : OP_STORE;
    return (stores ? OP_SET_FIELD_BYTE : OP_FIELD_BYTE) +
           op_memory_variant((char)link->kind, stores);
}

static OpCode op_for(const Link *link, Question question) {
    switch (link->outcome) {
    case OUTCOME_NUMBER: return OP_NUMBER;
    case OUTCOME_OBJECT: return OP_OBJECT;
    case OUTCOME_TYPE: return question.for_type;
    case OUTCOME_PLACE:
    case OUTCOME_VOLATILE: return op_for_place(link, question.request);
    case OUTCOME_CALL:
        return ((const LateMethod *)(intptr_t)link->value)->flags & METHOD_IS_STATIC
                   ? OP_CALL
                   : OP_CALL_SPECIAL;
    case OUTCOME_DISPATCH: return OP_DISPATCH;
    case OUTCOME_ROUTINE: return OP_ROUTINE;
    default: return OP_NOTHING;
    }
}

/* Threads that link one op at once get answers that mean the same, part for part. */
static Op *rewrite(Op *op, const Link *link, OpCode code) {
    op->kind = (uint8_t)link->kind;
    op->number = (int32_t)link->object;
    op->bits = link->value;
    atomic_store_explicit(&op->code, code, memory_order_release);
    return op;
}

Op *links_resolve(Activation *activation, OpCode code) {
    const LateMethod *method = activation->method;
    Op *op = activation->op, *scratch = activation->scratch;
    Question question = question_of(method->code, op, code);
    bool is_type_test = question.request == REQUEST_CLASS || question.request == REQUEST_OPERAND;
    if (is_type_test && ref_is_null(slot_reference(activation->slots[op->b]))) {
        if (question.for_type == OP_INSTANCE_OF) activation->slots[op->a] = 0;
        return op + 1;
    }

    Link link = {0};
    InterpretedUsage *usage = usage_stop(&activation->clock);
    aotc_java_late_link(method->owner->type, (int32_t)method->number, op->offset, question.request,
                        question.subject, (intptr_t)&link);
    if (usage) usage_start(&activation->clock, usage);
    if (!link.is_provisional) return rewrite(op, &link, op_for(&link, question));
    scratch[0] =
        (Op){.a = op->a, .b = op->b, .c = op->c, .offset = op->offset, .handler = op->handler};
    scratch[1] = (Op){OP_RESUME, .bits = (intptr_t)(op + 1)};
    return rewrite(scratch, &link, op_for(&link, question));
}
