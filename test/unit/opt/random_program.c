/* Builds random methods from few variables and few constants, so that much in them is redundant. */
#include "test/unit/opt/random_program.h"

#include "ir/builder.h"

/* Variables come in this order. Numbers are boxed ints, and the array has two ints. */
enum { INTS = 3, BOXES = 2, NUMBERS = 2, ARRAY = INTS + BOXES + NUMBERS, DEEPEST_NESTING = 3 };

typedef struct {
    World *world;
    Dice *dice;
    IrBuilder builder;
    IrId first_method;
    uint32_t depth;
    IrNodes locks; /* that are held here */
} Author;

static void write_statements(Author *author, uint32_t count);

static uint32_t below(Author *author, uint32_t limit) {
    return dice_below(author->dice, limit);
}

static IrNode **variable(Author *author, Kind kind) {
    uint32_t index = kind == KIND_REFERENCE ? INTS + below(author, BOXES) : below(author, INTS);
    return &author->builder.variables.items[index].value;
}

static IrNode *constant(Author *author, int32_t value) {
    return ir_constant(author->builder.graph, KIND_INT, value);
}

static IrNode *operand(Author *author, Kind kind) {
    if (below(author, 4)) return *variable(author, kind);
    return ir_constant(author->builder.graph, kind, kind == KIND_INT ? dice_int(author->dice) : 0);
}

static IrNode *build(Author *author, IrNode shape, IrNode *first, IrNode *second) {
    int count = shape.op == IR_RETURN ? 1 : ir_ops[shape.op].input_count;
    return ir_build(&author->builder, shape, (IrNode *[]){first, second}, (uint32_t)count);
}

static void show(Author *author, IrNode *value) {
    IrId shown = world_id(author->world, "shown");
    build(author, IR_SHAPE(IR_STORE_STATIC, KIND_VOID, .access = KIND_INT, .element = shown), value,
          NULL);
}

static void assign(Author *author, IrNode *value) {
    if (value->kind == KIND_INT && below(author, 2)) show(author, value);
    *variable(author, value->kind) = value;
}

static IrNode *write_test(Author *author, IrNode *left) {
    int64_t condition = left->kind == KIND_REFERENCE ? (below(author, 2) ? IR_EQUAL : IR_NOT_EQUAL)
                                                     : 1 + below(author, 6);
    if (left->kind == KIND_INT && below(author, 6) == 0) condition |= IR_UNSIGNED;
    IrNode shape = IR_SHAPE(IR_COMPARE, KIND_INT, .bits = condition);
    bool is_sign = left->kind == KIND_INT && below(author, 3) == 0;
    return build(author, shape, left, is_sign ? constant(author, 0) : operand(author, left->kind));
}

static void write_arithmetic(Author *author) {
    static const IrOp ops[] = {IR_ADD, IR_ADD,         IR_SUBTRACT,
                               IR_AND, IR_SHIFT_RIGHT, IR_SHIFT_UNSIGNED};
    IrNode shape = IR_SHAPE(ops[below(author, COUNT_OF(ops))], KIND_INT);
    IrNode *left = *variable(author, KIND_INT), *right = operand(author, KIND_INT);
    IrNode *result = build(author, shape, left, right);
    show(author, write_test(author, result));
    assign(author, result);
}

static void write_check(Author *author) {
    static const IrOp ops[] = {IR_CHECK_BOUNDS, IR_CHECK_BOUNDS, IR_CHECK_SIZE, IR_CHECK_DIVISOR};
    IrOp op = ops[below(author, COUNT_OF(ops))];
    IrNode *length = op == IR_CHECK_BOUNDS ? *variable(author, KIND_INT) : NULL;
    if (length) build(author, IR_SHAPE(IR_CHECK_SIZE, KIND_VOID), length, NULL);
    build(author, IR_SHAPE(op, KIND_VOID), operand(author, KIND_INT), length);
}

static IrNode access_of(Author *author, IrOp op, Kind access, const char *name) {
    bool is_load = op == IR_LOAD_FIELD || op == IR_LOAD_STATIC;
    return IR_SHAPE(op, is_load ? access : KIND_VOID, .access = access,
                    .element = world_id(author->world, name));
}

static IrNode *checked(Author *author, IrNode *object) {
    build(author, IR_SHAPE(IR_CHECK_NULL, KIND_VOID), object, NULL);
    return object;
}

