/* Writes the frame table. Names and outer frames go into it as they come, and the rest follows. */
#include "link/frame_table.h"

#include "support/map.h"
#include "support/symbol.h"
#include "support/vector.h"

#include <libdeflate.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t address;
    FrameTableFrame frame;
    uint32_t message; /* or 0 */
} Entry;

typedef VECTOR(Entry) Entries;

typedef struct {
    FrameTableFunction place;
    uint32_t plan; /* an index */
    Bytes advances;
} Function;

struct FrameTableWriter {
    Arena *arena;
    Buffer table;
    SymbolTable *symbols;
    Map string_offsets, caller_offsets;
    Map method_numbers; /* each is one more than an index, as a map holds no zero */
    VECTOR(FrameTableMethod) methods;
    Map message_numbers;
    VECTOR(Symbol) messages;
    Entries calls, stretches;
    Map plan_numbers;
    VECTOR(uint32_t) plans;
    VECTOR(Function) functions;
};

FrameTableWriter *frame_table_new(Arena *arena) {
    FrameTableWriter *writer = ARENA_NEW(arena, FrameTableWriter);
    writer->arena = arena;
    writer->table.arena = arena;
    writer->symbols = symbol_table_new(arena);
    buffer_extend(&writer->table, sizeof(FrameTable));
    return writer;
}

static uint32_t recall(const Map *map, MapKey key) {
    return (uint32_t)(uintptr_t)map_get(map, key);
}

static uint32_t remember(FrameTableWriter *writer, Map *map, MapKey key, size_t number) {
    map_put(writer->arena, map, key, (void *)(uintptr_t)number);
    return (uint32_t)number;
}

static MapKey key_of_three(uint32_t first, uint32_t second, uint32_t third) {
    return (MapKey){(uint64_t)first << 32 | second, third};
}

static uint32_t string_offset(FrameTableWriter *writer, const char *text) {
    MapKey key = MAP_KEY(symbol_intern(writer->symbols, text), 0);
    uint32_t offset = recall(&writer->string_offsets, key);
    if (offset) return offset;
    offset = remember(writer, &writer->string_offsets, key, writer->table.size);
    buffer_append(&writer->table, text, strlen(text) + 1);
    return offset;
}

uint32_t frame_table_method(FrameTableWriter *writer, uint32_t type, const char *name,
                            const char *file) {
    FrameTableMethod method = {.type = type, .name = string_offset(writer, name)};
    if (file) method.file = string_offset(writer, file);
    MapKey key = key_of_three(method.type, method.name, method.file);
    uint32_t number = recall(&writer->method_numbers, key);
    if (number) return number - 1;
    VECTOR_PUSH(writer->arena, writer->methods, method);
    return remember(writer, &writer->method_numbers, key, writer->methods.count) - 1;
}

uint32_t frame_table_caller(FrameTableWriter *writer, FrameTableFrame frame) {
    MapKey key = key_of_three(frame.method, frame.line, frame.caller);
    uint32_t offset = recall(&writer->caller_offsets, key);
    if (offset) return offset;
    offset = remember(writer, &writer->caller_offsets, key, writer->table.size);
    buffer_append_uleb128(&writer->table, frame.method);
    buffer_append_uleb128(&writer->table, frame.line);
    buffer_append_uleb128(&writer->table, frame.caller);
    return offset;
}

static uint32_t message_number(FrameTableWriter *writer, const char *text) {
    Symbol message = symbol_intern(writer->symbols, text);
    uint32_t number = recall(&writer->message_numbers, MAP_KEY(message, 0));
    if (number) return number;
    VECTOR_PUSH(writer->arena, writer->messages, message);
    return remember(writer, &writer->message_numbers, MAP_KEY(message, 0), writer->messages.count);
}

void frame_table_add(FrameTableWriter *writer, uint32_t address, FrameTableFrame innermost,
                     const char *message) {
    uint32_t number = message ? message_number(writer, message) : 0;
    VECTOR_PUSH(writer->arena, writer->calls, {address, innermost, number});
}

void frame_table_add_stretch(FrameTableWriter *writer, uint32_t address,
                             FrameTableFrame innermost) {
    VECTOR_PUSH(writer->arena, writer->stretches, {address, innermost, 0});
}

static uint32_t plan_index(FrameTableWriter *writer, Bytes plan) {
    MapKey key = MAP_KEY(symbol_intern_bytes(writer->symbols, (const char *)plan.data, plan.size),
                         plan.size);
    uint32_t number = recall(&writer->plan_numbers, key);
    if (number) return number - 1;
    VECTOR_PUSH(writer->arena, writer->plans, (uint32_t)writer->table.size);
    buffer_append(&writer->table, plan.data, plan.size);
    return remember(writer, &writer->plan_numbers, key, writer->plans.count) - 1;
}

void frame_table_add_function(FrameTableWriter *writer, FrameTableFunction function, Bytes plan,
                              Bytes advances) {
    advances.data = arena_copy(writer->arena, advances.data, advances.size);
    VECTOR_PUSH(writer->arena, writer->functions, {function, plan_index(writer, plan), advances});
}

static int compare_entries(const void *first, const void *second) {
    uint32_t left = ((const Entry *)first)->address, right = ((const Entry *)second)->address;
    if (left != right) return left > right ? 1 : -1;
    /* Where one module ends and the next starts, the start must come last. */
    left = ((const Entry *)first)->frame.method, right = ((const Entry *)second)->frame.method;
    return (left < right) - (left > right);
}

