/* Reads graphs in the form that ir_print writes. */
#include "test/ir/reader.h"

#include "ir/print.h"
#include "support/symbol.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Scanner *scanner;
    World *world;
    IrGraph *graph;
    SymbolTable *symbols;
    Map values, blocks; /* by name; made when first named */
    Map phi_inputs;     /* from a phi and a predecessor */
    IrBlock *block;
} Reader;

IrId reader_read_element(Scanner *scanner, World *world) {
    const char *word = scanner_take(scanner);
    if (word[0] != '@') scanner_fail(scanner, "expected an element, not '%s'", word);
    return world_id(world, word + 1);
}

static IrId read_optional_element(Reader *reader) {
    if (*scanner_peek(reader->scanner) != '@') return 0;
    return reader_read_element(reader->scanner, reader->world);
}

static Kind kind_named(Reader *reader, const char *name) {
    for (const char *kind = "VZBCSIJFDL"; *kind; kind++)
        if (strcmp(ir_kind_name((Kind)*kind), name) == 0) return (Kind)*kind;
    scanner_fail(reader->scanner, "expected a kind, not '%s'", name);
}

static void *named(Reader *reader, Map *map, const char *name, size_t size) {
    MapKey key = MAP_KEY(symbol_intern(reader->symbols, name), 0);
    Arena *arena = reader->graph->arena;
    if (!map_get(map, key)) map_put(arena, map, key, arena_allocate(arena, size));
    return map_get(map, key);
}

static IrBlock *read_block_name(Reader *reader) {
    return named(reader, &reader->blocks, scanner_take(reader->scanner), sizeof(IrBlock));
}

static IrNode *constant_named(IrGraph *graph, const char *word) {
    union {
        float value;
        uint32_t bits;
    } narrow = {strtof(word, NULL)};
    union {
        double value;
        int64_t bits;
    } wide = {strtod(word, NULL)};
    switch (word[strlen(word) - 1]) {
    case 'F': return ir_constant(graph, KIND_FLOAT, narrow.bits);
    case 'D': return ir_constant(graph, KIND_DOUBLE, wide.bits);
    case 'L': return ir_constant(graph, KIND_LONG, strtoll(word, NULL, 10));
    default: return ir_constant(graph, KIND_INT, strtoll(word, NULL, 10));
    }
}

static IrNode *read_value(Reader *reader) {
    IrId object = read_optional_element(reader);
    if (object || scanner_accept(reader->scanner, "null"))
        return ir_constant(reader->graph, KIND_REFERENCE, object);
    const char *word = scanner_take(reader->scanner);
    if (!isalpha(word[0]) || isupper(word[strlen(word) - 1]))
        return constant_named(reader->graph, word);
    return named(reader, &reader->values, word, sizeof(IrNode));
}

/* What follows a value's name and its colon. */
static IrNode *read_declaration(Reader *reader, const char *name) {
    IrNode *node = named(reader, &reader->values, name, sizeof(IrNode));
    if (node->kind) scanner_fail(reader->scanner, "'%s' is defined twice", name);
    node->kind = kind_named(reader, scanner_take(reader->scanner));
    node->stamp.type = read_optional_element(reader);
    node->stamp.exact = scanner_accept(reader->scanner, "exact");
    node->stamp.non_null = scanner_accept(reader->scanner, "non_null");
    return node;
}

static int64_t read_condition(Reader *reader, const char *name) {
    int64_t condition = 0;
    while (strcmp(ir_outcomes_name((IrCondition)condition), name) != 0)
        if (++condition == IR_UNORDERED) scanner_fail(reader->scanner, "no condition '%s'", name);
    if (scanner_accept(reader->scanner, "unordered")) condition |= IR_UNORDERED;
    return scanner_accept(reader->scanner, "unsigned") ? condition | IR_UNSIGNED : condition;
}

static void read_operation(Reader *reader, IrNode *node, const char *word) {
    size_t length = strcspn(word, ".");
    node->op = ir_op_named(arena_substring(reader->graph->arena, word, length));
    if (node->op == IR_OP_COUNT) scanner_fail(reader->scanner, "no operation '%s'", word);
    const char *suffix = word[length] ? word + length + 1 : "";
    if (node->op == IR_COMPARE)
        node->bits = read_condition(reader, suffix);
    else if (isalpha(*suffix))
        node->access = kind_named(reader, suffix);
    else
        node->bits = strtoll(suffix, NULL, 10);
    for (aotc_order order = AOTC_OPAQUE; order <= AOTC_VOLATILE; order++)
        if (scanner_accept(reader->scanner, ir_order_name(order))) node->order = order;
    if (ir_ops[node->op].element != IR_NO_ELEMENT) node->element = read_optional_element(reader);
}

static void read_inputs(Reader *reader, IrNode *node) {
    const char *next = scanner_peek(reader->scanner);
    if (!*next || strcmp(next, "->") == 0 || strcmp(next, "at") == 0) return;
    Arena *arena = reader->graph->arena;
    do {
        if (node->op == IR_PHI) {
            MapKey edge = MAP_KEY(node, read_block_name(reader));
            map_put(arena, &reader->phi_inputs, edge, read_value(reader));
        } else {
            VECTOR_PUSH(arena, node->inputs, read_value(reader));
        }
    } while (scanner_accept(reader->scanner, ","));
}

