/* Finds the instruction that made each operand, for the message of a null pointer.
 *
 * A forward data flow over the instructions, in which slots that paths disagree on become unknown.
 * It also enters code that nothing reaches, which is not verified, so it does not trust the stack.
 */
#include "parse/sources.h"

#include "classes/descriptor.h"

#include <string.h>

/* Slots copied. Past it, as past HotSpot's own limit, no source is known. */
enum { STEP_LIMIT = 1 << 24 };

typedef struct {
    uint32_t popped, pushed;
} StackEffect;

static uint32_t slots_of(Kind kind) {
    return kind == KIND_VOID ? 0 : kind_size(kind) == 8 ? 2 : 1;
}

static StackEffect member_effect(const Code *code, const Instruction *instruction) {
    const char *descriptor =
        class_file_constant(code->file, (uint32_t)instruction->operand)->descriptor;
    bool invokes = instruction->action != ACTION_GET && instruction->action != ACTION_PUT;
    if (!descriptor || !(invokes ? descriptor_is_method : descriptor_is_field)(descriptor))
        return (StackEffect){0};
    if (invokes) {
        bool has_receiver =
            instruction->action == ACTION_INVOKE && instruction->detail != INVOKE_STATIC;
        return (StackEffect){descriptor_parameter_slots(descriptor) + has_receiver,
                             slots_of(descriptor_kind(descriptor_result(descriptor)))};
    }
    uint32_t object = instruction->detail != ACC_STATIC;
    uint32_t value = slots_of(descriptor_kind(descriptor));
    if (instruction->action == ACTION_GET) return (StackEffect){object, value};
    return (StackEffect){object + value, 0};
}

static StackEffect effect_of(const Code *code, const Instruction *instruction) {
    uint32_t value = slots_of(instruction->kind);
    switch (instruction->action) {
    case ACTION_CONSTANT:
    case ACTION_LOAD: return (StackEffect){0, value};
    case ACTION_POOL_CONSTANT: return (StackEffect){0, (uint32_t)instruction->detail};
    case ACTION_STORE:
    case ACTION_IF_ZERO:
    case ACTION_RETURN: return (StackEffect){value, 0};
    case ACTION_BINARY: return (StackEffect){2 * value, value};
    case ACTION_SHIFT: return (StackEffect){value + 1, value};
    case ACTION_NEGATE: return (StackEffect){value, value};
    case ACTION_CONVERT: return (StackEffect){value, slots_of((Kind)instruction->detail)};
    case ACTION_ORDER: return (StackEffect){2 * value, 1};
    case ACTION_LOAD_ELEMENT: return (StackEffect){2, value};
    case ACTION_STORE_ELEMENT: return (StackEffect){2 + value, 0};
    case ACTION_IF: return (StackEffect){2, 0};
    case ACTION_NEW:
    case ACTION_JSR: return (StackEffect){0, 1};
    case ACTION_NEW_NESTED_ARRAY: return (StackEffect){(uint32_t)instruction->second, 1};
    case ACTION_LENGTH:
    case ACTION_NEW_PRIMITIVE_ARRAY:
    case ACTION_NEW_ARRAY:
    case ACTION_INSTANCE_OF: return (StackEffect){1, 1};
    case ACTION_MONITOR:
    case ACTION_SWITCH:
    case ACTION_THROW: return (StackEffect){1, 0};
    case ACTION_GET:
    case ACTION_PUT:
    case ACTION_INVOKE:
    case ACTION_INVOKE_DYNAMIC: return member_effect(code, instruction);
    default: return (StackEffect){0};
    }
}

uint32_t instruction_popped_slots(const Code *code, const Instruction *instruction) {
    return effect_of(code, instruction).popped;
}

typedef struct {
    Arena *arena;
    const Code *code;
    StackSources **before;
    StackSources *state; /* with room for max_stack */
    VECTOR(uint32_t) pending;
    uint64_t steps;
} Flow;

static size_t size_for(uint32_t depth) {
    return sizeof(StackSources) + depth * sizeof(uint16_t);
}

static void push(Flow *flow, uint16_t source) {
    if (flow->state->depth < flow->code->max_stack)
        flow->state->slots[flow->state->depth++] = source;
}

static uint16_t pop(Flow *flow) {
    return flow->state->depth ? flow->state->slots[--flow->state->depth] : SOURCE_UNKNOWN;
}

static void step(Flow *flow, const Instruction *instruction) {
    Shuffle shuffle = instruction_shuffle(instruction);
    uint16_t taken[4] = {0};
    for (uint32_t i = shuffle.taken; i-- > 0;)
        taken[i] = pop(flow);
    for (uint32_t i = shuffle.taken - shuffle.copied; i < shuffle.taken; i++)
        push(flow, taken[i]);
    for (uint32_t i = 0; i < shuffle.kept; i++)
        push(flow, taken[i]);

    StackEffect effect = effect_of(flow->code, instruction);
    for (uint32_t i = 0; i < effect.popped; i++)
        pop(flow);
    for (uint32_t i = 0; i < effect.pushed; i++)
        push(flow, (uint16_t)instruction->offset);
    if (instruction->action == ACTION_STORE && instruction->operand < 64)
        flow->state->set_locals |= (effect.popped == 2 ? UINT64_C(3) : 1) << instruction->operand;
}

static void flow_to(Flow *flow, int64_t offset) {
    flow->steps += flow->state->depth + 1;
    if ((uint64_t)offset >= flow->code->bytes.size || flow->steps > STEP_LIMIT) return;
    const StackSources *state = flow->state;
    StackSources *known = flow->before[offset];
    bool changed = !known || (state->set_locals & ~known->set_locals);
    if (!known)
        known = flow->before[offset] = arena_copy(flow->arena, state, size_for(state->depth));
    known->set_locals |= state->set_locals;
    for (uint32_t i = 0; i < known->depth && i < state->depth; i++) {
        if (known->slots[i] == state->slots[i] || known->slots[i] == SOURCE_UNKNOWN) continue;
        known->slots[i] = SOURCE_UNKNOWN;
        changed = true;
    }
    if (changed) VECTOR_PUSH(flow->arena, flow->pending, (uint32_t)offset);
}

static void flow_on(Flow *flow, const Instruction *instruction) {
    Action action = instruction->action;
    if (action == ACTION_SWITCH)
        for (uint32_t i = 0; i < (uint32_t)instruction->operand; i++)
            flow_to(flow, instruction_case_target(instruction, i));
    if (action >= ACTION_IF && action <= ACTION_JSR) flow_to(flow, instruction->target);
    if (action == ACTION_JSR) pop(flow);
    if (action <= ACTION_IF_ZERO || action == ACTION_JSR) flow_to(flow, instruction->next);
}

StackSources **stack_sources_of(Arena *arena, const Code *code) {
    Flow flow = {
        .arena = arena,
        .code = code,
        .before = ARENA_ARRAY(arena, StackSources *, code->bytes.size),
        .state = arena_allocate(arena, size_for(code->max_stack)),
    };
    flow_to(&flow, 0);
    push(&flow, SOURCE_UNKNOWN);
    VECTOR_EACH(range, code->ranges)
        flow_to(&flow, range.handler);

    VECTOR_EACH(offset, flow.pending) {
        if (flow.steps > STEP_LIMIT) return ARENA_ARRAY(arena, StackSources *, code->bytes.size);
        Instruction instruction;
        instruction_decode(code, offset, &instruction);
        memcpy(flow.state, flow.before[offset], size_for(flow.before[offset]->depth));
        step(&flow, &instruction);
        flow_on(&flow, &instruction);
    }
    return flow.before;
}