static void write_difference(Buffer *table, Entry entry, Entry previous) {
    FrameTableFrame new = entry.frame, old = previous.frame;
    uint32_t flags =
        (new.method != old.method || new.caller != old.caller ? FRAME_TABLE_NEW_SCOPE : 0) |
        (new.line != old.line ? FRAME_TABLE_NEW_LINE : 0) |
        (entry.message ? FRAME_TABLE_HAS_MESSAGE : 0);
    buffer_append_uleb128(
        table, (uint64_t)(entry.address - previous.address) << FRAME_TABLE_FLAG_BITS | flags);
    if (flags & FRAME_TABLE_NEW_SCOPE) {
        buffer_append_sleb128(table, (int32_t)(new.method - old.method));
        buffer_append_sleb128(table, (int32_t)(new.caller - old.caller));
    }
    if (flags & FRAME_TABLE_NEW_LINE) buffer_append_sleb128(table, (int32_t)(new.line - old.line));
    if (entry.message) buffer_append_sleb128(table, (int32_t)(entry.message - previous.message));
}

/* Appends an array of 32-bit words, and returns its offset. */
static uint32_t write_array(Buffer *table, const void *items, size_t size) {
    buffer_extend(table, -table->size % sizeof(uint32_t));
    uint32_t offset = (uint32_t)table->size;
    if (size) buffer_append(table, items, size);
    return offset;
}

typedef VECTOR(FrameTableBlock) Blocks;

/* Starts a block with the entry at that index, if one is due. */
static bool starts_block(FrameTableWriter *writer, Blocks *blocks, uint32_t index,
                         uint32_t address) {
    if (index % FRAME_TABLE_BLOCK_SIZE != 0) return false;
    VECTOR_PUSH(writer->arena, *blocks, {address, (uint32_t)writer->table.size});
    return true;
}

static FrameTableList finish_list(Buffer *table, uint32_t count, Blocks blocks) {
    return (FrameTableList){
        count, write_array(table, blocks.items, blocks.count * sizeof(FrameTableBlock))};
}

static FrameTableList write_list(FrameTableWriter *writer, Entries entries) {
    Buffer *table = &writer->table;
    if (entries.count) qsort(entries.items, entries.count, sizeof(Entry), compare_entries);

    Blocks blocks = {0};
    Entry previous = {0};
    VECTOR_EACH(entry, entries) {
        if (starts_block(writer, &blocks, entry_index, entry.address))
            previous = (Entry){.address = entry.address};
        write_difference(table, entry, previous);
        previous =
            (Entry){entry.address, entry.frame, entry.message ? entry.message : previous.message};
    }
    return finish_list(table, entries.count, blocks);
}

/* A function without code lies where the next one starts. */
static int compare_functions(const void *first, const void *second) {
    FrameTableFunction left = ((const Function *)first)->place;
    FrameTableFunction right = ((const Function *)second)->place;
    if (left.address != right.address) return left.address > right.address ? 1 : -1;
    return (left.size > right.size) - (left.size < right.size);
}

static FrameTableList write_functions(FrameTableWriter *writer) {
    Buffer *table = &writer->table;
    if (writer->functions.count)
        qsort(writer->functions.items, writer->functions.count, sizeof(Function),
              compare_functions);

    Blocks blocks = {0};
    FrameTableFunction previous = {0};
    VECTOR_EACH(function, writer->functions) {
        FrameTableFunction place = function.place;
        if (starts_block(writer, &blocks, function_index, place.address))
            previous = (FrameTableFunction){.address = place.address};
        buffer_append_uleb128(table, place.address - (previous.address + previous.size));
        buffer_append_uleb128(table, place.size);
        buffer_append_uleb128(table, function.plan << 1 | (place.call_sites != 0));
        if (place.call_sites)
            buffer_append_sleb128(table, (int32_t)(place.call_sites - previous.call_sites));
        else
            place.call_sites = previous.call_sites;
        buffer_append(table, function.advances.data, function.advances.size);
        previous = place;
    }
    return finish_list(table, writer->functions.count, blocks);
}

static FrameTablePage write_page(Buffer *table, struct libdeflate_compressor *compressor,
                                 const Buffer *text) {
    size_t start = table->size, room = libdeflate_deflate_compress_bound(compressor, text->size);
    buffer_extend(table, room);
    size_t size =
        libdeflate_deflate_compress(compressor, text->data, text->size, table->data + start, room);
    table->size = start + size;
    return (FrameTablePage){(uint32_t)start, (uint32_t)size, (uint32_t)text->size};
}

static uint32_t write_messages(FrameTableWriter *writer) {
    enum { LEVEL = 6 };
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    if (!compressor) arena_out_of_memory();
    VECTOR(FrameTablePage) pages = {0};
    Buffer text = {.arena = writer->arena};
    VECTOR_EACH(message, writer->messages) {
        buffer_append(&text, message, strlen(message) + 1);
        uint32_t count = message_index + 1;
        if (count % FRAME_TABLE_PAGE_SIZE != 0 && count < writer->messages.count) continue;
        FrameTablePage page = write_page(&writer->table, compressor, &text);
        VECTOR_PUSH(writer->arena, pages, page);
        text.size = 0;
    }
    libdeflate_free_compressor(compressor);
    return write_array(&writer->table, pages.items, pages.count * sizeof(FrameTablePage));
}

Bytes frame_table_finish(FrameTableWriter *writer, uint32_t address) {
    Buffer *table = &writer->table;
    FrameTable header = {.address = address, .calls = write_list(writer, writer->calls)};
    header.stretches = write_list(writer, writer->stretches);
    header.functions = write_functions(writer);
    header.plans = write_array(table, writer->plans.items, writer->plans.count * sizeof(uint32_t));
    header.methods =
        write_array(table, writer->methods.items, writer->methods.count * sizeof(FrameTableMethod));
    header.pages = write_messages(writer);
    memcpy(table->data, &header, sizeof header);
    return (Bytes){table->data, table->size};
}
