/* The API's view of a method's bytecode, and of the names that javac leaves beside it. */
#include "api/state.h"
#include "classes/constant_pool.h"
#include "parse/instruction.h"

#include <string.h>

/* ---- Instructions ---- */

static bool names_local(Action action) {
    return action == ACTION_LOAD || action == ACTION_STORE || action == ACTION_INCREMENT;
}

static bool names_constant(Action action) {
    return action == ACTION_POOL_CONSTANT ||
           (action >= ACTION_GET && action <= ACTION_INSTANCE_OF &&
            action != ACTION_NEW_PRIMITIVE_ARRAY);
}

static const char *caught_at(const Code *code, uint32_t offset) {
    VECTOR_EACH(range, code->ranges)
        if (range.handler == offset && range.catch_type)
            return class_file_constant(code->file, range.catch_type)->text;
    return NULL;
}

bool aotc_method_instruction(const aotc_method *method, uint32_t offset,
                             aotc_instruction *instruction) {
    const MethodBody *body = &method_unwrapped(method)->body;
    Instruction decoded;
    if (body->kind != BODY_BYTECODE || !instruction_decode(body->code, offset, &decoded))
        return false;
    uint32_t index = names_constant(decoded.action) ? (uint32_t)decoded.operand : 0;
    *instruction = (aotc_instruction){
        .mnemonic = decoded.mnemonic,
        .offset = offset,
        .next = decoded.next,
        .line = code_line_at(body->code, offset),
        .local = names_local(decoded.action) ? decoded.operand : -1,
        .constant = api_pool_entry(class_file_constant(body->code->file, index)),
        .caught = caught_at(body->code, offset),
    };
    return true;
}

bool aotc_method_catch(const aotc_method *method, size_t index, aotc_catch *row) {
    const MethodBody *body = &method_unwrapped(method)->body;
    if (body->kind != BODY_BYTECODE || index >= body->code->ranges.count) return false;
    ExceptionRange range = body->code->ranges.items[index];
    *row = (aotc_catch){range.start, range.end, range.handler,
                        class_file_constant(body->code->file, range.catch_type)->text};
    return true;
}

bool aotc_method_bytecode(const aotc_method *method, uint32_t offset, aotc_bytecode *bytecode) {
    enum { WIDE = 0xc4 };
    const Code *code = method->member ? method->member->code : NULL;
    Instruction decoded;
    if (!code || !instruction_decode(code, offset, &decoded)) return false;
    const uint8_t *start = code->bytes.data + offset;
    *bytecode = (aotc_bytecode){.opcode = start[start[0] == WIDE],
                                .operand = decoded.operand,
                                .target = (uint32_t)decoded.target,
                                .next = decoded.next,
                                .max_stack = code->max_stack,
                                .max_locals = code->max_locals};
    return true;
}

/* ---- Parameters ---- */

typedef struct {
    const JavaMethod *method;
    size_t index;
    const char *name;
} NameSearch;

/* JVMS 4.7.24 */
static void search_parameters(Reader *reader, void *context) {
    NameSearch *search = context;
    if (reader_u1(reader) != search->method->signature->parameters.count) return;
    reader_bytes(reader, 4 * search->index);
    uint16_t name = reader_u2(reader);
    if (name)
        search->name =
            constant_pool_expect(reader, search->method->owner->file, name, CONSTANT_UTF8)->text;
}

/* JVMS 4.7.13 */
static void search_variables(Reader *reader, void *context) {
    NameSearch *search = context;
    const JavaMethod *method = search->method;
    uint32_t slot = !method_is_static(method);
    for (size_t index = 0; index < search->index; index++)
        slot += kind_size(method->signature->parameters.items[index].kind) == 8 ? 2 : 1;
    for (uint32_t count = reader_u2(reader); count > 0; count--) {
        uint16_t start = reader_u2(reader);
        reader_u2(reader);
        const char *name = constant_pool_next(reader, method->owner->file, CONSTANT_UTF8)->text;
        reader_u2(reader);
        if (reader_u2(reader) == slot && start == 0) search->name = name;
    }
}

/* The JVM runs without these attributes, so one that is damaged counts as absent. */
static void search_attributes(Arena *arena, const Attributes *attributes, const char *name,
                              void (*read)(Reader *, void *), NameSearch *search) {
    VECTOR_EACH(attribute, *attributes)
        if (!search->name && strcmp(attribute.name, name) == 0)
            reader_run(arena, attribute.contents, name, read, search);
}

const char *aotc_parameter_name(aotc_build *build, aotc_method *method, size_t index) {
    if (!ADMIT(build, ALWAYS, method) || !method->member ||
        index >= method->signature->parameters.count)
        return NULL;
    Arena *arena = build->host->arena;
    const ClassMember *member = method->member;
    NameSearch search = {method, index, NULL};
    search_attributes(arena, &member->attributes, "MethodParameters", search_parameters, &search);
    if (member->code)
        search_attributes(arena, &member->code->attributes, "LocalVariableTable", search_variables,
                          &search);
    return search.name;
}