static void write_new(Author *author) {
    IrId type = world_id(author->world, below(author, 4) ? "Box" : "Crate");
    IrNode *box = build(author, IR_SHAPE(IR_NEW, KIND_REFERENCE, .element = type), NULL, NULL);
    if (below(author, 2))
        build(author, access_of(author, IR_STORE_FIELD, KIND_REFERENCE, "parent"), box,
              operand(author, KIND_REFERENCE));
    assign(author, box);
}

static IrNode *load_parent(Author *author, IrNode *box) {
    return build(author, access_of(author, IR_LOAD_FIELD, KIND_REFERENCE, "parent"),
                 checked(author, box), NULL);
}

static void write_parent(Author *author) {
    assign(author, load_parent(author, *variable(author, KIND_REFERENCE)));
}

static IrNode **number_variable(Author *author) {
    return &author->builder.variables.items[INTS + BOXES + below(author, NUMBERS)].value;
}

static IrNode *new_number(Author *author) {
    IrNode shape = IR_SHAPE(IR_CALL, KIND_REFERENCE, .element = world_id(author->world, "box"));
    shape.stamp.type = world_id(author->world, "Number");
    IrNode *value = operand(author, KIND_INT);
    return ir_build(&author->builder, shape, &value, 1);
}

static void write_number(Author *author) {
    IrNode **number = number_variable(author), *other = *number_variable(author);
    IrNode same = IR_SHAPE(IR_COMPARE, KIND_INT, .bits = IR_EQUAL);
    switch (below(author, 8)) {
    case 0:
        build(author, access_of(author, IR_STORE_STATIC, KIND_REFERENCE, "kept"), other, NULL);
        break;
    case 1:
        other =
            build(author, access_of(author, IR_LOAD_STATIC, KIND_REFERENCE, "kept"), NULL, NULL);
        __attribute__((fallthrough));
    case 2: show(author, build(author, same, *number, other)); break;
    case 3:
    case 4:
        assign(author, build(author, access_of(author, IR_LOAD_FIELD, KIND_INT, "value"),
                             checked(author, other), NULL));
        break;
    default: *number = below(author, 4) ? new_number(author) : other;
    }
}

static IrNode *new_array(Author *author) {
    IrNode shape = IR_SHAPE(IR_NEW_ARRAY, KIND_REFERENCE, .element = world_id(author->world, "[I"));
    return build(author, shape, constant(author, 2), NULL);
}

static void write_element(Author *author) {
    IrNode **array = &author->builder.variables.items[ARRAY].value;
    IrNode *index = below(author, 6) ? constant(author, (int32_t)below(author, 2))
                                     : build(author, IR_SHAPE(IR_AND, KIND_INT),
                                             *variable(author, KIND_INT), constant(author, 1));
    IrNode *inputs[] = {*array, index, operand(author, KIND_INT)};
    uint32_t choice = below(author, 5);
    if (choice == 0)
        *array = new_array(author);
    else if (choice < 3)
        ir_build(&author->builder, IR_SHAPE(IR_STORE_ELEMENT, KIND_VOID, .access = KIND_INT),
                 inputs, 3);
    else
        assign(author, build(author, IR_SHAPE(IR_LOAD_ELEMENT, KIND_INT, .access = KIND_INT),
                             *array, index));
}

static void write_access(Author *author) {
    static const Kind kinds[] = {KIND_INT, KIND_INT, KIND_INT, KIND_INT, KIND_CHAR, KIND_REFERENCE};
    Kind access = kinds[below(author, COUNT_OF(kinds))], kind = kind_widened(access);
    bool is_static = access != KIND_CHAR && below(author, 3) == 0;
    const char *name = arena_format(author->world->arena, "%c%d", access, is_static);
    IrNode shape = {.access = access, .element = world_id(author->world, name)};
    IrNode *box = is_static ? NULL : *variable(author, KIND_REFERENCE);
    if (box) build(author, IR_SHAPE(IR_CHECK_NULL, KIND_VOID), box, NULL);
    if (below(author, 2)) {
        shape.op = box ? IR_LOAD_FIELD : IR_LOAD_STATIC;
        shape.kind = kind;
        assign(author, build(author, shape, box, NULL));
    } else {
        IrNode *value = operand(author, kind);
        shape.op = box ? IR_STORE_FIELD : IR_STORE_STATIC;
        shape.kind = KIND_VOID;
        build(author, shape, box ? box : value, box ? value : NULL);
    }
}

