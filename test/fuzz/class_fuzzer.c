/* A class file, from its bytes to checked graphs, with its initialiser run at build time. It is
 * loaded beside the few classes of the JDK that Seeds.java writes. */
#include "analysis/state.h"
#include "parse/instruction.h"
#include "parse/null_message.h"
#include "test/fuzz/fuzz.h"

#include <endian.h>
#include <string.h>

static void word_null_messages(Arena *arena, const JavaMethod *method, const IrGraph *graph) {
    const NullMessages *messages = null_messages_of(arena, method->body.code);
    VECTOR_EACH(block, graph->blocks)
        VECTOR_EACH(node, block->nodes)
            if (node->op == IR_CHECK_NULL)
                fuzz_touch_text(
                    null_message_at(messages, graph->positions.items[node->position].offset));
}

static void compile(Arena *arena, Loader *loader, JavaType *type) {
    AnalysisUniverse *universe = analysis_new(loader, (IrInspection){.verify = true});
    universe->parsing.serves_debugger = type->file->constants.count % 4 == 0;
    analysis_initialize(universe, type);
    VECTOR_EACH(method, type->methods) {
        if (diagnostics_failed(loader->diagnostics)) break;
        IrGraph *graph = analysis_image_graph(universe, analysis_method(universe, method), arena);
        if (graph && method->body.code) word_null_messages(arena, method, graph);
    }
    analysis_free(universe);
}

void fuzz_one(const FuzzInput *input) {
    ClassPath *path = class_path_open(input->arena, input->diagnostics, "jdk");
    FUZZ_REQUIRE(path);
    Loader *loader = loader_new(input->arena, input->diagnostics, path);
    JavaType *type =
        loader_define_class(loader, input->bytes, &(JavaType){.origin = ORIGIN_APPLICATION});
    if (type) compile(input->arena, loader, type);
    class_path_close(path);
}

/* ---- Mutation ---- */

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

static void add_to_length(uint8_t *field, size_t growth) {
    uint32_t length;
    memcpy(&length, field, sizeof length);
    length = htobe32(be32toh(length) + (uint32_t)growth);
    memcpy(field, &length, sizeof length);
}

static size_t mutate_code(Arena *arena, uint8_t *data, size_t size, size_t room, Bytes code) {
    enum { CODE_LENGTH = 4, ATTRIBUTE_LENGTH = 12 }; /* how far before the code they are */
    uint8_t *start = data + (code.data - data), *changed = arena_allocate(arena, code.size + room);
    size_t length =
        LLVMFuzzerMutate(memcpy(changed, start, code.size), code.size, code.size + room);
    memmove(start + length, start + code.size, size - (size_t)(start - data) - code.size);
    memcpy(start, changed, length);
    add_to_length(start - CODE_LENGTH, length - code.size);
    add_to_length(start - ATTRIBUTE_LENGTH, length - code.size);
    return size + length - code.size;
}

/* Sends a jump to another instruction, which often leaves the code valid and its loops strange. */
static bool redirect_jump(Arena *arena, uint8_t *data, const Code *code, unsigned choice) {
    VECTOR(uint32_t) starts = {0}, jumps = {0};
    for (Instruction each = {0}; instruction_decode(code, each.next, &each);) {
        VECTOR_PUSH(arena, starts, each.offset);
        if (each.action >= ACTION_IF && each.action <= ACTION_JSR && each.next == each.offset + 3)
            VECTOR_PUSH(arena, jumps, each.offset);
    }
    if (jumps.count == 0) return false;
    uint32_t jump = jumps.items[choice % jumps.count];
    uint16_t distance =
        htobe16((uint16_t)(starts.items[choice / jumps.count % starts.count] - jump));
    memcpy(data + (code->bytes.data - data) + jump + 1, &distance, sizeof distance);
    return true;
}

/* A blind change seldom gets past the file's lengths, so most are made to one method's code. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    FuzzInput input = fuzz_open(data, size);
    const ClassFile *file = seed % 4 != 0 ? fuzz_read_class(&input) : NULL;
    const Code *code = file && file->methods.count > 0
                           ? file->methods.items[seed / 4 % file->methods.count].code
                           : NULL;
    if (!code || size > capacity)
        size = LLVMFuzzerMutate(data, size, capacity);
    else if (seed % 4 != 1 || !redirect_jump(input.arena, data, code, seed >> 8))
        size = mutate_code(input.arena, data, size, capacity - size, code->bytes);
    fuzz_close(&input);
    return size;
}
