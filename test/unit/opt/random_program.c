/* Builds random methods from few variables and few constants, so that much in them is redundant. */
#include "test/unit/opt/random_program.h"

#include "ir/builder.h"

enum { INTS = 3, BOXES = 2, DEEPEST_NESTING = 3 };

typedef struct {
    World *world;
    Dice *dice;
    IrBuilder builder; /* its variables are the ints, and then the boxes */
    IrId first_method;
    uint32_t depth;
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

static void write_new(Author *author) {
    IrId box = world_id(author->world, "Box");
    assign(author, build(author, IR_SHAPE(IR_NEW, KIND_REFERENCE, .element = box), NULL, NULL));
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
        arguments[index] = operand(author, index < 2 ? KIND_INT : KIND_REFERENCE);
    assign(author, ir_build(&author->builder, shape, arguments, COUNT_OF(arguments)));
}

static void write_arm(Author *author) {
    if (!author->builder.block) return;
    uint32_t choice = below(author, 12);
    if (choice == 0) {
        IrNode shape = IR_SHAPE(IR_NEW, KIND_REFERENCE, .element = world_id(author->world, "Box"));
        build(author, IR_SHAPE(IR_THROW, KIND_VOID), build(author, shape, NULL, NULL), NULL);
    } else if (choice == 1) {
        build(author, IR_SHAPE(IR_RETURN, KIND_VOID), operand(author, KIND_INT), NULL);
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

static void write_try(Author *author) {
    IrBuilder *builder = &author->builder;
    IrLabel *outer = builder->handler, *handler = ir_label_new(builder, false);
    IrLabel *done = ir_label_new(builder, false);
    builder->handler = handler;
    write_statements(author, 2 + below(author, 4));
    ir_goto(builder, done);
    builder->handler = outer;
    IrNode *exception = ir_bind_handler(builder, handler);
    if (builder->block && below(author, 3) == 0) assign(author, exception);
    write_arm(author);
    ir_bind(builder, done);
}

static void write_statements(Author *author, uint32_t count) {
    enum { SIMPLE_WRITERS = 9 };
    static void (*const writers[])(Author *) = {
        write_arithmetic, write_arithmetic, write_check, write_new,  write_access,
        write_access,     write_access,     write_call,  write_call, write_if,
        write_if,         write_if,         write_loop,  write_try,  write_try,
    };
    IrBuilder *builder = &author->builder;
    author->depth++;
    for (; count > 0 && builder->block; count--) {
        IrGraph *graph = builder->graph;
        IrPosition position = {graph->method, 0, graph->positions.count, IR_NO_CALLER};
        builder->position = ir_add_position(graph, position);
        bool may_nest = author->depth <= DEEPEST_NESTING;
        writers[below(author, may_nest ? COUNT_OF(writers) : SIMPLE_WRITERS)](author);
    }
    author->depth--;
}

void random_method(World *world, Dice *dice, IrId first, IrId method, uint32_t statements) {
    IrGraph *graph = ir_graph_new(world->arena, &world->oracle, method, KIND_INT);
    world_element(world, world_id(world, "Box"))->is_instantiated = true;
    ir_add_position(graph, (IrPosition){.method = method, .caller = IR_NO_CALLER});
    Author author = {world, dice, ir_builder_start(graph), first, 0};
    IrBuilder *builder = &author.builder;
    ir_add_variable(builder, constant(&author, 0));
    ir_add_variable(builder, ir_add_parameter(graph, KIND_INT, (IrStamp){0}));
    ir_add_variable(builder, ir_add_parameter(graph, KIND_INT, (IrStamp){0}));
    IrNode *box = ir_add_parameter(graph, KIND_REFERENCE, (IrStamp){0});
    for (uint32_t index = 0; index < BOXES; index++)
        ir_add_variable(builder, box);
    write_new(&author);
    write_new(&author);
    write_statements(&author, statements);
    if (builder->block)
        build(&author, IR_SHAPE(IR_RETURN, KIND_VOID), *variable(&author, KIND_INT), NULL);
    ir_builder_finish(builder);
    world_define(world, graph);
}