static void write_call(Author *author) {
    uint32_t choices = author->builder.graph->method - author->first_method;
    if (choices == 0) return;
    IrNode shape =
        IR_SHAPE(IR_CALL, KIND_INT, .element = author->first_method + below(author, choices));
    IrNode *arguments[3];
    for (uint32_t index = 0; index < COUNT_OF(arguments); index++)
        arguments[index] = operand(author, index > 0 ? KIND_INT : KIND_REFERENCE);
    if (choices >= 2 && below(author, 3) == 0) {
        checked(author, arguments[0]);
        shape = IR_SHAPE(IR_DISPATCH, KIND_INT, .element = author->first_method);
    }
    assign(author, ir_build(&author->builder, shape, arguments, COUNT_OF(arguments)));
}

static void write_exit(Author *author, IrOp op, IrNode *value) {
    for (uint32_t index = author->locks.count; index-- > 0;)
        build(author, IR_SHAPE(IR_MONITOR_EXIT, KIND_VOID), author->locks.items[index], NULL);
    build(author, IR_SHAPE(op, KIND_VOID), value, NULL);
}

static void write_arm(Author *author) {
    if (!author->builder.block) return;
    uint32_t choice = below(author, 12);
    if (choice == 0) {
        IrNode shape = IR_SHAPE(IR_NEW, KIND_REFERENCE, .element = world_id(author->world, "Box"));
        write_exit(author, IR_THROW, build(author, shape, NULL, NULL));
    } else if (choice == 1) {
        write_exit(author, IR_RETURN, operand(author, KIND_INT));
    } else if (choice < 5) {
        author->builder.variables.items[0].value = constant(author, (int32_t)below(author, 2));
    } else {
        write_statements(author, below(author, 4));
    }
}

static void write_if(Author *author) {
    IrBuilder *builder = &author->builder;
    IrLabel *yes = ir_label_new(builder, false), *no = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);
    Kind kind = below(author, 4) ? KIND_INT : KIND_REFERENCE;
    ir_branch(builder, write_test(author, *variable(author, kind)), yes, no);
    ir_bind(builder, yes);
    write_arm(author);
    ir_goto(builder, done);
    ir_bind(builder, no);
    write_arm(author);
    ir_bind(builder, done);
}

static void write_loop(Author *author) {
    IrBuilder *builder = &author->builder;
    IrLabel *header = ir_label_new(builder, true), *body = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);
    IrNode **counter = &builder->variables.items[below(author, INTS)].value;
    *counter = operand(author, KIND_INT);
    ir_bind(builder, header);
    IrNode *limit = below(author, 2) ? constant(author, below(author, 2) ? 4 : INT32_MAX) : NULL;
    IrNode *test =
        limit ? build(author, IR_SHAPE(IR_COMPARE, KIND_INT, .bits = IR_LESS), *counter, limit)
              : write_test(author, *counter);
    ir_branch(builder, test, body, done);
    ir_bind(builder, body);
    show(author, write_test(author, *counter));
    write_statements(author, 2 + below(author, 4));
    if (builder->block) {
        IrNode *step = constant(author, below(author, 3) ? 1 : dice_int(author->dice));
        *counter = build(author, IR_SHAPE(IR_ADD, KIND_INT), *counter, step);
    }
    ir_goto(builder, header);
    ir_bind(builder, done);
}

static void write_chain(Author *author) {
    IrBuilder *builder = &author->builder;
    IrLabel *header = ir_label_new(builder, true), *body = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);
    IrNode **box = variable(author, KIND_REFERENCE),
           *none = ir_constant(builder->graph, KIND_REFERENCE, 0);
    ir_bind(builder, header);
    IrNode *parent = load_parent(author, *box);
    ir_branch(builder,
              build(author, IR_SHAPE(IR_COMPARE, KIND_INT, .bits = IR_EQUAL), parent, none), done,
              body);
    ir_bind(builder, body);
    write_statements(author, below(author, 2));
    *box = parent;
    ir_goto(builder, header);
    ir_bind(builder, done);
}

