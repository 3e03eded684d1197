/* Writes and reads graphs as LEB128 numbers.
 *
 * Nodes are indexed in the order written: parameters, constants, and then each block's. A node is
 * its operation, a word of flags, and only those members that are not zero. An input is the
 * distance back to its node, and an edge the distance to its block, so most take one byte. */
#include "ir/encoding.h"

#include <string.h>

enum {
    KIND_CODE_MASK = 7,
    HAS_ELEMENT = 1 << 3,
    HAS_NEW_POSITION = 1 << 4,
    HAS_ACCESS = 1 << 5,
    HAS_BITS = 1 << 6,
    HAS_STAMP_TYPE = 1 << 7,
    HAS_ORDER = 1 << 8,
    IS_EXACT = 1 << 9,
    IS_NON_NULL = 1 << 10,
    IS_COVERED = 1 << 11,
};

static const Kind coded_kinds[KIND_CODE_MASK + 1] = {KIND_VOID,  KIND_INT,    KIND_LONG,
                                                     KIND_FLOAT, KIND_DOUBLE, KIND_REFERENCE};

typedef struct {
    Buffer out;
    IrNodes free_nodes; /* the parameters and constants */
    uint32_t *indexes;  /* by node number, plus one */
    uint32_t node_count, position;
} Writer;

static void put(Writer *writer, uint64_t value) {
    buffer_append_uleb128(&writer->out, value);
}

static void put_distance(Writer *writer, uint32_t from, uint32_t to) {
    buffer_append_sleb128(&writer->out, (int64_t)to - from);
}

static void index_free_nodes(Writer *writer, IrNodes nodes) {
    VECTOR_EACH(node, nodes) {
        if (node->block || writer->indexes[node->number]) continue;
        writer->indexes[node->number] = ++writer->node_count;
        VECTOR_PUSH(writer->out.arena, writer->free_nodes, node);
    }
}

static void index_nodes(Writer *writer, const IrGraph *graph) {
    index_free_nodes(writer, graph->parameters);
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            index_free_nodes(writer, phi->inputs);
        VECTOR_EACH(node, block->nodes)
            index_free_nodes(writer, node->inputs);
    }
    VECTOR_EACH(block, graph->blocks) {
        VECTOR_EACH(phi, block->phis)
            writer->indexes[phi->number] = ++writer->node_count;
        VECTOR_EACH(node, block->nodes)
            writer->indexes[node->number] = ++writer->node_count;
    }
}

static uint32_t flags_of(const Writer *writer, const IrNode *node) {
    uint32_t code = 0;
    while (code < KIND_CODE_MASK && coded_kinds[code] != node->kind)
        code++;
    return code | (node->element ? HAS_ELEMENT : 0) |
           (node->position != writer->position ? HAS_NEW_POSITION : 0) |
           (node->access ? HAS_ACCESS : 0) | (node->bits ? HAS_BITS : 0) |
           (node->stamp.type ? HAS_STAMP_TYPE : 0) | (node->order ? HAS_ORDER : 0) |
           (node->stamp.exact ? IS_EXACT : 0) | (node->stamp.non_null ? IS_NON_NULL : 0) |
           (node->covered ? IS_COVERED : 0);
}

static void write_node(Writer *writer, const IrNode *node) {
    uint32_t flags = flags_of(writer, node);
    put(writer, node->op);
    put(writer, flags);
    if (flags & HAS_ELEMENT) put(writer, node->element);
    if (flags & HAS_NEW_POSITION) put_distance(writer, writer->position, node->position);
    if (flags & HAS_ACCESS) put(writer, node->access);
    if (flags & HAS_BITS) buffer_append_sleb128(&writer->out, node->bits);
    if (flags & HAS_STAMP_TYPE) put(writer, node->stamp.type);
    if (flags & HAS_ORDER) put(writer, node->order);
    writer->position = node->position;
    if (ir_ops[node->op].input_count == IR_VARIADIC) put(writer, node->inputs.count);
    VECTOR_EACH(input, node->inputs)
        put_distance(writer, writer->indexes[node->number], writer->indexes[input->number]);
}