static void read_successors(Reader *reader) {
    IrBlock *block = reader->block;
    do {
        if (!isalpha(*scanner_peek(reader->scanner)))
            VECTOR_PUSH(reader->graph->arena, block->keys,
                        (int32_t)scanner_take_number(reader->scanner));
        ir_add_edge(reader->graph, block, read_block_name(reader));
        if (scanner_accept(reader->scanner, "chance"))
            VECTOR_PUSH(reader->graph->arena, block->chances,
                        strtof(scanner_take(reader->scanner), NULL));
    } while (scanner_accept(reader->scanner, ","));
    if (ir_terminator(block)->op == IR_TRY && block->nodes.count > 1)
        block->nodes.items[block->nodes.count - 2]->covered = true;
}

static uint32_t read_position(Reader *reader) {
    IrId inlined = read_optional_element(reader);
    if (inlined) scanner_expect(reader->scanner, ":");
    IrPosition position = {.method = inlined ? inlined : reader->graph->method,
                           .line = (uint32_t)scanner_take_number(reader->scanner),
                           .caller = IR_NO_CALLER};
    position.is_guarded = scanner_accept(reader->scanner, "guarded");
    if (scanner_accept(reader->scanner, "in")) position.caller = read_position(reader);
    return ir_add_position(reader->graph, position);
}

static void read_node(Reader *reader, IrNode *node, const char *operation) {
    if (!reader->block) scanner_fail(reader->scanner, "expected a block's label");
    node->number = reader->graph->node_count++;
    read_operation(reader, node, operation);
    read_inputs(reader, node);
    ir_append(reader->graph, reader->block, node);
    if (scanner_accept(reader->scanner, "->")) read_successors(reader);
    if (scanner_accept(reader->scanner, "at")) node->position = read_position(reader);
}

static void read_line(Reader *reader) {
    IrGraph *graph = reader->graph;
    const char *word = scanner_take(reader->scanner);
    if (!scanner_accept(reader->scanner, ":")) {
        IrNode *node = ARENA_NEW(graph->arena, IrNode);
        node->kind = KIND_VOID;
        read_node(reader, node, word);
    } else if (scanner_at_line_end(reader->scanner)) {
        reader->block = named(reader, &reader->blocks, word, sizeof(IrBlock));
        reader->block->number = graph->blocks.count;
        VECTOR_PUSH(graph->arena, graph->blocks, reader->block);
    } else {
        IrNode *node = read_declaration(reader, word);
        scanner_expect(reader->scanner, "=");
        read_node(reader, node, scanner_take(reader->scanner));
    }
}

static void read_heading(Reader *reader) {
    Scanner *scanner = reader->scanner;
    IrGraph *graph = reader->graph;
    scanner_expect(scanner, "graph");
    graph->method = reader_read_element(scanner, reader->world);
    scanner_expect(scanner, "(");
    while (!scanner_accept(scanner, ")")) {
        if (graph->parameters.count > 0) scanner_expect(scanner, ",");
        const char *name = scanner_take(scanner);
        scanner_expect(scanner, ":");
        IrNode *parameter = read_declaration(reader, name);
        parameter->op = IR_PARAMETER;
        parameter->bits = graph->parameters.count;
        parameter->number = graph->node_count++;
        VECTOR_PUSH(graph->arena, graph->parameters, parameter);
    }
    scanner_expect(scanner, ":");
    graph->result = kind_named(reader, scanner_take(scanner));
    ir_add_position(graph, (IrPosition){.method = graph->method, .caller = IR_NO_CALLER});
}

static void order_phi_inputs(Reader *reader, const IrBlock *block) {
    VECTOR_EACH(phi, block->phis) {
        VECTOR_EACH(from, block->predecessors) {
            IrNode *input = map_get(&reader->phi_inputs, MAP_KEY(phi, from));
            if (input) VECTOR_PUSH(reader->graph->arena, phi->inputs, input);
        }
    }
}

IrGraph *reader_read_graph(Scanner *scanner, World *world) {
    Reader reader = {.scanner = scanner,
                     .world = world,
                     .graph = ir_graph_new(world->arena, &world->oracle, 0, KIND_VOID),
                     .symbols = symbol_table_new(world->arena)};
    read_heading(&reader);
    scanner_end_line(scanner);
    while (!scanner_at_gap(scanner) && strcmp(scanner_peek(scanner), "run") != 0) {
        if (!scanner_at_line_end(scanner)) read_line(&reader);
        scanner_end_line(scanner);
    }
    VECTOR_EACH(block, reader.graph->blocks)
        order_phi_inputs(&reader, block);
    return reader.graph;
}

IrGraph *reader_graph_of(Arena *arena, const char *text) {
    Scanner scanner = {.arena = arena, .path = "graph", .cursor = text, .line = 1};
    return reader_read_graph(&scanner, world_new(arena));
}
