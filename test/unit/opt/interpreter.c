/* A plain interpreter for ints, objects, arrays, boxes, locks, checks, calls and exceptions. */
#include "test/unit/opt/interpreter.h"

#include "ir/arithmetic.h"
#include "ir/fold.h"

enum { STATICS = -1, SHARED_ZERO = -1000 }; /* objects */
enum { TYPE = -1, LOCKS = -2 };             /* members */

typedef struct {
    Arena *arena;
    World *world;
    IrGraph *const *methods;
    Trial trial;
    Map memory; /* from an object, or 0, and a field, to its int64_t */
    int64_t object_count, locks_held;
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

static int64_t *cell(Machine *machine, int64_t object, int64_t member) {
    MapKey key = {(uint64_t)object, (uint64_t)member};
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

static bool is_instance(Machine *machine, int64_t object, const char *name) {
    World *world = machine->world;
    IrId type = (IrId)*cell(machine, object, TYPE);
    return type && IR_ASK(&world->oracle, is_subtype, type, world_id(world, name));
}

static int64_t allocate(Machine *machine, const Frame *frame, IrId type) {
    if (++machine->behaviour.allocations == machine->trial.failing_allocation)
        return require(machine, frame, false);
    *cell(machine, ++machine->object_count, TYPE) = type;
    return machine->object_count;
}

static int64_t box(Machine *machine, const Frame *frame, int64_t value) {
    bool is_shared = value == (int8_t)value;
    int64_t object = is_shared ? SHARED_ZERO + value : allocate(machine, frame, 0);
    if (object) *cell(machine, object, world_id(machine->world, "value")) = value;
    return object;
}

static int64_t lock(Machine *machine, int64_t object, int64_t change) {
    machine->locks_held += change;
    machine->behaviour.broke_a_promise |= (*cell(machine, object, LOCKS) += change) < 0;
    return 0;
}

static int64_t call(Machine *machine, const Frame *frame, const int64_t *inputs) {
    const IrNode *node = frame->node;
    if (ir_is_boxing(frame->graph, node)) return box(machine, frame, inputs[0]);
    bool is_overridden = node->op == IR_DISPATCH && is_instance(machine, inputs[0], "Crate");
    return run_method(machine, node->element + is_overridden, inputs, frame);
}

static int64_t execute(Machine *machine, const Frame *frame, const IrNode *node) {
    int64_t inputs[3] = {0}, result = 0;
    VECTOR_EACH(input, node->inputs)
        inputs[input_index] = value_of(frame, input);
    switch (node->op) {
    case IR_REFINE: return inputs[0];
    case IR_NEW:
    case IR_NEW_ARRAY: return allocate(machine, frame, node->element);
    case IR_INSTANCE_OF:
        return is_instance(machine, inputs[0], world_element(machine->world, node->element)->name);
    case IR_LOAD_ELEMENT: return *cell(machine, inputs[0], inputs[1]);
    case IR_STORE_ELEMENT: return *cell(machine, inputs[0], inputs[1]) = inputs[2];
    case IR_MONITOR_ENTER: return lock(machine, inputs[0], 1);
    case IR_MONITOR_EXIT: return lock(machine, inputs[0], -1);
    case IR_LOAD_FIELD: return *cell(machine, inputs[0], node->element);
    case IR_LOAD_STATIC: return *cell(machine, STATICS, node->element);
    case IR_STORE_FIELD:
        result = node->access == KIND_CHAR ? (uint16_t)inputs[1] : inputs[1];
        return *cell(machine, inputs[0], node->element) = result;
    case IR_STORE_STATIC:
        observe(machine, node->access == KIND_REFERENCE ? inputs[0] != 0 : inputs[0]);
        return *cell(machine, STATICS, node->element) = inputs[0];
    case IR_CHECK_NULL:
    case IR_CHECK_DIVISOR: return require(machine, frame, inputs[0] != 0);
    case IR_CHECK_SIZE: return require(machine, frame, inputs[0] >= 0);
    case IR_CHECK_BOUNDS: return require(machine, frame, (uint32_t)inputs[0] < (uint32_t)inputs[1]);
    case IR_CALL:
    case IR_DISPATCH: return call(machine, frame, inputs);
    case IR_CATCH:
        result = machine->exception;
        machine->exception = 0;
        return result;
    case IR_THROW: return machine->exception = inputs[0];
    case IR_RETURN:
    case IR_IF: return inputs[0];
    case IR_GOTO:
    case IR_TRY:
    case IR_FREEZE:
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

Behaviour interpret(World *world, IrGraph *const *methods, Trial trial) {
    Machine machine = {.arena = world->arena,
                       .world = world,
                       .methods = methods,
                       .trial = trial,
                       .object_count = 1,
                       .steps_left = trial.most_steps};
    *cell(&machine, 1, TYPE) = world_id(world, "Box");
    int64_t result =
        run_method(&machine, trial.entry, (int64_t[]){1, trial.first, trial.second}, NULL);
    observe(&machine, machine.exception ? INT64_MAX : result);
    machine.behaviour.broke_a_promise |= machine.locks_held && !machine.behaviour.ran_too_long;
    return machine.behaviour;
}