static void write_nodes(Writer *writer, IrNodes nodes) {
    put(writer, nodes.count);
    VECTOR_EACH(node, nodes)
        write_node(writer, node);
}

static void write_edges(Writer *writer, const IrBlock *block, IrBlocks edges) {
    put(writer, edges.count);
    VECTOR_EACH(other, edges)
        put_distance(writer, block->number, other->number);
}

static void write_block(Writer *writer, const IrBlock *block) {
    write_nodes(writer, block->phis);
    write_nodes(writer, block->nodes);
    write_edges(writer, block, block->predecessors);
    write_edges(writer, block, block->successors);
    if (block->successors.count < 2) return;
    put(writer, block->chances.count);
    VECTOR_EACH(chance, block->chances)
        buffer_append(&writer->out, &chance, sizeof chance);
    VECTOR_EACH(key, block->keys)
        buffer_append_sleb128(&writer->out, key);
}

static void write_positions(Writer *writer, const IrGraph *graph) {
    IrPosition last = {.method = graph->method};
    put(writer, graph->positions.count);
    VECTOR_EACH(position, graph->positions) {
        put_distance(writer, last.method, position.method);
        put_distance(writer, last.offset, position.offset);
        put_distance(writer, last.line, position.line);
        put(writer, (position.caller + 1U) << 1 | position.is_guarded);
        last = position;
    }
}

/* Works in the graph's arena, so that `arena` gets only the result. */
Bytes ir_encode(const IrGraph *graph, Arena *arena) {
    Writer writer = {.out = {.arena = graph->arena},
                     .indexes = ARENA_ARRAY(graph->arena, uint32_t, graph->node_count)};
    index_nodes(&writer, graph);
    put(&writer, graph->method);
    put(&writer, graph->result);
    put(&writer, writer.node_count);
    put(&writer, graph->blocks.count);
    write_positions(&writer, graph);
    write_nodes(&writer, writer.free_nodes);
    VECTOR_EACH(block, graph->blocks)
        write_block(&writer, block);
    return (Bytes){arena_copy(arena, writer.out.data, writer.out.size), writer.out.size};
}

typedef struct {
    const uint8_t *cursor;
    IrGraph *graph;
    IrNode *nodes;
    IrBlock *blocks;
    uint32_t position;
} Reader;

static uint32_t get(Reader *reader) {
    return *reader->cursor < 0x80 ? *reader->cursor++
                                  : (uint32_t)bytes_read_uleb128(&reader->cursor);
}

static uint32_t get_distant(Reader *reader, uint32_t from) {
    return (uint32_t)(from + bytes_read_sleb128(&reader->cursor));
}

/* Gives the vector exactly `size` items, for the caller to fill in. */
#define ALLOCATE_ITEMS(reader, vector, size)                                                       \
    do {                                                                                           \
        (vector).count = (vector).capacity = (size);                                               \
        if ((vector).count)                                                                        \
            (vector).items =                                                                       \
                ARENA_ARRAY((reader)->graph->arena, __typeof__(*(vector).items), (vector).count);  \
    } while (0)

static IrNode *read_node(Reader *reader, IrBlock *block) {
    IrNode *node = &reader->nodes[reader->graph->node_count];
    node->number = reader->graph->node_count++;
    node->block = block;
    node->op = (IrOp)get(reader);
    uint32_t flags = get(reader);
    node->kind = coded_kinds[flags & KIND_CODE_MASK];
    if (flags & HAS_ELEMENT) node->element = get(reader);
    if (flags & HAS_NEW_POSITION) reader->position = get_distant(reader, reader->position);
    if (flags & HAS_ACCESS) node->access = (Kind)get(reader);
    if (flags & HAS_BITS) node->bits = bytes_read_sleb128(&reader->cursor);
    if (flags & HAS_STAMP_TYPE) node->stamp.type = get(reader);
    if (flags & HAS_ORDER) node->order = (aotc_order)get(reader);
    node->position = reader->position;
    node->stamp.exact = (flags & IS_EXACT) != 0;
    node->stamp.non_null = (flags & IS_NON_NULL) != 0;
    node->covered = (flags & IS_COVERED) != 0;
    int count = ir_ops[node->op].input_count;
    ALLOCATE_ITEMS(reader, node->inputs, count == IR_VARIADIC ? get(reader) : (uint32_t)count);
    for (uint32_t index = 0; index < node->inputs.count; index++)
        node->inputs.items[index] = &reader->nodes[get_distant(reader, node->number)];
    return node;
}