/* Some hold a lock, too. */
static void write_try(Author *author) {
    IrBuilder *builder = &author->builder;
    IrLabel *outer = builder->handler, *handler = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);
    IrNode *lock = below(author, 2) ? checked(author, *variable(author, KIND_REFERENCE)) : NULL;
    if (lock) build(author, IR_SHAPE(IR_MONITOR_ENTER, KIND_VOID), lock, NULL);
    if (lock) VECTOR_PUSH(author->world->arena, author->locks, lock);
    builder->handler = handler;
    write_statements(author, 2 + below(author, 4));
    if (lock) build(author, IR_SHAPE(IR_MONITOR_EXIT, KIND_VOID), VECTOR_POP(author->locks), NULL);
    ir_goto(builder, done);
    builder->handler = outer;
    IrNode *exception = ir_bind_handler(builder, handler);
    if (lock) build(author, IR_SHAPE(IR_MONITOR_EXIT, KIND_VOID), lock, NULL);
    if (builder->block && below(author, 3) == 0) assign(author, exception);
    write_arm(author);
    ir_bind(builder, done);
}

static void write_statements(Author *author, uint32_t count) {
    enum { SIMPLE_WRITERS = 14 };
    static void (*const writers[])(Author *) = {
        write_arithmetic, write_arithmetic, write_check, write_new, write_access, write_access,
        write_access,     write_call,       write_call,  write_new, write_parent, write_number,
        write_number,     write_element,    write_chain, write_if,  write_if,     write_if,
        write_if,         write_loop,       write_try,   write_try,
    };
    IrBuilder *builder = &author->builder;
    author->depth++;
    for (; count > 0 && builder->block; count--) {
        IrGraph *graph = builder->graph;
        IrPosition position = {graph->method, 0, graph->positions.count, IR_NO_CALLER, false};
        builder->position = ir_add_position(graph, position);
        bool may_nest = author->depth <= DEEPEST_NESTING;
        writers[below(author, may_nest ? COUNT_OF(writers) : SIMPLE_WRITERS)](author);
    }
    author->depth--;
}

static WorldElement *element_named(World *world, const char *name) {
    IrId id = world_id(world, name);
    return world_element(world, id);
}

World *random_world(Arena *arena, uint32_t method_count) {
    World *world = world_new(arena);
    world_id(world, "Box.run");
    world_id(world, "Crate.run");
    for (IrId method = 3; method <= method_count; method++)
        world_id(world, arena_format(arena, "method%u", method));
    static const char *const types[] = {"Box", "Crate", "Number", "[I"};
    for (size_t index = 0; index < COUNT_OF(types); index++)
        element_named(world, types[index])->is_instantiated = true;
    WorldElement *crate = element_named(world, "Crate");
    VECTOR_PUSH(arena, crate->supertypes, world_id(world, "Box"));
    element_named(world, "parent")->is_immutable = true;
    element_named(world, "box")->facts.flags = AOTC_METHOD_BOXES;
    return world;
}

void random_method(World *world, Dice *dice, IrId first, IrId method, uint32_t statements) {
    IrGraph *graph = ir_graph_new(world->arena, &world->oracle, method, KIND_INT);
    ir_add_position(graph, (IrPosition){.method = method, .caller = IR_NO_CALLER});
    Author author = {world, dice, ir_builder_start(graph), first, 0, {0}};
    IrBuilder *builder = &author.builder;
    IrNode *box = ir_add_parameter(graph, KIND_REFERENCE, (IrStamp){0});
    ir_add_variable(builder, constant(&author, 0));
    ir_add_variable(builder, ir_add_parameter(graph, KIND_INT, (IrStamp){0}));
    ir_add_variable(builder, ir_add_parameter(graph, KIND_INT, (IrStamp){0}));
    for (uint32_t index = 0; index < BOXES; index++)
        ir_add_variable(builder, box);
    for (uint32_t index = 0; index < NUMBERS; index++)
        ir_add_variable(builder, new_number(&author));
    ir_add_variable(builder, new_array(&author));
    write_new(&author);
    if (below(&author, 2)) write_new(&author);
    write_statements(&author, statements);
    if (builder->block)
        build(&author, IR_SHAPE(IR_RETURN, KIND_VOID), *variable(&author, KIND_INT), NULL);
    ir_builder_finish(builder);
    world_define(world, graph);
}
