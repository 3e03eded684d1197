/* A plain interpreter for ints, objects with fields, checks, calls and exceptions. */
#include "test/unit/opt/interpreter.h"

#include "ir/arithmetic.h"
#include "ir/fold.h"

typedef struct {
    Arena *arena;
    IrGraph *const *methods;
    Map memory; /* from an object, or 0, and a field, to its int64_t */
    int64_t object_count;
    int64_t exception; /* that is being thrown, or 0 */
    uint32_t steps_left;
    Behaviour behaviour;
} Machine;

typedef struct Frame Frame;
struct Frame {
    const IrGraph *graph;
    int64_t *values; /* by node number */
    const Frame *caller;
    const IrNode *node;
};

static int64_t run_method(Machine *machine, IrId method, const int64_t *arguments,
                          const Frame *caller);

static void observe(Machine *machine, int64_t value) {
    uint64_t words[] = {machine->behaviour.trace, (uint64_t)value};
    machine->behaviour.trace = bytes_hash(words, sizeof words);
}

static int64_t value_of(const Frame *frame, const IrNode *node) {
    return node->op == IR_CONSTANT ? node->bits : frame->values[node->number];
}

static void define(Machine *machine, Frame *frame, const IrNode *node, int64_t value) {
    frame->values[node->number] = value;
    machine->behaviour.broke_a_promise |= node->stamp.non_null && value == 0;
}

static int64_t *cell(Machine *machine, const IrNode *access, int64_t object) {
    MapKey key = {(uint64_t)object, access->element};
    machine->behaviour.broke_a_promise |= object == 0;
    if (!map_get(&machine->memory, key))
        map_put(machine->arena, &machine->memory, key, ARENA_NEW(machine->arena, int64_t));
    return map_get(&machine->memory, key);
}

static int64_t require(Machine *machine, const Frame *frame, bool holds) {
    if (holds) return 0;
    for (; frame; frame = frame->caller) {
        const IrPosition *positions = frame->graph->positions.items;
        for (uint32_t at = frame->node->position; at != IR_NO_CALLER; at = positions[at].caller)
            observe(machine, (int64_t)positions[at].method << 32 | positions[at].line);
    }
    machine->exception = ++machine->object_count;
    return 0;
}

static int64_t execute(Machine *machine, const Frame *frame, const IrNode *node) {
    enum { STATICS = -1 };
    int64_t inputs[3] = {0}, result = 0;
    VECTOR_EACH(input, node->inputs)
        inputs[input_index] = value_of(frame, input);
    switch (node->op) {
    case IR_REFINE: return inputs[0];
    case IR_NEW: return ++machine->object_count;
    case IR_LOAD_FIELD: return *cell(machine, node, inputs[0]);
    case IR_LOAD_STATIC: return *cell(machine, node, STATICS);
    case IR_STORE_FIELD:
        result = node->access == KIND_CHAR ? (uint16_t)inputs[1] : inputs[1];
        return *cell(machine, node, inputs[0]) = result;
    case IR_STORE_STATIC:
        observe(machine, node->access == KIND_REFERENCE ? inputs[0] != 0 : inputs[0]);
        return *cell(machine, node, STATICS) = inputs[0];
    case IR_CHECK_NULL:
    case IR_CHECK_DIVISOR: return require(machine, frame, inputs[0] != 0);
    case IR_CHECK_SIZE: return require(machine, frame, inputs[0] >= 0);
    case IR_CHECK_BOUNDS: return require(machine, frame, (uint32_t)inputs[0] < (uint32_t)inputs[1]);
    case IR_CALL: return run_method(machine, node->element, inputs, frame);
    case IR_CATCH:
        result = machine->exception;
        machine->exception = 0;
        return result;
    case IR_THROW: return machine->exception = inputs[0];
    case IR_RETURN:
    case IR_IF: return inputs[0];
    case IR_GOTO:
    case IR_TRY:
    case IR_POLL:
    case IR_CHECK_STACK: return 0;
    default:
        machine->behaviour.broke_a_promise |= !ir_compute(node, inputs, &result);
        return result;
    }
}

static void take_edge(Machine *machine, Frame *frame, const IrBlock *from, const IrBlock *to) {
    uint32_t index = ir_predecessor_index(to, from);
    int64_t *incoming = ARENA_ARRAY(machine->arena, int64_t, to->phis.count);
    VECTOR_EACH(phi, to->phis)
        incoming[phi_index] = value_of(frame, phi->inputs.items[index]);
    VECTOR_EACH(phi, to->phis)
        define(machine, frame, phi, incoming[phi_index]);
}

/* The next block, or NULL when the method is left. */
static const IrBlock *run_block(Machine *machine, Frame *frame, const IrBlock *block,
                                int64_t *last) {
    VECTOR_EACH(node, block->nodes) {
        frame->node = node;
        *last = execute(machine, frame, node);
        if (machine->behaviour.ran_too_long) return NULL;
        if (machine->exception) return node->covered ? block->successors.items[1] : NULL;
        define(machine, frame, node, *last);
    }
    machine->behaviour.ran_too_long = --machine->steps_left == 0;
    if (block->successors.count == 0) return NULL;
    return block->successors.items[ir_terminator(block)->op == IR_IF && !*last];
}

static int64_t run_method(Machine *machine, IrId method, const int64_t *arguments,
                          const Frame *caller) {
    const IrGraph *graph = machine->methods[method];
    Frame frame = {graph, ARENA_ARRAY(machine->arena, int64_t, graph->node_count), caller, NULL};
    VECTOR_EACH(parameter, graph->parameters)
        define(machine, &frame, parameter, arguments[parameter_index]);
    int64_t result = 0;
    for (const IrBlock *block = graph->blocks.items[0], *next;; block = next) {
        next = run_block(machine, &frame, block, &result);
        if (!next || machine->behaviour.ran_too_long) return result;
        take_edge(machine, &frame, block, next);
    }
}

Behaviour interpret(Arena *arena, IrGraph *const *methods, IrId entry, int32_t first,
                    int32_t second, uint32_t most_steps) {
    Machine machine = {
        .arena = arena, .methods = methods, .object_count = 1, .steps_left = most_steps};
    int64_t result = run_method(&machine, entry, (int64_t[]){first, second, 1}, NULL);
    observe(&machine, machine.exception ? INT64_MAX : result);
    return machine.behaviour;
}