static void read_nodes(Reader *reader, IrBlock *block, IrNodes *nodes) {
    ALLOCATE_ITEMS(reader, *nodes, get(reader));
    for (uint32_t index = 0; index < nodes->count; index++)
        nodes->items[index] = read_node(reader, block);
}

static void read_free_nodes(Reader *reader) {
    IrGraph *graph = reader->graph;
    for (uint32_t count = get(reader); count > 0; count--) {
        IrNode *node = read_node(reader, NULL);
        int64_t bits;
        if (ir_is_constant(node, &bits))
            map_put(graph->arena, &graph->constants, MAP_KEY(node->kind, bits), node);
        else
            VECTOR_PUSH(graph->arena, graph->parameters, node);
    }
}

static void read_edges(Reader *reader, const IrBlock *block, IrBlocks *edges) {
    ALLOCATE_ITEMS(reader, *edges, get(reader));
    for (uint32_t index = 0; index < edges->count; index++)
        edges->items[index] = &reader->blocks[get_distant(reader, block->number)];
}

static IrBlock *read_block(Reader *reader, uint32_t number) {
    IrBlock *block = &reader->blocks[number];
    block->number = number;
    read_nodes(reader, block, &block->phis);
    read_nodes(reader, block, &block->nodes);
    read_edges(reader, block, &block->predecessors);
    read_edges(reader, block, &block->successors);
    if (block->successors.count < 2) return block;
    ALLOCATE_ITEMS(reader, block->chances, get(reader));
    for (uint32_t index = 0; index < block->chances.count; index++, reader->cursor += sizeof(float))
        memcpy(&block->chances.items[index], reader->cursor, sizeof(float));
    if (ir_terminator(block)->op != IR_SWITCH) return block;
    ALLOCATE_ITEMS(reader, block->keys, block->successors.count - 1);
    for (uint32_t index = 0; index < block->keys.count; index++)
        block->keys.items[index] = (int32_t)bytes_read_sleb128(&reader->cursor);
    return block;
}

static void read_positions(Reader *reader) {
    IrGraph *graph = reader->graph;
    IrPosition position = {.method = graph->method};
    ALLOCATE_ITEMS(reader, graph->positions, get(reader));
    for (uint32_t index = 0; index < graph->positions.count; index++) {
        position.method = get_distant(reader, position.method);
        position.offset = get_distant(reader, position.offset);
        position.line = get_distant(reader, position.line);
        uint32_t word = get(reader);
        position.caller = (word >> 1) - 1U;
        position.is_guarded = word & 1;
        graph->positions.items[index] = position;
    }
}

IrGraph *ir_decode(Bytes encoding, Arena *arena, const IrOracle *oracle) {
    Reader reader = {.cursor = encoding.data};
    IrId method = get(&reader);
    IrGraph *graph = reader.graph = ir_graph_new(arena, oracle, method, (Kind)get(&reader));
    reader.nodes = ARENA_ARRAY(arena, IrNode, get(&reader));
    ALLOCATE_ITEMS(&reader, graph->blocks, get(&reader));
    reader.blocks = ARENA_ARRAY(arena, IrBlock, graph->blocks.count);
    read_positions(&reader);
    read_free_nodes(&reader);
    for (uint32_t number = 0; number < graph->blocks.count; number++)
        graph->blocks.items[number] = read_block(&reader, number);
    return graph;
}
